package planwalk.visualizer.screen;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.IntConsumer;
import java.util.stream.Stream;
import javafx.animation.Transition;
import javafx.beans.property.DoubleProperty;
import javafx.geometry.Bounds;
import javafx.scene.Cursor;
import javafx.scene.control.Button;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.Tooltip;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.scene.transform.Scale;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;
import planwalk.visualizer.scene.Lens;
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
 * drag, and then an overview. Ctrl with the wheel zooms. Zooming out gives the picture more room.
 */
public final class SceneView extends Region {
  private static final double ZOOM_STEP = 1.2;
  private static final double MIN_ZOOM = 0.1;
  private static final double MAX_ZOOM = 4;
  private static final double SCROLL_BAR = 16;

  private final ScreenPainter painter = new ScreenPainter();
  private final Pane paper = new Pane(painter.group());
  private final ScrollPane scroller = new ScrollPane(paper);
  private final Scale scale = new Scale(1, 1);
  private final Button overviewButton = new Button("Overview");
  private final Button wholeButton = new Button("Show all");
  private final HBox buttons = new HBox(4, overviewButton, wholeButton);
  private final Tooltip tooltip = new Tooltip();

  private Picture picture = (_, _) -> Scene.EMPTY;
  private Scene target = Scene.EMPTY;
  private Scene painted = Scene.EMPTY;
  private Extent extent = Extent.FITTED;
  private double zoom = 1;
  private @Nullable Transition animation;
  private boolean isAnimated = true;
  private DoubleConsumer onZoomed = _ -> {};
  private IntConsumer onNodeClicked = _ -> {};
  private Consumer<Target> onTargetClicked = _ -> {};

  /** How a picture that is too large for the view is shown. */
  public enum Extent {
    /** Summarised. */
    FITTED,
    /** All of it, to scroll over. */
    WHOLE,
    /** All of it at once, however small that makes it. */
    OVERVIEW
  }

  public SceneView() {
    getStyleClass().add("scene-view");
    getStylesheets().add(SceneView.class.getResource("scene-view.css").toExternalForm());
    painter.group().getTransforms().add(scale);
    painter.group().setManaged(false);
    scroller.setPannable(true);
    // The viewport's bitmap would be drawn anew, all of it, for each frame of a tween.
    scroller.skinProperty().subscribe(() -> scroller.lookup(".viewport").setCache(false));
    wholeButton.getStyleClass().add("show-whole");
    wholeButton.setVisible(false);
    wholeButton.setOnAction(_ -> setExtent(extent == Extent.FITTED ? Extent.WHOLE : Extent.FITTED));
    overviewButton.getStyleClass().add("overview");
    overviewButton.setVisible(false);
    overviewButton.managedProperty().bind(overviewButton.visibleProperty());
    overviewButton.setOnAction(
        _ -> setExtent(extent == Extent.WHOLE ? Extent.OVERVIEW : Extent.WHOLE));
    buttons.setPickOnBounds(false);
    tooltip.setShowDelay(Duration.millis(300));
    tooltip.setShowDuration(Duration.INDEFINITE);
    tooltip.setWrapText(true);
    tooltip.setMaxWidth(460);
    getChildren().addAll(scroller, buttons);

    paper.setOnMouseMoved(this::hover);
    paper.setOnMouseClicked(this::click);
    addEventFilter(ScrollEvent.SCROLL, this::zoomByWheel);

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

  /** It also undoes any zoom. */
  public void setExtent(Extent wanted) {
    extent = wanted;
    zoom = 1;
    onZoomed.accept(zoom);
    redraw(Duration.millis(250));
    scroller.layout();
    scroller.setHvalue(0.5);
    bringIntoSight();
  }

  /** Goes round the extents. A picture that is all there already only loses its zoom. */
  public void turnExtent() {
    List<Extent> all = List.of(Extent.values());
    Extent next = all.get((all.indexOf(extent) + 1) % all.size());
    setExtent(wholeButton.isVisible() ? next : Extent.FITTED);
  }

  /** Without animation, each picture takes the last one's place at once. */
  public void setAnimated(boolean wanted) {
    isAnimated = wanted;
  }

  public void setOnZoomed(DoubleConsumer listener) {
    onZoomed = listener;
  }

  public double zoom() {
    return zoom;
  }

  /** Zooms in by some steps, or out if they are negative. */
  public void zoomBy(int steps) {
    setZoom(scale.getX() * Math.pow(ZOOM_STEP, steps));
  }

  public void setZoom(double factor) {
    zoom = Math.clamp(factor, MIN_ZOOM, MAX_ZOOM);
    onZoomed.accept(zoom);
    extent = extent == Extent.OVERVIEW ? Extent.WHOLE : extent;
    redraw(Duration.ZERO);
    bringIntoSight();
  }

  @Override
  protected void layoutChildren() {
    scroller.resizeRelocate(0, 0, getWidth(), getHeight());
    if (wholeButton.isVisible()) {
      buttons.autosize();
      Rect place = emptiestCorner(buttons.getWidth(), buttons.getHeight());
      buttons.relocate(place.x(), place.y());
    }
  }

  /** Where a button hides the least. Over a picture that scrolls, it keeps clear of the bars. */
  private Rect emptiestCorner(double width, double height) {
    Rect topLeft = new Rect(0, 0, width, height);
    Rect topRight = topLeft.moved(getWidth() - width, 0);
    if (extent != Extent.FITTED || zoom != 1) {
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
    Optional<Rect> wasInSight = sight();
    double room = 1 / Math.min(1, zoom);
    Scene fitted = picture.at(Math.floor(getWidth() * room), Math.floor(getHeight() * room));
    boolean unfolds = extent != Extent.FITTED && fitted.isSummarised();
    boolean shrinks = unfolds && extent == Extent.OVERVIEW;
    double factor =
        shrinks
            ? Math.min(getWidth() / fitted.wholeWidth(), getHeight() / fitted.wholeHeight())
            : zoom;
    target =
        unfolds
            ? picture.at(
                Math.max(fitted.wholeWidth(), shrinks ? getWidth() / factor : 0),
                fitted.wholeHeight())
            : fitted;
    scale.setX(factor);
    scale.setY(factor);
    wholeButton.setVisible(fitted.isSummarised());
    wholeButton.setText(extent == Extent.FITTED ? "Show all" : "Fit");
    overviewButton.setVisible(unfolds);
    overviewButton.setText(shrinks ? "Full size" : "Overview");
    paper.setPrefSize(target.width() * factor, target.height() * factor);
    ScrollPane.ScrollBarPolicy bars =
        (unfolds && !shrinks) || zoom > 1
            ? ScrollPane.ScrollBarPolicy.AS_NEEDED
            : ScrollPane.ScrollBarPolicy.NEVER;
    scroller.setHbarPolicy(bars);
    scroller.setVbarPolicy(bars);
    requestLayout();
    if (!sight().equals(wasInSight)) {
      bringIntoSight();
    }
    if (isAnimated && duration.greaterThan(Duration.ZERO)) {
      animation = new Glide(new Tween(painted, target), duration);
      animation.play();
    } else {
      paint(target);
    }
  }

  /** What the picture asks to be kept in sight. Of two trees, the later is the one that lasts. */
  private Optional<Rect> sight() {
    return target.shapes().reversed().stream()
        .filter(shape -> shape.key().endsWith(Lens.SIGHT_KEY))
        .findFirst()
        .map(shape -> shape.figure().bounds());
  }

  private void bringIntoSight() {
    sight()
        .ifPresent(
            place -> {
              scroller.layout();
              Bounds port = scroller.getViewportBounds();
              scroll(
                  scroller.hvalueProperty(),
                  place.x(),
                  place.right(),
                  port.getWidth(),
                  target.width());
              scroll(
                  scroller.vvalueProperty(),
                  place.y(),
                  place.bottom(),
                  port.getHeight(),
                  target.height());
            });
  }

  /** Centres a stretch of one axis, unless all of it shows already. */
  private void scroll(DoubleProperty bar, double from, double to, double port, double length) {
    double seen = port / scale.getX();
    double hidden = length - seen;
    double start = bar.get() * hidden;
    if (hidden > 0 && (from < start || to > start + seen)) {
      bar.set(Math.clamp((from + to - seen) / 2 / hidden, 0, 1));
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
    boolean answers = shape != null && (shape.nodeId() != Shape.NO_NODE || shape.target() != null);
    paper.setCursor(answers ? Cursor.HAND : null);
  }

  private void click(MouseEvent event) {
    Shape shape = shapeUnder(event);
    if (event.isStillSincePress() && shape != null) {
      if (shape.nodeId() != Shape.NO_NODE) {
        onNodeClicked.accept(shape.nodeId());
      }
      if (shape.target() != null) {
        onTargetClicked.accept(shape.target());
      }
      // An overview is too small to read, so a node that is picked in it is shown at full size.
      if (extent == Extent.OVERVIEW && shape.nodeId() != Shape.NO_NODE) {
        setExtent(Extent.WHOLE);
      }
    }
  }

  private static @Nullable Shape shapeUnder(MouseEvent event) {
    return ScreenPainter.shapeOf(event.getPickResult().getIntersectedNode());
  }

  private void zoomByWheel(ScrollEvent event) {
    if (event.isShortcutDown() && event.getDeltaY() != 0) {
      setZoom(scale.getX() * Math.pow(ZOOM_STEP, Math.signum(event.getDeltaY())));
      event.consume();
    }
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
