package planwalk.planner.sql.bind;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import planwalk.executor.error.Span;
import planwalk.executor.error.SqlException;
import planwalk.executor.error.SqlState;
import planwalk.planner.logical.Column;
import planwalk.planner.sql.Spelling;
import planwalk.planner.sql.Token;
import planwalk.planner.sql.bind.Namespace.Entry;

/**
 * What a name can mean at one place in a query. The innermost match wins, and a correlated
 * reference is simply an outer scope's column.
 *
 * @param clause where this is, for messages
 * @param grouping where aggregates over these columns go, or null if the clause allows none
 * @param windows where calls with OVER go, or null if the clause allows none
 */
record Scope(
    @Nullable Scope parent,
    Namespace names,
    Map<String, CommonTable> commonTables,
    String clause,
    @Nullable Grouping grouping,
    @Nullable WindowBinder windows) {

  static final Scope EMPTY = new Scope(null, Namespace.EMPTY, Map.of(), "", null, null);

  /** A clause in which aggregates over these columns are not allowed. */
  Scope inner(Namespace innerNames, String innerClause) {
    return new Scope(this, innerNames, Map.of(), innerClause, null, null);
  }

  Scope aggregating(Namespace innerNames, String innerClause, Grouping into) {
    return new Scope(this, innerNames, Map.of(), innerClause, into, null);
  }

  Scope withWindows(WindowBinder into) {
    return new Scope(parent, names, commonTables, clause, grouping, into);
  }

  Scope with(Map<String, CommonTable> tables) {
    return new Scope(this, Namespace.EMPTY, tables, clause, null, null);
  }

  /** This scope and then each one around it. */
  Stream<Scope> outwards() {
    return Stream.iterate(this, Objects::nonNull, Scope::parent);
  }

  Optional<CommonTable> commonTable(String name) {
    return outwards()
        .map(scope -> scope.commonTables.get(name))
        .filter(Objects::nonNull)
        .findFirst();
  }

  Column column(Token name) {
    for (Scope scope = this; scope != null; scope = scope.parent) {
      List<Entry> found = scope.names.named(name.value());
      if (!found.isEmpty()) {
        return only(found, name.value(), name.span());
      }
    }
    if (tablesInView().contains(name.value())) {
      throw SqlException.unsupported("a whole row as a value")
          .withHint("For all of its columns, write " + name.value() + ".*.");
    }
    SqlException error =
        new SqlException(
            SqlState.UNDEFINED_COLUMN, "column \"" + name.value() + "\" does not exist");
    throw suggest(error, name, outwards().flatMap(scope -> scope.names.unqualified().stream()));
  }

  Column column(Token table, Token name) {
    List<Entry> columns = columnsOf(table);
    List<Entry> found =
        columns.stream().filter(entry -> entry.name().equals(name.value())).toList();
    String label = table.value() + "." + name.value();
    if (found.isEmpty()) {
      SqlException error =
          new SqlException(SqlState.UNDEFINED_COLUMN, "column " + label + " does not exist");
      Optional<Entry> elsewhere =
          outwards()
              .flatMap(scope -> scope.names.entries().stream())
              .filter(entry -> entry.name().equals(name.value()) && !entry.table().isEmpty())
              .findFirst();
      throw elsewhere.isPresent()
          ? error.withHint("Perhaps you meant the column \"" + label(elsewhere.get()) + "\".")
          : suggest(error, name, columns.stream());
    }
    return only(found, label, table.span().union(name.span()));
  }

  /** The columns of the innermost table that has this name. */
  List<Entry> columnsOf(Token table) {
    for (Scope scope = this; scope != null; scope = scope.parent) {
      if (scope.names.tables().contains(table.value())) {
        return scope.names.of(table.value());
      }
    }
    String message = "missing FROM-clause entry for table \"" + table.value() + "\"";
    SqlException error = new SqlException(SqlState.UNDEFINED_TABLE, message).at(table.span());
    List<String> inView = tablesInView();
    throw inView.isEmpty()
        ? error
        : error.withHint("The tables in view here are called " + String.join(", ", inView) + ".");
  }

  private List<String> tablesInView() {
    return outwards()
        .flatMap(scope -> scope.names.tables().stream())
        .filter(name -> !name.isEmpty())
        .distinct()
        .toList();
  }

  private static Column only(List<Entry> found, String label, Span place) {
    if (found.size() > 1) {
      String message = "column reference \"" + label + "\" is ambiguous";
      SqlException error = new SqlException(SqlState.AMBIGUOUS_COLUMN, message).at(place);
      List<String> choices = found.stream().map(Scope::label).distinct().toList();
      throw choices.size() < found.size()
          ? error
          : error.withHint("Write " + String.join(" or ", choices) + ".");
    }
    return found.getFirst().column();
  }

  private static String label(Entry entry) {
    return entry.table().isEmpty() ? entry.name() : entry.table() + "." + entry.name();
  }

  private static SqlException suggest(SqlException error, Token name, Stream<Entry> candidates) {
    SqlException suggested =
        Spelling.suggest(error, "column", name.value(), candidates.map(Entry::name).toList());
    boolean quoted = name.span().length() > name.value().length();
    return suggested.hint().isEmpty() && quoted
        ? error.withHint("Double quotes name a column. Text goes in single quotes.")
        : suggested;
  }
}
