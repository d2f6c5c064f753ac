package planwalk.app.window.lessonview;

import java.util.List;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import planwalk.app.window.lesson.Classroom;
import planwalk.app.window.lesson.Teacher;
import planwalk.app.window.parts.Controls;

/** The course with the student's progress, and all else that there is to do with lessons. */
public final class LessonMenu extends MenuButton {
  private final Classroom classroom;

  public LessonMenu(Classroom classroom) {
    super("Lessons");
    this.classroom = classroom;
    setId("lessons");
    Controls.rigid(this);
    getItems().add(new MenuItem()); // A menu with no items would never open.
    setOnShowing(_ -> fill());
  }

  /** Opens it for the keyboard. */
  public void open() {
    requestFocus();
    show();
  }

  private void fill() {
    List<Classroom.Listed> course = classroom.course();
    Teacher teacher = classroom.teacher();
    boolean isOpen = classroom.isOpen().getValue();
    getItems().clear();
    for (Classroom.Listed lesson : course) {
      String name = (getItems().size() + 1) + ".  " + lesson.title() + progress(lesson);
      getItems().add(item(name, true, () -> classroom.open(lesson.file())));
    }
    Menu teaching = new Menu("For teachers");
    teaching
        .getItems()
        .addAll(
            item("Start a lesson from this walk…", !isOpen, teacher::draftFromWalk),
            item("Preview a lesson as you write it…", true, teacher::choosePreview),
            new SeparatorMenuItem(),
            item(
                "Save this lesson’s worksheet…",
                teacher.hasLesson(),
                () -> teacher.saveWorksheet(false)),
            item("Save its answer key…", teacher.hasLesson(), () -> teacher.saveWorksheet(true)),
            item("Grade its hand-ins…", teacher.hasLesson(), teacher::grade));
    getItems()
        .addAll(
            new SeparatorMenuItem(),
            isOpen
                ? item("Close the lesson", true, classroom::close)
                : item("Quiz me on this walk", true, classroom::quiz),
            item("Open a lesson…", true, classroom::chooseLesson),
            item("Present  (F11)", true, classroom.presenter()::toggle),
            teaching);
  }

  private static String progress(Classroom.Listed lesson) {
    if (lesson.answered() == 0) {
      return "";
    }
    return lesson.answered() == lesson.questions()
        ? "   ✓"
        : "   ·  " + lesson.answered() + " of " + lesson.questions();
  }

  private static MenuItem item(String text, boolean isPossible, Runnable action) {
    MenuItem item = new MenuItem(text);
    item.setMnemonicParsing(false);
    item.setDisable(!isPossible);
    item.setOnAction(_ -> action.run());
    item.getStyleClass().add("lesson-item");
    return item;
  }
}
