package planwalk.planner.session;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import planwalk.executor.Engine;
import planwalk.executor.Outcome;
import planwalk.executor.runtime.Cancellation;
import planwalk.executor.table.Catalog;
import planwalk.planner.Planner;
import planwalk.planner.change.Changes;
import planwalk.planner.change.StatementCatalog;
import planwalk.planner.explain.Explanation;
import planwalk.planner.explain.Facts;
import planwalk.planner.explain.Measured;
import planwalk.planner.explain.Stats;
import planwalk.planner.logical.BoundQuery;
import planwalk.planner.settings.Settings;
import planwalk.planner.sql.TokenCursor;
import planwalk.planner.sql.bind.Binder;
import planwalk.planner.sql.statement.Command;
import planwalk.planner.walk.Planning;
import planwalk.planner.walk.Walk;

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

  Planning plan(TokenCursor query) {
    return Planner.plan(bind(query), settings, cancellation);
  }

  BoundQuery bind(TokenCursor query) {
    return Binder.bind(
        query, new StatementCatalog(catalog, settings), settings.clock(), cancellation);
  }

  Reply.Rows rows(TokenCursor query) {
    Planning planning = plan(query);
    Duration planTime = elapsed();
    Outcome outcome = run(planning);
    return new Reply.Rows(outcome.result(), Stats.of(planTime, planning, outcome));
  }

  Facts explain(TokenCursor query, boolean withSteps, boolean analyze) {
    Planning planning = plan(query);
    return Explanation.of(planning, withSteps, measure(query, planning, analyze));
  }

  /** The statement's stats are those of its query's run, if there was one. */
  Reply.Rows explain(TokenCursor query, Command.Explain options) {
    Planning planning = plan(query);
    Optional<Measured> measured = measure(query, planning, options.analyze());
    Facts facts = Explanation.of(planning, options.verbose(), measured);
    List<String> lines = options.json() ? List.of(facts.json()) : facts.lines();
    return new Reply.Rows(
        TextTable.of(List.of("QUERY PLAN"), List.of(lines)),
        measured.map(Measured::stats).orElse(Stats.NONE));
  }

  /** Runs the plan as any query's is. A recorded walk has one thread, and would take longer. */
  private Optional<Measured> measure(TokenCursor query, Planning planning, boolean wanted) {
    Duration planTime = elapsed();
    return wanted
        ? Optional.of(
            Measured.of(
                planTime, new Walk(query.text(), settings, planning, run(planning)), cancellation))
        : Optional.empty();
  }

  private Duration elapsed() {
    return Duration.ofNanos(System.nanoTime() - startNanos);
  }

  private Outcome run(Planning planning) {
    cancellation.check();
    // Only a recorded run draws the same random numbers again.
    Outcome outcome =
        settings.circumstances().isPresent()
            ? Engine.record(planning.physical(), settings.runOptions(), cancellation)
            : Engine.run(planning.physical(), settings.runOptions(), cancellation);
    return outcome.orThrow();
  }

  Reply.Done change(Command.Change change, TokenCursor statement) {
    return new Reply.Done(Changes.apply(change, statement, catalog, settings, cancellation));
  }
}
