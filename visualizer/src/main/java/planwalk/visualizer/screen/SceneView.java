package planwalk.visualizer.screen;

import java.util.Comparator;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.stream.Stream;
import javafx.animation.Transition;
import javafx.scene.Cursor;
import javafx.scene.control.Button;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.scene.transform.Scale;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;
import planwalk.visualizer.scene.Picture;
import planwalk.visualizer.scene.Rect;
import planwalk.visualizer.scene.Scene;
import planwalk.visualizer.scene.Shape;
import planwalk.visualizer.scene.Target;
import planwalk.visualizer.scene.Text;
import planwalk.visualizer.scene.Theme;
import planwalk.visualizer.scene.Tween;

/**
 * Shows a picture at whatever size the view has, and tweens from one picture to the next.
 *
 * <p>When the picture had to summarise something, a button offers the whole of it, to scroll or
 * drag. Ctrl with the wheel, or with plus, minus and 0, zooms. Zooming out gives the picture more
 * room.
 */
public final class SceneView extends Region {
  private static final double ZOOM_STEP = 1.2;
  private static final double MIN_ZOOM = 0.3;
  private static final double MAX_ZOOM = 4;
  private static final double SCROLL_BAR = 16;

  private final ScreenPainter painter = new ScreenPainter();
  private final Pane paper = new Pane(painter.group());
  private final ScrollPane scroller = new ScrollPane(paper);
  private final Scale zoom = new Scale(1, 1);
  private final Button wholeButton = new Button();
  private final Tooltip tooltip = new Tooltip();

  private Picture picture = (_, _) -> Scene.EMPTY;
  private Scene target = Scene.EMPTY;
  private Scene painted = Scene.EMPTY;
  private boolean showsWhole;
  private @Nullable Transition animation;
  private IntConsumer onNodeClicked = _ -> {};
  private Consumer<Target> onTargetClicked = _ -> {};

  public SceneView() {
    getStyleClass().add("scene-view");
    getStylesheets().add(SceneView.class.getResource("scene-view.css").toExternalForm());
    painter.group().getTransforms().add(zoom);
    painter.group().setManaged(false);
    scroller.setPannable(true);
    wholeButton.getStyleClass().add("show-whole");
    wholeButton.setVisible(false);
    wholeButton.setOnAction(_ -> setShowsWhole(!showsWhole));
    tooltip.setShowDelay(Duration.millis(300));
    tooltip.setShowDuration(Duration.INDEFINITE);
    tooltip.setWrapText(true);
    tooltip.setMaxWidth(460);
    getChildren().addAll(scroller, wholeButton);

    paper.setOnMouseMoved(this::hover);
    paper.setOnMouseClicked(this::click);
    addEventFilter(ScrollEvent.SCROLL, this::zoomByWheel);
    addEventFilter(KeyEvent.KEY_PRESSED, this::zoomByKey);
    widthProperty().addListener(_ -> redraw(Duration.ZERO));
    heightProperty().addListener(_ -> redraw(Duration.ZERO));
  }

  /** Moves to this picture over this time, from whatever is showing, even in mid-tween. */
  public void show(Picture newPicture, Duration duration) {
    picture = newPicture;
    redraw(duration);
  }

  /** The scene that is showing, or that the tween will end on. */
  public Scene shown() {
    return target;
  }

  public void setTheme(Theme theme) {
    painter.setTheme(theme);
    painter.paint(painted);
  }

  public void setOnNodeClicked(IntConsumer listener) {
    onNodeClicked = listener;
  }

  /** Called after the node's listener, for a shape that asks about something. */
  public void setOnTargetClicked(Consumer<Target> listener) {
    onTargetClicked = listener;
  }

  /** Whether to scroll over the whole picture, rather than summarise it to fit. */
  public void setShowsWhole(boolean whole) {
    showsWhole = whole;
    redraw(Duration.millis(250));
    scroller.layout();
    scroller.setHvalue(0.5);
  }

  public void setZoom(double factor) {
    zoom.setX(Math.clamp(factor, MIN_ZOOM, MAX_ZOOM));
    zoom.setY(zoom.getX());
    redraw(Duration.ZERO);
  }

  @Override
  protected void layoutChildren() {
    scroller.resizeRelocate(0, 0, getWidth(), getHeight());
    wholeButton.autosize();
    Rect place = emptiestCorner(wholeButton.getWidth(), wholeButton.getHeight());
    wholeButton.relocate(place.x(), place.y());
  }

  /** Where a button hides the least. Over a picture that scrolls, it keeps clear of the bars. */
  private Rect emptiestCorner(double width, double height) {
    Rect topLeft = new Rect(0, 0, width, height);
    Rect topRight = topLeft.moved(getWidth() - width, 0);
    if (showsWhole || zoom.getX() != 1) {
      return topRight.moved(-SCROLL_BAR, 0);
    }
    double down = getHeight() - height;
    return Stream.of(topRight, topRight.moved(0, down), topLeft, topLeft.moved(0, down))
        .min(Comparator.comparingLong(this::wordsAndNodesUnder))
        .orElseThrow();
  }

  private long wordsAndNodesUnder(Rect place) {
    return target.shapes().stream()
        .filter(shape -> shape.figure() instanceof Text || shape.nodeId() != Shape.NO_NODE)
        .filter(shape -> shape.figure().bounds().overlaps(place))
        .count();
  }

  // The view takes the room it is given: a large scene must not push the window's layout about.

  @Override
  protected double computePrefWidth(double height) {
    return 0;
  }

  @Override
  protected double computePrefHeight(double width) {
    return 0;
  }

  private void redraw(Duration duration) {
    if (animation != null) {
      animation.stop();
    }
    if (getWidth() <= 0 || getHeight() <= 0) {
      return;
    }
    double room = 1 / Math.min(1, zoom.getX());
    Scene fitted = picture.at(Math.floor(getWidth() * room), Math.floor(getHeight() * room));
    boolean unfolds = showsWhole && fitted.isSummarised();
    target = unfolds ? picture.at(fitted.wholeWidth(), fitted.wholeHeight()) : fitted;
    wholeButton.setVisible(fitted.isSummarised());
    wholeButton.setText(showsWhole ? "Fit" : "Show all");
    paper.setPrefSize(target.width() * zoom.getX(), target.height() * zoom.getX());
    ScrollPane.ScrollBarPolicy bars =
        unfolds || zoom.getX() > 1
            ? ScrollPane.ScrollBarPolicy.AS_NEEDED
            : ScrollPane.ScrollBarPolicy.NEVER;
    scroller.setHbarPolicy(bars);
    scroller.setVbarPolicy(bars);
    requestLayout();
    if (duration.greaterThan(Duration.ZERO)) {
      animation = new Glide(new Tween(painted, target), duration);
      animation.play();
    } else {
      paint(target);
    }
  }

  private void paint(Scene scene) {
    painted = scene;
    painter.paint(scene);
  }

  private void hover(MouseEvent event) {
    Shape shape = shapeUnder(event);
    String text = shape == null ? null : shape.tooltip();
    if (text == null) {
      tooltip.hide();
      Tooltip.uninstall(paper, tooltip);
    } else {
      tooltip.setText(text);
      Tooltip.install(paper, tooltip);
    }
    paper.setCursor(shape != null && shape.nodeId() != Shape.NO_NODE ? Cursor.HAND : null);
  }

  private void click(MouseEvent event) {
    Shape shape = shapeUnder(event);
    if (event.isStillSincePress() && shape != null && shape.nodeId() != Shape.NO_NODE) {
      onNodeClicked.accept(shape.nodeId());
      if (shape.target() != null) {
        onTargetClicked.accept(shape.target());
      }
    }
  }

  private static @Nullable Shape shapeUnder(MouseEvent event) {
    return ScreenPainter.shapeOf(event.getPickResult().getIntersectedNode());
  }

  private void zoomByWheel(ScrollEvent event) {
    if (event.isShortcutDown() && event.getDeltaY() != 0) {
      setZoom(zoom.getX() * Math.pow(ZOOM_STEP, Math.signum(event.getDeltaY())));
      event.consume();
    }
  }

  private void zoomByKey(KeyEvent event) {
    if (!event.isShortcutDown()) {
      return;
    }
    switch (event.getCode()) {
      case PLUS, EQUALS, ADD -> setZoom(zoom.getX() * ZOOM_STEP);
      case MINUS, SUBTRACT -> setZoom(zoom.getX() / ZOOM_STEP);
      case DIGIT0, NUMPAD0 -> setZoom(1);
      default -> {
        return;
      }
    }
    event.consume();
  }

  private final class Glide extends Transition {
    private final Tween tween;

    Glide(Tween tween, Duration duration) {
      this.tween = tween;
      setCycleDuration(duration);
    }

    @Override
    protected void interpolate(double fraction) {
      paint(tween.at(fraction));
    }
  }
}
