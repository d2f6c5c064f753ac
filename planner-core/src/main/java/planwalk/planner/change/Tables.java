package planwalk.planner.change;

import java.util.Comparator;
import java.util.List;
import planwalk.executor.table.Constraint;
import planwalk.executor.table.Table;
import planwalk.planner.logical.BoundQuery;
import planwalk.planner.sql.Token;
import planwalk.planner.sql.statement.Command;
import planwalk.planner.sql.statement.Declaration;

/** Creates tables, adds constraints to them, and places them. */
final class Tables {
  private static final String CREATED = "CREATE TABLE";

  private final Transaction work;
  private final Relations relations;

  Tables(Transaction work) {
    this.work = work;
    this.relations = new Relations(work.catalog());
  }

  String create(Command.CreateTable create) {
    Token name = create.table();
    if (relations.isNew(name, create.ifNotExists())) {
      List<String> names = create.columns().stream().map(Token::value).toList();
      work.catalog()
          .put(
              Table.empty(
                  name.value(), Relations.fields(name, names, create.types(), create.columns())));
      // A table may refer to a key of its own that is written further down.
      create.declarations().stream()
          .sorted(Comparator.comparing(Declaration.References.class::isInstance))
          .forEach(declaration -> declare(relations.table(name.value()), declaration));
    }
    return CREATED;
  }

  String createAs(Command.CreateTableAs create) {
    BoundQuery query = work.bind(create.query());
    Token name = create.table();
    if (!relations.isNew(name, create.ifNotExists())) {
      return CREATED;
    }
    Table empty = Table.empty(name.value(), Relations.fields(name, query, create.columns()));
    Table placed = create.placement().map(it -> declaring(empty, it)).orElse(empty);
    Table table = new Inserts(work).appended(placed, work.run(query).pages());
    work.catalog().put(table);
    return "SELECT " + table.rowCount();
  }

  String addConstraint(Command.AddConstraint add) {
    declare(relations.table(add.table()), add.constraint());
    Table table = relations.table(add.table().value());
    Constraint added = table.definition().constraints().getLast();
    new Integrity(work).checkAllRows(table, added);
    return "ALTER TABLE";
  }

  String setPlacement(Command.SetPlacement set) {
    declare(relations.table(set.table()), set.placement());
    return "ALTER TABLE";
  }

  private void declare(Table table, Declaration declaration) {
    work.catalog().put(declaring(table, declaration));
  }

  private Table declaring(Table table, Declaration declaration) {
    return table.with(new Declarations(work, table).with(declaration));
  }
}
