package planwalk.app.window.lessonview;

import java.util.List;
import java.util.function.DoubleSupplier;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.SplitPane;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import planwalk.app.window.lesson.Classroom;
import planwalk.app.window.lesson.Sitting;
import planwalk.app.window.look.Preferences;

/**
 * Arranges the side, the picture and the bars below. A lesson needs the height, so with one open
 * the bars go under the picture alone. With none, a room is shown no side at all.
 */
public final class LessonLayout extends VBox {

  private static final double SIDE_SHARE_IN_A_LESSON = 0.32;
  private static final double MOST_QUERY_SHARE_IN_A_LESSON = 0.48;
  private static final double QUERY_HEADER_AND_MARGIN = 58;
  private static final double LINE_HEIGHT = 22;
  private static final int CHARACTERS_A_LINE = 45;
  private static final int FEWEST_LINES = 3;
  private static final int LINES_TO_WRITE_IN = 7;

  private final ObservableValue<Boolean> hasSide;

  public LessonLayout(
      Classroom classroom,
      SplitPane side,
      Node picture,
      List<Node> bars,
      ObservableValue<String> sql,
      ObservableValue<Double> messageHeight,
      Preferences preferences) {
    getStyleClass().add("body");
    hasSide =
        classroom
            .isOpen()
            .flatMap(isOpen -> classroom.presenter().presenting().map(is -> isOpen || !is));
    VBox right = new VBox(picture);
    right.spacingProperty().bind(spacingProperty());
    right.setMinSize(0, 0);
    SplitPane middle = new SplitPane(side, right);
    setVgrow(picture, Priority.ALWAYS);
    setVgrow(middle, Priority.ALWAYS);
    getChildren().add(middle);
    DoubleSupplier messageShare = () -> messageHeight.getValue() / Math.max(1, side.getHeight());
    ObservableValue<Double> leastHeight =
        classroom
            .sitting()
            .flatMap(it -> it.map(Sitting::page).orElse(null))
            .map(page -> page.open().filter(it -> it.problem().question().ask().allowsRetries()))
            .map(writing -> heightOf(writing.isPresent() ? LINES_TO_WRITE_IN : FEWEST_LINES))
            .orElse(0.0);
    Runnable divideSide =
        () -> {
          double wanted =
              Math.max(heightOf(sql.getValue()), leastHeight.getValue()) + messageHeight.getValue();
          side.setDividerPositions(
              classroom.isOpen().getValue()
                  ? Math.min(wanted / side.getHeight(), MOST_QUERY_SHARE_IN_A_LESSON)
                  : preferences.queryShare().get() + messageShare.getAsDouble());
        };
    // A position that is set during a layout would be overwritten by it.
    Stream.of(sql.map(LessonLayout::heightOf), leastHeight, messageHeight, side.heightProperty())
        .forEach(
            it ->
                it.subscribe(
                    (_, _) ->
                        Platform.runLater(
                            () -> {
                              if (classroom.isOpen().getValue()) {
                                divideSide.run();
                              }
                            })));
    Runnable divide =
        () -> {
          boolean isOpen = classroom.isOpen().getValue();
          middle.setDividerPositions(
              isOpen ? SIDE_SHARE_IN_A_LESSON : preferences.sideShare().get());
          divideSide.run();
        };
    classroom
        .isOpen()
        .subscribe(
            isOpen -> {
              (isOpen ? right : this).getChildren().addAll(bars);
              divide.run();
            });
    preferences.sideShare().subscribe(divide);
    preferences.queryShare().subscribe(divide);
    // Only a drag is the user's choice: messages and lessons move the dividers too.
    middle.addEventFilter(
        MouseEvent.MOUSE_RELEASED,
        event -> {
          if (!event.isStillSincePress() && !classroom.isOpen().getValue() && hasSide.getValue()) {
            double query = side.getDividerPositions()[0] - messageShare.getAsDouble();
            preferences.sideShare().set(middle.getDividerPositions()[0]);
            preferences.queryShare().set(Math.clamp(query, 0, 1));
          }
        });
    hasSide.subscribe(
        (_, has) -> {
          middle.getItems().setAll(has ? List.of(side, right) : List.of(right));
          Platform.runLater(
              () -> {
                // The shares are of the size that the body is about to have.
                getScene().getRoot().applyCss();
                getScene().getRoot().layout();
                divide.run();
              });
        });
  }

  /** About what the editor needs to show all of a query. The lesson has the rest. */
  private static double heightOf(String sql) {
    return heightOf(sql.lines().mapToInt(it -> 1 + it.length() / CHARACTERS_A_LINE).sum());
  }

  private static double heightOf(int lines) {
    return QUERY_HEADER_AND_MARGIN + lines * LINE_HEIGHT;
  }

  public ObservableValue<Boolean> hasSide() {
    return hasSide;
  }
}
