package planwalk.packaging.fuzz;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import planwalk.executor.Engine;
import planwalk.executor.error.SqlException;
import planwalk.executor.plan.PhysicalPlan;
import planwalk.executor.runtime.Cancellation;
import planwalk.executor.table.Catalog;
import planwalk.packaging.DuckDb;
import planwalk.packaging.Peer;
import planwalk.packaging.fuzz.Finding.Kind;
import planwalk.planner.Planner;
import planwalk.planner.logical.BoundQuery;
import planwalk.planner.outline.Outline;
import planwalk.planner.print.sql.Dialect;
import planwalk.planner.print.sql.SqlPrinter;
import planwalk.planner.session.Script;
import planwalk.planner.session.Session;
import planwalk.planner.session.Statement;
import planwalk.planner.settings.Settings;
import planwalk.planner.walk.Planning;
import planwalk.planner.walk.RewriteStep;

/** Holds a query's every step, DuckDB's answer and the printed SQL to the plan as written. */
final class Checker implements AutoCloseable {
  private static final Settings ONE_THREAD = Settings.DEFAULTS.with("threads", "1");
  private static final Settings UNCHANGED =
      ONE_THREAD.with("rewrite_steps", "0").with("join_order", "as_written");
  private static final Map<String, Settings> WHOLE_RUNS =
      Map.of(
          "the classroom's settings",
          Settings.CLASSROOM,
          "decorrelate = off",
          ONE_THREAD.with("decorrelate", "off"),
          "three workers",
          ONE_THREAD.with("workers", "3"),
          "two workers that shuffle, in the classroom",
          Settings.CLASSROOM.with("workers", "2").with("join_distribution", "shuffle"),
          "three workers that apply",
          ONE_THREAD.with("workers", "3").with("join_distribution", "apply"));
  private static final List<String> PLACEMENTS =
      List.of("BY (a)", "BY (b)", "BY (a, b)", "REPLICATED", "RANDOMLY");

  private final Optional<Peer> postgres;
  private Peer duckDb;
  private Tables tables = new Tables(List.of());
  private Session session;

  Checker(Optional<String> postgresUrl) throws SQLException {
    postgres = postgresUrl.isEmpty() ? Optional.empty() : Optional.of(new Peer(postgresUrl.get()));
    if (postgres.isPresent()) {
      postgres.get().execute(Tables.creation("TEMPORARY TABLE"));
    }
    startDuckDb();
  }

  private void startDuckDb() throws SQLException {
    duckDb = new DuckDb(List.of(), 1);
    duckDb.execute(Tables.creation("TABLE") + tables.insertion());
  }

  private void load(Tables next) throws SQLException {
    tables = next;
    session = new Session(new Catalog(List.of()), ONE_THREAD);
    Script.split(Tables.creation("TABLE") + next.insertion() + placing(next))
        .forEach(statement -> session.execute(statement, new Cancellation()));
    duckDb.execute(Tables.emptying() + next.insertion());
    if (postgres.isPresent()) {
      postgres.get().execute(Tables.emptying() + next.insertion());
    }
  }

  /** The rows decide, so that a finding's tables are placed the same way whenever it is checked. */
  private static String placing(Tables tables) {
    Random random = new Random(tables.hashCode());
    return Tables.NAMES.stream()
        .map(
            name ->
                "ALTER TABLE %s SET DISTRIBUTED %s;"
                    .formatted(name, PLACEMENTS.get(random.nextInt(PLACEMENTS.size()))))
        .collect(Collectors.joining());
  }

  List<Finding> check(Tables over, Draft draft) throws SQLException {
    if (session == null || !over.equals(tables)) {
      load(over);
    }
    try {
      return check(draft);
    } catch (RuntimeException | AssertionError failure) {
      Throwable cause = failure.getCause() == null ? failure : failure.getCause();
      String where = cause instanceof SqlException ? "" : " at " + place(cause);
      return List.of(new Finding(Kind.FAULT, general(cause.toString()) + where, cause.toString()));
    }
  }

  private List<Finding> check(Draft draft) throws SQLException {
    Planning planning = session.plan(Statement.of(draft.sql(Dialect.POSTGRES)));
    // An early stop could hide a failing row that an unnested EXISTS or IN is free to look at.
    Answer expected = run(planning.query(0), UNCHANGED.with("shortcuts", "off"));
    Optional<Finding> fault = checkSteps(planning, expected);
    if (fault.isPresent()) {
      return List.of(fault.get());
    } else if (expected.failed()) {
      Kind kind = expected.failedOnData() ? Kind.FAILS_AS_WRITTEN : Kind.FAULT;
      return List.of(new Finding(kind, expected.toString(), ""));
    }
    List<Finding> findings = new ArrayList<>();
    findings.add(checkDuckDb(draft, planning, expected));
    findings.add(checkPrintedForDuckDb(planning.chosen(), expected));
    postgres.ifPresent(peer -> findings.add(checkPrintedForPostgres(peer, planning, expected)));
    return findings;
  }

  /** A rewrite may spare a row from an error, but must never add one. */
  private Optional<Finding> checkSteps(Planning planning, Answer expected) {
    for (int step = 0; step <= planning.stepCount(); step++) {
      Answer actual = run(planning.query(step), UNCHANGED);
      if (!isAllowed(actual, expected)) {
        String where =
            step == 0 ? "with shortcuts" : "after " + planning.steps().get(step - 1).rule();
        return fault(where, actual, expected);
      }
    }
    checkDescription(planning);
    Answer chosen = run(planning.physical(), ONE_THREAD);
    if (!isAllowed(chosen, expected)) {
      return fault("in the chosen plan", chosen, expected);
    }
    for (Map.Entry<String, Settings> whole : WHOLE_RUNS.entrySet()) {
      Answer actual = run(planning.query(0), whole.getValue());
      if (!isAllowed(actual, expected)) {
        return fault("under " + whole.getKey(), actual, expected);
      }
    }
    return Optional.empty();
  }

  /** The pictures follow a node by its id, and each step is explained in a sentence. */
  private static void checkDescription(Planning planning) {
    for (RewriteStep step : planning.steps()) {
      assertThat(step.after().nodes().map(Outline::id)).as(step.rule()).doesNotHaveDuplicates();
      assertThat(step.why()).as(step.rule()).endsWith(".");
    }
  }

  private static boolean isAllowed(Answer actual, Answer expected) {
    return actual.equals(expected)
        || (expected.failedOnData() && (!actual.failed() || actual.failedOnData()));
  }

  private Finding checkDuckDb(Draft draft, Planning planning, Answer expected) throws SQLException {
    Answer actual = askDuckDb(draft.sql(Dialect.DUCKDB));
    if (actual.equals(expected)) {
      return new Finding(Kind.AGREED, expected.rows().isEmpty() ? "have no rows" : "have rows", "");
    }
    // PostgreSQL refuses some full joins, which the printer knows how to put to it.
    Optional<Answer> verdict =
        askPostgres(draft.sql(Dialect.POSTGRES))
            .or(() -> askPostgres(SqlPrinter.print(planning.query(0), Dialect.POSTGRES).text()));
    if (verdict.isPresent() && !verdict.get().equals(expected)) {
      return fault("against PostgreSQL", expected, verdict.get()).orElseThrow();
    } else if (actual.failed()) {
      return new Finding(Kind.DUCKDB_REFUSED, general(actual.toString()), "");
    }
    Kind kind = verdict.isPresent() ? Kind.DUCKDB_WRONG : Kind.DISPUTED;
    return new Finding(kind, "", "DuckDB gives " + actual + ", not " + expected);
  }

  private Finding checkPrintedForDuckDb(BoundQuery query, Answer expected) throws SQLException {
    String sql;
    try {
      sql = SqlPrinter.print(query, Dialect.DUCKDB).text();
    } catch (SqlException refusal) {
      return new Finding(Kind.PRINTED_REFUSED, refusal.getMessage(), "");
    }
    Answer actual = askDuckDb(sql);
    if (actual.equals(expected)) {
      return Finding.of(Kind.PRINTED_AGREED);
    } else if (actual.failed()) {
      boolean malformed = actual.toString().matches("(Parser|Binder|Catalog) Error.*");
      return new Finding(
          malformed ? Kind.FAULT : Kind.PRINTED_REFUSED, general(actual.toString()), sql);
    }
    Kind kind =
        askPostgres(SqlPrinter.print(query, Dialect.POSTGRES).text())
            .map(verdict -> verdict.equals(expected) ? Kind.PRINTED_DUCKDB_WRONG : Kind.FAULT)
            .orElse(Kind.DISPUTED);
    return new Finding(kind, "when printed", sql + "\ngives " + actual + ", not " + expected);
  }

  /** The plan that runs and one of the steps, since PostgreSQL can be told any. */
  private static Finding checkPrintedForPostgres(Peer peer, Planning planning, Answer expected) {
    int other = Math.floorMod(expected.rows().hashCode(), planning.stepCount() + 1);
    for (BoundQuery query : List.of(planning.chosen(), planning.query(other))) {
      String sql = SqlPrinter.print(query, Dialect.POSTGRES).text();
      Answer actual = Answer.of(peer, sql);
      if (!actual.equals(expected)) {
        Kind kind = actual.failedOnData() ? Kind.POSTGRES_FAILED : Kind.FAULT;
        String cause = general(actual.error().orElse("other rows when printed for PostgreSQL"));
        return new Finding(kind, cause, sql + "\ngives " + actual + ", not " + expected);
      }
    }
    return Finding.of(Kind.POSTGRES_AGREED);
  }

  private Optional<Answer> askPostgres(String sql) {
    return postgres.map(peer -> Answer.of(peer, sql)).filter(answer -> !answer.failed());
  }

  /** After an internal error, DuckDB refuses everything until it is started again. */
  private Answer askDuckDb(String sql) throws SQLException {
    Answer answer = Answer.of(duckDb, sql);
    if (answer.error().filter(it -> it.matches("(INTERNAL|FATAL) .*")).isPresent()) {
      duckDb.close();
      startDuckDb();
    }
    return answer;
  }

  private static Answer run(BoundQuery query, Settings settings) {
    return run(Planner.plan(query, settings, new Cancellation()).physical(), settings);
  }

  private static Answer run(PhysicalPlan plan, Settings settings) {
    return Answer.of(Engine.run(plan, settings.runOptions(), new Cancellation()));
  }

  private static Optional<Finding> fault(String where, Answer actual, Answer expected) {
    String cause = general(actual.error().orElse("wrong rows")) + " " + where;
    return Optional.of(new Finding(Kind.FAULT, cause, actual + ", not " + expected));
  }

  /** A message without the names and numbers of one query. */
  private static String general(String message) {
    String general = message.replaceAll("\"[^\"]*\"|\\[.*]|\\b[a-z]*\\d{1,4}\\b", "_");
    return general.replaceFirst("( in expression|\\. | - ).*", "");
  }

  private static String place(Throwable failure) {
    return Stream.of(failure.getStackTrace())
        .filter(frame -> frame.getClassName().startsWith("planwalk"))
        .limit(3)
        .map(frame -> frame.getFileName() + ":" + frame.getLineNumber())
        .collect(joining(", "));
  }

  @Override
  public void close() throws SQLException {
    duckDb.close();
    if (postgres.isPresent()) {
      postgres.get().close();
    }
  }
}
