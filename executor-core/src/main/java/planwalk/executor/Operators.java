package planwalk.executor;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.Map;
import planwalk.executor.aggregate.AggregateOperator;
import planwalk.executor.aggregate.SetOperationOperator;
import planwalk.executor.error.SqlException;
import planwalk.executor.error.SqlState;
import planwalk.executor.join.JoinSteps;
import planwalk.executor.join.hash.HashJoin;
import planwalk.executor.join.loop.DependentJoinOperator;
import planwalk.executor.join.loop.IndexNestedLoopJoin;
import planwalk.executor.join.loop.NestedLoopJoin;
import planwalk.executor.join.merge.SortMergeJoin;
import planwalk.executor.operator.FilterOperator;
import planwalk.executor.operator.LimitOperator;
import planwalk.executor.operator.ProjectOperator;
import planwalk.executor.operator.Recursion;
import planwalk.executor.operator.ScanOperator;
import planwalk.executor.operator.SeriesOperator;
import planwalk.executor.operator.SharedPart;
import planwalk.executor.operator.SharedRows;
import planwalk.executor.operator.ValuesOperator;
import planwalk.executor.plan.JoinMethod;
import planwalk.executor.plan.PhysicalPlan;
import planwalk.executor.runtime.Execution;
import planwalk.executor.runtime.Metered;
import planwalk.executor.runtime.Operator;
import planwalk.executor.sort.SortOperator;
import planwalk.executor.window.WindowOperator;

/** Makes the operator for each node of a plan. */
final class Operators {
  private final Execution execution;
  private final Map<Integer, SharedRows> sharedParts = new HashMap<>();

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
      case PhysicalPlan.Window node -> new WindowOperator(node, of(node.input()), execution);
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
      case PhysicalPlan.Recursive node -> {
        Recursion recursion = new Recursion(node, execution);
        sharedParts.put(node.key(), recursion);
        yield recursion.operator(of(node.seed()), of(node.step()));
      }
      case PhysicalPlan.Exchange _ ->
          throw new SqlException(SqlState.FEATURE_NOT_SUPPORTED, "the engine has one worker");
      case PhysicalPlan.SharedScan node ->
          requireNonNull(sharedParts.get(node.key())).reader(node.columns());
    };
  }

  private Operator join(PhysicalPlan.Join node) {
    Operator held = of(node.input(node.held()));
    Operator streamed = of(node.input(node.held().other()));
    JoinSteps steps = new JoinSteps(node, execution);
    Operator algorithm =
        switch (node.method()) {
          case JoinMethod.NestedLoop _, JoinMethod.BlockNestedLoop _ ->
              new NestedLoopJoin(steps, held, streamed);
          case JoinMethod.IndexNestedLoop method -> new IndexNestedLoopJoin(steps, method, held);
          case JoinMethod.SortMerge method -> new SortMergeJoin(steps, method, held, streamed);
          case JoinMethod.Hash method -> new HashJoin(steps, method, held, streamed);
        };
    return sink -> {
      steps.keys.errors().reset();
      algorithm.run(sink);
    };
  }
}
