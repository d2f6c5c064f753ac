package planwalk.app.cli;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import planwalk.app.saved.OpenedWalk;
import planwalk.app.saved.WalkFile;
import planwalk.executor.error.SqlException;
import planwalk.executor.error.SqlState;
import planwalk.executor.runtime.Cancellation;
import planwalk.planner.session.Script;
import planwalk.planner.session.Session;
import planwalk.planner.session.Statement;

/** A command that takes tables, settings and SQL. */
abstract sealed class QueryCommand implements Callable<Integer>
    permits RunCommand, ExplainCommand, ExportCommand {
  private static final Pattern FILE_NAME =
      Pattern.compile(
          ".+\\.(?:(sql|txt|planwalk)|[ct]sv(?:\\.gz)?|parquet)", Pattern.CASE_INSENSITIVE);

  final Terminal terminal;

  @Mixin private DataOptions data = new DataOptions();
  @Mixin private WalkOptions walkOptions = new WalkOptions();

  private Optional<OpenedWalk> opened = Optional.empty();

  @Option(
      names = "-f",
      paramLabel = "FILE",
      description = "Read the SQL from a file, or open a saved walk.")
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
    if (argument == null && file != null && WalkFile.isWalk(file)) {
      opened = Optional.of(open(file));
    }
    String sql = opened.map(walk -> walk.query().script()).orElseGet(this::readSql);
    Session session =
        opened
            .map(walk -> new Session(walk.catalog(), walk.settings().with(data.settings())))
            .orElseGet(() -> data.openSession(terminal.err()));
    int status;
    try {
      status = execute(session, sql);
    } catch (SqlException e) {
      report(advised(e, session), sql);
      status = Cli.FAILED;
    }
    terminal.out().flush();
    return status;
  }

  /** The saved walk that -f named, if it did. */
  Optional<OpenedWalk> opened() {
    return opened;
  }

  private OpenedWalk open(Path walkFile) {
    if (data.dataset != null || !data.data.isEmpty()) {
      throw new WrongCall("a saved walk brings its own data, and takes no --dataset or --data");
    }
    OpenedWalk walk = walkOptions.open(walkFile);
    walk.remarks().forEach(remark -> terminal.err().println(TerminalText.visible(remark)));
    return walk;
  }

  /** The error, with the advice that only the command line can give. */
  static SqlException advised(SqlException error, Session session) {
    return error.state() == SqlState.UNDEFINED_TABLE
            && error.hint().isEmpty()
            && session.catalog().tables().isEmpty()
        ? error.withHint(
            "No table is loaded. Try --dataset university, or --data with a CSV file or a folder.")
        : error;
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

  /** No statement is a single word, so such a name is a slip even if there is no such file. */
  private static void refuseFileName(String argument) {
    Matcher name = FILE_NAME.matcher(argument);
    if (name.matches() && (argument.matches("\\S+") || new File(argument).isFile())) {
      throw new WrongCall(
          name.group(1) == null
              ? argument + " is a file's name, not SQL: load it with --data " + argument
              : argument + " is a file's name, not SQL: read it with -f " + argument);
    }
  }

  private String readSql() {
    if (argument != null && file != null) {
      throw new WrongCall("give the SQL as an argument or with -f, not both");
    } else if (argument != null) {
      refuseFileName(argument);
      return argument;
    } else if (file != null && !file.toString().equals("-")) {
      return UserFiles.readSql(file);
    }
    return UserFiles.readSql("standard input", terminal.in());
  }
}
