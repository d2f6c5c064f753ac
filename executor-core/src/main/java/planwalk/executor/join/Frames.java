package planwalk.executor.join;

import static planwalk.executor.plan.RunOptions.INPUT_AND_OUTPUT_FRAMES;

import java.util.ArrayList;
import java.util.List;
import planwalk.executor.memory.Reservation;
import planwalk.executor.page.Page;
import planwalk.executor.plan.RunOptions;
import planwalk.executor.runtime.Execution;
import planwalk.executor.type.Type;

/**
 * The memory in which a join holds one side's rows. With a number for B that is B − 2 frames, into
 * which rows are packed without gaps. Otherwise it is what the query's byte budget will give.
 */
final class Frames implements AutoCloseable {
  private final List<Type> types;
  private final Execution execution;
  private final JoinReporter reporter;
  private final Reservation memory;
  private final List<Page> pages = new ArrayList<>();
  private int rows;

  Frames(List<Type> types, Execution execution, JoinReporter reporter) {
    this.types = types;
    this.execution = execution;
    this.reporter = reporter;
    this.memory = execution.reserve("the join");
  }

  /** Holds as many of the page's rows as fit, and returns the rest. Empty frames take a page. */
  Page fill(Page page) {
    RunOptions options = execution.options();
    int frames = options.bufferPages().orElse(Integer.MAX_VALUE) - INPUT_AND_OUTPUT_FRAMES;
    long room = Math.min((long) frames * options.rowsPerPage(), HashTable.MAX_ROWS) - rows;
    Page part = page.slice(0, (int) Math.min(room, page.size())).load();
    long bytes = part.bytes() + (long) part.size() * HashTable.BYTES_PER_ROW;
    if (rows == 0) {
      memory.insist(bytes);
    } else if (part.size() == 0 || !memory.tryGrow(bytes)) {
      return page;
    }
    pages.add(part);
    rows += part.size();
    execution.meters().framesHeld(options.pagesFor(rows) + INPUT_AND_OUTPUT_FRAMES);
    reporter.held(part, rows);
    return page.slice(part.size(), page.size() - part.size());
  }

  /** Hands over the pages held. Their memory stays taken until the frames are closed. */
  List<Page> takePages() {
    List<Page> taken = List.copyOf(pages);
    pages.clear();
    return taken;
  }

  /** Hands over the rows held, as one long page. */
  Page takeRows() {
    return Page.concat(types, takePages());
  }

  /** Frees the frames. They can then be filled again. */
  @Override
  public void close() {
    rows = 0;
    memory.close();
  }
}
