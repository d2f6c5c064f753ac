package planwalk.app.cli;

import java.io.IOException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;
import planwalk.executor.error.SqlException;
import planwalk.executor.runtime.Cancellation;
import planwalk.planner.explain.Facts;
import planwalk.planner.explain.JsonLine;
import planwalk.planner.print.sql.Dialect;
import planwalk.planner.session.Session;
import planwalk.planner.session.Statement;

@Command(
    name = "explain",
    description = "Print the last statement's plan, after running those before it.")
final class ExplainCommand extends QueryCommand {
  private enum Format {
    TEXT,
    JSON
  }

  @Option(names = "--steps", description = "Also print each rewrite and each choice.")
  private boolean steps;

  @Option(names = "--analyze", description = "Run the query, and print what was measured.")
  private boolean analyze;

  @Option(names = "--format", paramLabel = "text|json", description = "json prints one line.")
  private Format format = Format.TEXT;

  @Option(
      names = "--sql",
      paramLabel = "postgres|duckdb|spark",
      description = "Print the rewritten query as SQL for that engine; with --steps, every step.")
  private @Nullable Dialect dialect;

  ExplainCommand(Terminal terminal) {
    super(terminal);
  }

  @Override
  void checkOptions() {
    if (dialect != null && analyze) {
      throw new WrongCall("--sql runs nothing, so it does not go with --analyze");
    }
  }

  @Override
  int execute(Session session, String sql) throws IOException {
    Statement query = runUpToLast(session, sql);
    if (dialect != null) {
      PlanSql.write(terminal.out(), session.plan(query), dialect, steps, format == Format.JSON);
      return ExitCode.OK;
    }
    Facts facts = session.explain(query, steps, analyze, new Cancellation());
    switch (format) {
      case TEXT -> {
        for (String line : facts.lines()) {
          terminal.out().write(TerminalText.visible(line) + "\n");
        }
      }
      case JSON -> JsonLine.write(terminal.out(), facts::writeFields);
    }
    return ExitCode.OK;
  }

  @Override
  void report(SqlException error, String sql) throws IOException {
    if (format == Format.JSON) {
      JsonOutput.error(terminal.out(), error, sql);
    } else {
      super.report(error, sql);
    }
  }
}
