package planwalk.app.window.lessonview;

import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.TextField;
import javafx.scene.control.TreeView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import planwalk.app.window.lesson.Classroom;
import planwalk.app.window.lesson.Reply;
import planwalk.app.window.lesson.Sitting;
import planwalk.app.window.parts.Controls;
import planwalk.app.window.presenter.Presenter;

/** The keys that mean something else in a lesson or on a projector. They come before all others. */
public record LessonKeys(Classroom classroom, LessonView view) {
  /** Says whether it has dealt with the key. */
  public boolean take(KeyEvent event) {
    Node focused = (Node) event.getTarget();
    boolean isTyping = Controls.takesText(focused);
    if (event.isShortcutDown() || event.isAltDown()) {
      return false;
    }
    if (classroom.presenter().presenting().getValue() && fromClicker(event.getCode(), isTyping)) {
      return true;
    }
    Sitting sitting = classroom.sitting().getValue().orElse(null);
    if (sitting == null) {
      return false;
    }
    if (event.getCode() == KeyCode.ENTER) {
      return (event.isShiftDown() || leavesEnter(focused, isTyping)) && done(classroom::proceed);
    }
    return !isTyping && view.isVisible() && whileReading(event, sitting);
  }

  private static boolean leavesEnter(Node focused, boolean isTyping) {
    if (isTyping) {
      return focused instanceof TextField && "typed-answer".equals(focused.getId());
    }
    // A control that the user tabbed to keeps its key.
    return !focused.isFocusVisible()
        || !(focused instanceof ButtonBase || focused instanceof TreeView);
  }

  private boolean whileReading(KeyEvent event, Sitting sitting) {
    Reply reply = sitting.reply();
    int distance = event.getCode() == KeyCode.UP ? -1 : 1;
    return switch (event.getCode()) {
      case BACK_SPACE -> done(sitting::back);
      case UP, DOWN -> {
        if (reply.options().getValue().isEmpty()) {
          view.scroll(distance);
        } else if (event.isShiftDown()) {
          reply.move(distance);
        } else {
          reply.choose(distance);
        }
        yield true;
      }
      default -> false;
    };
  }

  /** A clicker sends the page keys, and B or a full stop to blank the screen. */
  private boolean fromClicker(KeyCode key, boolean isTyping) {
    Presenter presenter = classroom.presenter();
    if (presenter.blank().getValue()) {
      return done(presenter::toggleBlank);
    }
    Sitting sitting = classroom.sitting().getValue().orElse(null);
    return switch (key) {
      case B, PERIOD -> !isTyping && done(presenter::toggleBlank);
      case ESCAPE -> !isTyping && classroom.isAtRest() && done(presenter::toggle);
      case F5 -> true; // A clicker's "start the show".
      case PAGE_DOWN -> sitting != null && (view.scroll(1) || done(sitting::advance));
      case PAGE_UP -> sitting != null && done(sitting::back);
      default -> false;
    };
  }

  private static boolean done(Runnable action) {
    action.run();
    return true;
  }
}
