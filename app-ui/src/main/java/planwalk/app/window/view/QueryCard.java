package planwalk.app.window.view;

import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import planwalk.app.window.editor.SqlEditor;
import planwalk.app.window.parts.Controls;

/** The editor, under its heading and buttons. */
final class QueryCard extends VBox {
  QueryCard(SqlEditor editor, Actions actions) {
    getStyleClass().add("card");
    Button walk = actions.button(Command.WALK, new FontIcon(Feather.PLAY));
    walk.setText(Command.WALK.keyName());
    Button exercise = actions.button(Command.EXERCISE, new FontIcon(Feather.EDIT_3));
    exercise.setText("Exercise");
    HBox header =
        new HBox(
            Controls.label("QUERY", "caption"),
            Controls.spacer(),
            exercise,
            actions.button(Command.OPEN, new FontIcon(Feather.FOLDER)),
            walk);
    Button why = actions.button(Command.SHOW_WHY, new FontIcon(Feather.ALERT_TRIANGLE));
    why.setText("Show me why");
    why.getStyleClass().remove("quiet");
    editor.setShowWhy(why);
    setVgrow(editor, Priority.ALWAYS);
    getChildren().addAll(Controls.styled(header, "card-header"), editor);
  }
}
