package planwalk.planner.findings;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import planwalk.executor.trace.Traffic;
import planwalk.planner.logical.Move;
import planwalk.planner.logical.Plan;
import planwalk.planner.logical.Plans;
import planwalk.planner.outline.PlanText;
import planwalk.planner.outline.Words;

/** A key so common that the worker which a shuffle sends it to keeps the others waiting. */
final class StragglingKey {
  private static final double TIMES_AN_EVEN_SHARE = 1.5;

  /** A few rows are always uneven. */
  private static final long FEWEST_EXTRA_ROWS = 10;

  private StragglingKey() {}

  static List<Finding> find(Evidence evidence) {
    return Evidence.confirmed(
        Plans.nodes(evidence.walk.planning().placed(), Plan.Exchange.class)
            .filter(exchange -> exchange.move().to() == Move.To.HASH),
        exchange -> describe(exchange, evidence));
  }

  private static Optional<Finding> describe(Plan.Exchange shuffle, Evidence evidence) {
    long[] received = new long[evidence.walk.settings().runOptions().workers()];
    for (Traffic.Link link : evidence.walk.outcome().counters().traffic().links()) {
      if (link.node() == shuffle.id()) {
        received[link.to()] += link.rows();
      }
    }
    Arrays.sort(received);
    long most = received[received.length - 1];
    long total = Arrays.stream(received).sum();
    long even = Math.round((double) total / received.length);
    if (most < even * TIMES_AN_EVEN_SHARE || most - even < FEWEST_EXTRA_ROWS) {
      return Optional.empty();
    }
    // The partial groups of an aggregate are in no plan that can be run again, and have no hot key.
    Optional<Plan> sent =
        Plans.nodes(evidence.chosen())
            .filter(
                node ->
                    node.id() == shuffle.input().id()
                        && !(shuffle.input() instanceof Plan.AggregatePhase it && !it.isFinal()))
            .findFirst();
    // A key with more rows than any other worker got can only have gone to the busiest.
    long nextMost = received[received.length - 2];
    return sent.flatMap(rows -> evidence.commonestValues(rows, shuffle.move().keys()))
        .filter(key -> key.rows() > nextMost && 2 * key.rows() >= most - even)
        .map(
            key ->
                Finding.of(
                    Finding.Kind.HOT_KEY,
                    shuffle,
                    "%s %s %s is a hot key"
                        .formatted(
                            key.columns(), key.value().equals("NULL") ? "IS" : "=", key.value()),
                    "%s of the %s of %s have this key, and a shuffle sends them all to one worker. It got %s where an even share is %s, so the others wait for it."
                        .formatted(
                            Words.number(key.rows()),
                            Words.count(total, "row"),
                            PlanText.rowsName(sent.orElseThrow()),
                            Words.count(most, "row"),
                            Words.number(even))));
  }
}
