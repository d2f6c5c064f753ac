package planwalk.planner.findings;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import planwalk.executor.plan.Side;
import planwalk.executor.trace.Event;
import planwalk.planner.logical.Plan;
import planwalk.planner.outline.PlanText;
import planwalk.planner.outline.Words;

/** A key with more build rows than a hash join's memory holds, which no partitioning can split. */
final class HotKey {
  private HotKey() {}

  static List<Finding> find(Evidence evidence) {
    if (evidence.walk.outcome().counters().pageWrites() == 0) {
      return List.of();
    }
    Map<Integer, Event.PairBegan> pairs = new HashMap<>();
    Map<Integer, Side> inBlocks = new HashMap<>();
    for (Event event : evidence.events()) {
      if (event instanceof Event.PairBegan pair) {
        pairs.put(pair.node(), pair);
      } else if (event instanceof Event.BlockReady block && !block.last()) {
        Event.PairBegan pair = pairs.get(block.node());
        if (pair != null && pair.oneKey()) {
          inBlocks.putIfAbsent(pair.node(), pair.build());
        }
      }
    }
    return Evidence.confirmed(
        Evidence.joins(evidence.chosen()).filter(join -> inBlocks.containsKey(join.id())),
        join -> describe(join, Objects.requireNonNull(inBlocks.get(join.id())), evidence));
  }

  private static Optional<Finding> describe(Plan.Join join, Side build, Evidence evidence) {
    Plan side = join.input(build);
    return evidence
        .commonestKey(join, build)
        .map(
            key ->
                Finding.of(
                    Finding.Kind.HOT_KEY,
                    join,
                    "%s = %s is a hot key".formatted(key.columns(), key.value()),
                    "%s of the %s of %s have this key. They do not fit in memory and no hash can split them, so the join fell back to reading their partners once for each block."
                        .formatted(
                            Words.number(key.rows()),
                            Words.count(evidence.rows(side), "row"),
                            PlanText.rowsName(side))));
  }
}
