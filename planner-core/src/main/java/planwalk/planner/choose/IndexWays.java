package planwalk.planner.choose;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import planwalk.executor.function.Function;
import planwalk.executor.plan.JoinMethod;
import planwalk.executor.plan.Side;
import planwalk.executor.table.Index;
import planwalk.executor.table.Table;
import planwalk.planner.cost.IndexCost;
import planwalk.planner.logical.Expr;
import planwalk.planner.logical.Exprs;
import planwalk.planner.logical.Plan;
import planwalk.planner.logical.Plans;
import planwalk.planner.logical.property.Effects;
import planwalk.planner.logical.property.Equality;
import planwalk.planner.outline.PlanText;
import planwalk.planner.print.sql.Dialect;
import planwalk.planner.walk.Choice;

/**
 * The indexes in which a join could look up its outer rows. The inner side must be a table. Any
 * filter on it becomes part of the join's condition, and is tested on the rows that are found.
 */
final class IndexWays {
  private final Plan.Join join;
  private final JoinTerms terms;
  private final Sizer sizer;
  private final List<Way> ways = new ArrayList<>();

  /**
   * An index that would do.
   *
   * @param column such as "student.id"
   */
  private record Wanted(String column, int tableRows, Choice.MissingIndex index) {}

  private final List<Wanted> wanted = new ArrayList<>();

  private Obstacle hindrance =
      Obstacle.needing(
          "the join must also emit the inner rows that no look-up finds",
          "a join that keeps unmatched rows of the outer side only");

  IndexWays(Plan.Join join, JoinTerms terms, Sizer sizer, List<Side> outerSides) {
    this.join = join;
    this.terms = terms;
    this.sizer = sizer;
    if (terms.keys().isEmpty()) {
      hindrance = Obstacle.noKey(join, terms, "look up");
      return;
    }
    outerSides.stream().filter(outer -> !terms.kind().tracks(outer.other())).forEach(this::addWays);
  }

  List<Way> ways() {
    return ways;
  }

  /** Of two indexes that would do, the one on the larger table saves more. */
  Optional<Obstacle> obstacle() {
    if (!ways.isEmpty() || wanted.isEmpty()) {
      return ways.isEmpty() ? Optional.of(hindrance) : Optional.empty();
    }
    List<String> columns = wanted.stream().map(Wanted::column).distinct().toList();
    String why =
        columns.size() == 1
            ? columns.getFirst() + " has no index"
            : "neither " + String.join(" nor ", columns) + " has an index";
    Wanted best = Collections.max(wanted, Comparator.comparingInt(Wanted::tableRows));
    return Optional.of(Obstacle.removedBy(why, best.index));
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
    Plan inner = join.input(outer.other());
    String name = PlanText.rowsName(inner);
    String table = PlanText.name(inner);
    Expr filter = filters(inner);
    if (!(unfiltered(inner) instanceof Plan.Scan scan) || Plans.ownsDomain(join)) {
      hindrance =
          Obstacle.needing(
              "the rows of " + name + " are computed, so they have no index",
              "them stored in a table with an index on the key");
    } else if (Effects.isVolatile(filter)) {
      hindrance =
          Obstacle.needing(
              "the filter on " + table + " must be tested just once for each row",
              "a filter that always gives the same answer");
    } else if (terms.nullAware() && !Exprs.isTrue(filter)) {
      hindrance =
          Obstacle.needing(
              "no index can tell whether a NULL passes the filter on " + table,
              "EXISTS in place of IN, or columns that are NOT NULL");
    } else {
      hindrance =
          Obstacle.needing(
              "the key of " + table + " is computed, so it has no index",
              "a bare column of " + table + " on one side of the =");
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
        .ifPresent(position -> wanted.add(indexOn(table, table.fields().get(position).name())));
  }

  private static Wanted indexOn(Table table, String column) {
    Dialect sql = Dialect.POSTGRES;
    String statement =
        "CREATE INDEX ON %s (%s)".formatted(sql.name(table.name()), sql.name(column));
    return new Wanted(
        table.name() + "." + column,
        table.rowCount(),
        new Choice.MissingIndex(table.name(), column, statement));
  }

  /** Where the key's inner column is in its table, or −1 if it is not a column. */
  private static int position(Equality key, Side inner, Plan.Scan scan) {
    return key.operand(inner) instanceof Expr.ColumnRef ref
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
            sizer.input(join.input(outer)),
            sizer.input(scan),
            lookup(outer, scan, index, searched)));
  }

  private IndexCost.Lookup lookup(Side outer, Plan.Scan scan, Index index, List<Equality> keys) {
    Table table = scan.table();
    int rowsPerPage = sizer.options().rowsPerPage();
    double asked = (double) sizer.distinct(join.input(outer), keys, outer);
    // The index holds every key of the table, whatever a filter then drops.
    double matches = sizer.repeats(scan, keys, outer.other());
    double stored = table.rowCount() / matches;
    return new IndexCost.Lookup(
        index.name(),
        table.tree(index, rowsPerPage).height(),
        index.fanOut(rowsPerPage),
        table.isClustered(index),
        Math.min(1, stored / Math.max(1, asked)),
        matches,
        rowsPerPage);
  }
}
