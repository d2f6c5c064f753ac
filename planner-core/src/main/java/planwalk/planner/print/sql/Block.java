package planwalk.planner.print.sql;

import static java.util.Objects.requireNonNull;
import static planwalk.planner.print.Doc.keyword;
import static planwalk.planner.print.Doc.text;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import planwalk.planner.logical.Column;
import planwalk.planner.logical.Expr;
import planwalk.planner.logical.Exprs;
import planwalk.planner.print.Doc;

/**
 * One SELECT being put together. Plan nodes add their clauses to it for as long as SQL would apply
 * them in the same order. When it would not, the block is closed and becomes the FROM of a new one.
 */
final class Block {
  /** How far the block has got, in the order in which SQL applies its clauses. */
  enum Clause {
    FROM,
    WHERE,
    GROUP_BY,
    WINDOW,
    LIMIT
  }

  /** A sort key. It outlives the block, since SQL forgets the order of a subquery. */
  record Key(Column column, Doc direction, int node) {}

  /** A set operation that is all there is in FROM, and can be printed without this block. */
  record Compound(Doc query, String operator, List<Column> columns, List<String> names) {}

  final Scope scope;
  final Map<Column, Value> values = new LinkedHashMap<>();
  final List<Term> where = new ArrayList<>();
  final List<Term> groupBy = new ArrayList<>();
  final List<Term> having = new ArrayList<>();
  List<Key> order = List.of();
  List<Doc> limit = List.of();
  Clause reached = Clause.FROM;
  @Nullable Doc from;
  @Nullable Compound compound;
  boolean isJoin;

  /** Whether it groups and nothing more, as SELECT DISTINCT does. */
  boolean isDistinct;

  /** The node that added each clause's keyword. */
  final Map<String, Integer> authors = new HashMap<>();

  /** The latest node that it holds. */
  int node;

  private String alias = "";

  /** A SELECT with no FROM. */
  Block(Scope scope, int node) {
    scope.printing().countBlock();
    this.scope = scope;
    this.node = node;
  }

  /** Reads a table or a WITH query. */
  static Block named(Scope scope, String name, String wantedAlias, int node) {
    Block block = new Block(scope, node);
    Printing printing = scope.printing();
    block.alias = printing.alias(wantedAlias);
    Doc as = block.alias.equals(name) ? Doc.of() : block.as();
    block.from = Doc.of(printing.name(name), as).from(node);
    return block;
  }

  /** Reads a subquery or a table function. The suffix follows the alias. */
  static Block aliased(Scope scope, Doc relation, String wantedAlias, Doc suffix, int node) {
    Block block = new Block(scope, node);
    block.alias = scope.printing().alias(wantedAlias);
    block.from = Doc.of(relation, block.as(), suffix).from(node);
    return block;
  }

  private Doc as() {
    return Doc.of(keyword(" AS "), scope.printing().name(alias));
  }

  /** Says what these columns are called in the relation that the block reads. */
  Block giving(List<Column> columns, List<String> names) {
    Dialect dialect = scope.dialect();
    for (int i = 0; i < columns.size(); i++) {
      Doc name = text(dialect.name(alias) + "." + dialect.name(names.get(i)));
      values.put(columns.get(i), Value.stored(name));
    }
    return this;
  }

  Value value(Column column) {
    return requireNonNull(values.get(column));
  }

  boolean isPast(Clause clause) {
    return reached.compareTo(clause) > 0;
  }

  void reach(Clause clause) {
    reached = isPast(clause) ? reached : clause;
  }

  boolean isGrouped() {
    return authors.containsKey("GROUP BY");
  }

  /** Whether every one of these columns that the block gives is simply read from FROM. */
  boolean stores(Collection<Column> columns) {
    return columns.stream().filter(values::containsKey).allMatch(it -> value(it).stored());
  }

  /** Whether an expression depends on the block's own rows. */
  boolean isReadBy(Expr expr) {
    return Exprs.columns(expr).stream().anyMatch(it -> values.containsKey(it) && value(it).local());
  }

  /** Those of the block's columns that are among these, or that it is sorted by. */
  List<Column> among(Set<Column> needed) {
    return values.keySet().stream().filter(it -> needed.contains(it) || sortsBy(it)).toList();
  }

  private boolean sortsBy(Column column) {
    return order.stream().anyMatch(key -> key.column().equals(column));
  }

  /** Drops the order, for a node that does not keep it. A LIMIT must have been closed first. */
  Block unordered() {
    order = isPast(Clause.WINDOW) ? order : List.of();
    return this;
  }

  /** A new block that reads the needed columns from this one. */
  Block close(Set<Column> needed) {
    return close(needed, scope, UnaryOperator.identity());
  }

  /** The same for a reader at another level, which says how the query stands in its FROM. */
  Block close(Set<Column> needed, Scope reader, UnaryOperator<Doc> placing) {
    List<Column> columns = among(needed);
    List<String> names = Select.namesOf(columns);
    Doc query = Select.of(this, columns, names, false);
    Doc relation =
        placing.apply((reader == scope ? query : scope.withDefinitions(query)).asBlock());
    String wanted = Column.qualifierOf(columns, isGrouped() ? "g" : "q");
    Block outer = aliased(reader, relation, wanted, Doc.of(), node).giving(columns, names);
    outer.order = order;
    return outer;
  }
}
