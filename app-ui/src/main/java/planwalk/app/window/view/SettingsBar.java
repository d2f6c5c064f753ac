package planwalk.app.window.view;

import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.scene.control.Button;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import org.controlsfx.control.PopOver;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import planwalk.app.window.model.Workbench;
import planwalk.app.window.parts.Controls;
import planwalk.planner.choose.AlgorithmNames;
import planwalk.planner.settings.JoinStrategy;
import planwalk.planner.settings.Setting;

/** A control for every setting: the three that a class changes most, and the rest in a pop-over. */
final class SettingsBar extends HBox {
  private static final PseudoClass PINNED = PseudoClass.getPseudoClass("pinned");
  private static final List<Setting> INLINE =
      List.of(Setting.BUFFER_PAGES, Setting.ROWS_PER_PAGE, Setting.JOIN_STRATEGY);

  private static final double POP_OVER_GAP = 8;

  private final Workbench workbench;
  private final Actions actions;

  /** None until it is first opened. */
  private @Nullable PopOver popOver;

  SettingsBar(Workbench workbench, Actions actions) {
    this.workbench = workbench;
    this.actions = actions;
    getStyleClass().add("settings-bar");
    for (Setting setting : INLINE) {
      String name = setting == Setting.JOIN_STRATEGY ? "Join" : title(setting);
      Label label = Controls.label(name, "muted");
      if (setting == Setting.JOIN_STRATEGY) {
        // An algorithm's name speaks for itself, and needs the room.
        label
            .visibleProperty()
            .bind(workbench.settings().map(it -> it.show(setting).equals("auto")));
        label.managedProperty().bind(label.visibleProperty());
      }
      getChildren().addAll(label, control(setting));
    }
    FontIcon sliders = new FontIcon(Feather.SLIDERS);
    Button more = Controls.button("settings", sliders, "More settings");
    // Workers change every picture, so their number shows although its control is out of sight.
    workbench
        .settings()
        .subscribe(
            settings -> {
              boolean several = settings.workers() > 1;
              more.setText(several ? "W = " + settings.workers() : "");
              more.setGraphic(several ? null : sliders);
              more.pseudoClassStateChanged(PINNED, several);
            });
    more.setOnAction(_ -> togglePopOver(more));
    getChildren().add(more);
  }

  private void togglePopOver(Button more) {
    if (popOver == null) {
      popOver = newPopOver();
    }
    if (popOver.isShowing()) {
      popOver.hide();
    } else {
      popOver.show(more, -POP_OVER_GAP);
    }
  }

  private PopOver newPopOver() {
    GridPane grid = Controls.styled(new GridPane(), "more-settings");
    for (Setting setting : Setting.values()) {
      if (!INLINE.contains(setting)) {
        grid.addRow(
            grid.getRowCount(),
            Controls.label(title(setting), "setting-name"),
            control(setting),
            Controls.label(setting.meaning(), "muted"));
      }
    }
    PopOver popOver = new PopOver(grid);
    popOver.setArrowLocation(PopOver.ArrowLocation.TOP_RIGHT);
    popOver.setArrowSize(0);
    popOver.setCornerRadius(0);
    popOver.setDetachable(false);
    popOver.setAnimated(false);
    popOver.setConsumeAutoHidingEvents(false);
    // A focused menu button would keep Esc to itself.
    grid.addEventFilter(
        KeyEvent.KEY_PRESSED,
        event -> {
          if (event.getCode() == KeyCode.ESCAPE) {
            popOver.hide();
          }
        });
    return popOver;
  }

  private Control control(Setting setting) {
    ObservableValue<String> value = workbench.settings().map(settings -> settings.show(setting));
    Control control = setting.choices().isEmpty() ? field(setting, value) : menu(setting, value);
    control.setId(setting.sqlName());
    control.setAccessibleText(title(setting));
    Controls.explainOnHover(control, setting.sqlName() + ": " + setting.meaning());
    return Controls.styled(control, "setting");
  }

  private Control field(Setting setting, ObservableValue<String> value) {
    TextField field = new TextField();
    value.subscribe(shown -> field.setText(shown));
    Runnable commit =
        () -> {
          workbench.set(setting, field.getText());
          field.setText(value.getValue());
        };
    field.setOnAction(
        _ -> {
          commit.run();
          actions.stopTyping();
        });
    field
        .focusedProperty()
        .subscribe(
            (_, focused) -> {
              if (!focused) {
                commit.run();
              }
            });
    return field;
  }

  private Control menu(Setting setting, ObservableValue<String> value) {
    MenuButton menu = new MenuButton();
    Function<String, String> label =
        setting == Setting.JOIN_STRATEGY ? SettingsBar::algorithm : SettingsBar::words;
    menu.textProperty().bind(value.map(label));
    Controls.fill(menu, setting.choices(), label, choice -> workbench.set(setting, choice));
    if (setting == Setting.JOIN_STRATEGY) {
      value.subscribe(strategy -> menu.pseudoClassStateChanged(PINNED, !strategy.equals("auto")));
    }
    return menu;
  }

  /** A strategy goes by the name that the plan gives its algorithm. */
  private static String algorithm(String strategy) {
    return JoinStrategy.valueOf(strategy.toUpperCase(Locale.ROOT))
        .pin()
        .map(pin -> AlgorithmNames.of(pin).label())
        .orElse(strategy);
  }

  private static String title(Setting setting) {
    String words = words(setting.sqlName());
    return words.substring(0, 1).toUpperCase(Locale.ROOT) + words.substring(1);
  }

  private static String words(String name) {
    return name.replace('_', ' ');
  }
}
