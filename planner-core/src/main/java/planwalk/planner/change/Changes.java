package planwalk.planner.change;

import java.util.Collection;
import planwalk.executor.runtime.Cancellation;
import planwalk.executor.table.Catalog;
import planwalk.executor.table.Constraint;
import planwalk.executor.table.Table;
import planwalk.planner.settings.Settings;
import planwalk.planner.sql.TokenCursor;
import planwalk.planner.sql.statement.Command;

/** Carries out a statement on a copy of the catalog, which is kept only if all of it succeeds. */
public final class Changes {
  private Changes() {}

  /** Refuses the constraints that a table's rows break, for one that no statement has made. */
  public static void verify(
      Table table, Collection<Constraint> constraints, Catalog catalog, Cancellation cancellation) {
    // The query that tests a CHECK borrows the span of a first word.
    TokenCursor statement = new TokenCursor("CHECK", 0);
    Integrity integrity =
        new Integrity(Transaction.begin(statement, catalog, Settings.DEFAULTS, cancellation));
    for (Constraint constraint : constraints) {
      cancellation.check();
      integrity.checkAllRows(table, constraint);
    }
  }

  /** Returns what was done, such as {@code INSERT 3}. */
  public static String apply(
      Command.Change change,
      TokenCursor statement,
      Catalog catalog,
      Settings settings,
      Cancellation cancellation) {
    Transaction work = Transaction.begin(statement, catalog, settings, cancellation);
    String done =
        switch (change) {
          case Command.CreateTable create -> new Tables(work).create(create);
          case Command.CreateTableAs create -> new Tables(work).createAs(create);
          case Command.AddConstraint add -> new Tables(work).addConstraint(add);
          case Command.SetPlacement set -> new Tables(work).setPlacement(set);
          case Command.CreateView create -> new Views(work).create(create);
          case Command.CreateIndex create -> new Indexes(work).create(create);
          case Command.Cluster cluster -> new Indexes(work).cluster(cluster);
          case Command.Drop drop -> new Drops(work).drop(drop);
          case Command.DropConstraint drop -> new Drops(work).dropConstraint(drop);
          case Command.Insert insert -> new Inserts(work).insert(insert);
          case Command.Update update -> new Updates(work).update(update);
          case Command.Delete delete -> new Updates(work).delete(delete);
        };
    work.deadline().check();
    catalog.copyFrom(work.catalog());
    return done;
  }
}
