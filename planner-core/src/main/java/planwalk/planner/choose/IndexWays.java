package planwalk.planner.choose;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import planwalk.executor.function.Function;
import planwalk.executor.plan.JoinMethod;
import planwalk.executor.plan.Side;
import planwalk.executor.table.Index;
import planwalk.executor.table.Table;
import planwalk.planner.cost.IndexCost;
import planwalk.planner.logical.Effects;
import planwalk.planner.logical.Equality;
import planwalk.planner.logical.Expr;
import planwalk.planner.logical.Exprs;
import planwalk.planner.logical.Plan;
import planwalk.planner.logical.Plans;
import planwalk.planner.outline.PlanText;

/**
 * The indexes in which a join could look up its outer rows. The inner side must be a table. Any
 * filter on it becomes part of the join's condition, and is tested on the rows that are found.
 */
final class IndexWays {
  private final Plan.Join join;
  private final JoinTerms terms;
  private final Sizer sizer;
  private final List<Way> ways = new ArrayList<>();

  /** The columns on which an index would do, such as "student.id". */
  private final List<String> unindexed = new ArrayList<>();

  private String hindrance = "the join must also emit the inner rows that no look-up finds";

  IndexWays(Plan.Join join, JoinTerms terms, Sizer sizer, List<Side> outerSides) {
    this.join = join;
    this.terms = terms;
    this.sizer = sizer;
    if (terms.keys().isEmpty()) {
      hindrance = "there is no key to look up";
      return;
    }
    outerSides.stream().filter(outer -> !terms.kind().tracks(outer.other())).forEach(this::addWays);
  }

  List<Way> ways() {
    return ways;
  }

  Optional<String> obstacle() {
    if (!ways.isEmpty()) {
      return Optional.empty();
    }
    return Optional.of(
        switch (unindexed.size()) {
          case 0 -> hindrance;
          case 1 -> unindexed.getFirst() + " has no index";
          default -> "neither " + String.join(" nor ", unindexed) + " has an index";
        });
  }

  /** What is left of an input without the filters at its top. */
  static Plan unfiltered(Plan plan) {
    return plan instanceof Plan.Filter filter ? unfiltered(filter.input()) : plan;
  }

  private static Expr filters(Plan plan) {
    return plan instanceof Plan.Filter it
        ? Exprs.and(filters(it.input()), it.predicate())
        : Expr.TRUE;
  }

  private void addWays(Side outer) {
    Plan inner = input(outer.other());
    String name = PlanText.name(inner);
    Expr filter = filters(inner);
    if (!(unfiltered(inner) instanceof Plan.Scan scan) || Plans.ownsDomain(join)) {
      hindrance = "the rows of " + name + " are computed, so they have no index";
    } else if (Effects.isVolatile(filter)) {
      hindrance = "the filter on " + name + " must be tested just once for each row";
    } else if (terms.nullAware() && !Exprs.isTrue(filter)) {
      hindrance = "no index can tell whether a NULL passes the filter on " + name;
    } else {
      hindrance = "the key of " + name + " is computed, so it has no index";
      addWays(outer, scan, filter);
    }
  }

  private void addWays(Side outer, Plan.Scan scan, Expr filter) {
    List<Equality> keys = terms.keys();
    List<Integer> positions = keys.stream().map(key -> position(key, outer.other(), scan)).toList();
    Table table = scan.table();
    for (Index index : table.indexes()) {
      List<Equality> searched =
          index.columns().stream()
              .takeWhile(positions::contains)
              .map(column -> keys.get(positions.indexOf(column)))
              .toList();
      // An index knows only whether some column of it has a NULL.
      if (!searched.isEmpty() && (!terms.nullAware() || index.columns().size() == 1)) {
        ways.add(way(outer, scan, filter, index, searched));
      }
    }
    positions.stream()
        .filter(position -> position >= 0)
        .findFirst()
        .map(position -> table.name() + "." + table.fields().get(position).name())
        .filter(column -> !unindexed.contains(column))
        .ifPresent(unindexed::add);
  }

  /** Where the key's inner column is in its table, or −1 if it is not a column. */
  private static int position(Equality key, Side inner, Plan.Scan scan) {
    return JoinTerms.operand(key, inner) instanceof Expr.ColumnRef ref
        ? scan.positions().get(scan.columns().indexOf(ref.column()))
        : -1;
  }

  private Way way(Side outer, Plan.Scan scan, Expr filter, Index index, List<Equality> searched) {
    // The filter goes first, since it may be what keeps the rest from failing.
    List<Expr> residual = new ArrayList<>(List.of(filter));
    for (Equality key : terms.keys()) {
      if (!searched.contains(key)) {
        Function test = key.nullSafe() ? Function.IS_NOT_DISTINCT_FROM : Function.EQUAL;
        residual.add(Exprs.test(test, key.left(), key.right()));
      }
    }
    residual.add(terms.residual());
    return new Way(
        new JoinMethod.IndexNestedLoop(index, IntStream.range(0, searched.size()).boxed().toList()),
        outer,
        terms.withKeys(searched, Exprs.and(residual)),
        new IndexCost(
            sizer.input(input(outer)), sizer.input(scan), lookup(outer, scan, index, searched)));
  }

  private IndexCost.Lookup lookup(Side outer, Plan.Scan scan, Index index, List<Equality> keys) {
    Table table = scan.table();
    int rowsPerPage = sizer.options().rowsPerPage();
    double asked = (double) sizer.distinct(input(outer), keys, outer);
    double stored = (double) sizer.distinct(scan, keys, outer.other());
    return new IndexCost.Lookup(
        index.name(),
        table.tree(index, rowsPerPage).height(),
        index.fanOut(rowsPerPage),
        table.isClustered(index),
        Math.min(1, stored / Math.max(1, asked)),
        table.rowCount() / Math.max(1, stored),
        rowsPerPage);
  }

  private Plan input(Side side) {
    return side == Side.LEFT ? join.left() : join.right();
  }
}
