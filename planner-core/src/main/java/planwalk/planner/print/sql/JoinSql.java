package planwalk.planner.print.sql;

import static java.util.Objects.requireNonNull;
import static planwalk.planner.print.Doc.Break.NEW_LINE;
import static planwalk.planner.print.Doc.Break.SPACE_OR_BREAK;
import static planwalk.planner.print.Doc.keyword;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import planwalk.executor.error.Span;
import planwalk.executor.function.Function;
import planwalk.executor.plan.JoinKind;
import planwalk.executor.plan.Side;
import planwalk.executor.type.Type;
import planwalk.planner.logical.Column;
import planwalk.planner.logical.Expr;
import planwalk.planner.logical.Exprs;
import planwalk.planner.logical.Item;
import planwalk.planner.logical.Match;
import planwalk.planner.logical.Plan;
import planwalk.planner.logical.Plans;
import planwalk.planner.logical.property.Keys;
import planwalk.planner.print.Doc;
import planwalk.planner.print.sql.Block.Clause;

/**
 * Writes a join. SQL has no mark or single join, so each is said by the subquery that means exactly
 * that, whose only correlation is the join's condition. So are PostgreSQL's semi and anti joins.
 */
final class JoinSql {
  private final Plan.AnyJoin join;
  private final Set<Column> needed;
  private final Set<Column> read;
  private final Scope scope;
  private final Dialect dialect;
  private final boolean lateral;

  /** Where a dependent join's guard is not TRUE, no row matches. */
  private final Expr guard;

  JoinSql(Plan.AnyJoin join, Set<Column> needed, Scope scope) {
    this.join = join;
    this.needed = needed;
    this.read = Plans.neededOfInputs(join, needed);
    this.scope = scope;
    this.dialect = scope.dialect();
    this.guard = join instanceof Plan.DependentJoin it ? it.guard() : Expr.TRUE;
    this.lateral =
        join instanceof Plan.DependentJoin && Plans.reads(join.right(), join.left().columns());
  }

  Block block() {
    Block left = left().unordered();
    return switch (join.kind()) {
      case INNER -> joined(left, Exprs.isTrue(condition()) ? "CROSS JOIN" : "JOIN");
      case LEFT, RIGHT, FULL -> joined(left, join.kind() + " JOIN");
      case SEMI, ANTI -> semiOrAnti(left);
      case MARK, EXISTENCE -> marked(left);
      case SINGLE -> single(left);
    };
  }

  /** A left side that domains read too is a WITH query, unless it is only a table. */
  private Block left() {
    if (!(join instanceof Plan.Join plain && Plans.ownsDomain(plain))) {
      return PlanSql.block(join.left(), read, scope);
    } else if (join.left() instanceof Plan.Scan scan) {
      scope.offerToDomains(join.id(), () -> LeafSql.scan(scan, scope));
      return LeafSql.scan(scan, scope);
    }
    int node = join.left().id();
    List<Column> columns = join.left().columns().stream().filter(read::contains).toList();
    Scope.Shared rows = SharedSql.define("outer_rows", join.left(), columns, node, scope);
    scope.offerToDomains(join.id(), () -> scope.read(rows, columns, columns, node));
    return scope.read(rows, columns, columns, node);
  }

  private Expr condition() {
    return Exprs.and(guard, join.condition());
  }

  /** The right rows that match the left row in hand. */
  private Plan group(Expr... more) {
    Expr condition = Exprs.and(condition(), Exprs.and(more));
    return Exprs.isTrue(condition)
        ? join.right()
        : new Plan.Filter(join.id(), join.span(), join.right(), condition);
  }

  private Block semiOrAnti(Block left) {
    if (dialect != Dialect.POSTGRES && !lateral && !Exprs.hasSubquery(condition())) {
      return joined(left, (dialect == Dialect.SPARK ? "LEFT " : "") + join.kind() + " JOIN");
    }
    Expr exists = new Expr.Exists(group(), join.span());
    Expr test = join.kind() == JoinKind.SEMI ? exists : Exprs.test(Function.NOT, exists);
    return PlanSql.filter(ungrouped(left), test, needed, join.id());
  }

  private Block marked(Block left) {
    Expr test = join.match().test();
    Expr mark =
        test == null
            ? new Expr.Exists(group(), join.span())
            : join.kind() == JoinKind.MARK
                ? new Expr.Any(group(), test, join.span())
                : new Expr.Exists(group(test), join.span());
    List<Item> items = List.of(new Item(join.match().markColumn(), mark));
    return PlanSql.extend(ungrouped(left), items, needed, join.id());
  }

  private Block single(Block left) {
    List<Item> items =
        join.right().columns().stream()
            .filter(needed::contains)
            .map(column -> new Item(column, new Expr.ScalarSubquery(group(), column, join.span())))
            .toList();
    if (Keys.matchesAtMostOnce(join) && Exprs.isTrue(guard)) {
      return joined(left, "LEFT JOIN");
    } else if (items.size() > 1 && scope.printing().writesConditionsOnce) {
      List<Column> columns = items.stream().map(Item::column).toList();
      return new JoinSql(overNamedMatches(columns), needed, scope).joined(left, "CROSS JOIN");
    } else if (items.isEmpty()) {
      scope.printing().note("A subquery whose value is unused is left out, with its errors.");
    }
    return PlanSql.extend(ungrouped(left), items, needed, join.id());
  }

  /**
   * A scalar subquery gives one column, so for several the matches are named, and each reads them.
   */
  private Plan.DependentJoin overNamedMatches(List<Column> columns) {
    int node = join.id();
    Span span = join.span();
    int owner = scope.printing().node();
    List<Item> values = new ArrayList<>();
    for (Column column : columns) {
      Column own = scope.printing().column(column.name(), column.type());
      Plan rows = new Plan.SharedScan(node, span, owner, "matches", List.of(own), List.of(column));
      values.add(new Item(column, new Expr.ScalarSubquery(rows, own, span)));
    }
    Plan matches = new Plan.Project(node, span, group(), Item.passing(columns));
    Plan row = new Plan.Project(node, span, Plan.Values.oneRow(node, span), values);
    Plan right = new Plan.With(owner, span, "matches", matches, row);
    return new Plan.DependentJoin(node, span, join.left(), right, Match.CROSS, Expr.TRUE);
  }

  private Block ungrouped(Block block) {
    return block.isPast(Clause.WHERE) ? block.close(read).unordered() : block;
  }

  private Block joined(Block first, String words) {
    JoinKind kind = join.kind();
    Expr condition = condition();
    List<Item> ones = List.of();
    if (kind == JoinKind.FULL && dialect == Dialect.POSTGRES && !hasEquality()) {
      // PostgreSQL can run a full join only on an equality, so it gets one that always holds.
      ones = List.of(one(), one());
      Expr[] sides = ones.stream().map(one -> Expr.of(one.column())).toArray(Expr[]::new);
      condition = Exprs.and(Exprs.test(Function.EQUAL, sides), condition);
      read.addAll(Exprs.columns(condition));
    }
    int half = ones.size() / 2;
    Block left = operand(first, ones.subList(0, half), kind.keepsUnmatched(Side.RIGHT));
    Block second = lateral ? lateral(left) : PlanSql.block(join.right(), read, scope).unordered();
    boolean isolated = kind != JoinKind.INNER && kind != JoinKind.RIGHT;
    return merge(
        left, words, operand(second, ones.subList(half, ones.size()), isolated), condition);
  }

  private Item one() {
    Column column = scope.printing().column("one", Type.INTEGER);
    return new Item(column, new Expr.Literal(1L, Type.INTEGER, Span.NONE));
  }

  private boolean hasEquality() {
    List<Column> left = join.left().columns();
    List<Column> right = join.right().columns();
    return Exprs.conjuncts(condition()).stream()
        .anyMatch(
            it ->
                it instanceof Expr.Call call
                    && call.function() == Function.EQUAL
                    && call.argument(0) instanceof Expr.ColumnRef(Column a, _)
                    && call.argument(1) instanceof Expr.ColumnRef(Column b, _)
                    && ((left.contains(a) && right.contains(b))
                        || (left.contains(b) && right.contains(a))));
  }

  private Block lateral(Block left) {
    Block rows = PlanSql.block(join.right(), read, scope.inner(left.values)).unordered();
    return rows.close(read, scope, query -> Doc.of(keyword("LATERAL ").from(join.id()), query));
  }

  /**
   * A side that can stand in FROM.
   *
   * @param isolated whether its WHERE and its computed columns must be applied before the join
   */
  private Block operand(Block input, List<Item> added, boolean isolated) {
    Block side = PlanSql.extend(input, added, read, join.id());
    Set<Column> inCondition = Plans.columnsRead(join);
    inCondition.addAll(Plans.outerColumns(join.right()));
    boolean fits =
        side.from != null
            && !side.isPast(isolated ? Clause.FROM : Clause.WHERE)
            && side.stores(isolated ? read : inCondition)
            && side.among(read).stream().noneMatch(it -> side.value(it).unrepeatable());
    return fits ? side : side.close(read).unordered();
  }

  private Block merge(Block left, String words, Block right, Expr condition) {
    left.values.putAll(right.values);
    left.where.addAll(right.where);
    right.authors.forEach(left.authors::putIfAbsent);
    left.authors.remove("SELECT");
    left.reach(right.reached);
    List<Term> conjuncts = new ExprSql(left, join.id()).conjuncts(condition);
    Doc test = conjuncts.isEmpty() ? keyword("TRUE") : Term.all(conjuncts).group();
    Doc on = Doc.of(SPACE_OR_BREAK, keyword("ON "), test).indented().group();
    Doc table = requireNonNull(right.from);
    Doc clause =
        Doc.of(
            keyword(words + " "),
            right.isJoin ? table.asBlock() : table,
            words.equals("CROSS JOIN") ? Doc.of() : on);
    left.from = Doc.of(requireNonNull(left.from), NEW_LINE, clause.from(join.id()));
    left.isJoin = true;
    left.compound = null;
    return left;
  }
}
