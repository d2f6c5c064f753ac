package planwalk.app.window;

import static java.util.concurrent.TimeUnit.MINUTES;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.input.KeyCode;
import javafx.scene.text.Text;
import javafx.stage.Stage;
import org.fxmisc.richtext.CodeArea;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.api.FxRobot;
import org.testfx.api.FxToolkit;
import org.testfx.util.WaitForAsyncUtils;
import planwalk.app.window.model.Panels;
import planwalk.app.window.model.Place;
import planwalk.app.window.model.Playback;
import planwalk.app.window.model.Workbench;
import planwalk.app.window.whole.Models;
import planwalk.datasets.TypeChoices;
import planwalk.lessons.Examples;
import planwalk.visualizer.rewrite.Notation;
import planwalk.visualizer.screen.SceneView;
import planwalk.visualizer.story.Grain;

/** Opens the window at its smallest size, works it as a user would and reads what it shows. */
abstract class WindowDriver extends FxRobot {
  static Models models;
  static Workbench workbench;

  /** Where the file choosers point, and where progress in lessons is kept. */
  static Path home;

  static {
    // The pointer jumps, and does not glide.
    System.setProperty("testfx.robot.move_max_count", "1");
  }

  /** One window serves all of a class's tests, as it takes longer to open than most take to run. */
  @BeforeAll
  static void openWindow(@TempDir Path folder) throws Exception {
    home = folder;
    FxToolkit.registerPrimaryStage();
    models = read(() -> open(folder));
    workbench = models.workbench();
    WaitForAsyncUtils.waitFor(2, MINUTES, () -> read(models.tour().stop()::getValue).isPresent());
    WaitForAsyncUtils.asyncFx(models.tour()::end).get();
  }

  /** Shows a window that keeps its state in this folder. */
  static Models open(Path folder) {
    Models opened = Models.of(Platform::runLater, folder, new PresetChooser(folder));
    Stage stage = new Stage();
    var noArguments = new WindowOptions(null, List.of(), TypeChoices.NONE, null, Map.of(), null);
    Window.fill(stage, noArguments, opened, 1280, 720);
    stage.show();
    return opened;
  }

  @BeforeEach
  void startFromTheFirstExample() throws Exception {
    settle();
    interact(
        () -> {
          workbench.chooseDataset(Examples.firstLaunch().dataset());
          workbench.chooseExample(Examples.firstLaunch());
          editor().getScene().getRoot().requestFocus();
        });
    settle();
    interact(
        () -> {
          Playback playback = workbench.viewer().playback();
          playback.enter(planwalk.visualizer.timeline.Stage.REWRITE);
          playback.notation().set(Notation.TREE);
          playback.grain().set(Grain.ROW);
          workbench.viewer().panels().turnTo(Panels.Tab.PLAN);
          // Tweens are slow to paint without a graphics card, and at the top speed they are brief.
          IntStream.range(0, 3).forEach(_ -> playback.faster());
        });
  }

  @AfterEach
  void checkForExceptions() throws Throwable {
    WaitForAsyncUtils.checkException();
  }

  @AfterAll
  static void closeWindow() throws Exception {
    WaitForAsyncUtils.asyncFx(workbench.viewer().playback()::pause).get();
    FxToolkit.cleanupStages();
    models.keeper().awaitClosing(); // Its folder is about to be deleted.
  }

  /** Replaces the editor's text in one go, which is far quicker than a key at a time. */
  void paste(String sql) {
    push(KeyCode.CONTROL, KeyCode.E);
    interact(() -> editor().replaceText(sql));
  }

  void walk() throws Exception {
    push(KeyCode.CONTROL, KeyCode.ENTER);
    settle();
  }

  void settle() throws Exception {
    await(() -> workbench.activity().getValue().isEmpty());
  }

  void await(Callable<Boolean> condition) throws Exception {
    WaitForAsyncUtils.waitFor(2, MINUTES, () -> read(condition));
    WaitForAsyncUtils.waitForFxEvents();
  }

  CodeArea editor() {
    return lookup("#sql").query();
  }

  String sql() throws Exception {
    return read(() -> editor().getText());
  }

  /** The characters of the editor that have a style class. */
  String marked(String styleClass) throws Exception {
    return read(
        () -> {
          String sql = editor().getText();
          StringBuilder marked = new StringBuilder();
          for (int i = 0; i < sql.length(); i++) {
            if (editor().getStyleOfChar(i).contains(styleClass) && sql.charAt(i) != '\n') {
              marked.append(sql.charAt(i));
            }
          }
          return marked.toString();
        });
  }

  /** All the text that shows in a part of the window. */
  String shown(String selector) throws Exception {
    return String.join("", texts(selector));
  }

  List<String> texts(String selector) throws Exception {
    return read(
        () -> {
          Node part = lookup(selector).match(WindowDriver::isShown).query();
          part.getScene().getRoot().applyCss();
          part.getScene().getRoot().layout();
          return textsIn(part).stream().map(Text::getText).toList();
        });
  }

  /** The words in a scene view. */
  List<String> picture(String selector) throws Exception {
    return read(
        () -> lookup(selector).match(WindowDriver::isShown).<SceneView>query().shown().texts());
  }

  Place place() throws Exception {
    return read(() -> workbench.viewer().playback().place().getValue().orElseThrow());
  }

  void clickOnText(String selector, String text) throws Exception {
    Callable<Optional<Text>> found =
        () ->
            textsIn(lookup(selector).query()).stream()
                .filter(node -> node.getText().equals(text))
                .reduce((_, last) -> last);
    // Let the tween end, so that the text holds still.
    sleep((long) workbench.viewer().playback().tween().toMillis());
    await(() -> found.call().isPresent());
    clickOn(read(found).orElseThrow());
  }

  boolean shows(String selector) throws Exception {
    return read(() -> lookup(selector).match(WindowDriver::isShown).tryQuery().isPresent());
  }

  static List<Text> textsIn(Node node) {
    if (!node.isVisible()) {
      return List.of();
    }
    return switch (node) {
      case Text text -> List.of(text);
      case Parent parent ->
          parent.getChildrenUnmodifiable().stream()
              .flatMap(child -> textsIn(child).stream())
              .toList();
      default -> List.of();
    };
  }

  static boolean isShown(Node node) {
    return node == null || (node.isVisible() && isShown(node.getParent()));
  }

  static <T> T read(Callable<T> onWindowThread) throws Exception {
    return WaitForAsyncUtils.asyncFx(onWindowThread).get(2, MINUTES);
  }
}
