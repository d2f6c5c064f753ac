package planwalk.executor.plan;

import java.util.List;
import planwalk.executor.expression.Scalar;

/** Who runs the input of an {@link PhysicalPlan.Exchange}. */
public sealed interface Senders {
  /** Every worker, each over its own shards. */
  record EveryWorker() implements Senders {}

  /** Only worker 0. The input is replicated, so the others would send the same rows again. */
  record OneCopy() implements Senders {}

  /**
   * Only the worker that a key belongs to, as no other can hold a match.
   *
   * @param key constants, or expressions over parameters, in the order of the placement's columns
   */
  record OwnerOf(List<Scalar> key) implements Senders {}

  /** The coordinator, once. */
  record Coordinator() implements Senders {}
}
