package planwalk.app.start;

import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import planwalk.app.cli.Cli;
import planwalk.app.cli.Terminal;
import planwalk.app.state.StateFolder;
import planwalk.app.window.WindowRehearsal;
import planwalk.executor.file.UserFolder;

/**
 * What a user does in the first minute, done once at build time so that the {@link ClassCache}
 * holds its classes. Every start loads the whole cache, so what is rare does not belong here.
 */
public final class Rehearsal {
  private static final String QUERY =
      """
      SELECT year, count(*), avg(gpa) FROM student s JOIN department d ON d.id = s.dept_id
      WHERE gpa > 3 AND EXISTS (SELECT * FROM enrolled e WHERE e.student_id = s.id)
      GROUP BY year ORDER BY year
      """;

  private Rehearsal() {}

  /** Takes an empty folder, which stands in for the user's home. */
  public static void main(String[] args) {
    System.setProperty("user.home", args[0]);
    WindowRehearsal.useNoDisplay();
    try {
      rehearse(Path.of(args[0]));
      System.exit(0);
    } catch (IOException | RuntimeException | LinkageError e) {
      System.err.println("In the rehearsal: " + e);
      System.exit(1);
    }
  }

  /** What needs font libraries comes last, as a machine that only runs queries may have none. */
  private static void rehearse(Path home) throws IOException {
    planwalk("run", "SELECT 1");
    planwalk("run", "--dataset", "university", "--format", "json", QUERY);
    planwalk("explain", "--dataset", "university", "--steps", QUERY);
    planwalk("export", "--dataset", "university", "-o", home.resolve("a.svg").toString(), QUERY);
    WindowRehearsal.walkExamples();
    WindowRehearsal.loadDisplayClasses();
    CompletableFuture<Void> user = CompletableFuture.runAsync(WindowRehearsal::useAndClose);
    planwalk();
    user.join();
    // Every start but the first reads what the last window left.
    try (StateFolder left = new StateFolder(UserFolder.usual().resolve("window"))) {
      left.open();
    }
  }

  private static void planwalk(String... args) {
    PrintWriter err = Terminal.system().err();
    Terminal terminal = new Terminal(InputStream.nullInputStream(), Writer.nullWriter(), err, true);
    if (Cli.execute(terminal, args) != 0) {
      throw new IllegalStateException("'planwalk " + String.join(" ", args) + "' failed");
    }
  }
}
