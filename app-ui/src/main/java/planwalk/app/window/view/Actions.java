package planwalk.app.window.view;

import static planwalk.app.window.debugger.Direction.BACKWARDS;
import static planwalk.app.window.debugger.Direction.FORWARDS;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Button;
import javafx.scene.control.MenuButton;
import javafx.scene.control.TableView;
import javafx.scene.control.TreeView;
import javafx.scene.input.Clipboard;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.stage.FileChooser;
import org.fxmisc.richtext.CodeArea;
import org.jspecify.annotations.Nullable;
import planwalk.app.saved.WalkFile;
import planwalk.app.window.data.OwnData;
import planwalk.app.window.data.RowEditor;
import planwalk.app.window.debugger.Debugger;
import planwalk.app.window.debugger.DebuggerPanel;
import planwalk.app.window.editor.SqlEditor;
import planwalk.app.window.explore.Explorer;
import planwalk.app.window.explore.FindBar;
import planwalk.app.window.help.Finder;
import planwalk.app.window.help.Listings;
import planwalk.app.window.lesson.Classroom;
import planwalk.app.window.model.Inquiries;
import planwalk.app.window.model.Inquiries.Question;
import planwalk.app.window.model.Panels;
import planwalk.app.window.model.Panels.Tab;
import planwalk.app.window.model.Playback;
import planwalk.app.window.model.Player;
import planwalk.app.window.model.Workbench;
import planwalk.app.window.parts.Controls;
import planwalk.app.window.saved.SavedWalks;
import planwalk.app.window.whole.Models;
import planwalk.app.window.why.RowSearchField;
import planwalk.planner.debug.Stride;
import planwalk.visualizer.screen.SceneView;
import planwalk.visualizer.timeline.Stage;

/** Carries out commands, whether they come from a button or a key. */
final class Actions {
  private final Models models;
  private final Workbench workbench;
  private final Debugger debugger;
  private final SavedWalks savedWalks;
  private final OwnData data;
  private final Classroom classroom;
  private final Parent root;
  private final SqlEditor editor;
  private final List<MenuButton> menus = new ArrayList<>();
  private Runnable focusSearch = () -> {};
  private Runnable focusCondition = () -> {};
  private Supplier<Optional<SceneView>> picture = Optional::empty;
  private Runnable showLessons = () -> {};

  /** {@code root} holds the keyboard whenever the user is not typing. */
  Actions(Models models, Parent root, SqlEditor editor) {
    this.models = models;
    this.workbench = models.workbench();
    this.debugger = models.debugger();
    this.savedWalks = models.savedWalks();
    this.data = models.data();
    this.classroom = models.classroom();
    this.root = root;
    this.editor = editor;
  }

  Models models() {
    return models;
  }

  /** Has the list of commands offer a menu's items too. */
  <M extends MenuButton> M listed(M menu) {
    menus.add(menu);
    return menu;
  }

  void setOnPicture(Supplier<SceneView> onShow) {
    picture = () -> Optional.of(onShow.get());
  }

  void setOnFind(Runnable action) {
    focusSearch = action;
  }

  void setOnBreakpoints(Runnable action) {
    focusCondition = action;
  }

  Debugger debugger() {
    return debugger;
  }

  Classroom classroom() {
    return classroom;
  }

  void setOnLessons(Runnable action) {
    showLessons = action;
  }

  Button button(Command command, @Nullable Node graphic) {

    Button button = Controls.button(command.id(), graphic, command.help());
    button.setOnAction(_ -> perform(command));
    if (!command.keepsSecrets()) {
      button.getStyleClass().add("telling");
    }
    return button;
  }

  void keyPressed(KeyEvent event) {
    Node focused = root.getScene().getFocusOwner();
    Command.of(event)
        .filter(command -> command.worksWhileTyping() || !needsKey(focused, event))
        .ifPresent(
            command -> {
              event.consume();
              perform(command);
            });
  }

  /** Hands the keyboard back to the timeline. */
  void stopTyping() {
    root.requestFocus();
  }

  void perform(Command command) {
    Playback playback = workbench.viewer().playback();
    Panels panels = workbench.viewer().panels();
    Inquiries inquiries = workbench.viewer().inquiries();
    Player player = workbench.viewer().player().getValue();
    Explorer explorer = workbench.viewer().explorer();
    if (panels.sealed().getValue() && !command.keepsSecrets()) {
      classroom.refuse();
      return;
    }
    switch (command) {
      case WALK -> {
        stopTyping();
        workbench.run();
      }
      case ESCAPE -> {
        Node focused = root.getScene().getFocusOwner();
        // Leaving the search's field keeps its hits, so that the keys can fold them.
        boolean onlyLeavesEditor =
            (focused instanceof CodeArea
                    || (focused != null && DebuggerPanel.CONDITION_ID.equals(focused.getId()))
                    || (focused != null && focused.getParent() instanceof RowSearchField)
                    || (focused != null && focused.getParent() instanceof FindBar))
                && workbench.activity().getValue().isEmpty();
        stopTyping();
        if (!onlyLeavesEditor && (!workbench.activity().getValue().isEmpty() || !debugger.back())) {
          workbench.escape();
        }
      }
      case EDIT -> {
        debugger.open().set(false);
        editor.takeKeyboard();
      }
      case OPEN -> chooseFile();
      case PASTE_TABLE ->
          data.importer()
              .paste(Objects.requireNonNullElse(Clipboard.getSystemClipboard().getString(), ""));
      case EDIT_ROWS -> data.editor().toggle();
      case MAKE_SMALL -> data.importer().makeSmall();
      case SCHEMA -> workbench.viewer().browser().toggleSchema();
      case SAVE -> {
        stopTyping(); // It keeps a note that is being written.
        savedWalks.save();
      }
      case NOTE -> savedWalks.notes().edit();
      case NEXT_NOTE -> savedWalks.notes().turn(true);
      case PREVIOUS_NOTE -> savedWalks.notes().turn(false);
      case UNDO -> step(true);
      case REDO -> step(false);
      case NEW_TAB -> {
        stopTyping();
        models.tabs().add();
        perform(Command.EDIT);
      }
      case CLOSE_TAB -> models.tabs().close();
      case NEXT_TAB -> models.tabs().turn(1);
      case PREVIOUS_TAB -> models.tabs().turn(-1);
      case PAST_QUERIES ->
          models
              .finder()
              .open(Listings.history(models.tabs().history().all(), models.tabs()::recall));
      case CLEAR_HISTORY -> models.askToClearHistory();
      case RESET -> models.askToReset();
      case COMMANDS -> models.finder().open(Listings.commands(commandLines(), menus));
      case GLOSSARY -> models.finder().open(Listings.glossary());
      case TOUR -> models.tour().next();
      case MOTION -> workbench.preferences().switchMotion();
      case THEME -> workbench.preferences().switchTheme();
      case PLAY -> debugger.stops().togglePlay();
      case FORWARD -> player.forward();
      case BACK -> player.back();
      case NEXT_CHAPTER -> player.nextChapter();
      case PREVIOUS_CHAPTER -> player.previousChapter();
      case FIRST -> player.first();
      case LAST -> player.last();
      case FASTER -> playback.faster();
      case SLOWER -> playback.slower();
      case REWRITE -> playback.enter(Stage.REWRITE);
      case CHOOSE -> playback.enter(Stage.CHOOSE);
      case RUN -> playback.enter(Stage.RUN);
      case LESSONS -> showLessons.run();
      case PRESENT -> classroom.presenter().toggle();
      case LESSON ->
          panels.turnTo(classroom.isOpen().getValue() ? Tab.LESSON : panels.tab().getValue());
      case PLAN -> panels.turnTo(Tab.PLAN);
      case RESULT -> panels.turnTo(Tab.RESULT);
      case TABLES -> panels.turnTo(Tab.TABLES);
      case FINDINGS -> workbench.viewer().review().next();
      case WHY -> workbench.viewer().rowQuestions().askAboutMark();
      case SHOW_WHY -> inquiries.showWhy(workbench.draft().message().getValue());
      case NEXT_ROW -> workbench.viewer().rowQuestions().moveMark(1);
      case PREVIOUS_ROW -> workbench.viewer().rowQuestions().moveMark(-1);
      case ENLARGE -> panels.toggleLarge();
      case NOTATION -> Switches.turn(playback.notation());
      case GRAIN -> Switches.turn(playback.grain());
      case ZOOM_IN -> workbench.viewer().zoomer().zoomIn();
      case ZOOM_OUT -> workbench.viewer().zoomer().zoomOut();
      case OVERVIEW -> workbench.viewer().zoomer().showOverview();
      case BREAKPOINTS -> {
        debugger.open().set(true);
        focusCondition.run();
      }
      case BREAK_HERE -> debugger.toggleOperator();
      case NEXT_BREAKPOINT -> debugger.stops().runToBreakpoint(FORWARDS);
      case PREVIOUS_BREAKPOINT -> debugger.stops().runToBreakpoint(BACKWARDS);
      case TO_NODE -> debugger.stepper().runToNode(FORWARDS);
      case BACK_TO_NODE -> debugger.stepper().runToNode(BACKWARDS);
      case STEP_INTO -> debugger.stepper().step(Stride.INTO, FORWARDS);
      case BACK_INTO -> debugger.stepper().step(Stride.INTO, BACKWARDS);
      case STEP_OVER -> debugger.stepper().step(Stride.OVER, FORWARDS);
      case BACK_OVER -> debugger.stepper().step(Stride.OVER, BACKWARDS);
      case STEP_OUT -> debugger.stepper().step(Stride.OUT, FORWARDS);
      case BACK_OUT -> debugger.stepper().step(Stride.OUT, BACKWARDS);
      case INSPECT -> debugger.state().toggle();
      case NEXT_STORE -> debugger.state().chooseNext();
      case MEASURE -> workbench.viewer().meter().toggle();
      case WATCH -> inquiries.watch();
      case NEXT_NODE -> inquiries.moveToNode(1);
      case PREVIOUS_NODE -> inquiries.moveToNode(-1);
      case NEXT_LANE -> inquiries.moveToLane(1);
      case PREVIOUS_LANE -> inquiries.moveToLane(-1);
      case HISTORY -> inquiries.ask(Question.HISTORY);
      case TRAP -> inquiries.ask(Question.TRAP);
      case CALCITE -> inquiries.ask(Question.CALCITE);
      case BOTH_SEMANTICS -> inquiries.ask(Question.SEMANTICS);
      case RUN_ALL -> workbench.viewer().trials().toggle();
      case WATCH_LOSER -> workbench.viewer().trials().watchNextLoser();
      case WHAT_IF -> workbench.viewer().whatIf().toggle();
      case KEEP -> workbench.keep();
      case COMPARE -> workbench.compare();
      case COMPARE_QUERIES -> {
        stopTyping();
        workbench.compareLastTwo();
      }
      case FIND -> {
        if (!RowSearchField.takeKeyboardIn(root)) {
          workbench.viewer().find();
          focusSearch.run();
        }
      }
      case FOLD -> explorer.toggleFold();
      case UNFOLD_ALL -> explorer.unfoldAll();
      case EXTENT -> picture.get().ifPresent(SceneView::turnExtent);
      case LARGER -> picture.get().ifPresent(view -> view.zoomBy(1));
      case SMALLER -> picture.get().ifPresent(view -> view.zoomBy(-1));
      case USUAL_SIZE -> picture.get().ifPresent(view -> view.setZoom(1));
      case LARGE_PLAN -> {
        panels.closeAside();
        explorer.toggleLarge();
      }
      case EXERCISE -> {
        playback.pause();
        panels.openExerciseForm();
      }
    }
  }

  private List<Finder.Line> commandLines() {
    return Arrays.stream(Command.values())
        .map(it -> new Finder.Line(it.purpose(), "", it.keyNames(), Optional.of(() -> perform(it))))
        .toList();
  }

  /** Undoes or redoes in the open grid, or else among the notes, or else in the editor. */
  private void step(boolean back) {
    if (data.editor().grid().getValue().isPresent()) {
      data.editor().step(back);
    } else if (!savedWalks.notes().step(back)) {
      editor.step(back);
    }
  }

  /** Text takes every key. Any other control takes its own only if the user tabbed to it. */
  private static boolean needsKey(Node focused, KeyEvent event) {
    if (Controls.takesText(focused)) {
      return true;
    }
    boolean scrolls = focused instanceof TreeView || focused instanceof TableView;
    return focused != null
        && focused.isFocusVisible()
        && (event.getCode() == KeyCode.SPACE || (scrolls && event.getCode().isNavigationKey()));
  }

  private void chooseFile() {
    FileChooser chooser = new FileChooser();
    chooser.setTitle("Open SQL, data, a saved walk or a lesson");
    chooser
        .getExtensionFilters()
        .add(
            new FileChooser.ExtensionFilter(
                "SQL, data, saved walk or lesson",
                "*.md",
                "*.planwalk",
                "*.sql",
                "*.csv",
                "*.tsv",
                "*.gz",
                "*.parquet"));
    List<File> files = chooser.showOpenMultipleDialog(root.getScene().getWindow());
    if (files != null) {
      open(files.stream().map(File::toPath).toList());
    }
  }

  void open(List<Path> paths) {
    if (paths.size() == 1 && Classroom.isLesson(paths.getFirst())) {
      classroom.open(paths.getFirst());
      return;
    }
    if (classroom.isOpen().getValue() && !paths.isEmpty()) {
      classroom.close(); // What is loaded belongs with the user's own tables.
    }
    if (paths.size() == 1 && WalkFile.isWalk(paths.getFirst())) {
      savedWalks.open(paths.getFirst());
    } else if (!paths.isEmpty()) {
      data.importer().open(paths);
    }
  }

  RowEditor rowEditor() {
    return data.editor();
  }
}
