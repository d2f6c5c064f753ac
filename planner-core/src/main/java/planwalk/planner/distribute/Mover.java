package planwalk.planner.distribute;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import planwalk.executor.plan.RunOptions;
import planwalk.executor.table.Sharding;
import planwalk.planner.distribute.spread.Placed;
import planwalk.planner.distribute.spread.Spread;
import planwalk.planner.estimate.Estimate;
import planwalk.planner.estimate.Estimator;
import planwalk.planner.logical.Expr;
import planwalk.planner.logical.Ids;
import planwalk.planner.logical.Move;
import planwalk.planner.logical.Ordering;
import planwalk.planner.logical.Plan;
import planwalk.planner.logical.Plans;
import planwalk.planner.outline.Words;
import planwalk.planner.walk.Grounds;

/** Makes the nodes of a plan for several workers, and notes where the rows of each are. */
final class Mover {
  private static final String EACH_HAS_ALL =
      "It assumes that each worker gives as many rows as all of them together will, as far as it has rows for them.";

  final Ids ids;
  final Estimator estimator;
  final Sharding sharding;
  final boolean takesShortcuts;
  final WithQueries withQueries = new WithQueries();
  private final Map<Integer, Spread> spreads = new HashMap<>();

  Mover(Ids ids, Estimator estimator, RunOptions options) {
    this.ids = ids;
    this.estimator = estimator;
    this.sharding = options.sharding();
    this.takesShortcuts = options.shortcuts();
  }

  int workers() {
    return sharding.workers();
  }

  /** Each row counts once, however many workers have it. */
  long rows(Plan node) {
    return estimator.of(node).wholeRows();
  }

  Spread spreadOf(Plan node) {
    return Objects.requireNonNull(spreads.get(node.id()));
  }

  /** A node that gives the rows of another, whose estimate it keeps. */
  Placed inPlaceOf(Plan original, Plan node, Spread spread) {
    return place(node, spread, estimator.of(original));
  }

  /** The same node over other inputs. */
  Placed rebuilt(Plan original, Spread spread, Placed... inputs) {
    List<Plan> plans = Stream.of(inputs).map(Placed::plan).toList();
    return inPlaceOf(original, Plans.withInputs(original, plans), spread);
  }

  /** A node of which each worker gives as many rows as the whole would, if it has that many. */
  Placed localShareOf(Plan whole, Plan.Unary node, Spread spread) {
    long each = rows(whole);
    boolean givesOneAnyway = node instanceof Plan.AggregatePhase it && it.keys().isEmpty();
    long input = givesOneAnyway ? workers() : rows(node.input());
    return place(
        node,
        spread,
        new Estimate(
            Math.min((double) input, (double) workers() * each),
            () ->
                givesOneAnyway
                    ? "one for each worker"
                    : "min(%s, %d × %s)"
                        .formatted(Words.number(input), workers(), Words.number(each)),
            () ->
                Grounds.of(
                    EACH_HAS_ALL, Grounds.blaming(List.of("a worker has only some of them")))));
  }

  Placed place(Plan node, Spread spread, Estimate estimate) {
    estimator.assume(node, estimate);
    spreads.put(node.id(), spread);
    return new Placed(node, spread);
  }

  /** The rows on the coordinator. Those that it has already, or can read itself, do not move. */
  Placed gather(Placed input) {
    return input.isSplit()
        ? toCoordinator(input, Move.of(Move.From.EVERY_WORKER, Move.To.GATHER))
        : new Placed(input.plan(), new Spread.Coordinator());
  }

  /** Gathers rows that each worker has in this order, and keeps them so. */
  Placed merge(Placed input, List<Ordering> order) {
    return toCoordinator(
        input, new Move(Move.From.EVERY_WORKER, List.of(), Move.To.MERGE, List.of(), order, null));
  }

  /** A route that is pinned to one shard is sent to that shard alone. */
  private Placed toCoordinator(Placed input, Move move) {
    Optional<List<Expr>> pinned = input.spread().pinnedKey().filter(_ -> input.isRoute());
    return exchange(input, pinned.map(move::fromOwnerOf).orElse(move), new Spread.Coordinator());
  }

  Placed hash(Placed input, List<Expr> key) {
    return hash(input, key, null);
  }

  Placed hash(Placed input, List<Expr> key, @Nullable Expr markKey) {
    Move move = new Move(senders(input), List.of(), Move.To.HASH, key, List.of(), markKey);
    return exchange(input, move, Spread.on(key));
  }

  /** Leaves the rows where they are. With a mark's key, the workers still pool its two facts. */
  Placed stay(Placed input, @Nullable Expr markKey) {
    Move move = new Move(senders(input), List.of(), Move.To.STAY, List.of(), List.of(), markKey);
    return markKey == null ? input : exchange(input, move, input.spread());
  }

  Placed broadcast(Placed input) {
    return exchange(input, Move.of(senders(input), Move.To.BROADCAST), new Spread.Replicated());
  }

  Placed scatter(Placed input) {
    return exchange(input, Move.of(senders(input), Move.To.RANDOM), new Spread.Scattered());
  }

  static Move.From senders(Placed input) {
    return switch (input.spread()) {
      case Spread.Coordinator _ -> Move.From.COORDINATOR;
      case Spread.Replicated _ -> Move.From.ONE_COPY;
      case Spread.Scattered _, Spread.Hashed _ -> Move.From.EVERY_WORKER;
    };
  }

  Placed exchange(Placed input, Move move, Spread spread) {
    Plan exchange = new Plan.Exchange(ids.node(), input.plan().span(), input.plan(), move);
    return place(exchange, spread, estimator.of(exchange));
  }
}
