package planwalk.planner.estimate;

import planwalk.executor.page.Vector;
import planwalk.executor.table.Table;

/** The column of a table whose values a plan's column carries. */
record Origin(Table table, int position) {
  Statistics.Counts counts() {
    return Statistics.counts(table, position);
  }

  Distribution distribution() {
    return Statistics.distribution(table, position);
  }

  Vector sample() {
    return Statistics.sample(table, position);
  }
}
