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
import planwalk.planner.logical.BoundQuery;
import planwalk.planner.settings.Settings;
import planwalk.planner.sql.TokenCursor;
import planwalk.planner.sql.bind.Binder;
import planwalk.planner.sql.typing.InsertTarget;
import planwalk.planner.walk.Planning;

/** Takes the query of one statement from text to rows, and times it. */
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

  static LocalDateTime clock() {
    return LocalDateTime.now(ZoneId.systemDefault()).truncatedTo(ChronoUnit.MICROS);
  }

  BoundQuery bind(TokenCursor query) {
    return Binder.bind(query, catalog, clock());
  }

  BoundQuery bindRowsFor(InsertTarget target, TokenCursor query) {
    return Binder.bindRowsFor(target, query, catalog, clock());
  }

  void checkCancelled() {
    cancellation.check();
  }

  Reply.Rows rows(BoundQuery query) {
    Planning planning = Planner.plan(query, settings);
    Duration planTime = Duration.ofNanos(System.nanoTime() - startNanos);
    checkCancelled();
    Outcome outcome =
        Engine.run(planning.physical(), settings.runOptions(), cancellation).orThrow();
    return new Reply.Rows(outcome.result(), Stats.of(planTime, planning, outcome));
  }
}
