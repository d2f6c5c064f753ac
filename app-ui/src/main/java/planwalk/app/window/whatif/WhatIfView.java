package planwalk.app.window.whatif;

import java.util.List;
import java.util.Map;
import java.util.function.Function;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.util.Duration;
import org.kordamp.ikonli.feather.Feather;
import planwalk.app.window.model.WhatIfForm;
import planwalk.app.window.model.Workbench;
import planwalk.app.window.parts.Controls;
import planwalk.planner.walk.Choice;
import planwalk.planner.whatif.Tweak;
import planwalk.visualizer.screen.SceneView;
import planwalk.visualizer.whatif.Supposed;

/** "What if": what can be changed and what has been, beside the plan that follows. */
public final class WhatIfView extends BorderPane {
  private final Workbench workbench;
  private final WhatIfForm form;
  private final TextField frames = new TextField();
  private final MenuButton indexes = menu("what-if-index", "Add an index");
  private final MenuButton joins = menu("what-if-join", "The join to change");
  private final MenuButton algorithms = menu("what-if-algorithm", "Pin an algorithm");
  private final VBox changes = Controls.styled(new VBox(), "changes");
  private final BooleanProperty copied = new SimpleBooleanProperty();
  private final SceneView tree = new SceneView();

  public WhatIfView(Workbench workbench) {
    this.workbench = workbench;
    this.form = workbench.viewer().whatIf();
    getStyleClass().add("what-if");
    setMinHeight(0);
    tree.setId("what-if-plan");
    tree.setOnNodeClicked(form::select);
    workbench.theme().subscribe(tree::setTheme);
    ScrollPane list = new ScrollPane(changes);
    list.setFitToWidth(true);
    list.setMinHeight(0);
    VBox.setVgrow(list, Priority.ALWAYS);
    Label problem = Controls.label(form.problem(), "problem");
    problem.setMinHeight(USE_PREF_SIZE);
    VBox left =
        new VBox(
            controls(),
            Controls.shownWhen(form.problem().map(why -> !why.isEmpty()), problem),
            Controls.label("CHANGES", "caption"),
            list);
    left.setMinHeight(0);
    setLeft(Controls.styled(left, "form"));
    StackPane frame = new StackPane(tree);
    VBox.setVgrow(frame, Priority.ALWAYS);
    setCenter(Controls.styled(new VBox(costs(), frame), "result"));
    setBottom(foot());
    // Drawing a large plan takes time, so the form follows only while it shows.
    form.supposed().when(visibleProperty()).subscribe(now -> now.ifPresent(this::show));
  }

  public void takeKeyboard() {
    frames.requestFocus();
  }

  private void show(Supposed now) {
    copied.set(false);
    frames.setText(now.frames());
    frames.selectAll();
    Controls.fill(
        indexes, now.possibleIndexes(), it -> it.table() + "." + it.column(), form::addIndex);
    indexes.setText("Add one…");
    indexes.setDisable(indexes.getItems().isEmpty());
    Controls.fill(joins, now.joins(), Supposed::name, join -> form.select(join.nodeId()));
    joins.setText(now.join().map(Supposed::name).orElse("The plan has no join"));
    List<Choice.Candidate> candidates =
        now.join().map(Choice.Algorithm::candidates).orElse(List.of());
    Controls.fill(algorithms, candidates, Supposed::offer, it -> form.pin(it.algorithm()));
    algorithms.setText(now.join().map(join -> join.winner().name()).orElse(""));
    changes.getChildren().setAll(now.whatIf().tweaks().stream().map(this::row).toList());
    if (changes.getChildren().isEmpty()) {
      changes
          .getChildren()
          .add(Controls.label("None yet. This is the plan that was chosen.", "muted"));
    }
    tree.show(now.picture(), Duration.ZERO);
  }

  private Node controls() {
    frames.setId("what-if-frames");
    frames.setAccessibleText("Buffer pages");
    frames.setOnAction(_ -> form.setFrames(frames.getText()));
    Button swap =
        action(
            "what-if-swap",
            Feather.REPEAT,
            "Swap",
            "Swap the join's inputs, so that it holds the other side",
            form::swap);
    ObservableValue<Boolean> noJoin =
        form.supposed().map(now -> now.flatMap(Supposed::join).isEmpty());
    List.of(joins, algorithms, swap).forEach(control -> control.disableProperty().bind(noJoin));
    GridPane grid = new GridPane();
    addRow(grid, "Buffer pages", new HBox(frames, Controls.label("Enter tries it", "muted")));
    addRow(grid, "Index", indexes);
    addRow(grid, "Join", joins);
    addRow(grid, "Algorithm", algorithms);
    addRow(
        grid,
        "Holds",
        new HBox(Controls.label(text(Supposed::held), "held"), Controls.spacer(), swap));
    return Controls.styled(grid, "controls");
  }

  private static void addRow(GridPane grid, String name, Node control) {
    GridPane.setHgrow(control, Priority.ALWAYS);
    grid.addRow(grid.getRowCount(), Controls.rigid(Controls.label(name, "setting-name")), control);
  }

  private Node row(Tweak tweak) {
    Button remove =
        Controls.button(
            "", Feather.X, "Take back: " + tweak.description(), () -> form.remove(tweak));

    Label label = Controls.label(tweak.description());
    label.setTooltip(Controls.tooltip(tweak.description()));
    return Controls.styled(new HBox(label, Controls.spacer(), remove), "change");
  }

  private Node costs() {
    return Controls.styled(
        new HBox(
            cost(
                "ESTIMATED COST",
                Supposed::estimated,
                "The sum of the formulas of the joins, sorts and groupings, in pages. Each counts its inputs as read once, even if they come from another operator."),
            cost(
                "PAGES MOVED IN A RUN",
                Supposed::moved,
                "The pages that the whole query really read and wrote.")),
        "costs");
  }

  private Node cost(String heading, Function<Supposed, String> figures, String meaning) {
    Label label = Controls.label(text(figures), "figures");
    label.setTooltip(Controls.tooltip(meaning));
    return new VBox(Controls.label(heading, "caption"), label);
  }

  private Node foot() {
    Button copy =
        action(
            "what-if-copy",
            Feather.COPY,
            "Copy as SQL",
            "Copy the settings, indexes and hints that give this plan",
            () -> copied.set(copy()));
    copy.textProperty().bind(copied.map(is -> is ? "Copied" : "Copy as SQL"));
    Button apply =
        action(
            "what-if-apply",
            Feather.EDIT_3,
            "Apply to the editor",
            "Write the changes into the text and run them. An index is then really made.",
            workbench::applyWhatIf);
    apply.disableProperty().bind(workbench.draft().edited());
    HBox foot =
        new HBox(
            action(
                "what-if-compare",
                Feather.COLUMNS,
                "Compare with the original",
                "The two plans side by side, played on one clock",
                form::compareWithOriginal),
            copy,
            apply,
            Controls.spacer(),
            action(
                "what-if-reset",
                Feather.ROTATE_CCW,
                "Take all back",
                "Go back to the plan that was chosen",
                form::removeAll));
    foot.disableProperty().bind(form.tweaks().map(List::isEmpty));
    return Controls.styled(foot, "questions");
  }

  /** Says whether there was a script to copy. */
  private boolean copy() {
    return form.script()
        .map(
            script ->
                Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, script)))
        .orElse(false);
  }

  private ObservableValue<String> text(Function<Supposed, String> text) {
    return form.supposed().map(now -> now.map(text).orElse(""));
  }

  private static Button action(String id, Feather icon, String text, String help, Runnable action) {
    Button button = Controls.button(id, icon, help, action);
    button.setText(text);
    return button;
  }

  private static MenuButton menu(String id, String purpose) {
    MenuButton menu = new MenuButton();
    menu.setId(id);
    menu.setAccessibleText(purpose);
    menu.setMnemonicParsing(false);
    menu.setMaxWidth(Double.MAX_VALUE);
    return menu;
  }
}
