package planwalk.app.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import planwalk.executor.error.SqlException;
import planwalk.executor.runtime.Cancellation;
import planwalk.planner.session.Script;
import planwalk.planner.session.Session;
import planwalk.planner.session.Statement;

/** A command that takes tables, settings and SQL. */
abstract sealed class QueryCommand implements Callable<Integer>
    permits RunCommand, ExplainCommand, ExportCommand {
  final Terminal terminal;

  @Mixin private DataOptions data = new DataOptions();

  @Option(names = "-f", paramLabel = "FILE", description = "Read the SQL from a file.")
  private @Nullable Path file;

  @Parameters(
      paramLabel = "SQL",
      arity = "0..1",
      description = "The statements. With neither this nor -f, they come from standard input.")
  private @Nullable String argument;

  QueryCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  /** Refuses options that cannot work, before any time is spent on loading data. */
  void checkOptions() {}

  /** Does the command's work, and returns its exit status. */
  abstract int execute(Session session, String sql) throws IOException;

  /** Shows an error in a statement, and where in the text it is. */
  void report(SqlException error, String sql) throws IOException {
    terminal.out().flush();
    terminal.err().println(ErrorText.of(error, sql));
  }

  @Override
  public final Integer call() throws IOException {
    checkOptions();
    String sql = readSql();
    int status;
    try {
      status = execute(data.openSession(), sql);
    } catch (SqlException e) {
      report(e, sql);
      status = Cli.FAILED;
    }
    terminal.out().flush();
    return status;
  }

  /** Runs every statement but the last, and returns that one, or the query that it explains. */
  static Statement runUpToLast(Session session, String sql) {
    List<Statement> statements = Script.split(sql);
    if (statements.isEmpty()) {
      throw new WrongCall("there is no query");
    }
    for (Statement statement : statements.subList(0, statements.size() - 1)) {
      session.execute(statement, new Cancellation());
    }
    return Session.withoutExplain(statements.getLast());
  }

  private String readSql() {
    if (argument != null && file != null) {
      throw new WrongCall("give the SQL as an argument or with -f, not both");
    } else if (argument != null) {
      return argument;
    } else if (file != null && !file.toString().equals("-")) {
      return UserFiles.readSql(file);
    }
    return UserFiles.readSql("standard input", terminal.in());
  }
}
