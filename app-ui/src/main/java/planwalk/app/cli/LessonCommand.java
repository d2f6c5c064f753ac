package planwalk.app.cli;

import java.io.IOException;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import planwalk.app.window.lesson.Printout;
import planwalk.executor.file.AtomicFile;
import planwalk.executor.file.FileErrors;
import planwalk.executor.runtime.Cancellation;
import planwalk.lessons.classroom.Gradebook;
import planwalk.lessons.classroom.LessonCheck;
import planwalk.lessons.format.Course;
import planwalk.lessons.format.Lesson;
import planwalk.lessons.format.LessonFault;
import planwalk.lessons.format.LessonFile;
import planwalk.planner.outline.Words;

@Command(name = "lesson", description = "List, check, print and grade lessons.")
final class LessonCommand {
  private static final int MOST_SEEDS = 10_000;
  private static final String LESSON = "A file, or the name of a bundled lesson.";
  private static final String OUTPUT = "Standard output by default.";

  private final Terminal terminal;

  LessonCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Command(name = "list", description = "List the bundled lessons, one a line.")
  void list() throws IOException {
    List<LessonFile> files = Course.lessons();
    int width = files.stream().mapToInt(it -> it.name().length()).max().orElse(0);
    for (LessonFile file : files) {
      Lesson lesson = file.read(1);
      print(file.name() + " ".repeat(width + 2 - file.name().length()) + lesson.title());
    }
  }

  @Command(
      name = "check",
      description = "Run lessons from end to end, and name the line of each fault.")
  int check(
      @Option(
              names = "--seeds",
              paramLabel = "N",
              defaultValue = "" + LessonCheck.USUAL_SEEDS,
              description = "The most sets of varying numbers to try: ${DEFAULT-VALUE} by default.")
          int seeds,
      @Parameters(
              paramLabel = "FILE",
              arity = "0..*",
              description = "The bundled lessons by default.")
          @Nullable List<String> names)
      throws IOException {
    if (seeds < 1 || seeds > MOST_SEEDS) {
      throw new WrongCall("--seeds is from 1 to " + Words.number(MOST_SEEDS));
    }
    boolean passed = true;
    for (String name :
        names == null ? Course.lessons().stream().map(LessonFile::name).toList() : names) {
      try {
        LessonFile file = names == null ? Course.find(name).orElseThrow() : open(name);
        LessonCheck.Report report = LessonCheck.of(file, seeds, new Cancellation());
        report.faults().forEach(fault -> complain(name, fault));
        if (report.faults().isEmpty()) {
          print(
              "%s: ok, %s, %s"
                  .formatted(
                      name,
                      Words.count(report.questions(), "question"),
                      Words.count(report.seeds(), "seed")));
        }
        passed &= report.faults().isEmpty();
      } catch (LessonFault fault) {
        complain(name, fault);
        passed = false;
      }
    }
    return passed ? ExitCode.OK : Cli.FAILED;
  }

  @Command(name = "grade", description = "Mark a folder of hand-ins, and print a gradebook as CSV.")
  int grade(
      @Parameters(paramLabel = "LESSON", description = LESSON) String name,
      @Parameters(paramLabel = "FOLDER", description = "The hand-ins.") Path folder,
      @Option(
              names = {"-o", "--output"},
              paramLabel = "FILE",
              description = OUTPUT)
          @Nullable Path output,
      @Option(
              names = "--missed",
              paramLabel = "FILE",
              description = "Also write a CSV of the questions, the most often missed first.")
          @Nullable Path missed)
      throws IOException {
    requireEnding(output, "csv");
    requireEnding(missed, "csv");
    if (!Files.isDirectory(folder)) {
      throw new WrongCall(folder + ": no such folder");
    }
    try {
      Gradebook book = Gradebook.of(open(name), folder, new Cancellation());
      StringWriter csv = new StringWriter();
      book.write(csv);
      deliver(csv.toString(), output);
      if (missed != null) {
        StringWriter tallies = new StringWriter();
        book.writeTallies(tallies);
        deliver(tallies.toString(), missed);
      }
      book.rejected().forEach(it -> tell(it.file() + ": not graded: " + it.reason()));
      tell(book.summary());
      return book.rejected().isEmpty() ? ExitCode.OK : Cli.FAILED;
    } catch (LessonFault fault) {
      complain(name, fault);
      return Cli.FAILED;
    }
  }

  @Command(name = "worksheet", description = "Write a lesson as an HTML page to print.")
  int worksheet(
      @Parameters(paramLabel = "LESSON", description = LESSON) String name,
      @Option(names = "--key", description = "Put the answers in.") boolean withKey,
      @Option(
              names = "--seed",
              paramLabel = "N",
              defaultValue = "1",
              description = "Picks the numbers: ${DEFAULT-VALUE} by default.")
          long seed,
      @Option(
              names = {"-o", "--output"},
              paramLabel = "FILE",
              description = OUTPUT)
          @Nullable Path output)
      throws IOException {
    requireEnding(output, "html");
    try {
      deliver(Printout.html(open(name).read(seed), withKey, new Cancellation()), output);
      return ExitCode.OK;
    } catch (LessonFault fault) {
      complain(name, fault);
      return Cli.FAILED;
    }
  }

  /** It keeps a slip from overwriting the lesson or a hand-in. */
  private static void requireEnding(@Nullable Path file, String ending) {
    if (file != null && !UserFiles.extension(file).equals(ending)) {
      throw new WrongCall(file + ": the name must end in ." + ending);
    }
  }

  private void deliver(String text, @Nullable Path file) throws IOException {
    if (file == null) {
      terminal.out().write(text);
      terminal.out().flush();
      return;
    }
    try {
      AtomicFile.write(file, out -> out.write(text.getBytes(StandardCharsets.UTF_8)));
    } catch (IOException e) {
      throw new WrongCall(file + ": " + FileErrors.reason(e));
    }
  }

  /** A file of that name comes before a bundled lesson. */
  private static LessonFile open(String name) {
    Path file = Path.of(name);
    var bundled = Course.find(name);
    try {
      return bundled.isPresent() && !Files.isRegularFile(file)
          ? bundled.get()
          : LessonFile.open(file);
    } catch (IOException e) {
      throw new WrongCall(name + ": " + FileErrors.reason(e));
    }
  }

  private void complain(String name, LessonFault fault) {
    tell(name + ":" + fault.line() + ": " + fault.getMessage());
  }

  private void tell(String message) {
    terminal.err().println(TerminalText.visible(message));
  }

  private void print(String line) throws IOException {
    terminal.out().write(TerminalText.visible(line) + "\n");
    terminal.out().flush();
  }
}
