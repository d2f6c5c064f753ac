package planwalk.app.window;

import static java.util.concurrent.TimeUnit.SECONDS;
import static javafx.scene.input.KeyCode.DIGIT1;
import static javafx.scene.input.KeyCode.DIGIT2;
import static javafx.scene.input.KeyCode.DIGIT3;
import static javafx.scene.input.KeyCode.DOWN;
import static javafx.scene.input.KeyCode.END;
import static javafx.scene.input.KeyCode.ESCAPE;
import static javafx.scene.input.KeyCode.R;
import static javafx.scene.input.KeyCode.RIGHT;

import java.io.IOException;
import java.net.JarURLConnection;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import java.util.jar.JarEntry;
import java.util.regex.Pattern;
import javafx.application.Platform;
import javafx.scene.Scene;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.stage.Stage;

/** Plays the user in the build's rehearsal: steps through the first query, in an unseen window. */
public final class WindowRehearsal {
  private static final List<KeyCode> KEYS =
      List.of(
          ESCAPE, DIGIT1, RIGHT, RIGHT, DIGIT2, RIGHT, RIGHT, DIGIT3, RIGHT, DOWN, DOWN, END, R);

  private static final Pattern DISPLAY_CLASS =
      Pattern.compile("com/sun/(glass/ui/(gtk|mac|win)|prism/(es2|d3d))/[^/]+\\.class");

  private static final Duration PATIENCE = Duration.ofMinutes(2);

  /** Long enough for a frame of an animation to be drawn. */
  private static final Duration PAUSE = Duration.ofMillis(40);

  private WindowRehearsal() {}

  /** Has Monocle draw windows into memory. Call it before JavaFX or AWT starts. */
  public static void useNoDisplay() {
    System.setProperty("glass.platform", "Monocle");
    System.setProperty("monocle.platform", "Headless");
    System.setProperty("headless.geometry", "1920x1200-32");
    System.setProperty("prism.order", "sw");
    System.setProperty("java.awt.headless", "true");
  }

  /** Loads, without running them, the classes that a real display needs in Monocle's place. */
  public static void loadDisplayClasses() throws IOException {
    var graphics = (JarURLConnection) Stage.class.getResource("Stage.class").openConnection();
    for (JarEntry entry : graphics.getJarFile().stream().toList()) {
      if (DISPLAY_CLASS.matcher(entry.getName()).matches()) {
        Class.forName(
            Stage.class.getModule(), entry.getName().replace(".class", "").replace('/', '.'));
      }
    }
  }

  /** Plans, runs and lays out what a class is likely to try, without the window. */
  public static void walkExamples() {
    Warmup.drawExamples();
  }

  /** Waits for a window that another thread opens. */
  public static void useAndClose() {
    try {
      Instant deadline = Instant.now().plus(PATIENCE);
      while (!showsAWalk()) {
        if (Instant.now().isAfter(deadline)) {
          throw new IllegalStateException("the window showed no walk");
        }
        LockSupport.parkNanos(PAUSE.toNanos());
      }
      for (KeyCode key : KEYS) {
        onWindowThread(() -> press(key));
        LockSupport.parkNanos(PAUSE.toNanos());
      }
    } finally {
      Platform.runLater(() -> List.copyOf(Stage.getWindows()).forEach(window -> window.hide()));
    }
  }

  private static boolean showsAWalk() {
    return !Stage.getWindows().isEmpty()
        && onWindowThread(() -> scene().lookup(".scrubber .chapter") != null);
  }

  private static KeyEvent press(KeyCode key) {
    var event = new KeyEvent(KeyEvent.KEY_PRESSED, "", "", key, false, false, false, false);
    scene().getFocusOwner().fireEvent(event);
    return event;
  }

  private static Scene scene() {
    return Stage.getWindows().getFirst().getScene();
  }

  private static <T> T onWindowThread(Supplier<T> work) {
    return CompletableFuture.supplyAsync(work, Platform::runLater)
        .orTimeout(PATIENCE.toSeconds(), SECONDS)
        .join();
  }
}
