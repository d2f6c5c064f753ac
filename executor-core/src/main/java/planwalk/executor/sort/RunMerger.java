package planwalk.executor.sort;

import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import org.jspecify.annotations.Nullable;
import planwalk.executor.page.Page;
import planwalk.executor.page.PageBuilder;
import planwalk.executor.page.TextVector;
import planwalk.executor.page.Vectors;
import planwalk.executor.runtime.Execution;
import planwalk.executor.runtime.PageCursor;
import planwalk.executor.spill.SpilledRows;
import planwalk.executor.type.Type;

/** Merges sorted runs into one stream. It holds a page of each, and always takes the least row. */
final class RunMerger implements PageCursor {
  private final List<Type> types;
  private final Execution execution;
  private final SortReporter reporter;
  private final PriorityQueue<Head> heads = new PriorityQueue<>();

  RunMerger(List<SpilledRows> runs, List<Type> types, Execution execution, SortReporter reporter) {
    this.types = types;
    this.execution = execution;
    this.reporter = reporter;
    for (SpilledRows run : runs) {
      heads.add(new Head(heads.size(), run, 0));
    }
  }

  static TextVector keysOf(Page keyed) {
    return (TextVector) keyed.column(keyed.width() - 1);
  }

  @Override
  public @Nullable Page next() {
    execution.checkRunning();
    int pageRows = execution.options().rowsPerPage();
    PageBuilder output = new PageBuilder(types, pageRows);
    int[] fromRun = new int[pageRows];
    while (output.size() < pageRows && !heads.isEmpty()) {
      Head least = heads.remove();
      fromRun[output.size()] = least.number;
      output.append(least.page, least.row);
      if (++least.row < least.page.size()) {
        heads.add(least);
      } else if (least.pageNumber + 1 < least.run.pageCount()) {
        heads.add(new Head(least.number, least.run, least.pageNumber + 1));
      }
    }
    if (output.size() == 0) {
      return null;
    }
    Page page = output.build();
    reporter.merged(page, fromRun);
    return page;
  }

  /** The page in memory of each run that has rows left. */
  List<Page> frames() {
    return heads.stream()
        .sorted(Comparator.comparingInt(head -> head.number))
        .map(head -> head.page)
        .toList();
  }

  /** A run's page in memory, and the first row of it that has not been taken. */
  private static final class Head implements Comparable<Head> {
    final int number;
    final SpilledRows run;
    final int pageNumber;
    final Page page;
    final TextVector keys;
    int row;

    Head(int number, SpilledRows run, int pageNumber) {
      this.number = number;
      this.run = run;
      this.pageNumber = pageNumber;
      this.page = run.read(pageNumber);
      this.keys = keysOf(page);
    }

    /** The earlier run wins a tie, which keeps the sort stable. */
    @Override
    public int compareTo(Head other) {
      int byKey = Vectors.compare(keys, row, other.keys, other.row);
      return byKey != 0 ? byKey : Integer.compare(number, other.number);
    }
  }
}
