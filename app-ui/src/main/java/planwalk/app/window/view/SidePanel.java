package planwalk.app.window.view;

import java.util.Locale;
import java.util.Optional;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import planwalk.app.window.dataview.TablesPage;
import planwalk.app.window.explore.FindBar;
import planwalk.app.window.model.Panels;
import planwalk.app.window.model.Panels.Tab;
import planwalk.app.window.model.Playback;
import planwalk.app.window.model.Review;
import planwalk.app.window.model.Sheet;
import planwalk.app.window.model.Workbench;
import planwalk.app.window.parts.Controls;
import planwalk.app.window.parts.Deferred;
import planwalk.app.window.why.FindingList;
import planwalk.visualizer.timeline.Stage;

/** Under the editor: the plan, the result or the tables, or over them a node's rows. */
final class SidePanel extends StackPane {
  private static final double LEAST_HEIGHT = 160;

  private final Workbench workbench;
  private final Actions actions;
  private final HBox header = Controls.styled(new HBox(), "card-header", "tabs");
  private final StackPane pages = new StackPane();

  SidePanel(Workbench workbench, Actions actions, Node lesson) {
    this.workbench = workbench;
    this.actions = actions;
    getStyleClass().add("side-panel");
    setMinHeight(LEAST_HEIGHT);
    Panels panels = workbench.viewer().panels();
    RowGrid result = new RowGrid(panels.result());
    result.setId("result-grid");
    Controls.shownWhen(
        actions.classroom().isOpen(), addTab(Tab.LESSON, "Lesson", Command.LESSON, lesson));
    addTab(Tab.PLAN, "Plan", Command.PLAN, plan());
    addTab(Tab.RESULT, "Result", Command.RESULT, result.asking(workbench.viewer().rowQuestions()));
    addTab(Tab.TABLES, "Tables", Command.TABLES, tables());
    Review review = workbench.viewer().review();
    FindingList.count(
        addTab(Tab.FINDINGS, "Findings", Command.FINDINGS, new FindingList(review)), review);
    ObservableValue<String> size = panels.result().map(Sheet::size);
    header
        .getChildren()
        .addAll(
            Controls.spacer(),
            Controls.shownWhen(
                isOn(Tab.PLAN), CompareControls.menu(workbench.viewer().comparer(), actions)),
            Controls.shownWhen(
                isOn(Tab.PLAN), actions.button(Command.FIND, new FontIcon(Feather.SEARCH))),
            Controls.shownWhen(isOn(Tab.PLAN), largePlan()),
            Controls.shownWhen(isOn(Tab.RESULT), Controls.label(size, "muted")),
            Controls.shownWhen(
                isOn(Tab.RESULT),
                actions.button(Command.ENLARGE, new FontIcon(Feather.MAXIMIZE_2))));
    pages.setMinHeight(0);
    VBox.setVgrow(pages, Priority.ALWAYS);
    VBox tabs = new VBox(header, pages);
    tabs.visibleProperty().bind(panels.peek().map(Optional::isEmpty));
    getChildren().addAll(Controls.cardGround(), tabs, new Deferred(peek(panels)));
  }

  private Node tables() {
    return new TablesPage(
        actions.rowEditor(),
        new TableBrowser(workbench.viewer().browser(), workbench::place),
        labelled(Command.SCHEMA, Feather.SHARE_2, "Diagram"),
        labelled(Command.EDIT_ROWS, Feather.EDIT_2, "Edit"),
        labelled(Command.MAKE_SMALL, Feather.MINIMIZE_2, "Make it small"),
        Controls.spacer(),
        actions.button(Command.PASTE_TABLE, new FontIcon(Feather.CLIPBOARD)));
  }

  private Button labelled(Command command, Feather icon, String text) {
    Button button = actions.button(command, new FontIcon(icon));
    button.setText(text);
    return button;
  }

  private Node largePlan() {
    Command command = Command.LARGE_PLAN;
    ToggleButton button =
        Controls.choice(
            "",
            command.help(),
            workbench.viewer().explorer().large(),
            () -> actions.perform(command));
    button.setId(command.id());
    button.setAccessibleText(command.help());
    button.setGraphic(new FontIcon(Feather.MAXIMIZE_2));
    return Controls.styled(button, "quiet");
  }

  private Node peek(Panels panels) {
    Button close = Controls.button("close-peek", Feather.X, "Close  (Esc)", panels::closePeek);

    return new SheetView(
        panels.peek(),
        "peek",
        workbench.viewer().rowQuestions(),
        actions.button(Command.ENLARGE, new FontIcon(Feather.MAXIMIZE_2)),
        close);
  }

  private ToggleButton addTab(Tab tab, String title, Command command, Node page) {
    ToggleButton button =
        Controls.choice(title, command.help(), isOn(tab), () -> actions.perform(command));
    Controls.shownWhen(workbench.viewer().panels().isBarred(tab).map(is -> !is), button);
    button.setId("tab-" + title.toLowerCase(Locale.ROOT));
    header.getChildren().add(Controls.rigid(Controls.styled(button, "quiet")));
    pages.getChildren().add(new Deferred(Controls.shownWhen(isOn(tab), page)));
    return button;
  }

  private ObservableValue<Boolean> isOn(Tab tab) {
    return workbench.viewer().panels().tab().map(tab::equals);
  }

  /** The list counts each plan's rows, which may be what a lesson is about to ask. */
  private Node steps() {
    ObservableValue<Boolean> sealed = workbench.viewer().panels().sealed();
    return new StackPane(
        Controls.shownWhen(sealed.map(is -> !is), new StepList(workbench.viewer(), actions)),
        Controls.shownWhen(
            sealed, Controls.label("The steps show once you have answered.", "muted")));
  }

  /** In Rewrite the big picture is already the plan, so the steps take the tree's place. */
  private Node plan() {
    ObservableValue<Boolean> rewriting = workbench.viewer().playback().isIn(Stage.REWRITE);
    Node tree =
        Controls.styled(
            new StackPane(Pictures.ofPlan(workbench, actions.debugger())), "tree-frame");
    VBox.setVgrow(tree, Priority.ALWAYS);
    Playback playback = workbench.viewer().playback();
    Node treeAndCounts =
        new VBox(
            tree,
            Controls.shownWhen(
                playback.isIn(Stage.RUN), new PageCounter(workbench.viewer().gauges())));
    treeAndCounts.visibleProperty().bind(rewriting.map(is -> !is));
    Node ofWalk =
        new StackPane(new Deferred(treeAndCounts), Controls.shownWhen(rewriting, steps()));
    ObservableValue<Boolean> comparing =
        workbench.viewer().comparer().comparison().map(Optional::isPresent);
    Node queries =
        Controls.styled(new StackPane(Pictures.ofComparedQueries(workbench)), "queries-frame");
    StackPane either =
        new StackPane(
            Controls.shownWhen(comparing.map(is -> !is), ofWalk),
            new Deferred(Controls.shownWhen(comparing, queries)));
    either.setMinHeight(0);
    VBox.setVgrow(either, Priority.ALWAYS);
    FindBar search = new FindBar(workbench.viewer().explorer());
    actions.setOnFind(search::takeKeyboard);
    return new VBox(new Deferred(search), either);
  }
}
