package planwalk.app.window.view;

import java.util.Optional;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import planwalk.app.window.parts.Controls;
import planwalk.planner.outline.Words;
import planwalk.visualizer.story.Numbers;
import planwalk.visualizer.story.Tally;
import planwalk.visualizer.timeline.Gauges;
import planwalk.visualizer.timeline.PageCount;

/** The pages read and written so far, beside the formula of the operator that is running. */
final class PageCounter extends VBox {
  private final Label symbols = Controls.label("", "code", "muted");
  private final HBox figures = new HBox();
  private final Tooltip working = Controls.tooltip("");

  PageCounter(ObservableValue<Optional<Gauges>> gauges) {
    getStyleClass().add("page-counts");
    setMinHeight(USE_PREF_SIZE);
    symbols.setTooltip(working);
    HBox heading =
        new HBox(
            6, Controls.rigid(Controls.label("PAGE I/O", "caption")), Controls.spacer(), symbols);
    heading.setAlignment(Pos.BASELINE_LEFT);
    getChildren().addAll(heading, figures);
    gauges.subscribe(now -> now.ifPresent(this::show));
  }

  private void show(Gauges now) {
    figures.getChildren().clear();
    for (PageCount count : now.pageCounts()) {
      add(Controls.label(count.number(), "figure"), count.label());
    }
    symbols.setText(now.tally().map(Tally::symbols).orElse(""));
    now.tally().ifPresentOrElse(this::add, () -> add(Controls.label("", "figure"), ""));
  }

  private void add(Tally tally) {
    working.setText(
        "%s\n= %s\n= %s pages\n\nThis operator has moved %s so far."
            .formatted(
                tally.symbols(),
                tally.formula(),
                Words.number(tally.predicted()),
                Words.count(tally.counted(), "page")));
    Label predicted = Controls.label(Numbers.brief(tally.predicted()), "figure", "predicted");
    predicted.setTooltip(working);
    add(predicted, "by the formula");
  }

  private void add(Label number, String label) {
    VBox figure = new VBox(number, Controls.label(label, "muted"));
    figure.setPrefWidth(0);
    HBox.setHgrow(figure, Priority.ALWAYS);
    figures.getChildren().add(figure);
  }
}
