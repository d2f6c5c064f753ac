package planwalk.planner.sql.bind;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.apache.calcite.sql.SqlWith;
import org.apache.calcite.sql.SqlWithItem;
import org.jspecify.annotations.Nullable;
import planwalk.executor.error.Span;
import planwalk.executor.error.SqlException;
import planwalk.executor.error.SqlState;
import planwalk.planner.logical.Column;
import planwalk.planner.logical.Plan;

/**
 * An item of a WITH clause. Under RECURSIVE an item may read a later one, which is then bound
 * first, or itself, which makes it a {@link Recursion}.
 */
final class CommonTable {
  /**
   * What a reference reads.
   *
   * @param owner the id of a With or a Recursive node
   */
  record Rows(int owner, List<String> names, List<Column> columns) {}

  /** What the items of one clause share. */
  private static final class Clause {
    /** Those that are bound, each after the ones that it reads. */
    final List<CommonTable> bound = new ArrayList<>();

    /** Those that are being bound, the innermost last. */
    final List<CommonTable> open = new ArrayList<>();

    Scope scope = Scope.EMPTY;
  }

  private final Context context;
  private final SqlWithItem item;
  private final Clause clause;
  private final String name;
  private final int id;
  private final Recursion recursion;
  private @Nullable Relation definition;

  private CommonTable(Context context, SqlWithItem item, Clause clause) {
    this.context = context;
    this.item = item;
    this.clause = clause;
    this.name = context.parsed.name(item.name);
    this.id = context.ids.node();
    this.recursion = new Recursion(context, name, this::renamed);
  }

  /** Binds a WITH clause, and then its body in the scope that the clause makes. */
  static Relation bindClause(
      SqlWith with, Context context, Scope outer, Function<Scope, Relation> body) {
    Clause clause = new Clause();
    Map<String, CommonTable> byName = new HashMap<>();
    List<CommonTable> tables =
        with.withList.stream()
            .map(item -> new CommonTable(context, (SqlWithItem) item, clause))
            .toList();
    for (CommonTable table : tables) {
      if (byName.put(table.name, table) != null) {
        String message = "WITH query name \"" + table.name + "\" specified more than once";
        throw new SqlException(SqlState.DUPLICATE_ALIAS, message).at(context.span(table.item.name));
      }
    }
    clause.scope = tables.getFirst().item.recursive.booleanValue() ? outer.with(byName) : outer;
    for (CommonTable table : tables) {
      table.rows();
      clause.scope = clause.scope.with(Map.of(table.name, table));
    }
    Relation result = body.apply(clause.scope);
    for (CommonTable table : clause.bound.reversed()) {
      Span span = context.parsed.span(table.item.name, table.item.query);
      result =
          result.over(
              new Plan.With(table.id, span, table.name, table.definition().plan(), result.plan()));
    }
    return result;
  }

  /** What a reference at this place reads. */
  Rows readAt(Span place) {
    if (!clause.open.contains(this)) {
      return rows();
    }
    if (!clause.open.getLast().equals(this)) {
      throw SqlException.unsupported("mutual recursion between WITH items").at(place);
    }
    return recursion.readAt(place);
  }

  private Rows rows() {
    return new Rows(id, renamed(definition().names()), definition().columns());
  }

  private Relation definition() {
    if (definition == null) {
      clause.open.add(this);
      definition = new QueryBinder(context, recursion).bind(item.query, clause.scope);
      clause.bound.add(clause.open.removeLast());
    }
    return definition;
  }

  private List<String> renamed(List<String> names) {
    return ColumnNames.rename(
        context, name, names, item.columnList == null ? List.of() : item.columnList);
  }
}
