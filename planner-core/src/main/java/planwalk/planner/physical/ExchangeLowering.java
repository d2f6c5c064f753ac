package planwalk.planner.physical;

import java.util.function.Function;
import planwalk.executor.expression.Scalar;
import planwalk.executor.plan.PhysicalPlan;
import planwalk.executor.plan.Routing;
import planwalk.executor.plan.Senders;
import planwalk.executor.plan.SortKey;
import planwalk.planner.logical.Expr;
import planwalk.planner.logical.Move;
import planwalk.planner.logical.Ordering;

/** Lowers an exchange, given the means to lower an expression over its input. */
record ExchangeLowering(Function<Expr, Scalar> lower) {
  PhysicalPlan exchange(PhysicalPlan.Header header, PhysicalPlan input, Move move) {
    Expr markKey = move.markKey();
    return new PhysicalPlan.Exchange(
        header,
        input,
        senders(move),
        routing(move, header.id()),
        markKey == null ? null : lower.apply(markKey));
  }

  private Senders senders(Move move) {
    return switch (move.from()) {
      case EVERY_WORKER -> new Senders.EveryWorker();
      case ONE_COPY -> new Senders.OneCopy();
      case OWNER -> new Senders.OwnerOf(move.owner().stream().map(lower).toList());
      case COORDINATOR -> new Senders.Coordinator();
    };
  }

  private Routing routing(Move move, long seed) {
    return switch (move.to()) {
      case HASH -> new Routing.Hash(move.keys().stream().map(lower).toList());
      case BROADCAST -> new Routing.Broadcast();
      case RANDOM -> new Routing.Random(seed);
      case STAY -> new Routing.Stay();
      case GATHER -> new Routing.Gather();
      case MERGE -> new Routing.Merge(move.order().stream().map(this::key).toList());
    };
  }

  private SortKey key(Ordering key) {
    return new SortKey(lower.apply(key.value()), key.descending(), key.nullsFirst());
  }
}
