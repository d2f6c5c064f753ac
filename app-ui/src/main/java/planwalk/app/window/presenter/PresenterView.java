package planwalk.app.window.presenter;

import javafx.application.Platform;
import javafx.beans.value.ObservableValue;
import javafx.scene.Scene;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCombination;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.stage.Stage;
import planwalk.app.window.parts.Controls;

/** The window's body. For a room it is enlarged, under the query if that is not beside it. */
public final class PresenterView extends StackPane {
  private static final double WIDTH_ALONE = 1000;

  /** In less than the smallest window's width, the picture beside a lesson cuts its labels. */
  private static final double WIDTH_WITH_SIDE = 1280;

  public PresenterView(
      Presenter presenter,
      Region body,
      ObservableValue<String> sql,
      ObservableValue<Boolean> hasSide) {
    ObservableValue<Boolean> presenting = presenter.presenting();
    Label query = Controls.label(sql.map(it -> it.strip().replaceAll("\\s+", " ")), "shown-query");
    Controls.shownWhen(hasSide.map(has -> !has), query);
    VBox.setVgrow(body, Priority.ALWAYS);
    ObservableValue<Double> leastWidth =
        presenting.flatMap(
            is ->
                hasSide.map(
                    has -> !is ? Double.POSITIVE_INFINITY : has ? WIDTH_WITH_SIDE : WIDTH_ALONE));
    Region blank = Controls.styled(new Region(), "blank");
    blank.setOnMouseClicked(_ -> presenter.toggleBlank());
    getChildren()
        .addAll(
            new Magnified(new VBox(query, body), leastWidth),
            Controls.shownWhen(presenter.blank(), blank));
    presenting.subscribe(
        (_, is) -> {
          if (getScene().getWindow() instanceof Stage stage) {
            stage.setFullScreenExitKeyCombination(KeyCombination.NO_MATCH);
            stage.setFullScreen(is);
          }
        });
    // Hiding the control that has the keyboard may leave it with none, and then no key arrives.
    sceneProperty()
        .flatMap(Scene::focusOwnerProperty)
        .addListener(
            (_, _, owner) -> {
              if (owner == null && presenting.getValue()) {
                Platform.runLater(getScene().getRoot()::requestFocus);
              }
            });
  }
}
