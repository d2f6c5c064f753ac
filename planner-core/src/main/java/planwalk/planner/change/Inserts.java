package planwalk.planner.change;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import planwalk.executor.page.Page;
import planwalk.executor.page.Vector;
import planwalk.executor.table.Table;
import planwalk.planner.sql.TableNames;
import planwalk.planner.sql.Token;
import planwalk.planner.sql.TokenCursor;
import planwalk.planner.sql.statement.Command;
import planwalk.planner.sql.statement.Fragment;
import planwalk.planner.sql.typing.InsertTarget;
import planwalk.planner.sql.typing.LiteralRows;

/** Adds rows to tables. */
final class Inserts {
  private final Transaction work;

  Inserts(Transaction work) {
    this.work = work;
  }

  String insert(Command.Insert insert) {
    Table table = new Relations(work.catalog()).table(insert.table());
    boolean listed = !insert.columns().isEmpty();
    List<Integer> columns =
        listed
            ? TableNames.columns(table, insert.columns())
            : IntStream.range(0, table.fields().size()).boxed().toList();
    List<Page> given =
        insert
            .source()
            .map(source -> rows(source, table, columns, listed))
            .orElse(List.of(Page.ONE_EMPTY_ROW));
    List<Page> rows = batches(given).stream().map(page -> complete(page, table, columns)).toList();
    Table grown = appended(table, rows);
    work.catalog().put(grown);
    Integrity integrity = new Integrity(work);
    integrity.wrote(table, rows);
    integrity.finish();
    return "INSERT " + (grown.rowCount() - table.rowCount());
  }

  private List<Page> rows(Fragment source, Table table, List<Integer> columns, boolean listed) {
    InsertTarget target =
        new InsertTarget(columns.stream().map(table.fields()::get).toList(), listed);
    TokenCursor query = withDefaults(source, new StoredExpressions(work, table), columns);
    return LiteralRows.read(query, target)
        .map(List::of)
        .orElseGet(() -> work.run(work.bindRowsFor(target, query)).pages());
  }

  /** Puts a column's default in the place of each DEFAULT in a list of VALUES. */
  private TokenCursor withDefaults(
      Fragment source, StoredExpressions stored, List<Integer> columns) {
    boolean isValues = source.tokens().getFirst().is("values");
    Splice query = work.splice();
    int depth = 0;
    int cell = 0;
    for (Token token : source.tokens()) {
      depth += token.is("(") ? 1 : token.is(")") ? -1 : 0;
      cell = depth == 0 ? 0 : depth == 1 && token.is(",") ? cell + 1 : cell;
      if (isValues && depth == 1 && token.is("default") && cell < columns.size()) {
        query.bracketed(stored.defaultSql(columns.get(cell)));
      } else {
        query.typed(token);
      }
    }
    return query.query();
  }

  /** Puts the given columns in the table's order, with defaults in the others. */
  private Page complete(Page given, Table table, List<Integer> columns) {
    StoredExpressions stored = new StoredExpressions(work, table);
    List<Vector> all = new ArrayList<>();
    for (int column = 0; column < table.fields().size(); column++) {
      int source = columns.indexOf(column);
      boolean isGiven = source >= 0 && source < given.width();
      all.add(isGiven ? given.column(source) : stored.defaults(column, given.size()));
    }
    return Page.of(given.size(), all);
  }

  /** A table with more rows, as long as the heap has room for them. */
  Table appended(Table table, List<Page> pages) {
    Table grown = table;
    for (Page batch : batches(pages)) {
      work.requireRoom(table, batch);
      grown = grown.append(batch);
    }
    return grown.rowCount() - table.rowCount() > Table.SEGMENT_ROWS ? grown.sorted() : grown;
  }

  /** A result's pages may be tiny, so they are gathered into pages of about a segment. */
  private List<Page> batches(List<Page> pages) {
    List<Page> batches = new ArrayList<>();
    int from = 0;
    int rows = 0;
    for (int i = 0; i < pages.size(); i++) {
      rows += pages.get(i).size();
      if (i == pages.size() - 1 || rows + pages.get(i + 1).size() > Table.SEGMENT_ROWS) {
        work.deadline().check();
        batches.add(Page.concat(pages.get(i).types(), pages.subList(from, i + 1)));
        from = i + 1;
        rows = 0;
      }
    }
    return batches;
  }
}
