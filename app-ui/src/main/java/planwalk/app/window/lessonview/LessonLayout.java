package planwalk.app.window.lessonview;

import java.util.List;
import javafx.application.Platform;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.SplitPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import planwalk.app.window.lesson.Classroom;

/**
 * Arranges the side, the picture and the bars below. A lesson needs the height, so with one open
 * the bars go under the picture alone. With none, a room is shown no side at all.
 */
public final class LessonLayout extends VBox {
  private static final double SIDE_SHARE = 0.28;
  private static final double QUERY_SHARE = 0.38;
  private static final double SIDE_SHARE_IN_A_LESSON = 0.32;
  private static final double QUERY_SHARE_IN_A_LESSON = 0.25;

  private final ObservableValue<Boolean> hasSide;

  public LessonLayout(Classroom classroom, SplitPane side, Node picture, List<Node> bars) {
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
    Runnable divide =
        () -> {
          boolean isOpen = classroom.isOpen().getValue();
          middle.setDividerPositions(isOpen ? SIDE_SHARE_IN_A_LESSON : SIDE_SHARE);
          side.setDividerPositions(isOpen ? QUERY_SHARE_IN_A_LESSON : QUERY_SHARE);
        };
    classroom
        .isOpen()
        .subscribe(
            isOpen -> {
              (isOpen ? right : this).getChildren().addAll(bars);
              divide.run();
            });
    hasSide.subscribe(
        (_, has) -> {
          middle.getItems().setAll(has ? List.of(side, right) : List.of(right));
          Platform.runLater(divide);
        });
  }

  public ObservableValue<Boolean> hasSide() {
    return hasSide;
  }
}
