package planwalk.app.cli;

import java.io.IOException;
import java.lang.ref.Reference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.logging.Logger;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ScopeType;
import planwalk.app.saved.WalkFile;
import planwalk.app.window.Window;
import planwalk.app.window.WindowOptions;
import planwalk.app.window.data.QueryFiles;
import planwalk.app.window.lesson.Classroom;
import planwalk.datasets.TypeChoices;
import planwalk.lessons.format.LessonFault;
import planwalk.lessons.format.LessonFile;

/** What {@code planwalk} does when no command is named. */
@Command(
    name = "planwalk",
    description = "Step through a query's rewriting, planning and execution, in a window.",
    versionProvider = WindowCommand.Version.class,
    mixinStandardHelpOptions = true,
    scope = ScopeType.INHERIT)
final class WindowCommand implements Callable<Integer> {
  private static final Set<String> LAUNCHER_COMMANDS =
      Set.of("test", "format", "package", "bench", "fuzz", "gallery");
  private static final String NO_DISPLAY =
      """
      planwalk: there is no display to open the window on. These commands need none:
        planwalk run --dataset university "SELECT * FROM student"
        planwalk export --dataset university -o walk.png "SELECT * FROM student"
      'planwalk --help' lists them all.\
      """;

  private final Terminal terminal;

  @Mixin private DataOptions options = new DataOptions();

  @Parameters(
      paramLabel = "FILE",
      description = "A .sql file, a saved walk or a lesson to open, or data to load.")
  private List<Path> files = new ArrayList<>();

  WindowCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public Integer call() {
    WindowOptions start = windowOptions();
    if (terminal.hasDisplay() && open(start)) {
      return ExitCode.OK;
    }
    terminal.err().println(NO_DISPLAY);
    return Cli.FAILED;
  }

  /** Returns true when the window is closed, or false at once if the display does not answer. */
  private static boolean open(WindowOptions start) {
    // JavaFX warns of being on the class path, which its libraries need and which does no harm.
    Logger javafx = Logger.getLogger("javafx");
    javafx.setFilter(entry -> !entry.getMessage().startsWith("Unsupported JavaFX configuration"));
    try {
      Window.open(start);
      return true;
    } catch (UnsupportedOperationException e) {
      return false;
    } finally {
      // A logger that nothing refers to is collected, and its filter with it.
      Reference.reachabilityFence(javafx);
    }
  }

  private WindowOptions windowOptions() {
    List<Path> data = new ArrayList<>(options.data);
    List<String> scripts = new ArrayList<>();
    for (Path file : files) {
      if (LAUNCHER_COMMANDS.contains(file.toString()) && !Files.exists(file)) {
        throw new WrongCall("'" + file + "' is a command of ./planwalk, in a clone of the sources");
      } else if (!Files.exists(file)) {
        throw new WrongCall(
            "'" + file + "' is neither a file nor a command. Try 'planwalk --help'.");
      } else if (WalkFile.isWalk(file)) {
        return alone(file, "a saved walk", () -> WrongCall.ifRefused(() -> WalkFile.read(file)));
      } else if (Classroom.isLesson(file)) {
        return alone(file, "a lesson", () -> read(file));
      }
      WrongCall.ifRefused(() -> QueryFiles.read(file))
          .ifPresentOrElse(scripts::add, () -> data.add(file));
    }
    if (scripts.size() > 1) {
      throw new WrongCall("the window opens one .sql file at a time");
    }
    String sql = scripts.isEmpty() ? null : scripts.getFirst();
    return new WindowOptions(options.dataset, data, options.types(), sql, options.settings(), null);
  }

  private WindowOptions alone(Path file, String kind, Runnable read) {
    if (files.size() > 1
        || options.dataset != null
        || !options.data.isEmpty()
        || !options.settings().isEmpty()) {
      throw new WrongCall(kind + " brings its own data and settings: give it alone");
    }
    // A file that cannot be read is refused here, and not by an empty window.
    read.run();
    return new WindowOptions(null, List.of(), TypeChoices.NONE, null, Map.of(), file);
  }

  private static void read(Path lesson) {
    try {
      LessonFile.open(lesson).read(1);
    } catch (LessonFault fault) {
      throw new WrongCall(lesson + ":" + fault.line() + ": " + fault.getMessage());
    } catch (IOException e) {
      throw new WrongCall(lesson + ": could not read the file");
    }
  }

  /** The version that the build wrote into the jar. */
  static final class Version implements IVersionProvider {
    @Override
    public String[] getVersion() {
      return new String[] {"Planwalk " + Cli.class.getPackage().getImplementationVersion()};
    }
  }
}
