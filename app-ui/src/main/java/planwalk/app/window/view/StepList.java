package planwalk.app.window.view;

import java.util.List;
import java.util.stream.IntStream;
import javafx.application.Platform;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.ProgressBar;
import javafx.scene.control.Tooltip;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.scene.text.TextFlow;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import planwalk.app.window.model.Place;
import planwalk.app.window.model.Playback;
import planwalk.app.window.model.StepMeter;
import planwalk.app.window.model.Viewer;
import planwalk.app.window.parts.Controls;
import planwalk.planner.inspect.Inspector;
import planwalk.visualizer.rewrite.StepBars;
import planwalk.visualizer.story.Narration;

/** The rewrite steps, each with a bar for the rows that its plan reads. A click goes to one. */
final class StepList extends VBox {
  static final Feather TRAP_ICON = Feather.HELP_CIRCLE;

  /** A plan that reads next to nothing still gets a bar that can be seen. */
  private static final double SHORTEST_BAR = 0.02;

  /** Its traps are sought only once it comes into view, as a query may have hundreds of steps. */
  private record Step(StepBars bars, Inspector inspector, int index) {}

  private final Playback playback;
  private final StepMeter meter;
  private final ListView<Step> list = Controls.styled(new ListView<>(), "steps");

  StepList(Viewer viewer, Actions actions) {
    list.setAccessibleText("The rewrite steps");
    this.playback = viewer.playback();
    this.meter = viewer.meter();
    list.setFocusTraversable(false);
    list.setCellFactory(_ -> new StepCell());
    list.setMinHeight(0);
    setVgrow(list, Priority.ALWAYS);
    getChildren()
        .addAll(Controls.label(StepBars.HEADING, "caption", "steps-heading"), list, foot(actions));
    playback.place().subscribe(this::show);
    meter.bars().subscribe(this::show);
    list.heightProperty().subscribe(() -> Platform.runLater(this::show));
  }

  private void show() {
    Place place = playback.place().getValue().filter(Place::isRewriting).orElse(null);
    StepBars bars = meter.bars().getValue().orElse(null);
    // The two change one after the other when a new walk comes.
    if (place == null || bars == null || bars.size() != place.lastStep() + 1) {
      return;
    }
    List<Step> steps =
        IntStream.range(0, bars.size())
            .mapToObj(step -> new Step(bars, place.inspector(), step))
            .toList();
    if (!list.getItems().equals(steps)) {
      list.getItems().setAll(steps);
    }
    list.getSelectionModel().select(place.moment().step());
    // The list's own scrollTo would move the step to the top even when it is in view.
    if (list.lookup(".virtual-flow") instanceof VirtualFlow<?> flow) {
      flow.scrollTo(place.moment().step());
    }
  }

  /** The verdict or, until there is one, the button that starts and stops the measuring. */
  private Node foot(Actions actions) {
    TextFlow verdict = Controls.styled(new TextFlow(), "narration");
    verdict.setId("verdict");
    meter
        .bars()
        .map(bars -> bars.flatMap(StepBars::verdict).orElse(Narration.of("")))
        .subscribe(words -> verdict.getChildren().setAll(NarrationView.texts(words)));
    HBox.setHgrow(verdict, Priority.ALWAYS);
    verdict.setMaxHeight(USE_PREF_SIZE);
    FontIcon icon = new FontIcon();
    Button measure = actions.button(Command.MEASURE, icon);
    measure.setMinWidth(0);
    meter
        .activity()
        .subscribe(
            what -> {
              icon.setIconCode(what.isEmpty() ? Feather.BAR_CHART_2 : Feather.STOP_CIRCLE);
              measure.setText(what.isEmpty() ? "Run every step and compare" : what + "…  Stop");
            });
    HBox foot =
        new HBox(
            Controls.shownWhen(meter.complete(), verdict),
            Controls.shownWhen(meter.complete().map(is -> !is), measure));
    foot.setMinHeight(USE_PREF_SIZE);
    return Controls.styled(foot, "steps-foot");
  }

  private final class StepCell extends ListCell<Step> {
    private final Label label = Controls.label("", "step-label");
    private final FontIcon trap = new FontIcon(TRAP_ICON);
    private final ProgressBar bar = new ProgressBar(0);
    private final Label number = Controls.label("", "code", "muted", "step-number");
    private final Tooltip explanation = Controls.tooltip("");
    private final Node content;

    StepCell() {
      label.setContentDisplay(ContentDisplay.RIGHT);
      bar.setMaxWidth(Double.MAX_VALUE);
      HBox heading = new HBox(label, Controls.spacer(), Controls.rigid(number));
      heading.setAlignment(Pos.BASELINE_LEFT);
      content = Controls.styled(new VBox(heading, bar), "step");
      setPrefWidth(0);
      setOnMousePressed(
          _ -> {
            if (!isEmpty()) {
              playback.seek(getIndex());
            }
          });
    }

    @Override
    protected void updateItem(@Nullable Step step, boolean empty) {
      super.updateItem(step, empty);
      setGraphic(step == null ? null : content);
      explanation.setText(step == null ? "" : step.bars.explanation(step.index));
      setTooltip(explanation.getText().isEmpty() ? null : explanation);
      if (step != null) {
        double share = step.bars.share(step.index);
        label.setText(step.bars.label(step.index));
        label.setGraphic(step.inspector.hasTraps(step.index) ? trap : null);
        bar.setProgress(share == 0 ? 0 : Math.max(SHORTEST_BAR, share));
        number.setText(step.bars.number(step.index));
      }
    }
  }
}
