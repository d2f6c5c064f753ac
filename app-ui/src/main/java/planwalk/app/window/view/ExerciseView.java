package planwalk.app.window.view;

import java.util.Locale;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import planwalk.app.window.exercise.ExerciseForm;
import planwalk.app.window.exercise.ExerciseForm.Entry;
import planwalk.app.window.parts.Controls;
import planwalk.lessons.Exercise;

/** The form that sets up an exercise: an algorithm, and beside it the numbers that it needs. */
final class ExerciseView extends HBox {
  private final ExerciseForm form;
  private final Actions actions;
  private final GridPane numbers = Controls.styled(new GridPane(), "numbers");

  ExerciseView(ExerciseForm form, Actions actions) {
    this.form = form;
    this.actions = actions;
    addEventFilter(
        KeyEvent.KEY_PRESSED,
        event -> {
          if (event.getCode() == KeyCode.ENTER) {
            event.consume();
            submit();
          }
        });
    // A click between the controls must leave Enter to the form.
    setOnMousePressed(_ -> requestFocus());
    getStyleClass().add("exercise");
    for (Entry entry : Entry.values()) {
      addRow(entry.label(), field(entry), entry.meaning(), form.needs(entry));
    }
    CheckBox clustered = new CheckBox();
    clustered.setId("exercise-clustered");
    clustered.selectedProperty().bindBidirectional(form.clustered());
    addRow("Clustered", clustered, "S is stored in the index’s order", form.needs(Entry.FAN_OUT));
    VBox.setVgrow(numbers, Priority.ALWAYS);
    VBox right = new VBox(Controls.label("SIZES", "caption"), numbers, foot());
    setHgrow(right, Priority.ALWAYS);
    setMinHeight(0);
    getChildren().addAll(algorithms(), Controls.styled(right, "sizes"));
  }

  /** Starts the user on the first number. */
  void takeKeyboard() {
    numbers.lookup(".text-field").requestFocus();
  }

  private void submit() {
    if (form.problem().getValue().isEmpty()) {
      actions.stopTyping();
      form.submit();
    }
  }

  private Node algorithms() {
    VBox list = new VBox(Controls.label("ALGORITHM", "caption"));
    for (Exercise.Algorithm algorithm : Exercise.Algorithm.values()) {
      ToggleButton button =
          Controls.choice(
              algorithm.title(),
              "Count the pages of this algorithm",
              form.algorithm().map(algorithm::equals),
              () -> form.algorithm().set(algorithm));
      button.setMaxWidth(Double.MAX_VALUE);
      list.getChildren().add(Controls.styled(button, "quiet"));
    }
    return Controls.styled(list, "algorithms");
  }

  private TextField field(Entry entry) {
    TextField field = new TextField();
    field.setId("exercise-" + entry.name().toLowerCase(Locale.ROOT));
    field.textProperty().bindBidirectional(form.text(entry));

    return field;
  }

  /** A row that does not apply stays in place, greyed, so that the form holds still. */
  private void addRow(String name, Node input, String meaning, ObservableValue<Boolean> applies) {
    input.setAccessibleText(name + ": " + meaning);
    Node[] row = {
      Controls.rigid(Controls.label(name, "setting-name")), input, Controls.label(meaning, "muted")
    };
    for (Node cell : row) {
      cell.disableProperty().bind(applies.map(does -> !does));
    }
    numbers.addRow(numbers.getRowCount(), row);
  }

  private Node foot() {
    ObservableValue<Boolean> wrong = form.problem().map(problem -> !problem.isEmpty());
    Button setUp = Controls.styled(new Button("Set it up"), "pill", "primary");
    setUp.setId("set-up");
    setUp.setTooltip(Controls.tooltip("Make the tables and walk the query  (Enter)"));
    setUp.disableProperty().bind(wrong);
    setUp.setOnAction(_ -> submit());
    return Controls.styled(
        new HBox(
            Controls.rigid(setUp),
            Controls.shownWhen(wrong, Controls.label(form.problem(), "problem")),
            Controls.label(form.summary(), "muted")),
        "foot");
  }
}
