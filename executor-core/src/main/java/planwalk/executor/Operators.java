package planwalk.executor;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.Map;
import planwalk.executor.aggregate.AggregateOperator;
import planwalk.executor.aggregate.SetOperationOperator;
import planwalk.executor.join.BlockNestedLoopJoin;
import planwalk.executor.join.DependentJoinOperator;
import planwalk.executor.join.HashJoin;
import planwalk.executor.operator.FilterOperator;
import planwalk.executor.operator.LimitOperator;
import planwalk.executor.operator.ProjectOperator;
import planwalk.executor.operator.ScanOperator;
import planwalk.executor.operator.SeriesOperator;
import planwalk.executor.operator.SharedPart;
import planwalk.executor.operator.SortOperator;
import planwalk.executor.operator.ValuesOperator;
import planwalk.executor.plan.PhysicalPlan;
import planwalk.executor.runtime.Execution;
import planwalk.executor.runtime.Metered;
import planwalk.executor.runtime.Operator;

/** Makes the operator for each node of a plan. */
final class Operators {
  private final Execution execution;
  private final Map<Integer, SharedPart> sharedParts = new HashMap<>();

  Operators(Execution execution) {
    this.execution = execution;
  }

  Operator of(PhysicalPlan plan) {
    return new Metered(plan, unmetered(plan), execution);
  }

  private Operator unmetered(PhysicalPlan plan) {
    return switch (plan) {
      case PhysicalPlan.Scan node -> new ScanOperator(node, execution);
      case PhysicalPlan.Values node -> new ValuesOperator(node, execution);
      case PhysicalPlan.Series node -> new SeriesOperator(node, execution);
      case PhysicalPlan.Filter node -> new FilterOperator(node, of(node.input()), execution);
      case PhysicalPlan.Project node -> new ProjectOperator(node, of(node.input()), execution);
      case PhysicalPlan.Aggregate node -> new AggregateOperator(node, of(node.input()), execution);
      case PhysicalPlan.Sort node -> new SortOperator(node, of(node.input()), execution);
      case PhysicalPlan.Limit node -> new LimitOperator(node, of(node.input()), execution);
      case PhysicalPlan.Join node -> join(node);
      case PhysicalPlan.DependentJoin node ->
          new DependentJoinOperator(node, of(node.left()), of(node.right()), execution);
      case PhysicalPlan.SetOperation node ->
          new SetOperationOperator(node, of(node.left()), of(node.right()), execution);
      case PhysicalPlan.Share node -> {
        SharedPart part =
            new SharedPart(of(node.definition()), node.definition().types(), execution);
        sharedParts.put(node.key(), part);
        yield part.during(of(node.body()));
      }
      case PhysicalPlan.SharedScan node ->
          requireNonNull(sharedParts.get(node.key())).reader(node.columns());
    };
  }

  private Operator join(PhysicalPlan.Join node) {
    Operator held = of(node.input(node.held()));
    Operator streamed = of(node.input(node.held().other()));
    return switch (node.algorithm()) {
      case HASH -> new HashJoin(node, held, streamed, execution);
      case BLOCK_NESTED_LOOP -> new BlockNestedLoopJoin(node, held, streamed, execution);
    };
  }
}
