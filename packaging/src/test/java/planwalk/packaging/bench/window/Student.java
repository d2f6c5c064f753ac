package planwalk.packaging.bench.window;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;
import static javafx.scene.input.KeyCode.DIGIT2;
import static javafx.scene.input.KeyCode.DIGIT3;
import static javafx.scene.input.KeyCode.DOWN;
import static javafx.scene.input.KeyCode.ENTER;
import static javafx.scene.input.KeyCode.RIGHT;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.scene.Scene;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.fxmisc.richtext.CodeArea;
import planwalk.app.Main;
import planwalk.visualizer.scene.Text;
import planwalk.visualizer.screen.SceneView;

/** Starts Planwalk, presses keys in its window, and prints what each took, one figure a line. */
final class Student {
  static final String PICTURE = "picture";
  static final String QUERY = "query";
  static final String STEP = "step";
  static final String RATE = "rate";

  /** Through all three stages, and into the thick of the run. */
  private static final List<KeyCode> STEPS =
      List.of(RIGHT, RIGHT, DIGIT2, RIGHT, RIGHT, DIGIT3, DOWN, RIGHT, RIGHT, DOWN, RIGHT, RIGHT);

  /** A little less than one picture takes to turn into the next. */
  private static final Duration GLIDE = Duration.ofMillis(380);

  /** Lets the window come to rest. */
  private static final Duration PAUSE = Duration.ofMillis(120);

  /** Less than it takes anyone to change a query. */
  private static final Duration TYPING = Duration.ofSeconds(1);

  private final Scene scene;
  private int pulses;

  private Student(Scene scene) {
    this.scene = scene;
  }

  /**
   * Takes a width and a height, and then scripts to walk. It steps through the first. The window is
   * given the size after its first picture, and keeps it for the next start.
   */
  public static void main(String[] args) {
    Frames.announceFirst()
        .thenAcceptAsync(
            scene -> new Student(scene).work(List.of(args)), job -> new Thread(job).start())
        .exceptionally(
            failure -> {
              failure.printStackTrace();
              System.exit(1);
              return null;
            });
    Main.main(new String[0]);
  }

  private void work(List<String> args) {
    await(() -> Frames.next(scene, () -> !words().isEmpty()));
    System.out.println(PICTURE);
    await(() -> resize(Integer.parseInt(args.get(0)), Integer.parseInt(args.get(1))));
    Platform.runLater(() -> scene.addPostLayoutPulseListener(() -> pulses++));
    List<String> scripts = args.subList(2, args.size());
    if (!scripts.isEmpty()) {
      walk(scripts.getFirst(), TYPING);
      STEPS.forEach(this::step);
      scripts.stream().skip(1).forEach(script -> walk(script, PAUSE));
    }
    pause(PAUSE);
    Platform.runLater(() -> scene.getWindow().hide());
  }

  private CompletableFuture<Frames.Frame> resize(int width, int height) {
    var window = scene.getWindow();
    window.setWidth(window.getWidth() - scene.getWidth() + width);
    window.setHeight(window.getHeight() - scene.getHeight() + height);
    return Frames.next(scene, () -> scene.getWidth() == width && scene.getHeight() == height);
  }

  private void walk(String script, Duration typing) {
    Platform.runLater(() -> ((CodeArea) scene.lookup("#sql")).replaceText(script));
    pause(typing);
    long nanos =
        await(
            () -> {
              List<String> before = words();
              long start = System.nanoTime();
              press(ENTER, true);
              return Frames.next(scene, () -> !words().isEmpty() && !words().equals(before))
                  .thenApply(frame -> frame.shown() - start);
            });
    System.out.println(QUERY + " " + nanos / 1e6);
    pause(PAUSE);
  }

  /** A step's time leaves out the wait for the display's next tick. */
  private void step(KeyCode key) {
    long nanos =
        await(
            () -> {
              long start = System.nanoTime();
              press(key, false);
              long handling = System.nanoTime() - start;
              return Frames.next(scene, () -> true)
                  .thenApply(frame -> handling + frame.shown() - frame.begun());
            });
    System.out.println(STEP + " " + nanos / 1e6);
    System.out.println(RATE + " " + await(this::frameRate));
    pause(PAUSE);
  }

  /** A pulse waits until the one before has been painted, so there is one for each frame. */
  private CompletableFuture<Double> frameRate() {
    long start = System.nanoTime();
    int before = pulses;
    return Frames.next(
            scene,
            () -> {
              Platform.requestNextPulse();
              return System.nanoTime() - start >= GLIDE.toNanos();
            })
        .thenApply(last -> (pulses - before) * 1e9 / (last.shown() - start));
  }

  private List<String> words() {
    List<String> words = new ArrayList<>();
    if (scene.lookup("#picture") instanceof SceneView view) {
      for (var shape : view.shown().shapes()) {
        if (shape.figure() instanceof Text text) {
          words.add(text.text());
        }
      }
    }
    return words;
  }

  private void press(KeyCode key, boolean withShortcut) {
    boolean isMac = System.getProperty("os.name").startsWith("Mac");
    boolean control = withShortcut && !isMac;
    boolean meta = withShortcut && isMac;
    scene.getRoot().requestFocus();
    scene
        .getRoot()
        .fireEvent(new KeyEvent(KeyEvent.KEY_PRESSED, "", "", key, false, control, false, meta));
  }

  private static void pause(Duration time) {
    new CompletableFuture<Void>().completeOnTimeout(null, time.toMillis(), MILLISECONDS).join();
  }

  private static <T> T await(Supplier<CompletableFuture<T>> onWindowThread) {
    return CompletableFuture.completedFuture(null)
        .thenComposeAsync(_ -> onWindowThread.get(), Platform::runLater)
        .orTimeout(30, SECONDS)
        .join();
  }
}
