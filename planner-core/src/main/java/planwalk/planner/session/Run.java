package planwalk.planner.session;

import java.time.Duration;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.temporal.ChronoUnit;
import planwalk.executor.Engine;
import planwalk.executor.Outcome;
import planwalk.executor.runtime.Cancellation;
import planwalk.executor.table.Catalog;
import planwalk.planner.Planner;
import planwalk.planner.change.Changes;
import planwalk.planner.change.StatementCatalog;
import planwalk.planner.explain.Stats;
import planwalk.planner.logical.BoundQuery;
import planwalk.planner.settings.Settings;
import planwalk.planner.sql.TokenCursor;
import planwalk.planner.sql.bind.Binder;
import planwalk.planner.sql.statement.Command;
import planwalk.planner.walk.Planning;

/** One statement, from its text to its reply. A query is timed. */
final class Run {
  private final Catalog catalog;
  private final Settings settings;
  private final Cancellation cancellation;
  private final long startNanos = System.nanoTime();

  Run(Catalog catalog, Settings settings, Cancellation cancellation) {
    this.catalog = catalog;
    this.settings = settings;
    this.cancellation = cancellation;
  }

  private static LocalDateTime clock() {
    return LocalDateTime.now(ZoneId.systemDefault()).truncatedTo(ChronoUnit.MICROS);
  }

  Planning plan(TokenCursor query) {
    BoundQuery bound =
        Binder.bind(query, new StatementCatalog(catalog, settings), clock(), cancellation);
    return Planner.plan(bound, settings, cancellation);
  }

  Reply.Rows rows(TokenCursor query) {
    Planning planning = plan(query);
    Duration planTime = Duration.ofNanos(System.nanoTime() - startNanos);
    cancellation.check();
    Outcome outcome =
        Engine.run(planning.physical(), settings.runOptions(), cancellation).orThrow();
    return new Reply.Rows(outcome.result(), Stats.of(planTime, planning, outcome));
  }

  Reply.Done change(Command.Change change, TokenCursor statement) {
    return new Reply.Done(
        Changes.apply(change, statement, catalog, settings, clock(), cancellation));
  }
}
