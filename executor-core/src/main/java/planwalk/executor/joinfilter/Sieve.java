package planwalk.executor.joinfilter;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.atomic.LongAdder;
import planwalk.executor.page.Page;
import planwalk.executor.page.Positions;
import planwalk.executor.table.Table;
import planwalk.executor.trace.Counters;
import planwalk.executor.watch.Meters;

/**
 * The join filters that one run of a scan applies. They are chosen before it starts, on a sample of
 * the table, so that the rows of one key all fare alike on any number of threads.
 */
public final class Sieve {
  private static final int STRETCHES = 24;
  private static final int ROWS_PER_STRETCH = 64;

  /** A filter that passes more than this share of the rows costs more than it saves. */
  private static final double MOST_PASSING = 0.5;

  /** A join's filter, and the column of the scan that it tests. */
  record Test(int join, KeyFilter filter, int column) {}

  private record Tried(Test test, double passing) {}

  private final int scan;
  private final List<Test> tests;
  private final Meters meters;
  private final LongAdder dropped;

  /** Takes those that drop enough rows, with the one that drops most first. */
  Sieve(int scan, List<Test> offered, Table table, int[] columns, Meters meters) {
    List<Tried> tried = new ArrayList<>();
    offered.forEach(test -> tried.add(new Tried(test, passing(test, table, columns))));
    tried.removeIf(it -> it.passing > MOST_PASSING);
    tried.sort(Comparator.comparingDouble(Tried::passing));
    this.scan = scan;
    this.tests = tried.stream().map(Tried::test).toList();
    this.meters = meters;
    this.dropped = tests.isEmpty() ? new LongAdder() : meters.rowsOf(Counters.droppedBy(scan));
  }

  public boolean isEmpty() {
    return tests.isEmpty();
  }

  /** The rows that pass every filter. */
  public Page apply(Page page) {
    Page kept = page;
    for (int i = 0; i < tests.size() && kept.size() > 0; i++) {
      Test test = tests.get(i);
      int[] rows = test.filter.select(kept, test.column);
      meters.saved(scan, test.filter.kind(), test.join, rows.length, kept.size());
      kept = rows.length == kept.size() ? kept : kept.select(rows);
    }
    dropped.add(page.size() - kept.size());
    return kept;
  }

  private static double passing(Test test, Table table, int[] columns) {
    int[] tested = Positions.range(columns[test.column], 1);
    int count = Math.min(ROWS_PER_STRETCH, table.rowCount() / STRETCHES);
    int passed = 0;
    for (int i = 0; i < STRETCHES && count > 0; i++) {
      Page stretch = table.rows(tested, table.rowCount() / STRETCHES * i, count);
      passed += test.filter.select(stretch, 0).length;
    }
    return count == 0 ? 1 : (double) passed / (count * STRETCHES);
  }
}
