package planwalk.app.window.view;

import java.util.List;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import planwalk.app.window.debugger.Debugger;
import planwalk.app.window.debugger.DebuggerPanel;
import planwalk.app.window.model.Draft;
import planwalk.app.window.model.Message;
import planwalk.app.window.parts.Controls;
import planwalk.app.window.parts.Deferred;

/** The debugger's panel takes the editor's place, and gives it back for new text or an error. */
final class DebuggerCover extends StackPane {
  DebuggerCover(Node query, Draft draft, Actions actions) {
    Debugger debugger = actions.debugger();
    var panel = new DebuggerPanel(debugger, buttons(debugger, actions), actions::stopTyping);
    actions.setOnBreakpoints(panel::takeKeyboard);
    query.visibleProperty().bind(debugger.open().not());
    draft.text().subscribe((_, _) -> debugger.open().set(false));
    draft
        .message()
        .subscribe(
            now -> {
              if (now instanceof Message.Problem) {
                debugger.open().set(false);
              }
            });
    ObservableValue<String> notice =
        draft.message().map(it -> it instanceof Message.Notice(String text) ? text : "");
    Label line = Controls.label(notice);
    line.setWrapText(true);
    VBox said = Controls.styled(new VBox(line), "message", "notice");
    said.setId("debugger-notice");
    said.setMinHeight(USE_PREF_SIZE);
    VBox.setVgrow(panel, Priority.ALWAYS);
    VBox cover =
        Controls.styled(
            new VBox(panel, Controls.shownWhen(notice.map(it -> !it.isEmpty()), said)), "card");
    cover.visibleProperty().bind(debugger.open());
    getChildren().addAll(query, new Deferred(cover));
  }

  private static List<Node> buttons(Debugger debugger, Actions actions) {
    MenuButton backwards =
        Controls.styled(new MenuButton("", new FontIcon(Feather.ROTATE_CCW)), "quiet");
    backwards.setAccessibleText("Step backwards");
    backwards.setTooltip(Controls.tooltip("The same steps, backwards"));
    Controls.fill(
        backwards,
        List.of(Command.BACK_INTO, Command.BACK_OVER, Command.BACK_OUT, Command.BACK_TO_NODE),
        Command::help,
        actions::perform);
    Button close =
        Controls.button(
            "close-debugger",
            Feather.X,
            "Back to the query  (" + Command.EDIT.keyName() + ")",
            () -> debugger.open().set(false));

    return List.of(
        actions.button(Command.PREVIOUS_BREAKPOINT, new FontIcon(Feather.REWIND)),
        actions.button(Command.NEXT_BREAKPOINT, new FontIcon(Feather.FAST_FORWARD)),
        actions.button(Command.TO_NODE, new FontIcon(Feather.CROSSHAIR)),
        actions.button(Command.STEP_INTO, new FontIcon(Feather.CORNER_RIGHT_DOWN)),
        actions.button(Command.STEP_OVER, new FontIcon(Feather.CORNER_UP_RIGHT)),
        actions.button(Command.STEP_OUT, new FontIcon(Feather.CORNER_RIGHT_UP)),
        backwards,
        Controls.spacer(),
        actions.button(Command.INSPECT, new FontIcon(Feather.CPU)),
        close);
  }
}
