package planwalk.planner.sql.bind;

import java.util.ArrayList;
import java.util.List;
import planwalk.executor.error.Span;
import planwalk.planner.logical.Column;
import planwalk.planner.logical.Expr;
import planwalk.planner.logical.Ids;
import planwalk.planner.logical.Item;
import planwalk.planner.logical.Plan;

/** A bound query: a plan, and those of its columns that the user sees. */
record Relation(Plan plan, List<Output> outputs) {
  /**
   * One column of the result.
   *
   * @param value a reference to the column, or the untyped literal that fills it, which a UNION or
   *     an INSERT may still read as any type
   */
  record Output(String name, Column column, Expr value) {
    static Output of(Column column, Span span) {
      return new Output(column.name(), column, new Expr.ColumnRef(column, span));
    }
  }

  static Relation of(Plan plan) {
    return new Relation(
        plan, plan.columns().stream().map(column -> Output.of(column, plan.span())).toList());
  }

  int width() {
    return outputs.size();
  }

  List<Column> columns() {
    return outputs.stream().map(Output::column).toList();
  }

  List<String> names() {
    return outputs.stream().map(Output::name).toList();
  }

  Relation over(Plan changed) {
    return new Relation(changed, outputs);
  }

  /** This relation with each output cast, given the casts. It is projected only if one changes. */
  Relation convertedTo(List<Expr> values, Ids ids) {
    List<Item> items = new ArrayList<>();
    List<Output> converted = new ArrayList<>();
    for (int i = 0; i < width(); i++) {
      Output output = outputs.get(i);
      Expr value = values.get(i);
      Item item =
          value.type().equals(output.column.type())
              ? Item.passing(output.column)
              : new Item(ids.column(output.column.name(), "", value.type()), value);
      items.add(item);
      converted.add(
          new Output(output.name, item.column(), new Expr.ColumnRef(item.column(), value.span())));
    }
    return items.stream().allMatch(Item::passesThrough)
        ? this
        : new Relation(new Plan.Project(ids.node(), plan.span(), plan, items), converted);
  }
}
