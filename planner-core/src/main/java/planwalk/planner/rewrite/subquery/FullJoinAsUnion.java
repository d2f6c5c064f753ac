package planwalk.planner.rewrite.subquery;

import java.util.ArrayList;
import java.util.List;
import planwalk.executor.error.Span;
import planwalk.executor.plan.JoinKind;
import planwalk.executor.plan.SetOperator;
import planwalk.planner.logical.Column;
import planwalk.planner.logical.Expr;
import planwalk.planner.logical.Exprs;
import planwalk.planner.logical.Ids;
import planwalk.planner.logical.Item;
import planwalk.planner.logical.Match;
import planwalk.planner.logical.Plan;
import planwalk.planner.rewrite.rule.Context;

/**
 * Spells out a full join: the pairs that pass its condition, and then the rows of each side that
 * are in no pair, padded. The sides and the pairs are shared, so each is computed once.
 */
final class FullJoinAsUnion {
  private final Plan.AnyJoin join;
  private final Context context;
  private final Ids ids;
  private final Span span;
  private final Shared left;
  private final Shared right;
  private final Shared pairs;

  private record Shared(int id, String name, List<Column> columns) {}

  FullJoinAsUnion(Plan.AnyJoin join, Context context) {
    this.join = join;
    this.context = context;
    this.ids = context.ids();
    this.span = join.span();
    this.left = new Shared(ids.node(), "left side", join.left().columns());
    this.right = new Shared(ids.node(), "right side", join.right().columns());
    this.pairs = new Shared(ids.node(), "pairs", join.columns());
  }

  Plan plan() {
    Plan all =
        new Plan.Join(
            join.id(), span, read(left, left.columns), read(right, right.columns), Match.CROSS);
    Plan matched = read(pairs, ids.copiesOf(pairs.columns));
    Plan withLeft = union(matched, unmatched(left), ids.copiesOf(pairs.columns));
    Plan body = union(withLeft, unmatched(right), pairs.columns);
    Plan passing = context.filter(all, List.of(join.condition()));
    return with(left, join.left(), with(right, join.right(), with(pairs, passing, body)));
  }

  /** Equal rows match alike, so a row is in no pair if no pair has its values. */
  private Plan unmatched(Shared side) {
    List<Column> own = ids.copiesOf(side.columns);
    List<Column> paired =
        own.stream().map(it -> ids.column(it.name(), pairs.name, it.type())).toList();
    Plan inPairs =
        new Plan.SharedScan(ids.node(), span, pairs.id, pairs.name, paired, side.columns);
    Match none = Match.of(JoinKind.ANTI, Exprs.notDistinct(own, paired));
    List<Item> padded = new ArrayList<>();
    for (Column column : pairs.columns) {
      int at = side.columns.indexOf(column);
      padded.add(
          at >= 0
              ? Item.passing(own.get(at))
              : new Item(ids.copyOf(column), new Expr.Literal(null, column.type(), Span.NONE)));
    }
    Plan lonely = new Plan.Join(ids.node(), span, read(side, own), inPairs, none);
    return new Plan.Project(ids.node(), span, lonely, padded);
  }

  private Plan read(Shared part, List<Column> as) {
    return new Plan.SharedScan(ids.node(), span, part.id, part.name, as, part.columns);
  }

  private Plan with(Shared part, Plan definition, Plan body) {
    return new Plan.With(part.id, span, part.name, definition, body);
  }

  private Plan union(Plan first, Plan second, List<Column> columns) {
    return new Plan.SetOperation(
        ids.node(),
        span,
        SetOperator.UNION,
        true,
        first,
        second,
        columns,
        first.columns(),
        second.columns());
  }
}
