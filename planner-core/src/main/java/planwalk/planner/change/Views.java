package planwalk.planner.change;

import java.util.List;
import planwalk.executor.error.SqlException;
import planwalk.executor.error.SqlState;
import planwalk.executor.table.View;
import planwalk.executor.type.Field;
import planwalk.planner.logical.BoundQuery;
import planwalk.planner.sql.Token;
import planwalk.planner.sql.TokenCursor;
import planwalk.planner.sql.bind.Binder;
import planwalk.planner.sql.statement.Command;

/** Creates and replaces views. */
final class Views {
  private final Transaction work;
  private final Relations relations;

  Views(Transaction work) {
    this.work = work;
    this.relations = new Relations(work.catalog());
  }

  String create(Command.CreateView create) {
    Token name = create.view();
    StatementCatalog watched = new StatementCatalog(work.catalog(), work.settings());
    BoundQuery query =
        Binder.bind(
            work.splice().typed(create.query()).query(), watched, work.now(), work.cancellation());
    List<Field> fields = Relations.fields(name, query, create.columns());
    View view = new View(name.value(), fields, create.query().text(), watched.lookedUp());
    if (relations.isNew(name, create.orReplace())) {
      work.catalog().put(view);
    } else {
      replace(name, view);
    }
    return "CREATE VIEW";
  }

  private void replace(Token name, View view) {
    relations.requireNoOtherKind(name, Command.RelationKind.VIEW);
    if (view.reads().contains(view.name())) {
      throw new SqlException(
              SqlState.INVALID_OBJECT_DEFINITION, "view \"" + view.name() + "\" would read itself")
          .at(name.span());
    }
    List<Field> before = work.catalog().findView(view.name()).orElseThrow().fields();
    List<Field> after = view.fields();
    if (after.size() < before.size() || !after.subList(0, before.size()).equals(before)) {
      throw new SqlException(
              SqlState.INVALID_TABLE_DEFINITION,
              "cannot drop, rename or change the type of a column of view \"" + view.name() + "\"")
          .withHint("Drop the view and create it again.")
          .at(name.span());
    }
    work.catalog().put(view);
    for (View reader : work.catalog().views()) {
      if (reader.reads().contains(view.name())) {
        // A view is kept as text, in which a new column could change what a * or a name means.
        if (after.size() > before.size()) {
          throw SqlException.unsupported("adding a column to a view that another view reads")
              .withHint("Drop view \"" + reader.name() + "\" first.")
              .at(name.span());
        }
        noteReads(reader);
      }
    }
  }

  private void noteReads(View view) {
    StatementCatalog watched = new StatementCatalog(work.catalog(), work.settings());
    Binder.bind(new TokenCursor(view.sql(), 0), watched, work.now(), work.cancellation());
    work.catalog().put(new View(view.name(), view.fields(), view.sql(), watched.lookedUp()));
  }
}
