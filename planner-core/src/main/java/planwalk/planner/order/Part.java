package planwalk.planner.order;

import java.util.BitSet;
import java.util.List;
import planwalk.planner.logical.Expr;
import planwalk.planner.logical.Plan;

/** Some of a graph's relations, joined. Each is only ever equal to itself. */
final class Part {
  final Plan plan;
  final BitSet relations;

  /** The two parts that an inner join joins, or the one that a semi or anti join filters. */
  final List<Part> inputs;

  /** The conjuncts that its inner joins have tested. */
  final List<Expr> tested;

  Part(Plan plan, BitSet relations, List<Part> inputs, List<Expr> tested) {
    this.plan = plan;
    this.relations = relations;
    this.inputs = inputs;
    this.tested = tested;
  }

  /** The topmost join of a part that has one. */
  Plan.Join join() {
    return (Plan.Join) plan;
  }

  boolean covers(BitSet needed) {
    return needed.stream().allMatch(relations::get);
  }
}
