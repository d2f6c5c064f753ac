package planwalk.executor.runtime;

import java.util.ArrayList;
import java.util.List;
import planwalk.executor.memory.Reservation;
import planwalk.executor.page.Page;

/** Keeps all of an operator's pages, in order, however many threads made them. */
public final class PageCollector {
  /** What a column of a page costs before its first row. It matters when pages are tiny. */
  private static final int COLUMN_OVERHEAD_BYTES = 96;

  private PageCollector() {}

  public static List<Page> collect(Operator input, Reservation memory) {
    List<List<Page>> lanes = new ArrayList<>();
    input.run(
        () -> {
          List<Page> lane = new ArrayList<>();
          lanes.add(lane);
          return page -> {
            memory.grow(page.bytes() + COLUMN_OVERHEAD_BYTES * (page.width() + 1L));
            lane.add(page.load());
          };
        });
    return lanes.stream().flatMap(List::stream).toList();
  }
}
