package planwalk.planner.print.sql;

import static planwalk.planner.print.Doc.keyword;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import planwalk.executor.type.Type;
import planwalk.planner.logical.Column;
import planwalk.planner.logical.Expr;
import planwalk.planner.logical.Exprs;
import planwalk.planner.logical.Item;
import planwalk.planner.logical.Ordering;
import planwalk.planner.logical.Plan;
import planwalk.planner.logical.Plans;
import planwalk.planner.print.Doc;
import planwalk.planner.print.sql.Block.Clause;

/** Turns a plan into SELECT blocks, from the leaves up. */
final class PlanSql {
  private PlanSql() {}

  /** A block that gives at least those of the plan's columns that are needed. */
  static Block block(Plan plan, Set<Column> needed, Scope scope) {
    Block block =
        switch (plan) {
          case Plan.Scan it -> LeafSql.scan(it, scope);
          case Plan.Values it -> LeafSql.values(it, scope);
          case Plan.Series it -> LeafSql.series(it, scope);
          case Plan.Domain it -> SharedSql.domain(it, scope);
          case Plan.SharedScan it ->
              scope.read(scope.shared(it.owner()), it.columns(), it.sources(), it.id());
          case Plan.With it -> SharedSql.with(it, needed, scope);
          case Plan.Recursive it -> SharedSql.recursive(it, scope);
          case Plan.SetOperation it -> SharedSql.setOperation(it, scope);
          case Plan.AnyJoin it -> new JoinSql(it, needed, scope).block();
          case Plan.Filter it -> filter(input(it, needed, scope), it.predicate(), needed, it.id());
          case Plan.Project it -> project(it, needed, scope);
          case Plan.Aggregate it -> GroupSql.aggregate(it, input(it, needed, scope));
          case Plan.Window it -> GroupSql.window(it, input(it, needed, scope), needed);
          case Plan.ForWorkers it -> throw it.unexpected();
          case Plan.Sort it -> sort(it, input(it, needed, scope), needed);
          case Plan.Limit it -> limit(it, input(it, needed, scope), needed);
        };
    block.node = plan.id();
    return block;
  }

  private static Block input(Plan.Unary plan, Set<Column> needed, Scope scope) {
    return block(plan.input(), Plans.neededOfInputs(plan, needed), scope);
  }

  /**
   * The block, or a new one around it if these expressions cannot be written in it.
   *
   * @param latest the last clause that the block may have reached
   * @param kept the columns that are needed afterwards as well
   */
  static Block ready(Block block, Clause latest, List<Expr> exprs, Set<Column> kept) {
    Set<Column> used = new HashSet<>(kept);
    block.order.forEach(key -> used.add(key.column()));
    boolean fits = !block.isPast(latest);
    for (Expr expr : exprs) {
      fits &= canRead(block, expr, used);
    }
    if (fits) {
      return block;
    }
    exprs.forEach(expr -> used.addAll(Exprs.columns(expr)));
    return block.close(used);
  }

  /**
   * A subquery may read only stored columns, since an aggregate or a window would change its
   * meaning there. An unrepeatable value may be read once.
   */
  private static boolean canRead(Block block, Expr expr, Set<Column> used) {
    return switch (expr) {
      case Expr.ColumnRef(Column column, _) ->
          used.add(column)
              || !block.values.containsKey(column)
              || !block.value(column).unrepeatable();
      case Expr.Subquery _ -> block.stores(Exprs.columns(expr));
      case Expr.Literal _, Expr.Call _ ->
          Exprs.children(expr).stream().allMatch(child -> canRead(block, child, used));
    };
  }

  static Block filter(Block input, Expr predicate, Set<Column> needed, int node) {
    if (Exprs.isTrue(predicate)) {
      return input;
    }
    Block block = ready(input, Clause.GROUP_BY, List.of(predicate), needed);
    boolean grouped = block.isGrouped();
    (grouped ? block.having : block.where).addAll(new ExprSql(block, node).conjuncts(predicate));
    block.authors.putIfAbsent(grouped ? "HAVING" : "WHERE", node);
    block.reach(Clause.WHERE);
    return block;
  }

  private static Block project(Plan.Project plan, Set<Column> needed, Scope scope) {
    List<Item> items = plan.items().stream().filter(it -> needed.contains(it.column())).toList();
    Set<Column> read = new HashSet<>();
    items.forEach(item -> read.addAll(Exprs.columns(item.value())));
    Block block = extend(block(plan.input(), read, scope), items, needed, plan.id());
    block.authors.put("SELECT", plan.id());
    return block;
  }

  /** Adds columns to a block. */
  static Block extend(Block input, List<Item> items, Set<Column> needed, int node) {
    List<Item> computed = items.stream().filter(item -> !item.passesThrough()).toList();
    Block block = ready(input, Clause.LIMIT, computed.stream().map(Item::value).toList(), needed);
    ExprSql sql = new ExprSql(block, node);
    List<Value> values = computed.stream().map(item -> sql.value(item.value())).toList();
    for (int i = 0; i < values.size(); i++) {
      block.values.put(computed.get(i).column(), values.get(i));
    }
    return block;
  }

  private static Block sort(Plan.Sort plan, Block input, Set<Column> needed) {
    Printing printing = input.scope.printing();
    List<Item> items = new ArrayList<>();
    for (Ordering key : plan.keys()) {
      items.add(
          key.value() instanceof Expr.ColumnRef ref && input.values.containsKey(ref.column())
              ? Item.passing(ref.column())
              : new Item(printing.column("sort_key", key.value().type()), key.value()));
    }
    Set<Column> read = Plans.neededOfInputs(plan, needed);
    Block open = input.isPast(Clause.WINDOW) ? input.close(read) : input;
    Set<Column> kept = new HashSet<>(needed);
    items.forEach(item -> kept.add(item.column()));
    Block block = extend(open.unordered(), items, kept, plan.id());
    List<Block.Key> order = new ArrayList<>();
    for (int i = 0; i < items.size(); i++) {
      Column column = items.get(i).column();
      // A constant orders nothing, and SQL would take it for a place in the select list.
      if (block.value(column).local() || block.value(column).unrepeatable()) {
        order.add(new Block.Key(column, direction(plan.keys().get(i), printing), plan.id()));
      }
    }
    block.order = order;
    block.authors.put("ORDER BY", plan.id());
    return block;
  }

  static Doc direction(Ordering key, Printing printing) {
    if (key.value().type().kind() == Type.Kind.TEXT && printing.dialect() == Dialect.POSTGRES) {
      printing.note("Planwalk orders text as the C collation does.");
    }
    return printing.dialect().direction(key.descending(), key.nullsFirst());
  }

  private static Block limit(Plan.Limit plan, Block input, Set<Column> needed) {
    Block block = ready(input, Clause.WINDOW, List.of(), needed);
    block.limit =
        Stream.of(
                count("LIMIT ", plan.count(), plan, block),
                count("OFFSET ", plan.offset(), plan, block))
            .flatMap(Optional::stream)
            .toList();
    block.reach(Clause.LIMIT);
    return block;
  }

  private static Optional<Doc> count(String clause, @Nullable Expr count, Plan plan, Block block) {
    if (count == null || (count instanceof Expr.Literal it && it.value() == null)) {
      return Optional.empty();
    }
    Dialect dialect = block.scope.dialect();
    if (dialect != Dialect.POSTGRES && !Exprs.columns(count).isEmpty()) {
      throw dialect.lacks("a correlated " + clause.strip(), count.span());
    } else if (dialect == Dialect.SPARK && Exprs.hasSubquery(count)) {
      throw dialect.lacks("a subquery in " + clause.strip(), count.span());
    }
    Term term = new ExprSql(new Block(block.scope, plan.id()), plan.id()).loose(count);
    return Optional.of(Doc.of(keyword(clause), term.doc()).from(plan.id()));
  }
}
