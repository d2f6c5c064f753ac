package planwalk.visualizer.scene;

import java.util.List;
import java.util.Optional;

/**
 * One picture: shapes from back to front, each with its own key.
 *
 * @param wholeWidth with {@code wholeHeight}, the size at which nothing would be summarised
 */
public record Scene(
    double width, double height, List<Shape> shapes, double wholeWidth, double wholeHeight) {
  public static final Scene EMPTY = new Scene(0, 0, List.of(), 0, 0);

  /** Whether something was left out for lack of room. */
  public boolean isSummarised() {
    return wholeWidth > width || wholeHeight > height;
  }

  public Scene withShapes(List<Shape> others) {
    return new Scene(width, height, List.copyOf(others), wholeWidth, wholeHeight);
  }

  public Optional<Shape> shape(String key) {
    return shapes.stream().filter(shape -> shape.key().equals(key)).findFirst();
  }

  /** Every text, from back to front. */
  public List<String> texts() {
    return shapes.stream()
        .<String>mapMulti(
            (shape, texts) -> {
              if (shape.figure() instanceof Text text) {
                texts.accept(text.text());
              }
            })
        .toList();
  }
}
