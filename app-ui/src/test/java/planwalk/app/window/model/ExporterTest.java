package planwalk.app.window.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import planwalk.app.window.debugger.Debugger;
import planwalk.app.window.export.Desktop;
import planwalk.app.window.export.Export;
import planwalk.app.window.export.Exporter;
import planwalk.app.window.saved.Notes;
import planwalk.app.window.saved.SavedWalks;
import planwalk.visualizer.export.Format;
import planwalk.visualizer.scene.Zoom;
import planwalk.visualizer.timeline.Stage;

class ExporterTest extends WorkbenchDriver implements Desktop {
  @TempDir Path folder;
  private final WindowThread reports = new WindowThread();
  private final Notes notes =
      new SavedWalks(workbench, new Debugger(workbench.viewer(), window).breakpoints(), window)
          .notes();
  private final Exporter exporter = new Exporter(workbench, notes, this, reports);
  private String typedName = "";
  private String copied = "";

  @Override
  public Optional<Path> chooseFile(String title, String suggestion, List<Format> formats) {
    return Optional.of(folder.resolve(typedName.isEmpty() ? suggestion : typedName));
  }

  @Override
  public void copyText(String text) {
    copied = text;
  }

  @Override
  public void copyPicture(byte[] png) {
    throw new AssertionError("no test here copies a picture");
  }

  @Test
  void aWebPageTakesTheNotesAndSaysSo() {
    run("SELECT 1");
    notes.edit();
    notes.write("Start here");
    exporter.perform(Export.SAVE_PAGE);
    reports.runUntilIdle(exporter.activity());
    assertThat(((Message.Notice) draft.message().getValue()).text())
        .contains("the query, 1 note and");
  }

  @Test
  void exportsWhatWasOnShowThoughTheUserMovesOn() {
    String title = place().caption().title();
    exporter.perform(Export.COPY_SVG);
    playback.enter(Stage.RUN);
    reports.runUntilIdle(exporter.activity());

    assertThat(copied).contains("<title>" + title + "</title>", "rewrite:0");
    assertThat(export(Export.COPY_MERMAID, "")).isEqualTo("Copied the plan as Mermaid.");
    assertThat(copied).startsWith("flowchart").contains("Mark join");
  }

  @Test
  void savesFramesFromTheMarkAndReplacesNoneUnasked() {
    playback.enter(Stage.RUN);
    exporter.perform(Export.MARK);
    playback.seek(2);

    assertThat(exporter.label(Export.SAVE_FRAMES)).isEqualTo("Save frames from run:0 to here…");
    assertThat(export(Export.SAVE_FRAMES, "f.svg")).isEqualTo("Saved 3 frames, from f-001.svg.");
    assertThat(folder.resolve("f-003.svg")).content().contains("run:2");
    assertThat(export(Export.SAVE_FRAMES, "f.svg")).startsWith("Not saved: f-001.svg exists");

    run("SELECT 1");
    assertThat(exporter.label(Export.SAVE_FRAMES)).isEqualTo("Save frames of this stage…");
  }

  @Test
  void aRangeCanBeOfTheEventsThatWereZoomedInto() {
    playback.enter(Stage.RUN);
    workbench.viewer().zoomer().goTo(Zoom.pages(3));
    settle();
    exporter.perform(Export.MARK);
    workbench.viewer().zoomer().forward();
    settle();

    assertThat(export(Export.SAVE_FRAMES, "f.svg")).startsWith("Saved 2 frames");
    assertThat(folder.resolve("f-002.svg")).content().contains("event:5");
    assertThat(export(Export.SAVE_PAGE, "")).startsWith("Saved walk.html.");
    assertThat(folder.resolve("walk.html")).content().startsWith("<!DOCTYPE html>");
  }

  @Test
  void savesTheResultUnderANameWithItsEnding() throws IOException {
    run("SELECT '=1+1' AS x, -2 AS n");

    assertThat(export(Export.SAVE_RESULT, "rows")).isEqualTo("Saved rows.csv.");
    assertThat(Files.readString(folder.resolve("rows.csv"))).isEqualTo("x,n\n'=1+1,-2\n");
    assertThat(export(Export.SAVE_RESULT, "rows")).startsWith("Not saved");
  }

  @Test
  void aCancelledExportLeavesNoFileAndASecondOneWaits() {
    playback.enter(Stage.RUN);
    exporter.perform(Export.SAVE_FRAMES);
    assertThat(exporter.isPossible(Export.COPY_LATEX)).isFalse();

    assertThat(exporter.cancel()).isTrue();
    reports.runNext();

    assertThat(folder).isEmptyDirectory();
    assertThat(draft.message().getValue())
        .isEqualTo(new Message.Notice("The export was cancelled."));
  }

  @Test
  void saysWhyItCannot() {
    typedName = "absent/moment.svg";
    exporter.perform(Export.SAVE_PICTURE);
    reports.runUntilIdle(exporter.activity());
    assertThat(sqlState()).isEqualTo("58030");

    run("SELECT nothing");
    assertThat(export(Export.SAVE_PAGE, "")).startsWith("There is no walk");
    assertThat(export(Export.SAVE_RESULT, "")).startsWith("There is no result");
  }

  private String export(Export export, String name) {
    typedName = name;
    exporter.perform(export);
    reports.runUntilIdle(exporter.activity());
    return ((Message.Notice) draft.message().getValue()).text();
  }
}
