package planwalk.planner.explain;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import planwalk.executor.trace.Traffic;
import planwalk.planner.cost.Formula;
import planwalk.planner.cost.TrafficCost;
import planwalk.planner.cost.TrafficCost.Flow;
import planwalk.planner.logical.Move;
import planwalk.planner.logical.Plan;
import planwalk.planner.logical.Plans;
import planwalk.planner.outline.Outline;
import planwalk.planner.walk.Choice;
import planwalk.planner.walk.Planning;
import planwalk.planner.walk.Strategies;

/**
 * The formula of each join's strategy, and of each other exchange, beside the rows that crossed.
 * The measured rows add up to the run's.
 */
record TrafficFacts(Planning planning, Traffic traffic, int workers) {
  static void add(Facts facts, Planning planning, Measured run) {
    int workers = run.options().workers();
    if (workers > 1) {
      List<Facts> lines = new TrafficFacts(planning, run.counters().traffic(), workers).lines();
      if (!lines.isEmpty()) {
        facts.gap().words("Rows exchanged, with W = " + workers).endLine();
      }
      facts.each("traffic", lines, line -> line);
    }
  }

  private List<Facts> lines() {
    List<Facts> lines = new ArrayList<>();
    Set<Integer> told = new HashSet<>();
    for (Choice choice : planning.choices()) {
      if (choice instanceof Choice.Distribution join) {
        lines.add(ofJoin(join.nodeId(), join.strategies()));
        told.addAll(join.strategies().exchanges());
      }
    }
    for (Plan node : Plans.nodes(planning.placed()).toList().reversed()) {
      if (node instanceof Plan.Exchange exchange && !told.contains(node.id())) {
        lines.add(ofExchange(exchange));
      }
    }
    return lines;
  }

  private Facts ofJoin(int nodeId, Strategies join) {
    Strategies.Cost cost = join.winner().cost().orElseThrow();
    Facts facts = line(nodeId, cost.rows(), join.measured(traffic));
    return facts.ifPresent(
        cost.roundTrips(),
        (line, trips) ->
            StrategyFacts.amount(line.words("    Round trips: "), "round_trip_", trips)
                .number("predicted_round_trips", trips.value())
                .words(" predicted, ")
                .number("measured_round_trips", join.measuredRoundTrips(traffic).orElseThrow())
                .words(" measured")
                .endLine());
  }

  private Facts ofExchange(Plan.Exchange exchange) {
    long rows = shown(exchange.input().id()).size().orElseThrow().rows();
    Formula formula = TrafficCost.moved(flow(exchange.move()), rows, workers);
    var amount = new Strategies.Amount(formula.symbols(), formula.numbers(), formula.rounded());
    return line(exchange.id(), amount, traffic.of(exchange.id()));
  }

  private static Flow flow(Move move) {
    boolean fromCoordinator = move.from() == Move.From.COORDINATOR;
    return switch (move.to()) {
      case HASH, RANDOM -> fromCoordinator ? Flow.CARRIED : Flow.DEALT;
      case BROADCAST -> fromCoordinator ? Flow.COPIED_OUT : Flow.COPIED;
      case STAY -> Flow.STAYS;
      case GATHER, MERGE -> Flow.CARRIED;
    };
  }

  private Facts line(int nodeId, Strategies.Amount predicted, Traffic measured) {
    return StrategyFacts.amount(PageFacts.heading(shown(nodeId)), "", predicted)
        .number("predicted", predicted.value())
        .words(" predicted, ")
        .number("measured", measured.rowsExchanged())
        .words(" measured")
        .endLine();
  }

  private Outline shown(int nodeId) {
    return planning.outline().find(nodeId).orElseThrow();
  }
}
