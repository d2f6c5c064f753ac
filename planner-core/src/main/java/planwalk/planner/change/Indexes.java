package planwalk.planner.change;

import java.util.List;
import java.util.stream.Stream;
import planwalk.executor.error.SqlException;
import planwalk.executor.error.SqlState;
import planwalk.executor.table.Constraint;
import planwalk.executor.table.Definition;
import planwalk.executor.table.Index;
import planwalk.executor.table.Table;
import planwalk.planner.sql.TableNames;
import planwalk.planner.sql.Token;
import planwalk.planner.sql.statement.Command;

/** Creates indexes, and clusters tables. */
final class Indexes {
  private static final String CREATED = "CREATE INDEX";

  private final Transaction work;
  private final Relations relations;

  Indexes(Transaction work) {
    this.work = work;
    this.relations = new Relations(work.catalog());
  }

  String create(Command.CreateIndex create) {
    Table table = relations.table(create.table());
    List<Integer> columns = TableNames.columns(table, create.columns());
    if (create.name().isPresent() && !relations.isNew(create.name().get(), create.ifNotExists())) {
      return CREATED;
    }
    String name =
        create
            .name()
            .map(Token::value)
            .orElseGet(
                () ->
                    Relations.invent(
                        table, columns, "idx", it -> relations.kindOf(it).isPresent()));
    if (create.unique()) {
      new Integrity(work).checkAllRows(table, new Constraint.Key(name, columns, false));
    }
    Definition indexed =
        table.definition().with(new Index(name, columns, create.unique(), create.fanOut()));
    work.catalog()
        .put(table.with(create.clustered() ? indexed.clusteredOn(columns) : indexed).sorted());
    return CREATED;
  }

  /** A key has no index, but it can be clustered on by its name, as in PostgreSQL. */
  String cluster(Command.Cluster cluster) {
    Table table = relations.table(cluster.table());
    String name = cluster.index().value();
    List<Integer> columns =
        Stream.concat(
                table.indexes().stream().filter(it -> it.name().equals(name)).map(Index::columns),
                table.keys().stream()
                    .filter(it -> it.name().equals(name))
                    .map(Constraint.Key::columns))
            .findFirst()
            .orElseThrow(
                () ->
                    new SqlException(
                            SqlState.UNDEFINED_OBJECT,
                            "index \"%s\" for table \"%s\" does not exist".formatted(name, table))
                        .at(cluster.index().span()));
    work.catalog().put(table.with(table.definition().clusteredOn(columns)).sorted());
    return "CLUSTER";
  }
}
