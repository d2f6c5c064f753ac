package planwalk.app.window.view;

import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import planwalk.app.window.editor.SqlEditor;
import planwalk.app.window.parts.Controls;
import planwalk.app.window.tabs.TabStrip;
import planwalk.app.window.tabs.Tabs;

/** The editor, under its heading and buttons. */
final class QueryCard extends VBox {
  QueryCard(SqlEditor editor, Actions actions) {
    getStyleClass().add("card");
    Button walk = actions.button(Command.WALK, new FontIcon(Feather.PLAY));
    walk.setText(Command.WALK.keyName());
    Button exercise = actions.button(Command.EXERCISE, new FontIcon(Feather.EDIT_3));
    exercise.setText("Exercise");
    ObservableValue<Boolean> isOwn = actions.classroom().isOpen().map(is -> !is);
    Tabs tabs = actions.models().tabs();
    Node strip =
        Controls.shownWhen(
            isOwn.flatMap(is -> tabs.headings().map(all -> is && all.size() > 1)),
            new TabStrip(tabs, actions.button(Command.CLOSE_TAB, new FontIcon(Feather.X))));
    HBox header =
        new HBox(
            Controls.label("QUERY", "caption"),
            Controls.shownWhen(isOwn, actions.button(Command.NEW_TAB, new FontIcon(Feather.PLUS))),
            actions.button(Command.PAST_QUERIES, new FontIcon(Feather.CLOCK)),
            Controls.spacer(),
            exercise,
            actions.button(Command.OPEN, new FontIcon(Feather.FOLDER)),
            walk);
    Button why = actions.button(Command.SHOW_WHY, new FontIcon(Feather.ALERT_TRIANGLE));
    why.setText("Show me why");
    why.getStyleClass().remove("quiet");
    editor.setShowWhy(why);
    setVgrow(editor, Priority.ALWAYS);
    getChildren().addAll(Controls.styled(header, "card-header", "query-header"), strip, editor);
  }
}
