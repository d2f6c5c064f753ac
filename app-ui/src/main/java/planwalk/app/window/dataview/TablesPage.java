package planwalk.app.window.dataview;

import java.util.Optional;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import planwalk.app.window.data.RowEditor;
import planwalk.app.window.parts.Controls;

/** The Tables tab: the list of tables under its buttons, or the grid that edits one. */
public final class TablesPage extends StackPane {
  public TablesPage(RowEditor editor, Node list, Node... buttons) {
    ObservableValue<Boolean> editing = editor.grid().map(Optional::isPresent);
    VBox.setVgrow(list, Priority.ALWAYS);
    Node browsing = new VBox(Controls.styled(new HBox(buttons), "table-tools"), list);
    setMinSize(0, 0);
    getChildren()
        .addAll(
            Controls.shownWhen(editing.map(is -> !is), browsing),
            Controls.shownWhen(editing, new RowEditorView(editor)));
  }
}
