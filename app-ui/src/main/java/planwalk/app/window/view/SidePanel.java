package planwalk.app.window.view;

import java.util.List;
import java.util.Locale;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import planwalk.app.window.model.Panels;
import planwalk.app.window.model.Panels.Tab;
import planwalk.app.window.model.Place;
import planwalk.app.window.model.Sheet;
import planwalk.app.window.model.Workbench;
import planwalk.app.window.parts.Controls;
import planwalk.visualizer.timeline.PageCount;
import planwalk.visualizer.timeline.Stage;

/** Under the editor: the plan, the result or the tables. */
final class SidePanel extends VBox {
  private static final double LEAST_HEIGHT = 160;

  private final Workbench workbench;
  private final Actions actions;
  private final HBox header = Controls.styled(new HBox(), "card-header", "tabs");
  private final StackPane pages = new StackPane();

  SidePanel(Workbench workbench, Actions actions) {
    this.workbench = workbench;
    this.actions = actions;
    getStyleClass().addAll("card", "side-panel");
    setMinHeight(LEAST_HEIGHT);
    Panels panels = workbench.panels();
    RowGrid result = new RowGrid(panels.result());
    result.setId("result-grid");
    addTab(Tab.PLAN, "Plan", Command.PLAN, plan());
    addTab(Tab.RESULT, "Result", Command.RESULT, result);
    addTab(Tab.TABLES, "Tables", Command.TABLES, new TableBrowser(workbench));
    ObservableValue<String> size = panels.result().map(Sheet::size);
    header
        .getChildren()
        .addAll(
            Controls.spacer(),
            Controls.shownWhen(isOn(Tab.RESULT), Controls.label(size, "muted")),
            Controls.shownWhen(
                isOn(Tab.RESULT),
                actions.button(Command.ENLARGE, new FontIcon(Feather.MAXIMIZE_2))));
    pages.setMinHeight(0);
    setVgrow(pages, Priority.ALWAYS);
    getChildren().addAll(header, pages);
  }

  private void addTab(Tab tab, String title, Command command, Node page) {
    ToggleButton button =
        Controls.choice(title, command.help(), isOn(tab), () -> actions.perform(command));
    button.setId("tab-" + title.toLowerCase(Locale.ROOT));
    header.getChildren().add(Controls.rigid(Controls.styled(button, "quiet")));
    pages.getChildren().add(Controls.shownWhen(isOn(tab), page));
  }

  private ObservableValue<Boolean> isOn(Tab tab) {
    return workbench.panels().tab().map(tab::equals);
  }

  /** In Rewrite the big picture is already the plan, so the steps take the tree's place. */
  private Node plan() {
    ObservableValue<Boolean> rewriting = workbench.playback().isIn(Stage.REWRITE);
    Node tree =
        Controls.styled(
            new StackPane(Pictures.of("plan-tree", Place::planPicture, workbench)), "tree-frame");
    setVgrow(tree, Priority.ALWAYS);
    Node treeAndCounts = new VBox(tree, pageCounts());
    treeAndCounts.visibleProperty().bind(rewriting.map(is -> !is));
    return new StackPane(
        treeAndCounts, Controls.shownWhen(rewriting, new StepList(workbench.playback())));
  }

  private Node pageCounts() {
    HBox figures = new HBox();
    workbench
        .playback()
        .place()
        .map(place -> place.map(Place::pageCounts).orElse(List.of()))
        .subscribe(
            counts ->
                figures.getChildren().setAll(counts.stream().map(SidePanel::figure).toList()));
    VBox box = new VBox(Controls.label("PAGE I/O", "caption"), figures);
    box.setMinHeight(USE_PREF_SIZE);
    return Controls.shownWhen(
        workbench.playback().isIn(Stage.RUN), Controls.styled(box, "page-counts"));
  }

  private static Node figure(PageCount count) {
    VBox figure =
        new VBox(Controls.label(count.number(), "figure"), Controls.label(count.label(), "muted"));
    figure.setPrefWidth(0);
    HBox.setHgrow(figure, Priority.ALWAYS);
    return figure;
  }
}
