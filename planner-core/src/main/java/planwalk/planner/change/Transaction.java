package planwalk.planner.change;

import java.time.LocalDateTime;
import java.util.List;
import planwalk.executor.Engine;
import planwalk.executor.Result;
import planwalk.executor.error.SqlException;
import planwalk.executor.error.SqlState;
import planwalk.executor.page.Page;
import planwalk.executor.plan.PhysicalPlan;
import planwalk.executor.plan.RunOptions;
import planwalk.executor.runtime.Cancellation;
import planwalk.executor.runtime.Deadline;
import planwalk.executor.table.Catalog;
import planwalk.executor.table.Table;
import planwalk.executor.type.Field;
import planwalk.planner.Planner;
import planwalk.planner.logical.BoundQuery;
import planwalk.planner.settings.Machine;
import planwalk.planner.settings.Settings;
import planwalk.planner.sql.TokenCursor;
import planwalk.planner.sql.bind.Binder;
import planwalk.planner.sql.typing.InsertTarget;

/** One statement's work in progress: its own copy of the catalog, and a way to query that. */
record Transaction(
    TokenCursor statement,
    StatementCatalog catalog,
    Settings settings,
    LocalDateTime now,
    Cancellation cancellation,
    Deadline deadline) {
  static Transaction begin(
      TokenCursor statement, Catalog catalog, Settings settings, Cancellation cancellation) {
    return new Transaction(
        statement,
        new StatementCatalog(catalog, settings),
        settings,
        settings.clock(),
        cancellation,
        new Deadline(cancellation, settings.timeout()));
  }

  /** A copy for queries only, with a table added or put in the place of its namesake. */
  Transaction seeing(Table table) {
    StatementCatalog copy = new StatementCatalog(catalog, settings);
    copy.put(table);
    return new Transaction(statement, copy, settings, now, cancellation, deadline);
  }

  Transaction with(Settings others) {
    return new Transaction(statement, catalog, others, now, cancellation, deadline);
  }

  /** Refuses to store rows that the heap has no room for. */
  void requireRoom(Table table, Page rows) {
    if (!Machine.hasRoomFor(rows.bytes())) {
      throw new SqlException(
              SqlState.OUT_OF_MEMORY, "table \"" + table + "\" would not fit in memory")
          .withHint("Store fewer rows, or drop tables that you no longer need.");
    }
  }

  Splice splice() {
    return new Splice(statement);
  }

  BoundQuery bind(TokenCursor query) {
    return Binder.bind(query, catalog, now, cancellation);
  }

  BoundQuery bindRowsFor(InsertTarget target, TokenCursor query) {
    return Binder.bindRowsFor(target, query, catalog, now, cancellation);
  }

  Result run(BoundQuery query) {
    PhysicalPlan plan = Planner.plan(query, settings, cancellation).physical();
    RunOptions options = settings.runOptions();
    if (settings.circumstances().isEmpty()) {
      return Engine.run(plan, options, cancellation).orThrow().result();
    }
    // Only in a recorded run does random() repeat. Each statement gets its own draws.
    long seed = settings.circumstances().get().seed() + statement.text().hashCode();
    return Engine.record(plan, options.withSeed(seed), cancellation).orThrow().result();
  }

  /** A query's rows on one page. */
  Page rows(BoundQuery query) {
    Result result = run(query);
    List<Field> fields = result.fields();
    return Page.concat(Field.types(fields), result.pages());
  }
}
