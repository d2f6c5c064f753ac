package planwalk.app.window.view;

import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import planwalk.app.window.model.Comparer;
import planwalk.app.window.parts.Controls;

/** The ways into a comparison. */
final class CompareControls {
  private CompareControls() {}

  static Node menu(Comparer comparer, Actions actions) {
    MenuItem withKept = item("Compare with the kept walk", Command.COMPARE, actions);
    MenuItem forget = new MenuItem("Forget the kept walk");
    forget.setOnAction(_ -> comparer.forget());
    withKept.disableProperty().bind(comparer.hasKept().map(has -> !has));
    forget.disableProperty().bind(withKept.disableProperty());
    MenuButton menu =
        new MenuButton(
            "",
            new FontIcon(Feather.COLUMNS),
            item("Keep for comparison", Command.KEEP, actions),
            withKept,
            item("Compare the editor's last two queries", Command.COMPARE_QUERIES, actions),
            forget);
    menu.setId("compare-menu");
    menu.setTooltip(Controls.tooltip("Compare two plans or two queries"));
    menu.setAccessibleText(menu.getTooltip().getText());
    return Controls.rigid(Controls.styled(menu, "quiet", "no-arrow"));
  }

  /** Appears once there is something to set beside the kept walk. */
  static Node offer(Comparer comparer, ObservableValue<Boolean> hasRoom, Actions actions) {
    Button compare = actions.button(Command.COMPARE, new FontIcon(Feather.COLUMNS));
    compare.setText("Compare");
    return Controls.shownWhen(
        hasRoom.flatMap(room -> comparer.canCompare().map(can -> room && can)), compare);
  }

  private static MenuItem item(String text, Command command, Actions actions) {
    MenuItem item = new MenuItem(text + "  (" + command.keyName() + ")");
    item.setOnAction(_ -> actions.perform(command));
    return item;
  }
}
