package planwalk.app.cli;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.util.Arrays;
import picocli.CommandLine;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.UnmatchedArgumentException;
import planwalk.executor.error.SqlException;
import planwalk.executor.error.SqlState;

/** Runs the command that the arguments name, and turns whatever goes wrong into a message. */
public final class Cli {
  /** The exit status when a statement failed. A wrong call has {@link ExitCode#USAGE}. */
  static final int FAILED = 1;

  private Cli() {}

  /** Returns the exit status. */
  public static int execute(Terminal terminal, String... args) {
    // Picocli would hold the window up for a fifth of a second, to find that there are no options.
    return args.length == 0 ? openWindow(terminal) : parseAndRun(terminal, args);
  }

  private static int openWindow(Terminal terminal) {
    try {
      return new WindowCommand(terminal).call();
    } catch (RuntimeException | Error e) {
      return report(e, terminal);
    }
  }

  private static int parseAndRun(Terminal terminal, String[] args) {
    CommandLine commands =
        new CommandLine(new WindowCommand(terminal))
            .addSubcommand(new RunCommand(terminal))
            .addSubcommand(new ExplainCommand(terminal))
            .addSubcommand(new ExportCommand(terminal))
            .addSubcommand(new LessonCommand(terminal))
            .addSubcommand(new CommandLine.HelpCommand())
            .setOut(new PrintWriter(terminal.out()))
            .setErr(terminal.err())
            .setExpandAtFiles(false)
            .setCaseInsensitiveEnumValuesAllowed(true)
            .setExecutionStrategy(Cli::runNamedCommand)
            .setParameterExceptionHandler((wrong, _) -> report(wrong, terminal))
            .setExecutionExceptionHandler((failure, _, _) -> report(failure, terminal));
    try {
      return commands.execute(Arrays.stream(args).map(Cli::shield).toArray(String[]::new));
    } catch (Error e) {
      return report(e, terminal);
    }
  }

  private static int runNamedCommand(ParseResult parsed) {
    // Such options would go to the window, and the command would run without them.
    if (parsed.hasSubcommand() && !parsed.matchedArgs().isEmpty()) {
      throw new ParameterException(
          parsed.commandSpec().commandLine(), "the command must come before its options");
    }
    return new CommandLine.RunLast().execute(parsed);
  }

  /** SQL that opens with a comment would be taken for an option, but no option has two lines. */
  private static String shield(String argument) {
    return argument.startsWith("--") && argument.contains("\n") ? " " + argument : argument;
  }

  private static int report(Throwable failure, Terminal terminal) {
    PrintWriter err = terminal.err();
    return switch (failure) {
      case ParameterException wrong -> {
        err.println("planwalk: " + wrong.getMessage());
        UnmatchedArgumentException.printSuggestions(wrong, err);
        String command = wrong.getCommandLine().getCommandSpec().qualifiedName();
        err.println("Try '" + command + " --help'.");
        yield ExitCode.USAGE;
      }
      case WrongCall wrong -> {
        err.println(wrong.getMessage());
        yield ExitCode.USAGE;
      }
      case UncheckedIOException unchecked -> report(requireNonNull(unchecked.getCause()), terminal);
      // The reader, such as `head`, has all that it wants.
      case IOException e when "Broken pipe".equals(e.getMessage()) -> ExitCode.OK;
      default -> {
        err.println(ErrorText.of(asSqlException(failure)));
        yield FAILED;
      }
    };
  }

  private static SqlException asSqlException(Throwable failure) {
    return switch (failure) {
      case SqlException known -> known;
      case IOException e ->
          new SqlException(SqlState.IO_ERROR, "could not write the output: " + e.getMessage());
      case OutOfMemoryError _ -> new SqlException(SqlState.OUT_OF_MEMORY, "out of memory");
      default -> new SqlException(SqlState.INTERNAL_ERROR, "internal error: " + failure);
    };
  }
}
