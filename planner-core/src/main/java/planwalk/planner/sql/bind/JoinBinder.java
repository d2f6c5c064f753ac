package planwalk.planner.sql.bind;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.apache.calcite.sql.JoinType;
import org.apache.calcite.sql.SqlJoin;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.SqlNodeList;
import planwalk.executor.error.Span;
import planwalk.executor.error.SqlException;
import planwalk.executor.error.SqlState;
import planwalk.executor.function.Function;
import planwalk.executor.plan.JoinKind;
import planwalk.planner.logical.Column;
import planwalk.planner.logical.Expr;
import planwalk.planner.logical.Item;
import planwalk.planner.logical.Match;
import planwalk.planner.logical.Plan;
import planwalk.planner.sql.Spelling;
import planwalk.planner.sql.bind.Namespace.Entry;
import planwalk.planner.sql.clause.References;
import planwalk.planner.sql.typing.Typing;

/** Joins two bound parts of a FROM clause. */
final class JoinBinder {
  private final Context context;
  private final Scope outer;

  /** A column that USING lists, or that NATURAL finds on both sides. */
  private record Shared(String name, Span span) {}

  JoinBinder(Context context, Scope outer) {
    this.context = context;
    this.outer = outer;
  }

  Source comma(Source left, Source right) {
    Span span = left.span().union(right.span());
    return new Source(plan(left, right, Match.CROSS, span), both(left, right), span);
  }

  Source join(SqlJoin join, Source left, Source right) {
    Namespace both = both(left, right);
    SqlNode condition = join.getCondition();
    Span span = left.span().union(right.span());
    if (condition != null) {
      span = span.union(context.parsed.span(condition, condition));
    }
    boolean cross = join.getJoinType() == JoinType.CROSS;
    JoinKind kind = cross ? JoinKind.INNER : JoinKind.valueOf(join.getJoinType().name());
    if (join.isNatural() && !cross) {
      return using(commonNames(left, right, span), kind, left, right, span);
    }
    if (condition instanceof SqlNodeList names) {
      List<Shared> shared =
          names.stream()
              .map(name -> new Shared(context.parsed.name(name), context.span(name)))
              .toList();
      return using(shared, kind, left, right, span);
    }
    if (condition == null && (!cross || join.isNatural())) {
      throw new SqlException(SqlState.SYNTAX_ERROR, "syntax error: this JOIN has no ON or USING")
          .withHint("To pair every row with every row, write CROSS JOIN.")
          .at(span);
    }
    ExpressionBinder on = new ExpressionBinder(context, outer.inner(both, "JOIN conditions"));
    Match match =
        condition == null ? Match.CROSS : Match.of(kind, on.condition(condition, "JOIN/ON"));
    return new Source(plan(left, right, match, span), both, span);
  }

  private static Namespace both(Source left, Source right) {
    for (String table : right.names().tables()) {
      if (!table.isEmpty() && left.names().tables().contains(table)) {
        String message = "table name \"" + table + "\" specified more than once";
        throw new SqlException(SqlState.DUPLICATE_ALIAS, message)
            .withHint("Give each use of a table its own alias.")
            .at(right.span());
      }
    }
    return left.names().beside(right.names());
  }

  /** The join is dependent if its right side reads a column of its left. */
  Plan plan(Source left, Source right, Match match, Span span) {
    Optional<Expr.ColumnRef> lateral =
        References.in(right.plan()).stream()
            .filter(ref -> left.names().has(ref.column()))
            .findFirst();
    if (lateral.isEmpty()) {
      return new Plan.Join(context.ids.node(), span, left.plan(), right.plan(), match);
    }
    if (match.kind() == JoinKind.RIGHT || match.kind() == JoinKind.FULL) {
      String message = "invalid lateral reference to \"" + lateral.get().column().label() + "\"";
      throw new SqlException(SqlState.INVALID_COLUMN_REFERENCE, message)
          .withHint("The join must be INNER or LEFT for its right side to read its left.")
          .at(lateral.get().span());
    }
    return new Plan.DependentJoin(
        context.ids.node(), span, left.plan(), right.plan(), match, Expr.TRUE);
  }

  private static List<Shared> commonNames(Source left, Source right, Span span) {
    return left.names().unqualified().stream()
        .map(Entry::name)
        .distinct()
        .filter(name -> !right.names().named(name).isEmpty())
        .map(name -> new Shared(name, span))
        .toList();
  }

  /** Each shared pair becomes one column, which comes first and hides the two it is made of. */
  private Source using(List<Shared> shared, JoinKind kind, Source left, Source right, Span span) {
    Set<String> names = new HashSet<>();
    List<Expr> equalities = new ArrayList<>();
    List<Entry> entries = new ArrayList<>();
    List<Item> computed = new ArrayList<>();
    for (Shared each : shared) {
      if (!names.add(each.name)) {
        String message = "column name \"" + each.name + "\" appears more than once in USING clause";
        throw new SqlException(SqlState.DUPLICATE_COLUMN, message).at(each.span);
      }
      List<Expr> sides = List.of(find(each, left, "left"), find(each, right, "right"));
      Expr merged = merge(kind, Typing.unify("JOIN/USING", sides), each.span);
      equalities.add(Typing.call(Function.EQUAL, sides, each.span));
      if (merged instanceof Expr.ColumnRef ref) {
        entries.add(new Entry("", each.name, ref.column(), false));
      } else {
        computed.add(new Item(context.ids.column(each.name, "", merged.type()), merged));
        entries.add(new Entry("", each.name, computed.getLast().column(), false));
      }
    }
    Namespace both = both(left, right);
    for (Entry entry : both.entries()) {
      boolean merged = entry.merged() || names.contains(entry.name());
      entries.add(new Entry(entry.table(), entry.name(), entry.column(), merged));
    }
    Expr condition =
        equalities.isEmpty() ? Expr.TRUE : Typing.connect(Function.AND, equalities, span);
    Plan plan = plan(left, right, Match.of(kind, condition), span);
    if (!computed.isEmpty()) {
      plan.columns().forEach(column -> computed.add(Item.passing(column)));
      plan = new Plan.Project(context.ids.node(), span, plan, computed);
    }
    return new Source(plan, new Namespace(both.tables(), entries), span);
  }

  private static Expr merge(JoinKind kind, List<Expr> sides, Span span) {
    if (kind == JoinKind.FULL) {
      return Typing.call(Function.COALESCE, sides, span);
    }
    // An inner join may take either side, and prefers one that needs no cast.
    boolean leftIsCast = !(sides.getFirst() instanceof Expr.ColumnRef);
    boolean takesRight = kind == JoinKind.RIGHT || (kind == JoinKind.INNER && leftIsCast);
    return takesRight ? sides.getLast() : sides.getFirst();
  }

  private static Expr find(Shared shared, Source side, String which) {
    List<Entry> found = side.names().named(shared.name);
    if (found.isEmpty()) {
      String message =
          "column \"%s\" specified in USING clause does not exist in %s table"
              .formatted(shared.name, which);
      List<String> names = side.names().unqualified().stream().map(Entry::name).toList();
      SqlException error = new SqlException(SqlState.UNDEFINED_COLUMN, message).at(shared.span);
      throw Spelling.suggest(error, "column", shared.name, names);
    }
    if (found.size() > 1) {
      String message =
          "common column name \"%s\" appears more than once in %s table"
              .formatted(shared.name, which);
      throw new SqlException(SqlState.AMBIGUOUS_COLUMN, message).at(shared.span);
    }
    Column column = found.getFirst().column();
    return new Expr.ColumnRef(column, shared.span);
  }
}
