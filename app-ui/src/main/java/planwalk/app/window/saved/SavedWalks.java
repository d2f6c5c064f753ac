package planwalk.app.window.saved;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.Function;
import java.util.function.Predicate;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import planwalk.app.saved.Bookmarks;
import planwalk.app.saved.Contents;
import planwalk.app.saved.Landmarks;
import planwalk.app.saved.Links;
import planwalk.app.saved.OpenedWalk;
import planwalk.app.saved.Packer;
import planwalk.app.saved.Position;
import planwalk.app.saved.SavedWalk;
import planwalk.app.saved.Spot;
import planwalk.app.saved.WalkFile;
import planwalk.app.window.debugger.Breakpoints;
import planwalk.app.window.model.Message;
import planwalk.app.window.model.Workbench;
import planwalk.app.window.model.Worker;
import planwalk.datasets.Dataset;
import planwalk.executor.error.SqlException;
import planwalk.executor.runtime.Cancellation;
import planwalk.executor.table.Catalog;
import planwalk.planner.debug.Breakpoint;
import planwalk.planner.session.Script;
import planwalk.planner.session.Session;
import planwalk.planner.session.Statement;
import planwalk.planner.whatif.WhatIf;
import planwalk.planner.whatif.WhatIfSql;
import planwalk.visualizer.timeline.Timeline;
import planwalk.visualizer.whatif.Supposed;

/** Saves the walk on show and opens others. It asks before it gives data away or looks for any. */
public final class SavedWalks {
  private final Workbench workbench;
  private final Breakpoints breakpoints;
  private final Executor windowThread;
  private final Notes notes;
  private final ObjectProperty<Optional<Consent>> consent =
      new SimpleObjectProperty<>(Optional.empty());
  private Optional<Path> latestFile = Optional.empty();

  /** The notes that went into the walk that the user was last asked about. */
  private List<Note> packedNotes = List.of();

  /** A walk as it will be saved: that of its own text, with nothing supposed. */
  private record Source(Landmarks walk, Statement query, Catalog catalog) {}

  private record Found(Spot spot, List<Note> notes) {}

  public SavedWalks(Workbench workbench, Breakpoints breakpoints, Executor windowThread) {
    this.breakpoints = breakpoints;
    this.workbench = workbench;
    this.windowThread = windowThread;
    this.notes = new Notes(workbench, new Worker(windowThread, this::fail));
  }

  public Notes notes() {
    return notes;
  }

  /** What the user is being asked, if anything. */
  public ObservableValue<Optional<Consent>> consent() {
    return consent;
  }

  /** The walk that was last saved or opened. */
  public Optional<Path> latestFile() {
    return latestFile;
  }

  /** Works out what would go into the file, and asks. */
  public void save() {
    workbench.viewer().playback().stopWatching();
    workbench.viewer().playback().pause();
    Supposed now = workbench.viewer().whatIf().supposed().getValue().orElse(null);
    Spot spot = notes.spot().orElse(null);
    if (workbench.worker().isBusy()) {
      workbench.draft().say("Wait for this to finish, and then save.");
    } else if (now == null || spot == null) {
      workbench.draft().say("There is no walk to save. Run a query first.");
    } else if (workbench.stale().getValue()) {
      workbench.draft().say("The text has changed since this walk. Run it, and then save.");
    } else {
      Note here = new Note(Notes.landmarksOf(now), spot, "");
      List<Note> written = notes.of(Notes.queryOf(now));
      List<Breakpoint> stops = breakpoints.all().getValue();
      workbench
          .worker()
          .start(
              "Gathering the walk's data",
              cancellation -> pack(sourceOf(now, cancellation), here, written, stops, cancellation),
              saved -> {
                packedNotes = written;
                ask(new Consent.ToSave(saved, now.whatIf().tweaks().size()));
              });
    }
  }

  /** Agrees to save. The writing has a worker to itself, so that nothing can cut it short. */
  public void saveAs(Consent.ToSave asked, Path chosen) {
    dismiss();
    Path file = WalkFile.isWalk(chosen) ? chosen : Path.of(chosen + WalkFile.EXTENSION);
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
    List<Note> saved = packedNotes;
    new Worker(windowThread, this::fail)
        .start(
            "Saving",
            _ -> {
              WalkFile.write(asked.walk(), file);
              return file;
            },
            written -> {
              latestFile = Optional.of(written);
              notes.markSaved(saved);
              workbench.draft().say("Saved " + written.getFileName() + ".");
            });
  }

  public void open(Path file) {
    workbench
        .worker()
        .start(
            "Reading " + file.getFileName(),
            _ -> {
              SavedWalk saved = WalkFile.read(file);
              return new Consent.ToRead(saved, file, new Links(file).outside(saved));
            },
            read -> {
              if (read.outside().isEmpty()) {
                load(read);
              } else {
                ask(read);
              }
            });
  }

  /** Agrees to read. */
  public void load(Consent.ToRead asked) {
    dismiss();
    workbench
        .worker()
        .start(
            "Loading the data of " + asked.file().getFileName(),
            cancellation ->
                OpenedWalk.of(asked.walk(), asked.file(), asked.outside(), cancellation),
            opened -> enter(opened, asked.file()));
  }

  /**
   * Says whether the window may close at once. It asks instead if work would be lost, as are the
   * unsaved notes on a query that no tab has.
   */
  public boolean mayClose(Predicate<String> isInATab, List<Contents.Item> alsoLost) {
    List<Notes.Unsaved> strays =
        notes.unsaved().stream().filter(it -> !isInATab.test(it.query())).toList();
    boolean losesNothing = strays.isEmpty() && alsoLost.isEmpty();
    if (!losesNothing) {
      ask(new Consent.ToClose(strays, alsoLost));
    }
    return losesNothing;
  }

  /** Agrees to close. */
  public void discard(Consent.ToClose asked) {
    asked.unsaved().forEach(notes::discard);
  }

  public void dismiss() {
    consent.set(Optional.empty());
  }

  public void ask(Consent question) {
    consent.set(Optional.of(question));
  }

  /** What is supposed is done to a copy of the tables, and written into the query as hints. */
  private static Source sourceOf(Supposed now, Cancellation cancellation) {
    WhatIf whatIf = now.whatIf();
    if (whatIf.tweaks().isEmpty()) {
      Statement query = new Statement(whatIf.original().sql(), whatIf.query());
      return new Source(Notes.landmarksOf(now), query, whatIf.catalog());
    }
    Catalog copy = whatIf.catalog().copy();
    Session session = new Session(copy, whatIf.settings());
    List<Statement> script = Script.split(new WhatIfSql(whatIf).script(whatIf.settings()));
    script.subList(0, script.size() - 1).forEach(it -> session.execute(it, cancellation));
    Statement query = script.getLast();
    Timeline timeline = Timeline.of(session.walk(query, cancellation), cancellation);
    return new Source(new Landmarks(timeline, query.span().start()), query, copy);
  }

  private static SavedWalk pack(
      Source source,
      Note here,
      List<Note> written,
      List<Breakpoint> stops,
      Cancellation cancellation) {
    Function<Note, Position> position =
        it -> source.walk.positionOf(it.spotIn(source.walk, cancellation), cancellation);
    Bookmarks bookmarks =
        new Bookmarks(
            position.apply(here),
            written.stream().map(it -> new Bookmarks.Note(position.apply(it), it.text())).toList(),
            stops);
    return Packer.pack(
        source.walk.whole().walk(), source.query, source.catalog, bookmarks, cancellation);
  }

  private void enter(OpenedWalk opened, Path file) {
    Dataset dataset =
        new Dataset(
            String.valueOf(file.getFileName()),
            opened.catalog().tables(),
            opened.catalog().views(),
            opened.settings(),
            // The dataset's tooltip keeps the remarks in reach once the notice has gone.
            (opened.credit() + " " + String.join(" ", opened.remarks())).strip(),
            List.of());
    workbench.visit(dataset, opened.query().script(), () -> goBack(opened, file));
  }

  /** Once the query has been walked, returns to where the file left off. */
  private void goBack(OpenedWalk opened, Path file) {
    Supposed now = workbench.viewer().whatIf().supposed().getValue().orElseThrow();
    Landmarks walk = Notes.landmarksOf(now);
    Bookmarks marks = opened.bookmarks();
    latestFile = Optional.of(file);
    breakpoints.replaceAll(marks.breakpoints());
    if (!opened.remarks().isEmpty()
        && workbench.draft().message().getValue() instanceof Message.Notice) {
      workbench.draft().say(String.join(" ", opened.remarks()));
    }
    workbench
        .worker()
        .start(
            "Finding the saved moment",
            cancellation ->
                new Found(
                    walk.find(marks.position(), cancellation),
                    marks.notes().stream()
                        .map(
                            it -> new Note(walk, walk.find(it.position(), cancellation), it.text()))
                        .toList()),
            found -> {
              notes.add(Notes.queryOf(now), found.notes);
              notes.show(found.spot);
            });
  }

  private void fail(SqlException error) {
    workbench.draft().say(new Message.Problem(error, ""));
  }
}
