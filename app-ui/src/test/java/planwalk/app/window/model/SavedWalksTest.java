package planwalk.app.window.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import planwalk.app.saved.WalkFile;
import planwalk.app.window.debugger.Breakpoints;
import planwalk.app.window.debugger.Debugger;
import planwalk.app.window.saved.Consent;
import planwalk.app.window.saved.Notes;
import planwalk.app.window.saved.SavedWalks;
import planwalk.datasets.Dataset;
import planwalk.executor.plan.JoinAlgorithm;
import planwalk.planner.debug.Breakpoint;
import planwalk.planner.debug.Incident;
import planwalk.planner.settings.Setting;
import planwalk.planner.settings.Settings;
import planwalk.planner.whatif.Tweak;
import planwalk.visualizer.scene.Zoom;
import planwalk.visualizer.timeline.Moment;
import planwalk.visualizer.timeline.Stage;

class SavedWalksTest extends WorkbenchDriver {
  private static final String JOIN =
      "SELECT s.name FROM student s JOIN enrolled e ON s.id = e.student_id";

  private final Breakpoints breakpoints = new Debugger(workbench.viewer(), window).breakpoints();
  private final SavedWalks walks = new SavedWalks(workbench, breakpoints, window);
  private final Notes notes = walks.notes();

  @TempDir Path folder;

  @Test
  void reopensAtTheSameMomentWithItsNotesAndBreakpoints() {
    run("CREATE VIEW v AS " + JOIN + "; SELECT * FROM v");
    note("At the start");
    playback.enter(Stage.RUN);
    playback.seek(9);
    note("Look <here>");
    List<Breakpoint> stops = List.of(Breakpoint.on(new Breakpoint.OnIncident(Incident.SPILL)));
    breakpoints.replaceAll(stops);
    Path file = save();
    breakpoints.replaceAll(List.of());
    run("SELECT 1");
    assertThat(notes.count().getValue()).isEmpty();

    open(file);
    assertThat(draft.text().get()).isEqualTo("SELECT * FROM v");
    assertThat(workbench.dataset().getValue()).isEqualTo("lesson.planwalk");
    assertThat(place().moment()).isEqualTo(new Moment(Stage.RUN, 9));
    assertThat(notes.text().getValue()).isEqualTo("Look <here>");
    assertThat(breakpoints.all().getValue()).isEqualTo(stops);
    notes.turn(true);
    assertThat(notes.text().getValue()).isEqualTo("At the start");
    note(" ");
    assertThat(notes.count().getValue()).isEqualTo("1 note");
  }

  @Test
  void aNoteFollowsItsQueryToOtherSettings() {
    run(JOIN);
    playback.enter(Stage.CHOOSE);
    note("Why?");
    workbench.set(Setting.BUFFER_PAGES, "3");
    awaitNotes();
    assertThat(notes.text().getValue()).isEqualTo("Why?");
  }

  @Test
  void closingAsksOnlyWhileANoteIsInNoFileOrTab() {
    run(JOIN);
    assertThat(walks.mayClose(_ -> false, List.of())).isTrue();
    note("First");
    assertThat(walks.mayClose(_ -> false, List.of())).isFalse();
    assertThat(walks.consent().getValue().orElseThrow().title())
        .isEqualTo("Close, and lose 1 note?");
    walks.dismiss();

    Path file = save();
    note("First");
    assertThat(walks.mayClose(_ -> false, List.of())).isTrue();
    open(file);
    assertThat(walks.mayClose(_ -> false, List.of())).isTrue();
    note("Changed");
    run("SELECT 1");
    assertThat(notes.unsaved())
        .containsExactly(new Notes.Unsaved("lesson.planwalk", JOIN, List.of("Changed")));
  }

  @Test
  void notesLeftBehindCanBeGoneBackToOrMoved() {
    run(JOIN);
    playback.enter(Stage.CHOOSE);
    note("Why?");
    assertThat(notes.reminder().getValue()).isEmpty();
    workbench.visit(new Dataset("other", List.of(), Settings.DEFAULTS, ""), "SELECT 1", () -> {});
    settle();
    assertThat(notes.reminder().getValue()).isEqualTo("1 unsaved note on an earlier query");

    notes.goBack();
    awaitNotes();
    assertThat(workbench.dataset().getValue()).isEqualTo("university");
    assertThat(draft.text().get()).isEqualTo(JOIN);
    assertThat(notes.reminder().getValue()).isEmpty();

    for (String edited : List.of(JOIN + " WHERE s.id > 1", "SELECT 2")) {
      run(edited);
      notes.bringHere();
      awaitNotes();
      notes.turn(true);
      assertThat(notes.text().getValue()).isEqualTo("Why?");
      assertThat(notes.unsaved()).extracting(Notes.Unsaved::query).containsExactly(edited);
    }
  }

  private void awaitNotes() {
    settle();
    while (notes.count().getValue().isEmpty()) {
      window.runNext();
    }
  }

  @Test
  void reopensZoomedIn() {
    run(JOIN);
    workbench.viewer().zoomer().goTo(Zoom.pages(12));
    settle();
    note("This page");
    open(save());
    assertThat(workbench.viewer().zoomer().closeup().getValue().orElseThrow().zoom())
        .isEqualTo(Zoom.pages(12));
    assertThat(notes.text().getValue()).isEqualTo("This page");
  }

  @Test
  void whatIsSupposedIsSavedAsDoneAndLeavesTheTablesAlone() {
    run(JOIN);
    WhatIfForm whatIf = workbench.viewer().whatIf();
    whatIf.toggle();
    whatIf.setFrames("4");
    settle();
    whatIf.addIndex(new Tweak.NewIndex("enrolled", "student_id"));
    settle();
    whatIf.pin(JoinAlgorithm.INDEX_NESTED_LOOP);
    settle();
    playback.enter(Stage.RUN);
    playback.seek(6);
    Place supposed = place();
    Path file = save();
    assertThat(whatIf.supposed().getValue().orElseThrow().whatIf().catalog().tables())
        .allMatch(table -> table.indexes().isEmpty());

    open(file);
    assertThat(draft.text().get()).contains("index_nested_loop");
    assertThat(workbench.settings().getValue().bufferPages()).hasValue(4);
    assertThat(place().caption()).isEqualTo(supposed.caption());
  }

  @Test
  void asksBeforeItReadsOutsideTheWalksFolder() throws IOException {
    String rows = IntStream.range(0, 100_001).mapToObj(n -> n + "\n").collect(Collectors.joining());
    Path data = Files.writeString(folder.resolve("large.csv"), "n\n" + rows);
    workbench.visit(Dataset.EMPTY.with(List.of(data)), "SELECT max(n) FROM large", () -> {});
    settle();
    folder = Files.createDirectory(folder.resolve("walks"));
    Path file = save();
    run("SELECT 1");

    open(file);
    Consent.ToRead asked = (Consent.ToRead) walks.consent().getValue().orElseThrow();
    assertThat(asked.outside()).containsExactly(data);
    assertThat(draft.text().get()).isEqualTo("SELECT 1");
    walks.load(asked);
    settle();
    assertThat(draft.text().get()).isEqualTo("SELECT max(n) FROM large");
  }

  @Test
  void aBadFileLeavesTheWalkOnShowAndAnEditedTextIsNotSaved() throws IOException {
    Place before = place();
    open(Files.writeString(folder.resolve("bad.planwalk"), "{\"planwalk\": 1, \"che"));
    assertThat(sqlState()).isEqualTo("XX001");
    assertThat(place()).isEqualTo(before);

    draft.text().set("SELECT 2");
    walks.save();
    assertThat(draft.message().getValue().toString()).contains("The text has changed");
  }

  private void note(String text) {
    notes.edit();
    notes.write(text);
  }

  private Path save() {
    walks.save();
    settle();
    walks.saveAs(
        (Consent.ToSave) walks.consent().getValue().orElseThrow(), folder.resolve("lesson"));
    while (walks.latestFile().isEmpty()) {
      window.runNext();
    }
    return folder.resolve("lesson" + WalkFile.EXTENSION);
  }

  private void open(Path file) {
    walks.open(file);
    settle();
  }
}
