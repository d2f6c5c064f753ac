package planwalk.executor;

import static planwalk.executor.Plans.header;

import java.util.List;
import java.util.Optional;
import planwalk.executor.expression.Scalar;
import planwalk.executor.plan.PhysicalPlan;
import planwalk.executor.plan.Routing;
import planwalk.executor.plan.Senders;
import planwalk.executor.table.Placement;
import planwalk.executor.table.Table;
import planwalk.executor.type.Type;

/** Builds plans for several workers by hand. */
final class Shards {
  static final Scalar KEY = new Scalar.Input(0, Type.BIGINT);
  static final Placement ON_KEY = new Placement.Hashed(List.of(0));
  static final Routing BY_KEY = new Routing.Hash(List.of(KEY));

  private Shards() {}

  /** The same scan, of a table that is placed so. */
  static PhysicalPlan placed(PhysicalPlan scan, Placement placement) {
    PhysicalPlan.Scan node = (PhysicalPlan.Scan) scan;
    Table table = node.table().with(node.table().definition().placed(Optional.of(placement)));
    return new PhysicalPlan.Scan(header(scan.types()), table, node.columns());
  }

  static PhysicalPlan send(PhysicalPlan input, Routing to) {
    return send(input, new Senders.EveryWorker(), to);
  }

  static PhysicalPlan send(PhysicalPlan input, Senders from, Routing to) {
    return new PhysicalPlan.Exchange(header(input.types()), input, from, to);
  }

  static PhysicalPlan gather(PhysicalPlan input) {
    return send(input, new Routing.Gather());
  }
}
