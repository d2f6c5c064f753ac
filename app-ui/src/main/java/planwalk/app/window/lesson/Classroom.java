package planwalk.app.window.lesson;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import planwalk.app.window.model.Workbench;
import planwalk.app.window.presenter.Presenter;
import planwalk.executor.file.FileErrors;
import planwalk.lessons.classroom.Progress;
import planwalk.lessons.classroom.ProgressStore;
import planwalk.lessons.format.Course;
import planwalk.lessons.format.Lesson;
import planwalk.lessons.format.LessonFile;
import planwalk.lessons.format.Seeds;
import planwalk.lessons.question.Problem;
import planwalk.lessons.question.Quiz;

/** Opens and closes lessons and quizzes, and keeps each student's progress. */
public final class Classroom {
  private final Workbench workbench;
  private final ProgressStore store;
  private final Chooser chooser;
  private final Projector projector;
  private final Teacher teacher;
  private final Presenter presenter = new Presenter();
  private final ObjectProperty<Optional<Sitting>> sitting =
      new SimpleObjectProperty<>(Optional.empty());
  private final StringProperty unsaved = new SimpleStringProperty("");

  /** A bundled lesson, and how far the student is with it. */
  public record Listed(LessonFile file, String title, int answered, int questions) {}

  private record Opened(Lesson lesson, Progress progress) {}

  public Classroom(
      Workbench workbench, Executor windowThread, ProgressStore store, Chooser chooser) {
    this.workbench = workbench;
    this.store = store;
    this.chooser = chooser;
    this.projector = new Projector(workbench);
    this.teacher = new Teacher(this, workbench, windowThread, chooser);
    workbench.viewer().panels().result().subscribe((_, _) -> keepDraft()); // At each run.
  }

  public ObservableValue<Optional<Sitting>> sitting() {
    return sitting;
  }

  public ObservableValue<Boolean> isOpen() {
    return sitting.map(Optional::isPresent);
  }

  public Teacher teacher() {
    return teacher;
  }

  public Presenter presenter() {
    return presenter;
  }

  /** Why the progress could not be saved, or nothing. */
  public ObservableValue<String> unsaved() {
    return unsaved;
  }

  public List<Listed> course() {
    return Course.lessons().stream().map(this::listed).toList();
  }

  private Listed listed(LessonFile file) {
    Lesson lesson = file.read(1);
    Optional<Progress> progress = progressOf(file);
    long answered =
        lesson.questions().stream()
            .filter(it -> progress.flatMap(known -> known.answer(it.id())).isPresent())
            .count();
    return new Listed(file, lesson.title(), (int) answered, lesson.questions().size());
  }

  private Optional<Progress> progressOf(LessonFile file) {
    try {
      return store.load(file);
    } catch (IOException e) {
      workbench.draft().say("The progress in " + file.name() + " is lost: " + FileErrors.reason(e));
      return Optional.empty();
    }
  }

  public static boolean isLesson(Path file) {
    return file.toString().toLowerCase(Locale.ROOT).endsWith(".md");
  }

  /** Says why something that would give an answer away was not done. */
  public void refuse() {
    sitting
        .get()
        .ifPresent(it -> it.say("That comes back once this walk’s questions are answered."));
  }

  public void chooseLesson() {
    chooser.lesson("Open a lesson").ifPresent(this::open);
  }

  public void open(Path file) {
    start(file.getFileName(), _ -> resume(LessonFile.open(file)));
  }

  /** Takes a lesson up where the student left it. */
  public void open(LessonFile file) {
    start(file.name(), _ -> resume(file));
  }

  /** Drops the open lesson's answers, and starts it again with other numbers. */
  public void startAgain() {
    lesson()
        .map(Lesson::file)
        .ifPresent(
            file -> {
              Progress fresh = Progress.start(file).by(sitting.get().orElseThrow().student());
              start(file.name(), _ -> new Opened(file.read(fresh.seed()), fresh));
            });
  }

  /** Asks about the walk on show. */
  public void quiz() {
    teacher.withWalk(
        "Thinking of questions",
        (staged, cancellation) -> Quiz.on(staged, Seeds.fresh(), cancellation),
        problems -> {
          if (problems.isEmpty()) {
            workbench.draft().say("This walk has nothing to ask about. Try a join.");
          } else {
            teacher.stopPreview();
            sit(problems).goTo(0);
          }
        });
  }

  /** Whether what is open is a lesson that is being taken, and so can be handed in. */
  public boolean canHandIn() {
    return lesson().isPresent() && teacher.preview().getValue().isEmpty();
  }

  public void handIn() {
    Sitting now = sitting.get().orElseThrow();
    if (now.student().isEmpty()) {
      now.say("Type your name first.");
      return;
    }
    String name = lesson().orElseThrow().file().name() + " " + now.student();
    Progress progress = now.progress();
    chooser
        .toSave(
            "Save the hand-in", name.replaceAll("[^\\p{L}\\p{N}]+", "-") + "." + Progress.EXTENSION)
        .ifPresent(
            file -> {
              try {
                progress.write(file);
                now.say("Saved " + file.getFileName() + ". Give it to your teacher.");
              } catch (IOException e) {
                now.say("Not saved: " + FileErrors.reason(e));
              }
            });
  }

  /** Checks the answer, reads on or, at the end, closes. */
  public void proceed() {
    sitting
        .get()
        .ifPresent(
            now -> {
              if (now.isOver()) {
                close();
              } else {
                now.proceed();
              }
            });
  }

  /** Whether Esc has nothing to cancel or to close. */
  public boolean isAtRest() {
    return workbench.activity().getValue().isEmpty()
        && workbench.viewer().panels().aside().getValue().isEmpty();
  }

  /** Saves the SQL that a student is in the middle of. */
  public void keepDraft() {
    sitting.get().ifPresent(Sitting::keepDraft);
  }

  /** Brings back the user's own tables, text and settings. */
  public void close() {
    keepDraft();
    teacher.stopPreview();
    workbench.worker().drop();
    workbench.viewer().offer().set(Optional.empty());
    sitting.set(Optional.empty());
    projector.giveBack();
  }

  Optional<Lesson> lesson() {
    return sitting.get().flatMap(it -> it.syllabus().lesson());
  }

  /** A quiz is kept nowhere. */
  Sitting sit(List<Problem> quiz) {
    var none = new Progress(0, new Progress.LessonId("", "", ""), "", 0, 0, Map.of(), Map.of());
    return sit(new Syllabus(quiz), none, _ -> {});
  }

  Sitting sit(Syllabus syllabus, Progress progress, Consumer<Progress> keeper) {
    unsaved.set("");
    Sitting next =
        new Sitting(
            syllabus,
            progress,
            keeper,
            workbench,
            projector,
            () -> presenter.presenting().getValue() || teacher.preview().getValue().isPresent());
    sitting.set(Optional.of(next));
    return next;
  }

  private Opened resume(LessonFile file) throws IOException {
    Progress progress = store.load(file).orElseGet(() -> Progress.start(file));
    return new Opened(file.read(progress.seed()), progress);
  }

  private void start(Object name, Errand<Opened> opening) {
    keepDraft();
    workbench
        .worker()
        .start(
            "Opening the lesson",
            Errand.on(name, opening),
            opened -> {
              teacher.stopPreview();
              LessonFile file = opened.lesson.file();
              sit(new Syllabus(opened.lesson), opened.progress, it -> save(file, it))
                  .openSection(opened.progress.section());
              save(file, opened.progress);
            });
  }

  private void save(LessonFile file, Progress progress) {
    try {
      store.save(file, progress);
      unsaved.set("");
    } catch (IOException e) {
      unsaved.set(
          "Your progress is not being saved ("
              + FileErrors.reason(e)
              + "). Hand in before you close.");
    }
  }
}
