package planwalk.packaging.bench.window;

import com.sun.javafx.tk.RenderJob;
import com.sun.javafx.tk.Toolkit;
import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;
import javafx.application.Platform;
import javafx.collections.ListChangeListener;
import javafx.scene.Scene;
import javafx.stage.Window;

/** Tells when a window's frames reach the screen. */
final class Frames {
  /** What a measured process prints at its first frame. */
  static final String FIRST = "frame";

  /** Both are of {@link System#nanoTime}. */
  record Frame(long begun, long shown) {}

  private Frames() {}

  /** Prints {@link #FIRST} once a window has been drawn, and gives its scene. */
  static CompletableFuture<Scene> announceFirst() {
    CompletableFuture<Scene> opened = new CompletableFuture<>();
    Window.getWindows()
        .addListener(
            (ListChangeListener<Window>)
                change -> change.getList().forEach(window -> opened.complete(window.getScene())));
    return opened.thenCompose(
        scene ->
            next(scene, () -> true)
                .thenApply(
                    _ -> {
                      System.out.println(FIRST);
                      return scene;
                    }));
  }

  /** The next frame of which something is true. Call it on the window's thread. */
  static CompletableFuture<Frame> next(Scene scene, BooleanSupplier isWanted) {
    CompletableFuture<Frame> frame = new CompletableFuture<>();
    long[] begun = {System.nanoTime()};
    Runnable beforeLayout = () -> begun[0] = System.nanoTime();
    scene.addPreLayoutPulseListener(beforeLayout);
    scene.addPostLayoutPulseListener(
        new Runnable() {
          @Override
          public void run() {
            if (isWanted.getAsBoolean()) {
              scene.removePreLayoutPulseListener(beforeLayout);
              scene.removePostLayoutPulseListener(this);
              onceShown(() -> frame.complete(new Frame(begun[0], System.nanoTime())));
            }
          }
        });
    Platform.requestNextPulse();
    return frame;
  }

  /**
   * Queues behind each of the three legs of this frame: the rest of the pulse, the painting on the
   * render thread, and the pixels' upload on the window's thread.
   */
  private static void onceShown(Runnable then) {
    Platform.runLater(
        () -> {
          var _ = Toolkit.getToolkit().addRenderJob(new RenderJob(() -> Platform.runLater(then)));
        });
  }
}
