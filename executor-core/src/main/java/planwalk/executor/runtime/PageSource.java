package planwalk.executor.runtime;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.ObjLongConsumer;
import planwalk.executor.page.Page;
import planwalk.executor.spill.SpilledRows;

/**
 * The start of a pipeline, and where a worker's threads come in. It cuts a range of rows into
 * morsels of a few pages. Each thread takes the next morsel and pushes it all the way to the sink.
 */
public final class PageSource {
  private static final int PAGES_PER_MORSEL = 8;

  /** Makes the page for a range of rows. */
  @FunctionalInterface
  public interface Pages {
    Page get(long from, int count);
  }

  /** Pushes what it keeps of a range of rows, in as many pages as it likes. */
  @FunctionalInterface
  public interface Feed {
    void push(long from, int count, Lane lane);
  }

  private PageSource() {}

  /** Pushes rows 0 to {@code rows - 1} a page at a time, on as many threads as the sink allows. */
  public static void push(Execution execution, long rows, Pages pages, Sink sink) {
    Feed feed = (from, count, lane) -> lane.accept(pages.get(from, count));
    push(execution, rows, 1, feed, sink);
  }

  /** The same, but asks for a whole morsel at once: for a source that keeps few of its rows. */
  public static void pushMorsels(Execution execution, long rows, Feed morsels, Sink sink) {
    push(execution, rows, PAGES_PER_MORSEL, morsels, sink);
  }

  /** Pushes rows that are in memory already. */
  public static void push(Execution execution, Page rows, Sink sink) {
    push(execution, rows.size(), (from, count) -> rows.slice((int) from, count), sink);
  }

  /** Pushes pages as they are, full or not. */
  static void push(Execution execution, List<Page> pages, Sink sink) {
    int pageRows = execution.options().rowsPerPage();
    push(
        execution,
        (long) pages.size() * pageRows,
        (from, _) -> pages.get((int) (from / pageRows)),
        sink);
  }

  /** Reads rows back from disk, and shows each page to {@code onRead} first. */
  public static void push(Execution execution, SpilledRows rows, Consumer<Page> onRead, Sink sink) {
    int pageRows = execution.options().rowsPerPage();
    Pages pages =
        (from, _) -> {
          Page page = rows.read((int) (from / pageRows));
          onRead.accept(page);
          return page;
        };
    push(execution, (long) rows.pageCount() * pageRows, pages, sink);
  }

  private static void push(Execution execution, long rows, int pagesAtOnce, Feed feed, Sink sink) {
    int pageRows = execution.options().rowsPerPage();
    long rowsAtOnce = (long) pageRows * pagesAtOnce;
    long morselRows = (long) pageRows * PAGES_PER_MORSEL;
    ObjLongConsumer<Lane> pushMorsel =
        (lane, morsel) -> {
          long from = morsel * morselRows;
          long to = from + Math.min(morselRows, rows - from);
          while (from < to) {
            execution.checkRunning();
            int count = (int) Math.min(rowsAtOnce, to - from);
            feed.push(from, count, lane);
            from += count;
          }
        };
    CrewJobs.ofWorker(execution).push(Math.ceilDiv(rows, morselRows), pushMorsel, sink);
  }
}
