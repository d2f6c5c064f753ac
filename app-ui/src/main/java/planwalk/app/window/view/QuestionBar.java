package planwalk.app.window.view;

import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import planwalk.app.window.model.Inquiries;
import planwalk.app.window.model.Inquiries.Question;
import planwalk.app.window.parts.Controls;

/** Under a rewrite: the questions that can be asked about it, each only where it applies. */
final class QuestionBar extends HBox {
  private final Inquiries inquiries;
  private final Actions actions;

  QuestionBar(Inquiries inquiries, ObservableValue<Boolean> planIsShown, Actions actions) {
    this.inquiries = inquiries;
    this.actions = actions;
    getStyleClass().add("questions");
    setMinHeight(USE_PREF_SIZE);
    Button watch = actions.button(Command.WATCH, new FontIcon(Feather.PLAY_CIRCLE));
    watch.setText("Watch this plan run");
    Label hint = Controls.label("Click to inspect", "muted");
    hint.setTooltip(Controls.tooltip(Command.NEXT_NODE.help() + "\n" + Command.HISTORY.help()));
    hint.visibleProperty().bind(planIsShown);
    getChildren()
        .addAll(
            watch,
            question(Question.CALCITE, Command.CALCITE, Feather.COLUMNS, "What does Calcite do?"),
            question(Question.SEMANTICS, Command.BOTH_SEMANTICS, Feather.ZAP, "Standard or Spark?"),
            question(Question.TRAP, Command.TRAP, StepList.TRAP_ICON, "What if we skipped this?"),
            Controls.spacer(),
            hint);
  }

  private Node question(Question question, Command command, Feather icon, String text) {
    ToggleButton button =
        Controls.choice(
            text, command.help(), inquiries.isAnswered(question), () -> actions.perform(command));
    button.setId(command.id());
    button.setGraphic(new FontIcon(icon));
    return Controls.shownWhen(
        inquiries.applies(question), Controls.rigid(Controls.styled(button, "quiet")));
  }
}
