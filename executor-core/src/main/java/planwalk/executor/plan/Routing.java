package planwalk.executor.plan;

import java.util.List;
import planwalk.executor.expression.Scalar;

/** Where an {@link PhysicalPlan.Exchange} sends each row. */
public sealed interface Routing {
  /** Whether the rows go to the coordinator. If not, they go to workers. */
  default boolean gathers() {
    return this instanceof Gather || this instanceof Merge;
  }

  /** To the worker that its key belongs to. */
  record Hash(List<Scalar> keys) implements Routing {}

  /** To every worker. */
  record Broadcast() implements Routing {}

  /** To any one worker. The seed makes a run repeat. */
  record Random(long seed) implements Routing {}

  /** Nowhere: each worker keeps its rows, and only a mark's two facts are passed round. */
  record Stay() implements Routing {}

  /** To the coordinator. */
  record Gather() implements Routing {}

  /** To the coordinator, which merges the senders' streams. Each is in this order already. */
  record Merge(List<SortKey> order) implements Routing {}
}
