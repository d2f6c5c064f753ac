package planwalk.app.window;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.event.Event;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.PickResult;
import javafx.scene.shape.Shape;
import javafx.stage.Stage;
import org.fxmisc.richtext.CodeArea;
import planwalk.app.window.model.Player;
import planwalk.app.window.model.Workbench;
import planwalk.planner.settings.Setting;
import planwalk.visualizer.screen.SceneView;

/**
 * Does one thing at random to the window, on its thread. It keeps away from whatever opens the
 * system's file chooser, and from the full screen, which a headless window cannot paint.
 */
final class Monkey {
  private static final List<KeyCode> KEYS =
      keys(
          "A B C D E F G H I J K L M N O P Q R S T U V W X Y Z SPACE RIGHT RIGHT RIGHT LEFT UP DOWN"
              + " HOME END DIGIT0 DIGIT1 DIGIT2 DIGIT3 DIGIT3 EQUALS EQUALS MINUS F5 F6 F7 F8 F9 TAB ENTER");
  private static final List<KeyCode> SHORTCUTS = keys("D E F N T W W Z TAB");
  private static final List<String> WORDS =
      List.of(" ", "(", ")", "'", ";", "\n", "s.", "NOT ", "id", "3", " = 2", "NULL", "😀", "--");
  private static final List<String> SCRIPTS =
      List.of(
          "WITH RECURSIVE t(n) AS (SELECT 1 UNION ALL SELECT n FROM t) SELECT count(*) FROM t",
          "SELECT count(DISTINCT a * b) FROM generate_series(1, 99999) a, generate_series(1, 99999) b",
          "SELECT a % 7, count(*) FROM generate_series(1, 3000) a JOIN generate_series(1, 900) b ON a = b GROUP BY 1 ORDER BY 2",
          "SELECT 1 / (3 - n) FROM generate_series(1, 5) n",
          "SELECT (SELECT m FROM generate_series(1, n) m) FROM generate_series(1, 3) n",
          "SELECT 1 WHERE false; EXPLAIN ANALYZE SELECT 2",
          "DROP TABLE IF EXISTS m; CREATE TABLE m (a int PRIMARY KEY, b text); INSERT INTO m VALUES (1, NULL), (2, ''); SELECT * FROM m x FULL JOIN m y USING (b)",
          "SHOW ALL",
          "");
  private static final List<String> SETTINGS =
      List.of(
          "workers 1",
          "workers 3",
          "workers 16",
          "buffer_pages 3",
          "buffer_pages auto",
          "rows_per_page 2",
          "rows_per_page 500",
          "join_strategy sort_merge",
          "join_strategy grace_hash",
          "join_strategy auto",
          "decorrelate off",
          "decorrelate on",
          "semantics spark",
          "rewrite_steps 1",
          "rewrite_steps all",
          "memory_limit 64kB",
          "memory_limit auto");

  private final Random dice;
  private final Workbench workbench;
  private final Stage stage;
  private final List<String> datasets;
  private final Consumer<String> diary;

  Monkey(
      long seed, Workbench workbench, Stage stage, List<String> datasets, Consumer<String> diary) {
    this.dice = new Random(seed);
    this.workbench = workbench;
    this.stage = stage;
    this.datasets = datasets;
    this.diary = diary;
  }

  private static List<KeyCode> keys(String names) {
    return Stream.of(names.split(" ", -1)).map(KeyCode::valueOf).toList();
  }

  void act() {
    int roll = dice.nextInt(100);
    if (roll < 40) {
      scene().getRoot().requestFocus();
      press(any(KEYS), dice.nextInt(4) == 0, false);
    } else if (roll < 44) {
      press(any(KEYS), false, false);
    } else if (roll < 48) {
      press(any(SHORTCUTS), false, true);
    } else if (roll < 52) {
      press(KeyCode.ESCAPE, false, false);
    } else if (roll < 56) {
      press(KeyCode.ENTER, dice.nextInt(6) == 0, true);
    } else if (roll < 60) {
      type();
    } else if (roll < 62) {
      runScript();
    } else if (roll < 70) {
      scrub();
    } else if (roll < 73) {
      resize();
    } else if (roll < 82) {
      pushButton();
    } else if (roll < 89) {
      clickInPicture();
    } else if (roll < 94) {
      chooseFrom("examples");
    } else if (roll < 95) {
      if (!leaveLesson()) {
        chooseFrom("lessons");
      }
    } else if (roll < 96) {
      switchDataset();
    } else {
      changeSetting();
    }
  }

  private void press(KeyCode key, boolean shift, boolean control) {
    diary.accept("press " + (control ? "Ctrl+" : "") + (shift ? "Shift+" : "") + key);
    Node target = Optional.ofNullable(scene().getFocusOwner()).orElse(scene().getRoot());
    for (var kind : List.of(KeyEvent.KEY_PRESSED, KeyEvent.KEY_RELEASED)) {
      Event.fireEvent(target, new KeyEvent(kind, "", "", key, shift, control, false, false));
    }
  }

  private void type() {
    Stream<Node> fields =
        usable(Node.class).filter(it -> it instanceof CodeArea || it instanceof TextInputControl);
    oneOf(fields)
        .ifPresent(
            field -> {
              String word = any(WORDS);
              diary.accept("type " + word + " into " + field);
              field.requestFocus();
              if (field instanceof CodeArea area) {
                area.moveTo(dice.nextInt(area.getLength() + 1));
              }
              Event.fireEvent(
                  field,
                  new KeyEvent(
                      KeyEvent.KEY_TYPED, word, "", KeyCode.UNDEFINED, false, false, false, false));
            });
  }

  private void runScript() {
    String script = any(SCRIPTS);
    diary.accept("write " + script);
    workbench.draft().write(script);
    press(KeyCode.ENTER, false, true);
  }

  private void scrub() {
    Player player = workbench.viewer().player().getValue();
    player
        .position()
        .getValue()
        .flatMap(position -> oneOf(position.chapters().stream()))
        .ifPresent(
            chapter -> {
              int step = chapter.first() + dice.nextInt(chapter.length());
              diary.accept("scrub to " + step);
              player.seek(step);
            });
  }

  /** It resizes what fills the window, as a headless window cannot outgrow its first buffer. */
  private void resize() {
    int width = dice.nextInt(1200, 1920);
    int height = dice.nextInt(640, 1200);
    diary.accept("resize to " + width + " by " + height);
    scene().getRoot().resize(width, height);
  }

  private void pushButton() {
    oneOf(usable(ButtonBase.class).filter(it -> !(it instanceof MenuButton) && !asksForAFile(it)))
        .ifPresent(
            button -> {
              diary.accept("push " + button);
              button.fire();
            });
  }

  private static boolean asksForAFile(ButtonBase button) {
    return "open".equals(button.getId()) || "save".equals(button.getId());
  }

  private void clickInPicture() {
    oneOf(usable(SceneView.class).flatMap(Monkey::within).filter(Shape.class::isInstance))
        .ifPresent(
            shape -> {
              diary.accept("click " + shape);
              Point2D at = shape.localToScene(Point2D.ZERO);
              Event.fireEvent(
                  shape,
                  new MouseEvent(
                      MouseEvent.MOUSE_CLICKED,
                      at.getX(),
                      at.getY(),
                      0,
                      0,
                      MouseButton.PRIMARY,
                      1,
                      false,
                      false,
                      false,
                      false,
                      false,
                      false,
                      false,
                      false,
                      false,
                      true,
                      new PickResult(shape, at.getX(), at.getY())));
            });
  }

  private void chooseFrom(String menuId) {
    oneOf(items(menuId)).ifPresent(this::choose);
  }

  /** Says whether one was open. */
  boolean leaveLesson() {
    Optional<MenuItem> close =
        items("lessons").filter(item -> item.getText().equals("Close the lesson")).findAny();
    close.ifPresent(this::choose);
    return close.isPresent();
  }

  private void choose(MenuItem item) {
    diary.accept("choose " + item.getText());
    item.fire();
  }

  private Stream<MenuItem> items(String menuId) {
    if (!(scene().lookup("#" + menuId) instanceof MenuButton menu) || !WindowDriver.isShown(menu)) {
      return Stream.empty();
    }
    menu.show();
    menu.hide();
    return menu.getItems().stream()
        .filter(item -> !(item instanceof SeparatorMenuItem) && !item.isDisable())
        .filter(item -> !item.getText().startsWith("Present"));
  }

  private void switchDataset() {
    if (usable(MenuButton.class).anyMatch(menu -> "dataset".equals(menu.getId()))) {
      String name = any(datasets);
      diary.accept("switch to " + name);
      workbench.chooseDataset(name);
    }
  }

  private void changeSetting() {
    if (!workbench.viewer().panels().sealed().getValue()) {
      String[] setting = any(SETTINGS).split(" ", 2);
      diary.accept("set " + setting[0] + " = " + setting[1]);
      workbench.set(Setting.named(setting[0]), setting[1]);
    }
  }

  private <T extends Node> Stream<T> usable(Class<T> kind) {
    return within(scene().getRoot()).filter(kind::isInstance).map(kind::cast);
  }

  private static Stream<Node> within(Node node) {
    List<Node> usable = new ArrayList<>();
    collect(node, usable);
    return usable.stream();
  }

  private static void collect(Node node, List<Node> into) {
    if (node.isVisible() && !node.isDisabled()) {
      into.add(node);
      if (node instanceof Parent parent) {
        parent.getChildrenUnmodifiable().forEach(child -> collect(child, into));
      }
    }
  }

  private Scene scene() {
    return stage.getScene();
  }

  private <T> Optional<T> oneOf(Stream<T> choices) {
    return Optional.of(choices.toList()).filter(all -> !all.isEmpty()).map(this::any);
  }

  private <T> T any(List<T> choices) {
    return choices.get(dice.nextInt(choices.size()));
  }
}
