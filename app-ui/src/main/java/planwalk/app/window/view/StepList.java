package planwalk.app.window.view;

import java.util.List;
import java.util.stream.Stream;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.skin.VirtualFlow;
import org.jspecify.annotations.Nullable;
import planwalk.app.window.model.Place;
import planwalk.app.window.model.Playback;
import planwalk.app.window.parts.Controls;
import planwalk.planner.walk.RewriteStep;
import planwalk.visualizer.timeline.Stage;

/** The rewrite steps, numbered as {@code rewrite_steps} counts them. A click goes to one. */
final class StepList extends ListView<String> {
  private final Playback playback;

  StepList(Playback playback) {
    this.playback = playback;
    getStyleClass().add("steps");
    setFocusTraversable(false);
    setCellFactory(_ -> new StepCell());
    playback
        .place()
        .subscribe(
            place ->
                place.filter(now -> now.moment().stage() == Stage.REWRITE).ifPresent(this::show));
  }

  private void show(Place place) {
    List<String> titles =
        Stream.concat(
                Stream.of("As written"),
                place.timeline().walk().planning().steps().stream().map(RewriteStep::shortTitle))
            .toList();
    if (!getItems().equals(titles)) {
      getItems().setAll(titles);
    }
    getSelectionModel().select(place.moment().step());
    // The list's own scrollTo would move the step to the top even when it is in view.
    if (lookup(".virtual-flow") instanceof VirtualFlow<?> flow) {
      flow.scrollTo(place.moment().step());
    }
  }

  private final class StepCell extends ListCell<String> {
    StepCell() {
      setPrefWidth(0);
      setOnMousePressed(
          _ -> {
            if (!isEmpty()) {
              playback.seek(getIndex());
            }
          });
    }

    @Override
    protected void updateItem(@Nullable String title, boolean empty) {
      super.updateItem(title, empty);
      setText(title);
      setGraphic(empty ? null : Controls.label(String.valueOf(getIndex()), "step-number"));
    }
  }
}
