package planwalk.planner.order;

import java.util.List;
import planwalk.planner.logical.Plan;
import planwalk.planner.logical.Plans;

/** Some of a graph's relations, joined. Each is only ever equal to itself. */
final class Part {
  /** A relation, or a join, or a join under a filter of what could not be tested before it. */
  final Plan plan;

  final RelationSet relations;

  /** The left and the right input of its join, if it has one. */
  final List<Part> inputs;

  /** Whether its join merges for the sake of the order of its rows, though that costs more. */
  final boolean isForOrder;

  Part(Plan plan, RelationSet relations, List<Part> inputs, boolean isForOrder) {
    this.plan = plan;
    this.relations = relations;
    this.inputs = inputs;
    this.isForOrder = isForOrder;
  }

  /** The same part, with a copy of its join that merges. */
  Part merging(Plan.Join copy) {
    Plan top = plan instanceof Plan.Filter filter ? Plans.withInput(filter, copy) : copy;
    return new Part(top, relations, inputs, true);
  }

  /** The topmost join of a part that has one. */
  Plan.Join join() {
    return (Plan.Join) (plan instanceof Plan.Filter filter ? filter.input() : plan);
  }
}
