package planwalk.planner;

import java.time.LocalDateTime;
import java.util.List;
import java.util.stream.IntStream;
import planwalk.executor.Engine;
import planwalk.executor.Outcome;
import planwalk.executor.runtime.Cancellation;
import planwalk.executor.table.Catalog;
import planwalk.executor.table.Table;
import planwalk.planner.logical.BoundQuery;
import planwalk.planner.session.Script;
import planwalk.planner.session.Session;
import planwalk.planner.session.Statement;
import planwalk.planner.settings.Settings;
import planwalk.planner.sql.TokenCursor;
import planwalk.planner.sql.bind.Binder;
import planwalk.planner.walk.Planning;
import planwalk.planner.walk.Walk;

/** Some tables, and the means to plan and run a query over them under any settings. */
public final class TestDatabase {
  private final Session session = new Session(new Catalog(List.of()), Settings.DEFAULTS);

  public TestDatabase(String script) {
    Script.split(script).forEach(statement -> session.execute(statement, new Cancellation()));
  }

  public BoundQuery bind(String sql) {
    return Binder.bind(
        new TokenCursor(sql, 0),
        session.catalog(),
        LocalDateTime.of(2020, 1, 1, 0, 0),
        new Cancellation());
  }

  public Planning plan(String sql, Settings settings) {
    return Planner.plan(bind(sql), settings, new Cancellation());
  }

  /** Runs a script, whose changes and settings stay, and walks its last statement. */
  public Walk walk(String script) {
    List<Statement> statements = Script.split(script);
    statements
        .subList(0, statements.size() - 1)
        .forEach(it -> session.execute(it, new Cancellation()));
    return session.walk(statements.getLast(), new Cancellation());
  }

  public Table table(String name) {
    return session.catalog().find(name).orElseThrow();
  }

  public static Outcome run(Planning planning, Settings settings) {
    return Engine.run(planning.physical(), settings.runOptions(), new Cancellation());
  }

  public static List<String> sortedRows(Outcome outcome) {
    return IntStream.range(0, outcome.result().rowCount())
        .mapToObj(row -> outcome.result().row(row).toString())
        .sorted()
        .toList();
  }
}
