package planwalk.app.window.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStreamWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.beans.value.ObservableValue;
import planwalk.app.saved.PlacedNote;
import planwalk.app.window.model.Message;
import planwalk.app.window.model.Place;
import planwalk.app.window.model.Sheet;
import planwalk.app.window.model.Viewer;
import planwalk.app.window.model.Workbench;
import planwalk.app.window.model.Worker;
import planwalk.app.window.saved.Notes;
import planwalk.datasets.csv.ResultCsv;
import planwalk.executor.Result;
import planwalk.executor.error.SqlException;
import planwalk.executor.error.SqlState;
import planwalk.executor.file.AtomicFile;
import planwalk.executor.file.FileErrors;
import planwalk.executor.runtime.Cancellation;
import planwalk.planner.outline.Words;
import planwalk.visualizer.export.Deck;
import planwalk.visualizer.export.Format;
import planwalk.visualizer.export.Frame;
import planwalk.visualizer.export.FrameFiles;
import planwalk.visualizer.export.PlanSource;
import planwalk.visualizer.export.SlideSize;
import planwalk.visualizer.export.WebPage;
import planwalk.visualizer.scene.Theme;
import planwalk.visualizer.story.Grain;

/** Exports what is on show. It has a worker to itself, so the user can go on with the walk. */
public final class Exporter {
  private static final List<Format> PICTURES = List.of(Format.PNG, Format.SVG);

  private final Workbench workbench;
  private final Viewer viewer;
  private final Notes notes;
  private final Desktop desktop;
  private final Worker worker;
  private Optional<Shown> mark = Optional.empty();

  /** Writes under the chosen name, and returns what there is to say. */
  private interface Saving {
    String to(Path file, Cancellation cancellation) throws IOException;
  }

  public Exporter(Workbench workbench, Notes notes, Desktop desktop, Executor windowThread) {
    this.workbench = workbench;
    this.viewer = workbench.viewer();
    this.notes = notes;
    this.desktop = desktop;
    this.worker =
        new Worker(windowThread, error -> workbench.draft().say(new Message.Problem(error, "")));
    // A mark would keep the whole of a walk that has been replaced.
    viewer.panels().result().subscribe(_ -> mark = Optional.empty());
  }

  /** What is being exported, in words, or nothing. */
  public ObservableValue<String> activity() {
    return worker.activity();
  }

  public boolean isPossible(Export export) {
    return obstacle(export).isEmpty();
  }

  /** An item's words, which name the range that it would take. */
  public String label(Export export) {
    Shown shown = Shown.in(viewer).orElse(null);
    if (shown == null) {
      return export.label();
    }
    Optional<String> start = markFor(shown).map(it -> it.frame().name());
    return switch (export) {
      case MARK -> start.isPresent() ? "Forget the range" : export.label();
      case SAVE_FRAMES ->
          "Save frames "
              + start.map(it -> "from " + it + " to here").orElse("of " + shown.usual())
              + "…";
      default -> export.label();
    };
  }

  public void perform(Export export) {
    Optional<String> obstacle = obstacle(export);
    if (obstacle.isPresent()) {
      workbench.draft().say(obstacle.get());
      return;
    }
    Theme theme = workbench.theme().getValue();
    switch (export) {
      case COPY_PICTURE -> {
        Frame frame = shown().frame();
        copy("the picture", () -> frame.png(theme, SlideSize.DEFAULT), desktop::copyPicture);
      }
      case COPY_SVG -> {
        Frame frame = shown().frame();
        copy("the picture as SVG", () -> frame.svg(theme, SlideSize.DEFAULT), desktop::copyText);
      }
      case SAVE_PICTURE -> savePicture(shown().frame(), theme);
      case MARK -> toggleMark(shown());
      case SAVE_FRAMES -> saveFrames(shown(), theme);
      case SAVE_PAGE -> savePage(shown());
      case COPY_MERMAID -> {
        Place at = place();
        copy(
            "the plan as Mermaid",
            () -> PlanSource.mermaid(at.timeline(), at.moment()),
            desktop::copyText);
      }
      case COPY_LATEX -> {
        Place at = place();
        copy(
            "the plan as LaTeX",
            () -> PlanSource.latex(at.timeline(), at.moment()),
            desktop::copyText);
      }
      case SAVE_RESULT -> saveResult(result().orElseThrow());
    }
  }

  /** Stops the export, and says whether there was one. */
  public boolean cancel() {
    boolean wasBusy = worker.drop();
    if (wasBusy) {
      workbench.draft().say("The export was cancelled.");
    }
    return wasBusy;
  }

  private Optional<String> obstacle(Export export) {
    if (worker.isBusy()) {
      return Optional.of(worker.activity().get() + "… Wait for that, or press Esc to cancel it.");
    }
    if (export == Export.SAVE_RESULT) {
      return result().isPresent() ? Optional.empty() : Optional.of("There is no result to save.");
    }
    Optional<Shown> shown = Shown.in(viewer);
    if (shown.isEmpty()) {
      return Optional.of("There is no walk to export. Run a query first.");
    }
    boolean needsOnePlan = export == Export.COPY_MERMAID || export == Export.COPY_LATEX;
    return needsOnePlan && shown.get() instanceof Shown.Compared
        ? Optional.of("A comparison has two plans. Go back to the walk to copy one.")
        : Optional.empty();
  }

  private void toggleMark(Shown here) {
    mark = markFor(here).isPresent() ? Optional.empty() : Optional.of(here);
    workbench
        .draft()
        .say(
            mark.map(
                    it ->
                        "A range starts at "
                            + it.frame().name()
                            + ". Go to its end, and export it.")
                .orElse("The range is forgotten."));
  }

  private void savePicture(Frame frame, Theme theme) {
    save(
        "Save the picture as PNG or SVG",
        frame.name().replace(':', '-'),
        PICTURES,
        (file, cancellation) -> {
          byte[] bytes = frame.picture(Format.of(file).orElseThrow(), theme, SlideSize.DEFAULT);
          return write(file, out -> out.write(bytes), cancellation);
        });
  }

  private void saveFrames(Shown here, Theme theme) {
    Optional<Shown> start = markFor(here);
    Grain grain = viewer.playback().grain().get();
    save(
        "Save numbered frames as PNG or SVG",
        "frame",
        PICTURES,
        (pattern, cancellation) -> {
          FrameFiles frames = new FrameFiles(here.range(start, cancellation).by(grain), pattern);
          List<Path> files = frames.files();
          // The file chooser asked about replacing only the name without a number.
          Optional<Path> taken = files.stream().filter(Files::exists).findFirst();
          if (taken.isPresent()) {
            return "Not saved: " + taken.get().getFileName() + " exists. Choose another name.";
          }
          frames.write(theme, SlideSize.DEFAULT, cancellation);
          return "Saved %s, from %s."
              .formatted(Words.count(files.size(), "frame"), files.getFirst().getFileName());
        });
  }

  private void savePage(Shown here) {
    Optional<Shown> start = markFor(here);
    Map<String, String> written =
        here instanceof Shown.Compared
            ? Map.of()
            : PlacedNote.byMoment(notes.all(), place().timeline());
    save(
        "Save the walk as a web page",
        "walk",
        List.of(Format.HTML),
        (file, cancellation) -> {
          Deck deck = here.whole(start, cancellation).noted(written);
          String page = WebPage.of(deck, Optional.empty(), WebPage.USUAL_SIZE, cancellation);
          return write(file, out -> out.write(page.getBytes(UTF_8)), cancellation)
              + " It holds the query%s and the rows that its pictures show."
                  .formatted(
                      deck.noteCount() == 0 ? "" : ", " + Words.count(deck.noteCount(), "note"));
        });
  }

  private void saveResult(Result result) {
    save(
        "Save the result",
        "result",
        List.of(Format.CSV),
        (file, cancellation) ->
            write(
                file,
                out ->
                    ResultCsv.GUARDED.write(
                        result, new OutputStreamWriter(out, UTF_8), cancellation),
                cancellation));
  }

  private <T> void copy(String what, Supplier<T> make, Consumer<T> put) {
    worker.start(
        "Copying " + what,
        _ -> make.get(),
        made -> {
          put.accept(made);
          workbench.draft().say("Copied " + what + ".");
        });
  }

  private void save(String title, String name, List<Format> formats, Saving saving) {
    viewer.playback().pause();
    String ending = "." + formats.getFirst().extension();
    Path chosen = desktop.chooseFile(title, name + ending, formats).orElse(null);
    if (chosen == null) {
      return;
    }
    Path file =
        Format.of(chosen).filter(formats::contains).isPresent() ? chosen : Path.of(chosen + ending);
    // The file chooser asked about replacing only the name that was typed.
    if (!file.equals(chosen) && Files.exists(file)) {
      workbench
          .draft()
          .say(
              "Not saved: "
                  + file.getFileName()
                  + " exists. To replace it, choose it by that name.");
      return;
    }
    workbench.draft().say("Saving " + file.getFileName() + "… Esc cancels.");
    worker.start(
        "Saving " + file.getFileName(),
        cancellation -> {
          try {
            return saving.to(file, cancellation);
          } catch (IOException e) {
            throw new SqlException(
                SqlState.IO_ERROR, "could not write " + file + ": " + FileErrors.reason(e));
          }
        },
        workbench.draft()::say);
  }

  private static String write(Path file, AtomicFile.Content content, Cancellation cancellation)
      throws IOException {
    try (AtomicFile atomic = new AtomicFile(file)) {
      atomic.draft(content);
      cancellation.check();
      atomic.commit();
    }
    return "Saved " + file.getFileName() + ".";
  }

  private Optional<Shown> markFor(Shown here) {
    return mark.filter(here::follows);
  }

  private Shown shown() {
    return Shown.in(viewer).orElseThrow();
  }

  private Place place() {
    return viewer.playback().place().getValue().orElseThrow();
  }

  private Optional<Result> result() {
    return viewer.panels().result().getValue().origin() instanceof Sheet.OfResult(Result rows)
        ? Optional.of(rows)
        : Optional.empty();
  }
}
