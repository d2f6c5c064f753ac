package planwalk.app.window.view;

import java.util.Optional;
import javafx.animation.PauseTransition;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.util.Duration;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import planwalk.app.window.model.Place;
import planwalk.app.window.model.Sheet;
import planwalk.app.window.model.Workbench;
import planwalk.app.window.parts.Controls;
import planwalk.visualizer.screen.SceneView;
import planwalk.visualizer.story.Caption;
import planwalk.visualizer.story.Glossary;

/** The big picture, or rows in its place, and over either the progress of slow work. */
final class PictureCard extends StackPane {
  /** Work that ends sooner than this shows no progress, which would only flicker. */
  private static final Duration PATIENCE = Duration.millis(250);

  private final Workbench workbench;
  private final SceneView view;

  PictureCard(Workbench workbench, Actions actions) {
    this.workbench = workbench;
    this.view = Pictures.of("picture", Place::picture, workbench);
    getStyleClass().add("card");
    setMinSize(0, 0);
    ObservableValue<Optional<Sheet>> large = workbench.panels().large();
    Node picture = picture();
    picture.visibleProperty().bind(large.map(Optional::isEmpty));
    Node rows = rows(large.map(sheet -> sheet.orElse(Sheet.EMPTY)));
    getChildren()
        .addAll(
            picture, Controls.shownWhen(large.map(Optional::isPresent), rows), progress(actions));
  }

  /**
   * Lets the picture have a key, such as one that zooms, although it does not hold the keyboard.
   */
  void offer(KeyEvent event) {
    if (event.isShortcutDown() && !event.getTarget().equals(view)) {
      view.fireEvent(event.copyFor(view, view));
    }
  }

  private Node picture() {
    ObservableValue<Optional<Caption>> caption =
        workbench.playback().place().map(place -> place.map(Place::caption));
    Label title =
        Controls.label(
            caption.map(now -> now.map(Caption::title).orElse("Type a query to walk")),
            "picture-title");
    title.setId("title");
    title.tooltipProperty().bind(title.textProperty().map(PictureCard::explained));
    ObservableValue<Boolean> stale = workbench.stale();
    Label note =
        Controls.label(caption.map(now -> now.map(Caption::note).orElse("")), "code", "muted");
    Label warning =
        Controls.label("The text has changed · " + Command.WALK.keyName() + " walks it", "badge");
    HBox header =
        new HBox(
            title,
            Controls.spacer(),
            Controls.shownWhen(stale.map(is -> !is), Controls.rigid(note)),
            Controls.shownWhen(stale, Controls.rigid(warning)));
    return under(header, Controls.styled(new StackPane(view), "picture-frame"));
  }

  /** The whole of a title, which may have been cut short, and what its terms mean. */
  private static Tooltip explained(String title) {
    String terms = Glossary.explain(title);
    return Controls.tooltip(terms == null ? title : title + "\n\n" + terms);
  }

  private Node rows(ObservableValue<Sheet> sheet) {
    Button close =
        Controls.button("close-rows", new FontIcon(Feather.X), "Back to the picture  (Esc)");
    close.setOnAction(_ -> workbench.panels().showPicture());
    HBox header =
        new HBox(
            Controls.label(sheet.map(Sheet::title), "picture-title"),
            Controls.label(sheet.map(Sheet::size), "muted"),
            Controls.spacer(),
            close);
    RowGrid grid = new RowGrid(sheet);
    grid.setId("large-grid");
    return under(header, grid);
  }

  private static Node under(HBox header, Node content) {
    VBox.setVgrow(content, Priority.ALWAYS);
    return new VBox(Controls.styled(header, "picture-header"), content);
  }

  private Node progress(Actions actions) {
    Button cancel = new Button(Command.ESCAPE.help());
    cancel.setId("cancel");
    cancel.setOnAction(_ -> actions.perform(Command.ESCAPE));
    ProgressBar bar = new ProgressBar();
    VBox box = new VBox(Controls.label(workbench.activity().map(what -> what + "…")), bar, cancel);
    box.setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
    StackPane veil =
        new StackPane(
            Controls.styled(new StackPane(), "veil"), Controls.styled(box, "card", "progress-box"));
    // An indeterminate bar animates even while it is hidden.
    bar.progressProperty()
        .bind(
            Bindings.when(veil.visibleProperty())
                .then(ProgressBar.INDETERMINATE_PROGRESS)
                .otherwise(0));
    PauseTransition patience = new PauseTransition(PATIENCE);
    patience.setOnFinished(_ -> veil.setVisible(true));
    workbench
        .activity()
        .subscribe(
            what -> {
              if (what.isEmpty()) {
                patience.stop();
                veil.setVisible(false);
              } else if (workbench.playback().place().getValue().isEmpty()) {
                veil.setVisible(true);
              } else {
                patience.play();
              }
            });
    return veil;
  }
}
