package planwalk.planner.choose;

import java.util.List;
import java.util.function.UnaryOperator;
import planwalk.planner.estimate.Estimate;
import planwalk.planner.logical.Plan;
import planwalk.planner.outline.PlanText;
import planwalk.planner.walk.Choice;
import planwalk.planner.walk.Grounds;

/**
 * Puts the estimates of a plan's nodes into words.
 *
 * @param running gives the node that takes the place of one that is left out
 */
record SizesText(Sizer sizer, UnaryOperator<Plan> running) {
  Choice.Sizes describe(Plan root, List<Plan> inputsFirst) {
    return new Choice.Sizes(
        "How many rows will each operator give?",
        "Costs depend on sizes. A table's rows are **counted**, a filter is tried on a **sample**, and a join is worked out from its **distinct keys**.",
        root.id(),
        root.span(),
        inputsFirst.stream().map(this::describe).toList());
  }

  private Choice.SizeEstimate describe(Plan node) {
    Estimate estimate = sizer.estimator().of(node);
    int copies = sizer.shares().copies(node);
    int shards = sizer.shares().oneShardOf(node);
    String share =
        shards > 1
            ? ", on 1 of " + shards + " shards"
            : copies > 1 ? ", on each of " + copies + " workers" : "";
    return new Choice.SizeEstimate(
        node.id(),
        PlanText.title(node),
        estimate.arithmetic().get() + share,
        sizer.total(node).rows(),
        sizer.total(node).pages(),
        factors(node).stream().map(running).map(Plan::id).toList(),
        shards > 1 && node instanceof Plan.Scan ? evenShards() : estimate.grounds().get());
  }

  private static Grounds evenShards() {
    return Grounds.of(
        "Only the shard for one key is asked. It assumes that all shards are as large.",
        Grounds.blaming(List.of("the shards differ in size")));
  }

  /** The inputs whose rows a node's estimate is proportional to. */
  private static List<Plan> factors(Plan node) {
    return switch (node) {
      case Plan.AnyJoin it -> it.kind().emitsPairs() ? it.inputs() : List.of(it.left());
      case Plan.Aggregate _, Plan.AggregatePhase _, Plan.Limit _ -> List.of();
      case Plan.Unary it -> it.inputs();
      default -> List.of();
    };
  }
}
