package planwalk.planner.session;

import java.util.Optional;
import java.util.function.Supplier;
import planwalk.executor.Engine;
import planwalk.executor.Outcome;
import planwalk.executor.error.SqlException;
import planwalk.executor.error.SqlState;
import planwalk.executor.runtime.Cancellation;
import planwalk.executor.table.Catalog;
import planwalk.planner.explain.Facts;
import planwalk.planner.inspect.WrongBroadcast;
import planwalk.planner.logical.BoundQuery;
import planwalk.planner.settings.Circumstances;
import planwalk.planner.settings.Setting;
import planwalk.planner.settings.Settings;
import planwalk.planner.sql.SqlLexer;
import planwalk.planner.sql.Token;
import planwalk.planner.sql.TokenCursor;
import planwalk.planner.sql.statement.Command;
import planwalk.planner.sql.statement.CommandParser;
import planwalk.planner.walk.Planning;
import planwalk.planner.walk.Walk;

/**
 * One user's tables and settings. It runs one statement at a time, and a statement that fails
 * raises a {@link SqlException} and changes nothing. Any thread may read its tables and settings.
 */
public final class Session {
  private final Catalog catalog;
  private final Settings defaults;
  private volatile Settings settings;

  /** A session whose settings start from these defaults, and go back to them on RESET. */
  public Session(Catalog catalog, Settings defaults) {
    this.catalog = catalog;
    this.defaults = defaults;
    this.settings = defaults;
  }

  public Catalog catalog() {
    return catalog;
  }

  public Settings settings() {
    return settings;
  }

  public synchronized void set(String name, String value) {
    settings = settings.with(name, value);
  }

  public void reset(String name) {
    set(name, defaults.show(name));
  }

  /** Whether a statement begins as a query or as EXPLAIN does, and so has a plan to walk. */
  public boolean isQuery(Statement statement) {
    Token first = firstToken(statement);
    return CommandParser.beginsQuery(first) || first.is("explain");
  }

  /** The query that an EXPLAIN is about. Any other statement is its own. */
  public static Statement withoutExplain(Statement statement) {
    return firstToken(statement).is("explain")
            && CommandParser.parse(tokens(statement)) instanceof Command.Explain explain
        ? new Statement(statement.script(), explain.query())
        : statement;
  }

  private static Token firstToken(Statement statement) {
    SqlLexer lexer = new SqlLexer(statement.text(), 0);
    Token first = lexer.next();
    while (first.kind() == Token.Kind.COMMENT) {
      first = lexer.next();
    }
    return first;
  }

  public Reply execute(Statement statement, Cancellation cancellation) {
    return guarded(
        () -> {
          Run run = new Run(catalog, settings, cancellation);
          TokenCursor tokens = tokens(statement);
          return switch (CommandParser.parse(tokens)) {
            case Command.Query(TokenCursor query) -> run.rows(query);
            case Command.Explain explain -> run.explain(query(statement), explain);
            case Command.Change change -> run.change(change, tokens);
            case Command.SetSetting(Token name, Token value) -> set(name, value);
            case Command.ResetSetting(Optional<Token> name) -> reset(name);
            case Command.ShowSetting(Optional<Token> name) ->
                SettingsTable.show(settings, name.map(Session::setting));
          };
        });
  }

  /** Plans a query without running it. */
  public Planning plan(Statement statement) {
    return guarded(() -> plan(statement, settings, new Cancellation()));
  }

  /** Describes a query's plan: with its steps if asked, and with a run's counts if analysed. */
  public Facts explain(
      Statement statement, boolean withSteps, boolean analyze, Cancellation cancellation) {
    return guarded(
        () ->
            new Run(catalog, settings, cancellation).explain(query(statement), withSteps, analyze));
  }

  /** Plans and records a query. An error while it runs is in the walk, so one can step up to it. */
  public Walk walk(Statement statement, Cancellation cancellation) {
    return walk(statement, settings.circumstances().orElseGet(Circumstances::now), cancellation);
  }

  /** The same in given circumstances, such as those of an earlier walk, which it then repeats. */
  public Walk walk(Statement statement, Circumstances circumstances, Cancellation cancellation) {
    return guarded(
        () -> {
          Settings pinned = settings.pinnedTo(circumstances);
          Planning planning = plan(statement, pinned, cancellation);
          Outcome outcome = Engine.record(planning.physical(), pinned.runOptions(), cancellation);
          return new Walk(statement.script(), pinned, planning, outcome);
        });
  }

  /** Runs a query whose hint to broadcast is refused, to show what would go wrong. */
  public WrongBroadcast runAnyway(Statement statement, Cancellation cancellation) {
    return guarded(
        () -> {
          Settings pinned = settings.pinnedTo(Circumstances.now());
          BoundQuery bound = new Run(catalog, pinned, cancellation).bind(query(statement));
          return WrongBroadcast.run(statement.script(), bound, pinned, cancellation);
        });
  }

  private Planning plan(Statement statement, Settings pinned, Cancellation cancellation) {
    return new Run(catalog, pinned, cancellation).plan(query(statement));
  }

  private static TokenCursor query(Statement statement) {
    if (CommandParser.parse(tokens(withoutExplain(statement))) instanceof Command.Query query) {
      return query.query();
    }
    throw new SqlException(SqlState.WRONG_OBJECT_TYPE, "only a query has a plan")
        .at(statement.span());
  }

  private static TokenCursor tokens(Statement statement) {
    return new TokenCursor(statement.text(), statement.span().start());
  }

  private Reply set(Token name, Token value) {
    String known = setting(name).sqlName();
    try {
      set(known, value.value());
    } catch (SqlException error) {
      throw error.at(value.span());
    }
    return new Reply.Done("SET");
  }

  private synchronized Reply reset(Optional<Token> name) {
    if (name.isPresent()) {
      reset(setting(name.get()).sqlName());
    } else {
      settings = defaults;
    }
    return new Reply.Done("RESET");
  }

  private static Setting setting(Token name) {
    try {
      return Setting.named(name.value());
    } catch (SqlException error) {
      throw error.at(name.span());
    }
  }

  /** Whatever goes wrong in a statement reaches the user as an error with a SQLSTATE. */
  private static <T> T guarded(Supplier<T> statement) {
    try {
      return statement.get();
    } catch (SqlException error) {
      throw error;
    } catch (StackOverflowError overflow) {
      throw new SqlException(SqlState.STATEMENT_TOO_COMPLEX, "the statement is nested too deeply");
    } catch (OutOfMemoryError exhausted) {
      throw new SqlException(SqlState.OUT_OF_MEMORY, "out of memory")
          .withHint("Ask for fewer rows, or drop tables that you no longer need.");
    } catch (RuntimeException | AssertionError fault) {
      SqlException error =
          new SqlException(SqlState.INTERNAL_ERROR, "internal error: " + fault)
              .withHint("This is a fault in Planwalk, not in your SQL.");
      error.initCause(fault);
      throw error;
    }
  }
}
