package planwalk.planner.rewrite.unnest;

import java.util.List;
import java.util.stream.Stream;
import planwalk.planner.logical.Column;
import planwalk.planner.logical.Expr;
import planwalk.planner.logical.Item;
import planwalk.planner.logical.Plan;

/**
 * Rebuilds a node over an input whose rows carry the outer values that they were computed for. The
 * node hands those values on, and never mixes rows that differ in them.
 */
final class PerValue {
  private PerValue() {}

  static Plan project(Plan.Project it, Plan input, List<Column> values) {
    return new Plan.Project(it.id(), it.span(), input, Item.andPassing(it.items(), values));
  }

  static Plan aggregate(Plan.Aggregate it, Plan input, List<Column> values) {
    return new Plan.Aggregate(
        it.id(), it.span(), input, Item.andPassing(it.keys(), values), it.measures());
  }

  static Plan window(Plan.Window it, Plan input, List<Column> values) {
    List<Expr> partition =
        Stream.concat(values.stream().map(Expr::of), it.partition().stream()).toList();
    return new Plan.Window(it.id(), it.span(), input, partition, it.order(), it.items());
  }

  /** A read of a shared part that holds the values in these source columns. */
  static Plan read(Plan.SharedScan it, List<Column> sources, List<Column> values) {
    return new Plan.SharedScan(
        it.id(),
        it.span(),
        it.owner(),
        it.name(),
        concat(it.columns(), values),
        concat(it.sources(), sources));
  }

  static List<Column> concat(List<Column> own, List<Column> values) {
    return Stream.concat(own.stream(), values.stream()).toList();
  }
}
