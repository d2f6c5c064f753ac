package planwalk.app.window.lesson;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import planwalk.app.window.model.Panels;
import planwalk.app.window.model.Workbench;
import planwalk.app.window.model.Worker;
import planwalk.executor.file.AtomicFile;
import planwalk.executor.file.FileErrors;
import planwalk.executor.runtime.Cancellation;
import planwalk.lessons.classroom.Gradebook;
import planwalk.lessons.classroom.LessonCheck;
import planwalk.lessons.classroom.LessonDraft;
import planwalk.lessons.classroom.Progress;
import planwalk.lessons.format.Lesson;
import planwalk.lessons.format.LessonFault;
import planwalk.lessons.format.LessonFile;
import planwalk.lessons.stage.Staged;
import planwalk.planner.outline.Words;
import planwalk.planner.session.Statement;
import planwalk.visualizer.whatif.Supposed;

/** What a teacher does with a lesson: writes it beside a live preview, prints it and grades it. */
public final class Teacher {
  private static final long MILLIS_BETWEEN_LOOKS = 400;
  private static final long PREVIEW_SEED = 1;

  private final Classroom classroom;
  private final Workbench workbench;
  private final Executor windowThread;
  private final Chooser chooser;
  private final Worker checker;
  private final ObjectProperty<Optional<Preview>> preview =
      new SimpleObjectProperty<>(Optional.empty());

  /** Counts the previews, so that the watch on an earlier one ends. */
  private int watch;

  /** The text that was last read from the file, unless the last try failed. */
  private Optional<String> seen = Optional.empty();

  /** The file that is being written, and its faults by line, unless they are still being sought. */
  public record Preview(Path file, Optional<List<String>> faults) {}

  Teacher(Classroom classroom, Workbench workbench, Executor windowThread, Chooser chooser) {
    this.classroom = classroom;
    this.workbench = workbench;
    this.windowThread = windowThread;
    this.chooser = chooser;
    this.checker = new Worker(windowThread, error -> report(List.of(error.getMessage())));
  }

  public ObservableValue<Optional<Preview>> preview() {
    return preview;
  }

  public boolean hasLesson() {
    return classroom.lesson().isPresent();
  }

  public void choosePreview() {
    chooser.lesson("Preview a lesson as you write it").ifPresent(this::startPreview);
  }

  /** Writes a first draft about the walk on show, and previews it. */
  public void draftFromWalk() {
    withWalk(
        "Drafting a lesson",
        LessonDraft::from,
        text ->
            chooser
                .toSave("Save the new lesson", "lesson.md")
                .ifPresent(file -> write(file, _ -> text, _ -> startPreview(file))));
  }

  /** The worksheet and its key have the numbers of the lesson on show. */
  public void saveWorksheet(boolean withKey) {
    Lesson lesson = classroom.lesson().orElseThrow();
    String kind = withKey ? "answer key" : "worksheet";
    chooser
        .toSave("Save the " + kind, lesson.file().name() + (withKey ? "-key.html" : ".html"))
        .ifPresent(
            file ->
                write(
                    file,
                    cancellation -> Printout.html(lesson, withKey, cancellation),
                    _ ->
                        workbench
                            .draft()
                            .say("Saved " + file.getFileName() + ". Print it from a browser.")));
  }

  public void grade() {
    LessonFile lesson = classroom.lesson().orElseThrow().file();
    Optional<Path> folder = chooser.folder("The folder of hand-ins");
    folder
        .flatMap(_ -> chooser.toSave("Save the marks", lesson.name() + "-marks.csv"))
        .ifPresent(
            file ->
                workbench
                    .worker()
                    .start(
                        "Grading",
                        Errand.on(
                            file.getFileName(),
                            cancellation ->
                                grade(lesson, folder.orElseThrow(), file, cancellation)),
                        workbench.draft()::say));
  }

  private static String grade(LessonFile lesson, Path folder, Path file, Cancellation cancellation)
      throws IOException {
    Gradebook book = Gradebook.of(lesson, folder, cancellation);
    StringWriter csv = new StringWriter();
    book.write(csv);
    AtomicFile.write(file, out -> out.write(csv.toString().getBytes(UTF_8)));
    List<String> rejected =
        book.rejected().stream().map(it -> it.file() + " (" + it.reason() + ")").toList();
    return "Saved "
        + file.getFileName()
        + ". "
        + book.summary()
        + (rejected.isEmpty() ? "" : " Not graded: " + Words.list(rejected) + ".");
  }

  /** Does slow work on the walk of the editor's text, or says why there is none to work on. */
  <T> void withWalk(String doing, BiFunction<Staged, Cancellation, T> work, Consumer<T> then) {
    Supposed now = workbench.viewer().whatIf().supposed().getValue().orElse(null);
    if (now == null || workbench.stale().getValue() || workbench.worker().isBusy()) {
      workbench.draft().say("Run a query first.");
      return;
    }
    var source = now.whatIf();
    Statement query = new Statement(source.original().sql(), source.query());
    workbench
        .worker()
        .start(
            doing,
            Errand.on(
                doing,
                cancellation ->
                    work.apply(
                        Staged.of(source.catalog(), query, source.original(), cancellation),
                        cancellation)),
            then);
  }

  /** Shows a lesson afresh each time that its file is saved, at the place that changed. */
  public void startPreview(Path file) {
    classroom.keepDraft();
    stopPreview();
    preview.set(Optional.of(new Preview(file, Optional.empty())));
    classroom.sit(List.of());
    workbench.viewer().panels().turnTo(Panels.Tab.LESSON);
    look(file, watch, 0);
  }

  void stopPreview() {
    watch++;
    seen = Optional.empty();
    checker.drop();
    preview.set(Optional.empty());
  }

  private void look(Path file, int which, long delay) {
    CompletableFuture.delayedExecutor(delay, MILLISECONDS)
        .execute(
            () -> {
              Runnable news = read(file);
              windowThread.execute(
                  () -> {
                    if (which == watch) {
                      news.run();
                      look(file, which, MILLIS_BETWEEN_LOOKS);
                    }
                  });
            });
  }

  private Runnable read(Path file) {
    try {
      LessonFile lesson = LessonFile.open(file);
      return () -> show(lesson);
    } catch (IOException e) {
      return () -> unreadable(FileErrors.reason(e));
    } catch (LessonFault fault) {
      return () -> unreadable(Errand.describe(fault));
    }
  }

  private void unreadable(String why) {
    seen = Optional.empty();
    checker.drop();
    report(List.of(why));
  }

  private void show(LessonFile file) {
    if (seen.filter(file.text()::equals).isPresent()) {
      return;
    }
    seen = Optional.of(file.text());
    preview.set(preview.get().map(it -> new Preview(it.file, Optional.empty())));
    checker.start(
        "Checking",
        cancellation -> LessonCheck.of(file, 1, cancellation).faults(),
        faults -> report(faults.stream().map(Errand::describe).toList()));
    try {
      int changed = classroom.lesson().map(it -> firstDifference(it.file(), file)).orElse(0);
      Syllabus syllabus = new Syllabus(file.read(PREVIEW_SEED));
      classroom.sit(syllabus, Progress.start(file), _ -> {}).goTo(syllabus.beatAt(changed));
    } catch (LessonFault fault) {
      report(List.of(Errand.describe(fault))); // The last text that could be read stays on show.
    }
  }

  /** A line, counted from 1. */
  private static int firstDifference(LessonFile before, LessonFile now) {
    return Arrays.mismatch(before.text().lines().toArray(), now.text().lines().toArray()) + 1;
  }

  private void report(List<String> faults) {
    preview.set(preview.get().map(it -> new Preview(it.file, Optional.of(faults))));
  }

  private void write(Path file, Errand<String> text, Consumer<Path> then) {
    Errand<Path> writing =
        cancellation -> {
          byte[] bytes = text.run(cancellation).getBytes(UTF_8);
          AtomicFile.write(file, out -> out.write(bytes));
          return file;
        };
    workbench
        .worker()
        .start("Writing " + file.getFileName(), Errand.on(file.getFileName(), writing), then);
  }
}
