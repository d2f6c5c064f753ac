package planwalk.app.cli;

import java.io.IOException;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;
import planwalk.datasets.csv.ResultCsv;
import planwalk.executor.error.SqlException;
import planwalk.executor.runtime.Cancellation;
import planwalk.planner.session.Reply;
import planwalk.planner.session.Script;
import planwalk.planner.session.Session;
import planwalk.planner.session.Statement;

@Command(name = "run", description = "Run statements and print their results.")
final class RunCommand extends QueryCommand {
  private enum Format {
    TABLE,
    CSV,
    RAW,
    JSON
  }

  @Option(
      names = "--format",
      paramLabel = "table|csv|raw|json",
      description =
          "csv is safe to open in a spreadsheet, and raw is CSV with every value as it is. json prints one line for each statement, with its statistics.")
  private Format format = Format.TABLE;

  @Option(names = "--keep-going", description = "Go on after a statement fails.")
  private boolean keepGoing;

  RunCommand(Terminal terminal) {
    super(terminal);
  }

  @Override
  int execute(Session session, String sql) throws IOException {
    int status = ExitCode.OK;
    for (Statement statement : Script.split(sql)) {
      try {
        print(session.execute(statement, new Cancellation()));
        terminal.out().flush();
      } catch (SqlException e) {
        report(advised(e, session), sql);
        status = Cli.FAILED;
        if (!keepGoing) {
          break;
        }
      }
    }
    return status;
  }

  @Override
  void report(SqlException error, String sql) throws IOException {
    if (format == Format.JSON) {
      JsonOutput.error(terminal.out(), error, sql);
    } else {
      super.report(error, sql);
    }
  }

  private void print(Reply reply, ResultCsv csv) throws IOException {
    if (reply instanceof Reply.Rows rows) {
      csv.write(rows.result(), terminal.out(), new Cancellation());
    }
  }

  private void print(Reply reply) throws IOException {
    switch (format) {
      case TABLE -> TableOutput.reply(terminal.out(), reply);
      case CSV -> print(reply, ResultCsv.GUARDED);
      case RAW -> print(reply, ResultCsv.RAW);
      case JSON -> JsonOutput.reply(terminal.out(), reply);
    }
  }
}
