package planwalk.visualizer.run.picture;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import planwalk.visualizer.scene.Box;
import planwalk.visualizer.scene.Ink;
import planwalk.visualizer.scene.Picture;
import planwalk.visualizer.scene.Rect;
import planwalk.visualizer.scene.Scene;
import planwalk.visualizer.scene.Shape;
import planwalk.visualizer.scene.Sketch;
import planwalk.visualizer.scene.Target;
import planwalk.visualizer.scene.Text;

/**
 * Outlines the places in a run's picture that a row might go to next, so that one can be clicked.
 *
 * @param count how many there are. The engine numbers them from 0
 * @param chosen the one that has been picked, or -1
 */
public record Hotspots(Kind kind, int count, int chosen) {
  /** Too faint to see, but it takes the clicks. */
  private static final double GLASS = 0.01;

  public enum Kind {
    SLOT,
    PARTITION,
    PAGE,
    RUN,
    WORKER
  }

  public Picture over(Picture picture) {
    return (width, height) -> {
      Scene scene = picture.at(width, height);
      Sketch sketch = new Sketch(scene.width(), scene.height());
      sketch.fill("", scene);
      for (int i = 0; i < count; i++) {
        int number = i;
        bounds(scene, number).ifPresent(place -> outline(sketch, number, place));
      }
      return sketch.scene();
    };
  }

  /** Whether a picture draws any of them. Partitions, say, are drawn only once they hold a row. */
  public boolean areIn(Scene scene) {
    return IntStream.range(0, count).anyMatch(number -> bounds(scene, number).isPresent());
  }

  private void outline(Sketch sketch, int number, Rect place) {
    Sketch pen = sketch.target(new Target.Option(number));
    String key = "option/" + number;
    pen.faded(GLASS).add(key, Box.of(place, Ink.SHADE, Ink.NONE));
    Box ring = Box.of(place, Ink.NONE, number == chosen ? Ink.TEXT : Ink.MUTED);
    pen.add(key + "/ring", number == chosen ? ring.thick(2.5) : ring.dashed());
  }

  /** Empty if the picture had no room for it. */
  private Optional<Rect> bounds(Scene scene, int number) {
    return switch (kind) {
      case SLOT -> of(scene, "run/slot/" + number).flatMap(it -> across(scene, "run/lanes", it));
      case PARTITION -> partition(scene, number);
      case PAGE -> of(scene, "run/tree/data/" + number).map(it -> it.inset(-1, -3));
      case RUN -> run(scene, number).flatMap(it -> across(scene, "run/heads", it));
      case WORKER -> of(scene, "run/workers/lane/" + number);
    };
  }

  private static Optional<Rect> partition(Scene scene, int number) {
    if (of(scene, "run/bypass").isPresent()) {
      return number == 0 ? of(scene, "run/lanes") : of(scene, "run/frame/" + number);
    }
    return scene.shapes().stream()
        .filter(it -> it.key().matches("run/frame/\\d+/name"))
        .filter(
            it ->
                it.figure() instanceof Text name
                    && name.text().matches("(.*\\D)?" + number + "(, kept)?"))
        .findFirst()
        .flatMap(name -> of(scene, name.key().replace("/name", "")))
        .flatMap(frame -> across(scene, "run/lanes", frame.inset(0, 1)));
  }

  /** Runs are named across the passes, so it is their order in this merge that counts. */
  private Optional<Rect> run(Scene scene, int number) {
    List<Shape> heads =
        scene.shapes().stream().filter(it -> it.key().matches("run/head/[^/]+")).toList();
    return heads.size() == count
        ? Optional.of(heads.get(number).figure().bounds().inset(0, 1))
        : Optional.empty();
  }

  private static Optional<Rect> across(Scene scene, String box, Rect line) {
    return of(scene, box)
        .map(it -> new Rect(it.x(), line.y(), it.width(), line.height()).inset(5, -2));
  }

  private static Optional<Rect> of(Scene scene, String key) {
    return scene.shape(key).map(it -> it.figure().bounds());
  }
}
