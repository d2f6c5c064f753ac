package planwalk.datasets.script;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import planwalk.executor.error.SqlException;
import planwalk.executor.table.Table;
import planwalk.executor.type.Field;
import planwalk.planner.session.Reply;
import planwalk.planner.sql.Keywords;

/** Numbers the rows of an INSERT that leaves a serial column to its database. */
final class Serials {
  private final ScriptDatabase database;
  private final InsertBatch inserts;
  private final Map<String, String> columnByTable;
  private final Map<String, Long> lastByTable = new HashMap<>();

  Serials(ScriptDatabase database, InsertBatch inserts) {
    this.inserts = inserts;
    this.database = database;
    this.columnByTable = database.memory().serialColumnByTable;
  }

  void declare(String table, String column) {
    columnByTable.put(table, column);
    forget(table);
  }

  /** After rows that brought their own numbers, counting goes on from the largest. */
  void forget(String table) {
    lastByTable.remove(table);
  }

  void number(Sentence insert) {
    int name = insert.lastPart(2);
    Table table = database.catalog().find(insert.get(name).value()).orElse(null);
    String column = columnByTable.get(insert.get(name).value());
    if (table == null || column == null) {
      return;
    }
    int values = insert.has(name + 1, "(") ? insert.next(name + 1) : name + 1;
    List<String> given = new ArrayList<>();
    for (int at = name + 2; at < values; at += 2) {
      given.add(insert.get(at).value());
    }
    int position =
        (given.isEmpty() ? table.fields().stream().map(Field::name).toList() : given)
            .indexOf(column);
    if (!insert.has(values, "values")) {
      if (position < 0) {
        throw database
            .input()
            .error(insert.line(), SqlException.unsupported("numbering the rows of a query"))
            .withHint("Give the column " + column + " its values, as with row_number().");
      }
      forget(table.name());
      return;
    }
    if (position < 0) {
      insert.append(name + 1, Keywords.quoted(column) + ", ");
    }
    for (int row = values + 1; insert.has(row, "("); row = insert.next(row) + 1) {
      int cell = row + 1;
      for (int i = 0; i < position; i++) {
        cell = insert.find(cell, insert.next(row), ",") + 1;
      }
      if (position < 0) {
        insert.append(row, next(insert, table, column) + ", ");
      } else if (insert.has(cell, "default|null")) {
        insert.replace(cell, cell + 1, Long.toString(next(insert, table, column)));
      } else {
        forget(table.name());
      }
    }
  }

  private long next(Sentence insert, Table table, String column) {
    if (!lastByTable.containsKey(table.name())) {
      inserts.flush();
      String sql =
          "SELECT coalesce(max(%s), 0)::bigint FROM %s"
              .formatted(Keywords.quoted(column), Keywords.quoted(table.name()));
      Reply.Rows largest = (Reply.Rows) database.execute(insert.line(), sql);
      lastByTable.put(table.name(), (Long) requireNonNull(largest.result().row(0).getFirst()));
    }
    return lastByTable.merge(table.name(), 1L, Long::sum);
  }
}
