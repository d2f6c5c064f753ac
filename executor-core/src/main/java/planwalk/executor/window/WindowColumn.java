package planwalk.executor.window;

import java.util.List;
import planwalk.executor.page.Vector;
import planwalk.executor.plan.SortKey;
import planwalk.executor.plan.WindowCall;
import planwalk.executor.plan.WindowFunction;
import planwalk.executor.runtime.Execution;

/** Works out one call. It is asked about every page, once and in order. */
interface WindowColumn {
  Vector valuesFor(Current current);

  static WindowColumn of(
      WindowCall call, List<SortKey> order, SortedRows rows, Execution execution) {
    FrameFinder frames = new FrameFinder(call.frame(), order, rows, execution);
    return switch (call.function()) {
      case WindowFunction.Aggregate aggregate ->
          new FrameAggregate(call, aggregate.function(), frames, rows, execution);
      case WindowFunction.Builtin function ->
          switch (function) {
            case ROW_NUMBER -> Ranks::rowNumber;
            case RANK -> Ranks::rank;
            case DENSE_RANK -> new Ranks.Dense();
            case PERCENT_RANK -> Ranks::percentRank;
            case CUME_DIST -> Ranks::cumulativeShare;
            case NTILE -> new Ranks.Tiles(call, execution);
            case LAG -> new OtherRow(call, rows, execution).shifted(-1);
            case LEAD -> new OtherRow(call, rows, execution).shifted(1);
            case FIRST_VALUE, NTH_VALUE -> new OtherRow(call, rows, execution).nthOf(frames);
            case LAST_VALUE -> new OtherRow(call, rows, execution).lastOf(frames);
          };
    };
  }
}
