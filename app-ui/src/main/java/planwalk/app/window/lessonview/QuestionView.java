package planwalk.app.window.lessonview;

import java.util.List;
import javafx.application.Platform;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;
import javafx.scene.control.TextInputControl;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import planwalk.app.window.lesson.Page;
import planwalk.app.window.lesson.Reply;
import planwalk.app.window.parts.Controls;
import planwalk.lessons.question.Form;
import planwalk.lessons.question.Problem;

/** A question, with the means to answer it or else with how it went. */
final class QuestionView extends VBox {
  private static final int LONGEST_SHORT_OPTION = 14;

  private final Reply reply;

  QuestionView(Page.Asked asked, Reply reply) {
    this.reply = reply;
    getStyleClass().add("question");
    Problem problem = asked.problem();
    boolean explains = problem.form().asksFirst();
    if (!explains) {
      given(problem);
    }
    getChildren().add(ProseView.of(problem.text(), "asks"));
    if (explains && asked.isOpen()) {
      given(problem);
    }
    if (asked.isOpen()) {
      getChildren().addAll(form(problem.form()));
    }
    asked.outcome().ifPresent(outcome -> getChildren().add(verdict(asked, outcome)));
  }

  private void given(Problem problem) {
    if (!problem.given().isEmpty()) {
      getChildren().add(ProseView.plain(problem.given()));
    }
  }

  private static Node verdict(Page.Asked asked, Page.Outcome outcome) {
    Problem problem = asked.problem();
    boolean isRight = outcome.verdict().right();
    boolean mayRetry = problem.question().ask().allowsRetries();
    String headline = isRight ? "✓ Right" : mayRetry ? "✗ Not yet" : "✗ Not quite";
    VBox box = new VBox(ProseView.plain(outcome.isOwn() ? headline : "The answer", "headline"));
    // The sentence states any other answer, and a query is in the editor.
    boolean isOrder = problem.form() instanceof Form.Order;
    if (isOrder ? isRight : !outcome.isOwn() && problem.form() instanceof Form.Tuning) {
      box.getChildren()
          .add(
              ProseView.plain(
                  isOrder ? problem.inWords(outcome.answer()) : changes(problem, outcome)));
    }
    if (!isRight && !mayRetry && !isOrder) {
      box.getChildren()
          .add(hint("You answered: " + problem.inWords(outcome.answer()).replace("\n", "; ")));
    }
    box.getChildren().add(ProseView.plain(outcome.verdict().sentence()));
    if (!asked.isOpen()) {
      problem.question().why().ifPresent(why -> box.getChildren().add(ProseView.of(why)));
    }
    return Controls.styled(box, "verdict", isRight ? "right" : "wrong");
  }

  /** The lines of a goal's answer that are not the query's own. */
  private static String changes(Problem problem, Page.Outcome outcome) {
    List<String> own = problem.start().staged().query().text().lines().toList();
    return String.join(
        "\n",
        outcome.answer().lines().filter(it -> !own.contains(it.replaceFirst(";$", ""))).toList());
  }

  private List<Node> form(Form form) {
    return switch (form) {
      case Form.Pick pick -> {
        ObservableValue<Boolean> inPicture = reply.isInPicture();
        yield List.of(
            options(pick.options()),
            Controls.shownWhen(
                inPicture, hint("Click one here or in the picture, or use ↑ and ↓.")),
            Controls.shownWhen(inPicture.map(is -> !is), hint("Click one, or use ↑ and ↓.")));
      }
      case Form.Count _ -> List.of(typing(new TextField(), "A number"));
      case Form.Rows rows -> {
        TextArea area = new TextArea();
        area.setPrefRowCount(3);
        yield List.of(
            typing(area, String.join(", ", rows.columns())), hint("Shift+Enter checks it."));
      }
      case Form.Order _ ->
          List.of(order(), hint("↑ and ↓ pick a step, and with Shift they move it."));
      case Form.Query _ ->
          List.of(
              hint(
                  "Write it in the editor above, and run it as often as you like. The Tables tab lists the columns. Shift+Enter checks it."));
      case Form.Tuning _ ->
          List.of(
              hint(
                  "Use the settings or the editor, and watch what changes. Shift+Enter checks it."));
    };
  }

  private static Node hint(String words) {
    return ProseView.plain(words, "hint");
  }

  private Node typing(TextInputControl field, String prompt) {
    field.setId("typed-answer");
    field.setPromptText(prompt);
    field.setAccessibleText("Your answer");
    field.setText(reply.typed().get());
    field.textProperty().subscribe(reply.typed()::set);
    // Any sooner, and the key that turned the page would be typed into it.
    Platform.runLater(field::requestFocus);
    return field;
  }

  private Node options(List<Form.Option> options) {
    boolean areShort = options.stream().allMatch(it -> it.label().length() <= LONGEST_SHORT_OPTION);
    Pane pane = areShort ? new FlowPane(6, 6) : new VBox(5);
    for (int i = 0; i < options.size(); i++) {
      pane.getChildren().add(option(options.get(i).label(), i));
    }
    return pane;
  }

  private ToggleButton option(String label, int index) {
    ToggleButton button =
        Controls.choice(
            label,
            "",
            reply.chosen().map(it -> it.intValue() == index),
            () -> reply.chosen().set(index));
    button.setId("option-" + index);
    button.setMnemonicParsing(false);
    button.setWrapText(true);
    button.setMaxWidth(Double.MAX_VALUE);
    button.setMinHeight(USE_PREF_SIZE);
    return Controls.styled(button, "option");
  }

  private Node order() {
    VBox steps = new VBox(5);
    reply
        .options()
        .when(sceneProperty().isNotNull())
        .subscribe(
            options -> {
              steps.getChildren().clear();
              for (int i = 0; i < options.size(); i++) {
                ToggleButton step = option((i + 1) + ".  " + options.get(i).label(), i);
                HBox.setHgrow(step, Priority.ALWAYS);
                steps
                    .getChildren()
                    .add(Controls.styled(new HBox(step, mover(i, -1), mover(i, 1)), "step"));
              }
            });
    return steps;
  }

  private Button mover(int index, int distance) {
    Button button =
        Controls.button(
            (distance < 0 ? "earlier-" : "later-") + index,
            new FontIcon(distance < 0 ? Feather.CHEVRON_UP : Feather.CHEVRON_DOWN),
            distance < 0 ? "Earlier" : "Later");
    button.setFocusTraversable(false);
    button.setOnAction(
        _ -> {
          reply.chosen().set(index);
          reply.move(distance);
        });
    return button;
  }
}
