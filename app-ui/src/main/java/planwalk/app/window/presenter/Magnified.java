package planwalk.app.window.presenter;

import javafx.beans.value.ObservableValue;
import javafx.scene.layout.Region;
import javafx.scene.transform.Scale;

/** Lays its content out in less room than it has, and enlarges it to fill the rest. */
final class Magnified extends Region {
  private static final double LEAST_HEIGHT = 620;

  private final Region content;
  private final ObservableValue<Double> leastWidth;
  private final Scale scale = new Scale(1, 1);

  /** The content grows until it has only {@code leastWidth}. An infinite one leaves it alone. */
  Magnified(Region content, ObservableValue<Double> leastWidth) {
    this.content = content;
    this.leastWidth = leastWidth;
    content.getTransforms().add(scale);
    getChildren().add(content);
    setMinSize(0, 0);
    leastWidth.subscribe(_ -> requestLayout());
  }

  @Override
  protected void layoutChildren() {
    double factor =
        Math.max(1, Math.min(getWidth() / leastWidth.getValue(), getHeight() / LEAST_HEIGHT));
    scale.setX(factor);
    scale.setY(factor);
    content.resizeRelocate(0, 0, getWidth() / factor, getHeight() / factor);
  }
}
