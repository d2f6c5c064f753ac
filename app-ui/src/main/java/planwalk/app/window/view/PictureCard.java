package planwalk.app.window.view;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.property.DoubleProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import planwalk.app.window.debugger.StateBrowser;
import planwalk.app.window.debugger.StateView;
import planwalk.app.window.exercise.ExerciseForm;
import planwalk.app.window.model.Aside;
import planwalk.app.window.model.Comparer;
import planwalk.app.window.model.Message;
import planwalk.app.window.model.Panels;
import planwalk.app.window.model.Place;
import planwalk.app.window.model.Playback;
import planwalk.app.window.model.Workbench;
import planwalk.app.window.parts.Controls;
import planwalk.app.window.parts.Deferred;
import planwalk.app.window.whatif.WhatIfView;
import planwalk.executor.error.SqlState;
import planwalk.planner.outline.Words;
import planwalk.visualizer.rewrite.Notation;
import planwalk.visualizer.screen.SceneView;
import planwalk.visualizer.story.Caption;
import planwalk.visualizer.story.Glossary;
import planwalk.visualizer.timeline.Stage;

/** The big picture, or an aside in its place, and over either the progress of slow work. */
final class PictureCard extends StackPane {
  private final Workbench workbench;
  private final Actions actions;
  private final Playback playback;
  private final Panels panels;
  private final SceneView momentView;
  private final SceneView answerView;
  private final SceneView comparisonView;

  PictureCard(Workbench workbench, Actions actions) {
    this.workbench = workbench;
    this.actions = actions;
    this.playback = workbench.viewer().playback();
    this.panels = workbench.viewer().panels();
    this.momentView = Pictures.ofMoment(workbench, actions.debugger());
    this.answerView = Pictures.ofAnswers(workbench);
    this.comparisonView = Pictures.ofComparison(workbench);
    getChildren().add(Controls.cardGround());
    setMinSize(0, 0);
    actions.setOnPicture(this::viewOnShow);
    DoubleProperty zoom = workbench.preferences().zoom();
    momentView.setOnZoomed(zoom::set);
    zoom.subscribe(
        factor -> {
          if (factor.doubleValue() != momentView.zoom()) {
            momentView.setZoom(factor.doubleValue());
          }
        });
    Node rows =
        new SheetView(
            panels.aside(Aside.Rows.class).map(aside -> aside.map(Aside.Rows::sheet)),
            "large-rows",
            workbench.viewer().rowQuestions(),
            close());
    getChildren()
        .addAll(
            pictures(),
            new Deferred(rows),
            new Deferred(exercise()),
            new Deferred(whatIf()),
            new Deferred(engineState()),
            new Veil(workbench, actions));
  }

  private Node engineState() {
    StateBrowser state = actions.debugger().state();
    Button close = Controls.button("close-state", Feather.X, "Close  (Esc)", state::toggle);

    return new StateView(state, new RowGrid(state.sheet()), close);
  }

  private SceneView viewOnShow() {
    return Stream.of(answerView, comparisonView)
        .filter(Node::isVisible)
        .findAny()
        .orElse(momentView);
  }

  /** The moment and the answers about it share a title line and the questions below. */
  private Node pictures() {
    ObservableValue<Boolean> plain = panels.aside().map(Optional::isEmpty);
    ObservableValue<Boolean> answering =
        panels.aside(Aside.Exhibited.class).map(Optional::isPresent);
    ObservableValue<Boolean> rewriting = playback.isIn(Stage.REWRITE);
    Comparer comparer = workbench.viewer().comparer();
    comparisonView.visibleProperty().bind(comparer.comparison().map(Optional::isPresent));
    BooleanBinding isAside = answerView.visibleProperty().or(comparisonView.visibleProperty());
    momentView.visibleProperty().bind(plain);
    answerView.visibleProperty().bind(answering);
    Node notations =
        Switches.of(
            Command.NOTATION, List.of(Notation.values()), Notation::label, playback.notation());
    HBox header =
        new HBox(
            wayBack(),
            supposing(),
            allWorkers(),
            title(),
            Controls.spacer(),
            remark(),
            Controls.shownWhen(plain.flatMap(is -> rewriting.map(now -> is && now)), notations),
            nextLane(),
            zoomButtons(),
            CompareControls.offer(comparer, plain, actions),
            Controls.shownWhen(isAside, close()));
    VBox pictures =
        under(
            header,
            Controls.styled(
                new StackPane(momentView, new Deferred(answerView), new Deferred(comparisonView)),
                "picture-frame"));
    pictures
        .getChildren()
        .add(
            Controls.shownWhen(
                unlessSealed(
                    panels
                        .aside()
                        .flatMap(aside -> rewriting.map(now -> now && isAboutTheStep(aside)))),
                new QuestionBar(
                    workbench.viewer().inquiries(), momentView.visibleProperty(), actions)));
    pictures
        .getChildren()
        .add(
            Controls.shownWhen(
                unlessSealed(
                    plain.flatMap(is -> playback.isIn(Stage.CHOOSE).map(now -> is && now))),
                new ChooseBar(
                    workbench.viewer().trials(), workbench.viewer().inquiries(), actions)));
    pictures.visibleProperty().bind(momentView.visibleProperty().or(isAside));
    return pictures;
  }

  /** What a waiting question withholds is not offered. */
  private ObservableValue<Boolean> unlessSealed(ObservableValue<Boolean> wanted) {
    return panels.sealed().flatMap(isSealed -> wanted.map(is -> is && !isSealed));
  }

  private static boolean isAboutTheStep(Optional<Aside> aside) {
    return aside.isEmpty() || aside.get() instanceof Aside.Answer;
  }

  private Node title() {
    Label title =
        Controls.label(
            workbench
                .draft()
                .message()
                .map(PictureCard::whyEmpty)
                .flatMap(
                    empty ->
                        workbench
                            .viewer()
                            .caption()
                            .map(now -> now.map(Caption::title).orElse(empty))),
            "picture-title");
    title.setId("title");
    title.setTooltip(Controls.tooltip(""));
    title.getTooltip().textProperty().bind(title.textProperty().map(PictureCard::explained));
    return title;
  }

  private static String whyEmpty(Message message) {
    if (!(message instanceof Message.Problem problem)) {
      return "Type a query, and " + Command.WALK.keyName() + " walks it";
    }
    return problem.error().state() == SqlState.QUERY_CANCELED
        ? "Cancelled, so there is nothing to walk"
        : "Nothing to walk until the error is fixed";
  }

  /** The caption's note, unless the walk is not of the editor's text, which matters more. */
  private Node remark() {
    ObservableValue<Boolean> stale = workbench.stale();
    ObservableValue<String> note =
        workbench.viewer().caption().map(now -> now.map(Caption::note).orElse(""));
    Label warning =
        Controls.label("The text has changed · " + Command.WALK.keyName() + " walks it", "badge");
    HBox remark =
        new HBox(
            Controls.shownWhen(stale.map(is -> !is), Controls.label(note, "code", "muted")),
            Controls.shownWhen(stale, warning));
    remark.setAlignment(Pos.CENTER_RIGHT);
    return Controls.rigid(remark);
  }

  private Node wayBack() {
    Button back =
        Controls.button(
            "way-back", new FontIcon(Feather.ARROW_LEFT), "Back to the query's own walk  (Esc)");
    back.textProperty().bind(playback.watched().map(name -> "Watching " + name));
    back.setOnAction(_ -> playback.stopWatching());
    return Controls.shownWhen(playback.origin().map(Optional::isPresent), back);
  }

  private Node allWorkers() {
    Button back =
        Controls.button(
            "all-workers",
            Feather.ARROW_LEFT,
            "Back to all the workers  (Esc)",
            playback::closeLane);
    back.setText("All");

    return Controls.shownWhen(
        placeIs(place -> place.timeline().lane().isPresent()), Controls.rigid(back));
  }

  private Node nextLane() {
    Button next = actions.button(Command.NEXT_LANE, new FontIcon(Feather.SERVER));
    next.textProperty()
        .bind(
            placeIs(place -> place.timeline().lane().isPresent())
                .map(open -> open ? "Next" : "Open a lane"));
    return Controls.shownWhen(
        placeIs(Place::hasLanes), Controls.rigid(Controls.styled(next, "quiet")));
  }

  private Node zoomButtons() {
    HBox buttons =
        new HBox(
            Controls.styled(
                actions.button(Command.ZOOM_OUT, new FontIcon(Feather.ZOOM_OUT)), "quiet"),
            Controls.styled(
                actions.button(Command.ZOOM_IN, new FontIcon(Feather.ZOOM_IN)), "quiet"));
    buttons.setAlignment(Pos.CENTER);
    ObservableValue<Boolean> showsRun =
        panels.aside().map(now -> now.isEmpty() || now.get() instanceof Aside.Zoomed);
    return Controls.shownWhen(
        showsRun.flatMap(is -> playback.isIn(Stage.RUN).map(runs -> is && runs)),
        Controls.rigid(buttons));
  }

  private ObservableValue<Boolean> placeIs(Predicate<Place> test) {
    return playback.place().map(place -> place.filter(test).isPresent());
  }

  /** Says that the walk on show is not the text's own, and leads to the changes. */
  private Node supposing() {
    ObservableValue<Integer> changes = workbench.viewer().whatIf().tweaks().map(List::size);
    Button button = actions.button(Command.WHAT_IF, new FontIcon(Feather.TOOL));
    button.setId("supposing");
    button.textProperty().bind(changes.map(count -> "What if · " + Words.count(count, "change")));
    return Controls.shownWhen(changes.map(count -> count > 0), button);
  }

  /** The whole of a title, which may have been cut short, and what its terms mean. */
  private static String explained(String title) {
    String terms = Glossary.explain(title);
    return terms == null ? title : title + "\n\n" + terms;
  }

  private Node exercise() {
    ExerciseView form = new ExerciseView(workbench.exerciseForm(), actions);
    return form(Aside.Form.class, ExerciseForm.CAPTION.title(), form, form::takeKeyboard);
  }

  private Node whatIf() {
    WhatIfView form = new WhatIfView(workbench);
    return form(Aside.WhatIf.class, "What if…", form, form::takeKeyboard);
  }

  private Node form(Class<? extends Aside> kind, String title, Node form, Runnable takeKeyboard) {
    HBox header = new HBox(Controls.label(title, "picture-title"), Controls.spacer(), close());
    Node page =
        Controls.shownWhen(panels.aside(kind).map(Optional::isPresent), under(header, form));
    form.visibleProperty().bind(page.visibleProperty());
    page.visibleProperty()
        .subscribe(
            (_, shown) -> {
              if (shown) {
                // Any sooner, and the key that opened the form would be typed into it.
                Platform.runLater(takeKeyboard);
              }
            });
    return page;
  }

  private Button close() {
    return Controls.button("close", Feather.X, "Back to the picture  (Esc)", panels::closeAside);
  }

  private static VBox under(HBox header, Node content) {
    VBox.setVgrow(content, Priority.ALWAYS);
    return new VBox(Controls.styled(header, "picture-header"), content);
  }
}
