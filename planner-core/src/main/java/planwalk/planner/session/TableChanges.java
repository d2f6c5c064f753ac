package planwalk.planner.session;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import planwalk.executor.error.SqlException;
import planwalk.executor.error.SqlState;
import planwalk.executor.page.Page;
import planwalk.executor.table.Catalog;
import planwalk.executor.table.Table;
import planwalk.executor.type.Field;
import planwalk.executor.type.Type;
import planwalk.planner.logical.BoundQuery;
import planwalk.planner.logical.Column;
import planwalk.planner.sql.TableNames;
import planwalk.planner.sql.Token;
import planwalk.planner.sql.statement.Command;
import planwalk.planner.sql.typing.InsertTarget;
import planwalk.planner.sql.typing.LiteralRows;

/** Creates, fills and drops tables. The catalog changes only once nothing more can fail. */
final class TableChanges {
  private static final Reply CREATED = new Reply.Done("CREATE TABLE");

  private final Catalog catalog;
  private final Run run;

  TableChanges(Catalog catalog, Run run) {
    this.catalog = catalog;
    this.run = run;
  }

  Reply create(Command.CreateTable create) {
    if (isNew(create.table(), create.ifNotExists())) {
      List<String> names = create.columns().stream().map(Token::value).toList();
      catalog.put(empty(create.table(), names, create.types(), create.columns()));
    }
    return CREATED;
  }

  Reply createAs(Command.CreateTableAs create) {
    BoundQuery query = run.bind(create.query());
    if (!isNew(create.table(), create.ifNotExists())) {
      return CREATED;
    }
    List<String> names = new ArrayList<>(query.names());
    List<Token> listed = create.columns();
    if (listed.size() > names.size()) {
      throw new SqlException(SqlState.SYNTAX_ERROR, "too many column names were specified")
          .at(listed.get(names.size()).span());
    }
    for (int i = 0; i < listed.size(); i++) {
      names.set(i, listed.get(i).value());
    }
    List<Type> types = query.columns().stream().map(Column::type).toList();
    Table table = empty(create.table(), names, types, listed);
    table = appended(table, run.rows(query).result().pages());
    catalog.put(table);
    return new Reply.Done("SELECT " + table.rowCount());
  }

  Reply insert(Command.Insert insert) {
    Table table = TableNames.find(catalog, insert.table());
    InsertTarget target = new InsertTarget(table, insert.columns());
    List<Page> rows =
        LiteralRows.read(insert.query(), target)
            .map(List::of)
            .orElseGet(() -> run.rows(run.bindRowsFor(target, insert.query())).result().pages());
    Table grown = appended(table, rows.stream().map(target::arrange).toList());
    catalog.put(grown);
    return new Reply.Done("INSERT " + (grown.rowCount() - table.rowCount()));
  }

  Reply drop(Command.DropTables drop) {
    if (!drop.ifExists()) {
      drop.tables().forEach(name -> TableNames.find(catalog, name));
    }
    drop.tables().forEach(name -> catalog.remove(name.value()));
    return new Reply.Done("DROP TABLE");
  }

  private boolean isNew(Token name, boolean mayExist) {
    boolean exists = catalog.find(name.value()).isPresent();
    if (exists && !mayExist) {
      throw new SqlException(
              SqlState.DUPLICATE_TABLE, "relation \"" + name.value() + "\" already exists")
          .at(name.span());
    }
    return !exists;
  }

  private static Table empty(
      Token table, List<String> names, List<Type> types, List<Token> written) {
    Set<String> seen = new HashSet<>();
    List<Field> fields = new ArrayList<>();
    for (int i = 0; i < names.size(); i++) {
      if (!seen.add(names.get(i))) {
        String message = "column \"" + names.get(i) + "\" specified more than once";
        throw new SqlException(SqlState.DUPLICATE_COLUMN, message)
            .at((i < written.size() ? written.get(i) : table).span());
      }
      fields.add(new Field(names.get(i), types.get(i)));
    }
    return Table.empty(table.value(), fields);
  }

  /** A result's pages may be tiny, so they are packed a segment at a time. */
  private Table appended(Table table, List<Page> pages) {
    Table grown = table;
    List<Page> batch = new ArrayList<>();
    int rows = 0;
    for (int i = 0; i < pages.size(); i++) {
      batch.add(pages.get(i));
      rows += pages.get(i).size();
      if (i == pages.size() - 1 || rows + pages.get(i + 1).size() > Table.SEGMENT_ROWS) {
        run.checkCancelled();
        grown = grown.append(Page.concat(Field.types(table.fields()), batch));
        batch = new ArrayList<>();
        rows = 0;
      }
    }
    return grown;
  }
}
