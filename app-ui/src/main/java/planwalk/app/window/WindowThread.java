package planwalk.app.window;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import javafx.application.Platform;
import javafx.scene.Group;
import javafx.scene.Scene;

/**
 * Brings the results of background work to the window's thread, but none before the first frame.
 * The first walk is ready by then, and the window would stay blank while it was being laid out.
 */
final class WindowThread implements Executor {
  /** The work goes on after this long, even if no frame comes. */
  private static final int PATIENCE_MS = 2000;

  private final List<Runnable> waiting = new ArrayList<>();
  private boolean hasFrame;

  @Override
  public void execute(Runnable job) {
    Platform.runLater(
        () -> {
          if (hasFrame) {
            job.run();
          } else {
            waiting.add(job);
          }
        });
  }

  /** Lets the jobs run, in their order, once this scene's first frame is on the screen. */
  void startAfterFirstFrameOf(Scene scene) {
    CompletableFuture.delayedExecutor(PATIENCE_MS, MILLISECONDS, Platform::runLater)
        .execute(this::start);
    scene.addPostLayoutPulseListener(
        new Runnable() {
          @Override
          public void run() {
            scene.removePostLayoutPulseListener(this);
            Platform.runLater(WindowThread.this::startOncePainted);
          }
        });
  }

  /** JavaFX does not say when a frame has been painted, but a snapshot waits its turn behind it. */
  private void startOncePainted() {
    new Group().snapshot(null, null);
    Platform.runLater(this::start);
  }

  private void start() {
    hasFrame = true;
    while (!waiting.isEmpty()) {
      waiting.removeFirst().run();
    }
  }
}
