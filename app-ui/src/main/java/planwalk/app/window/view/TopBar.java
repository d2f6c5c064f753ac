package planwalk.app.window.view;

import java.util.Locale;
import javafx.application.Platform;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.OverrunStyle;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import planwalk.app.window.export.ExportMenu;
import planwalk.app.window.export.Exporter;
import planwalk.app.window.export.SystemDesktop;
import planwalk.app.window.lessonview.LessonMenu;
import planwalk.app.window.model.Workbench;
import planwalk.app.window.parts.Controls;
import planwalk.app.window.saved.Notes;
import planwalk.lessons.Example;
import planwalk.visualizer.scene.Theme;
import planwalk.visualizer.timeline.Stage;

/** What to look at: the dataset, an example, the stage and the settings. */
final class TopBar extends HBox {
  private static final double NARROWEST_DATASET_NAME = 100;
  private static final double WIDEST_DATASET_NAME = 150;

  /** Any narrower, and the menus need the room. */
  private static final double WIDTH_FOR_BRAND = 1400;

  private final Workbench workbench;
  private final Actions actions;

  TopBar(Workbench workbench, Notes notes, Actions actions) {
    this.workbench = workbench;
    this.actions = actions;
    getStyleClass().add("top-bar");
    FontIcon themeIcon = new FontIcon();
    workbench
        .theme()
        .subscribe(
            theme -> themeIcon.setIconCode(theme == Theme.DARK ? Feather.SUN : Feather.MOON));
    ObservableValue<Boolean> isOwn = actions.classroom().isOpen().map(is -> !is);
    LessonMenu lessons = new LessonMenu(actions.classroom());
    lessons.setTooltip(Controls.tooltip(Command.LESSONS.help()));
    actions.setOnLessons(lessons::open);
    SettingsBar settings = new SettingsBar(workbench, actions);
    MenuButton export =
        new ExportMenu(new Exporter(workbench, notes, new SystemDesktop(this), Platform::runLater));
    settings.setMaxHeight(USE_PREF_SIZE);
    settings.disableProperty().bind(workbench.viewer().panels().sealed());
    export.disableProperty().bind(workbench.viewer().panels().sealed());
    getChildren()
        .addAll(
            Controls.shownWhen(
                widthProperty().greaterThanOrEqualTo(WIDTH_FOR_BRAND),
                Controls.rigid(Controls.label("Planwalk", "brand"))),
            Controls.shownWhen(isOwn, actions.listed(datasets())),
            Controls.shownWhen(
                isOwn.flatMap(is -> workbench.examples().map(all -> is && !all.isEmpty())),
                actions.listed(examples())),
            actions.listed(lessons),
            Controls.spacer(),
            stages(),
            Controls.spacer(),
            Controls.rigid(settings),
            actions.listed(export),
            new HelpMenu(workbench.preferences(), actions),
            actions.button(Command.THEME, themeIcon));
  }

  private MenuButton datasets() {
    MenuButton menu = new MenuButton();
    menu.setId("dataset");
    menu.setAccessibleText("Dataset");
    menu.accessibleHelpProperty().bind(workbench.dataset());
    menu.setMnemonicParsing(false);
    // A file's name can be any length, and must not push the window's right edge out of view.
    menu.setMinWidth(NARROWEST_DATASET_NAME);
    menu.setMaxWidth(WIDEST_DATASET_NAME);
    // Its end may be all that tells it from another: "university 2".
    menu.setTextOverrun(OverrunStyle.CENTER_ELLIPSIS);
    workbench
        .credit()
        .subscribe(credit -> menu.setTooltip(credit.isEmpty() ? null : Controls.tooltip(credit)));
    menu.textProperty().bind(workbench.dataset());
    workbench
        .datasets()
        .subscribe(
            names -> {
              Controls.fill(menu, names, name -> name, workbench::chooseDataset);
              MenuItem reset = new MenuItem(Command.RESET.help());
              reset.setOnAction(_ -> actions.perform(Command.RESET));
              menu.getItems().addAll(new SeparatorMenuItem(), reset);
            });
    return menu;
  }

  private MenuButton examples() {
    MenuButton menu = new MenuButton("Examples");
    menu.setId("examples");
    workbench
        .examples()
        .subscribe(
            examples -> Controls.fill(menu, examples, Example::title, workbench::chooseExample));
    return Controls.rigid(menu);
  }

  private Node stages() {
    HBox pills = new HBox(7);
    pills.setId("stages");
    pills.setMaxHeight(USE_PREF_SIZE);
    pills.setAlignment(Pos.CENTER);
    for (Stage stage : Stage.values()) {
      Command command = Command.of(stage);
      ToggleButton pill =
          Controls.choice(
              command.keyName() + "  " + stage.label(),
              command.help(),
              workbench.viewer().playback().isIn(stage),
              () -> actions.perform(command));
      pill.setId("stage-" + stage.name().toLowerCase(Locale.ROOT));
      pills.getChildren().add(Controls.styled(pill, "pill"));
    }
    return pills;
  }
}
