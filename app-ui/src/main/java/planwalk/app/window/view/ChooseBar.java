package planwalk.app.window.view;

import javafx.beans.value.ObservableValue;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import planwalk.app.window.model.Inquiries;
import planwalk.app.window.model.Trials;
import planwalk.app.window.parts.Controls;

/** Under a choice: the ways to try something other than what was chosen. */
final class ChooseBar extends HBox {
  ChooseBar(Trials trials, Inquiries inquiries, Actions actions) {
    getStyleClass().add("questions");
    setMinHeight(USE_PREF_SIZE);
    Button whatIf = actions.button(Command.WHAT_IF, new FontIcon(Feather.TOOL));
    whatIf.setText("What if…");
    Button watch = actions.button(Command.WATCH_LOSER, new FontIcon(Feather.PLAY_CIRCLE));
    watch.setText("Watch a loser");
    Button history = actions.button(Command.HISTORY, new FontIcon(Feather.CLOCK));
    history.setText("The predicate’s history");
    ObservableValue<Boolean> busy = trials.activity().map(what -> !what.isEmpty());
    FontIcon icon = new FontIcon();
    busy.subscribe(is -> icon.setIconCode(is ? Feather.SQUARE : Feather.BAR_CHART_2));
    Button runAll = actions.button(Command.RUN_ALL, icon);
    runAll.textProperty().bind(busy.map(is -> is ? "Stop" : "Run them all"));
    getChildren()
        .addAll(
            whatIf,
            Controls.shownWhen(inquiries.showsPredicates(), history),
            Controls.shownWhen(trials.candidates().map(all -> !all.isEmpty()), watch),
            Controls.shownWhen(
                busy.flatMap(is -> trials.incomplete().map(more -> is || more)), runAll),
            Controls.label(
                trials.activity().map(what -> what.isEmpty() ? "" : what + "…"), "muted"));
  }
}
