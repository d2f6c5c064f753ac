package planwalk.executor.exchange;

import java.util.List;
import org.jspecify.annotations.Nullable;
import planwalk.executor.error.SqlException;
import planwalk.executor.expression.Scalar;
import planwalk.executor.page.Page;
import planwalk.executor.plan.PhysicalPlan;
import planwalk.executor.plan.Senders;
import planwalk.executor.runtime.Execution;
import planwalk.executor.runtime.Projection;

/**
 * All who may be asked to send an exchange's rows.
 *
 * @param coordinator where the values of a key are worked out
 * @param lastGather whether the rows are on their way to the result
 */
public record SenderGroup(
    PhysicalPlan.Exchange node, List<Sender> senders, Execution coordinator, boolean lastGather) {

  /** A dispatch, not yet begun, for each that must send this time. */
  List<Dispatch> ask() {
    Page key = node.from() instanceof Senders.OwnerOf(List<Scalar> values) ? keyOf(values) : null;
    if (key == null) {
      return senders.stream()
          .map(sender -> new Dispatch(node, sender, List.of(), lastGather))
          .toList();
    }
    int owner = coordinator.options().sharding().workersOf(key)[0];
    return List.of(new Dispatch(node, senders.get(owner), key.row(0), lastGather));
  }

  /** A key that cannot be worked out rules no shard out, and fails only where a row meets it. */
  private @Nullable Page keyOf(List<Scalar> values) {
    try {
      return new Projection(values, coordinator).apply(Page.ONE_EMPTY_ROW).load();
    } catch (SqlException _) {
      return null;
    }
  }
}
