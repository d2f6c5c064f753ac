package planwalk.app.window.view;

import java.util.ArrayList;
import java.util.List;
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
  private final List<Figure> counted = new ArrayList<>();
  private final Figure predicted = new Figure();
  private final Tooltip working = Controls.tooltip("");

  PageCounter(ObservableValue<Optional<Gauges>> gauges) {
    getStyleClass().add("page-counts");
    setMinHeight(USE_PREF_SIZE);
    symbols.setTooltip(working);
    Controls.styled(predicted.number, "predicted");
    HBox heading =
        new HBox(
            6, Controls.rigid(Controls.label("PAGE I/O", "caption")), Controls.spacer(), symbols);
    heading.setAlignment(Pos.BASELINE_LEFT);
    getChildren().addAll(heading, figures);
    gauges.subscribe(now -> now.ifPresent(this::show));
  }

  private void show(Gauges now) {
    List<PageCount> counts = now.pageCounts();
    while (counted.size() < counts.size()) {
      counted.add(new Figure());
    }
    List<Figure> shown = new ArrayList<>(counted.subList(0, counts.size()));
    for (int i = 0; i < counts.size(); i++) {
      shown.get(i).set(counts.get(i).number(), counts.get(i).label());
    }
    shown.add(predicted);
    if (!figures.getChildren().equals(shown)) {
      figures.getChildren().setAll(shown);
    }
    symbols.setText(now.tally().map(Tally::symbols).orElse(""));
    predicted.number.setTooltip(now.tally().isPresent() ? working : null);
    now.tally().ifPresentOrElse(this::predict, () -> predicted.set("", ""));
  }

  private void predict(Tally tally) {
    working.setText(
        "%s\n= %s\n= %s pages\n\nThis operator has moved %s so far."
            .formatted(
                tally.symbols(),
                tally.formula(),
                Words.number(tally.predicted()),
                Words.count(tally.counted(), "page")));
    predicted.set(Numbers.brief(tally.predicted()), "by the formula");
  }

  /** A number over its meaning. It is kept from step to step, as new controls are slow to style. */
  private static final class Figure extends VBox {
    private final Label number = Controls.label("", "figure");
    private final Label meaning = Controls.label("", "muted");

    Figure() {
      getChildren().addAll(number, meaning);
      setPrefWidth(0);
      HBox.setHgrow(this, Priority.ALWAYS);
    }

    void set(String value, String label) {
      number.setText(value);
      meaning.setText(label);
    }
  }
}
