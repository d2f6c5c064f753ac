package planwalk.app.window.debugger;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import javafx.application.Platform;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import planwalk.app.window.debugger.Breakpoints.Line;
import planwalk.app.window.parts.Controls;
import planwalk.executor.error.SqlException;
import planwalk.planner.debug.Breakpoint;
import planwalk.planner.debug.Incident;

/** In the editor's place: the buttons that step, why the run has stopped, and the breakpoints. */
public final class DebuggerPanel extends VBox {
  public static final String CONDITION_ID = "condition";

  private final Debugger debugger;
  private final Breakpoints breakpoints;
  private final TextField condition = new TextField();
  private final CheckBox onlyThere = new CheckBox();
  private final VBox list = Controls.styled(new VBox(), "breakpoints");

  /** {@code onAdded} hands the keyboard back once a condition has been taken. */
  public DebuggerPanel(Debugger debugger, List<Node> buttons, Runnable onAdded) {
    this.debugger = debugger;
    this.breakpoints = debugger.breakpoints();
    setId("debugger");
    getStyleClass().add("card");
    setMinSize(0, 0);
    HBox header = Controls.styled(new HBox(), "steps");
    header.getChildren().addAll(buttons);
    Label status = wrapped(debugger.status(), "status");
    Label refusal =
        wrapped(
            breakpoints
                .refusal()
                .map(
                    now ->
                        now.map(
                                it ->
                                    it.getMessage() + it.hint().map(hint -> "\n" + hint).orElse(""))
                            .orElse("")),
            "problem");
    refusal.setId("condition-problem");
    ScrollPane scroll = new ScrollPane(new VBox(refusal, list));
    scroll.setFitToWidth(true);
    scroll.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
    scroll.setMinHeight(0);
    setVgrow(scroll, Priority.ALWAYS);
    getChildren().addAll(header, status, adding(onAdded), scroll);
    breakpoints.lines().subscribe(this::show);
    Controls.shownWhen(debugger.open(), this);
  }

  public void takeKeyboard() {
    // Any sooner, and the letter of the key that asked for this would be typed into the field.
    Platform.runLater(condition::requestFocus);
  }

  private Node adding(Runnable onAdded) {
    condition.setId(CONDITION_ID);
    condition.setAccessibleText("A condition on rows to stop at");
    condition.setPromptText("Stop at rows where…");
    condition.setTooltip(Controls.tooltip("A SQL condition, such as name = 'Ada'. Enter adds it."));
    condition.textProperty().subscribe(breakpoints::forgetRefusal);
    Runnable add =
        () -> {
          if (debugger.addCondition(condition.getText(), onlyThere.isSelected())) {
            condition.clear();
            onAdded.run();
          } else {
            condition.requestFocus();
            breakpoints
                .refusal()
                .getValue()
                .map(SqlException::span)
                .ifPresent(span -> condition.selectRange(span.start(), span.end()));
          }
        };
    condition.setOnAction(_ -> add.run());
    HBox.setHgrow(condition, Priority.ALWAYS);
    onlyThere.setMnemonicParsing(false);
    onlyThere.textProperty().bind(debugger.focus().map(title -> "Only at " + title));
    onlyThere.setOnKeyPressed(
        event -> {
          if (event.getCode() == KeyCode.ENTER) {
            add.run();
          }
        });
    MenuButton events = Controls.rigid(Controls.styled(new MenuButton("Event"), "quiet"));
    events.setId("add-event");
    events.setTooltip(
        Controls.tooltip(
            Arrays.stream(Incident.values())
                .map(it -> it.label() + ": " + it.meaning() + ".")
                .collect(Collectors.joining("\n"))));
    Controls.fill(
        events,
        List.of(Incident.values()),
        Incident::label,
        it -> breakpoints.toggle(new Breakpoint.OnIncident(it)));
    ObservableValue<Boolean> hasChoice =
        debugger
            .focus()
            .flatMap(
                title -> condition.textProperty().map(text -> !text.isEmpty() && !title.isEmpty()));
    return Controls.styled(
        new VBox(
            Controls.styled(new HBox(4, condition, events), "breakpoint"),
            Controls.shownWhen(hasChoice, onlyThere)),
        "adding");
  }

  /** The lines are made anew, so the keyboard is put back where it was. */
  private void show(List<Line> lines) {
    Node focused = getScene() == null ? null : getScene().getFocusOwner();
    List<Node> before = List.copyOf(list.lookupAll(".check-box"));
    int index = focused == null || !before.contains(focused) ? -1 : (int) focused.getUserData();
    List<CheckBox> boxes = new ArrayList<>();
    list.getChildren().setAll(lines.stream().map(line -> entry(line, boxes)).toList());
    if (lines.isEmpty()) {
      list.getChildren()
          .add(
              wrapped(
                  new SimpleStringProperty("No breakpoints. B sets one on the selected operator."),
                  "muted"));
    } else if (index >= 0) {
      boxes.get(Math.min(index, boxes.size() - 1)).requestFocus();
    }
  }

  private Node entry(Line line, List<CheckBox> boxes) {
    CheckBox on = new CheckBox(line.label());
    on.setMnemonicParsing(false);
    on.setUserData(boxes.size());
    boxes.add(on);
    on.setSelected(line.breakpoint().enabled());
    on.setTooltip(
        Controls.tooltip(line.label() + "\nSpace switches it on or off, and Delete removes it."));
    on.setOnAction(_ -> breakpoints.switchOnOrOff(line.breakpoint()));
    Runnable remove = () -> breakpoints.toggle(line.breakpoint().trigger());
    on.setOnKeyPressed(
        event -> {
          if (event.getCode() == KeyCode.DELETE || event.getCode() == KeyCode.BACK_SPACE) {
            remove.run();
          }
        });
    Button cross =
        Controls.button("remove-breakpoint", Feather.X, "Remove this breakpoint", remove);
    cross.setFocusTraversable(false);

    HBox row =
        Controls.styled(
            new HBox(
                on, Controls.spacer(), Controls.rigid(Controls.label(line.note(), "muted")), cross),
            "breakpoint");
    return new VBox(row, wrapped(new SimpleStringProperty(line.problem().orElse("")), "problem"));
  }

  private static Label wrapped(ObservableValue<String> text, String styleClass) {
    Label label = Controls.wrapped(Controls.label(text, styleClass));
    label.setMaxWidth(Double.MAX_VALUE);
    return Controls.shownWhen(label.textProperty().isNotEmpty(), label);
  }
}
