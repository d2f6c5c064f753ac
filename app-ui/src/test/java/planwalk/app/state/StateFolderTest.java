package planwalk.app.state;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import planwalk.app.saved.KeptTables;
import planwalk.app.state.WindowState.Data;
import planwalk.app.state.WindowState.Past;
import planwalk.app.state.WindowState.Tab;
import planwalk.app.state.WindowState.Walked;
import planwalk.app.state.WindowState.Work;
import planwalk.executor.runtime.Cancellation;
import planwalk.executor.table.Catalog;
import planwalk.planner.debug.Breakpoint;
import planwalk.planner.session.Script;
import planwalk.planner.session.Session;
import planwalk.planner.settings.Settings;
import planwalk.visualizer.scene.Theme;
import planwalk.visualizer.timeline.Moment;
import planwalk.visualizer.timeline.Stage;

class StateFolderTest {
  /** As a release wrote it. It is never rewritten: a new version adds a file. */
  private static final Path GOLDEN = Path.of("src/test/resources/state/version-1.json");

  @TempDir Path folder;

  @Test
  void theGoldenFileIsReadWholeAndWrittenAlike() throws IOException {
    WindowState sample = state("SELECT b FROM t", "'it''s'");
    assertThat(StateFile.read(GOLDEN)).isEqualTo(sample);
    assertThat(new String(StateFile.encode(sample), UTF_8).lines())
        .containsExactlyElementsOf(Files.readAllLines(GOLDEN));
  }

  @Test
  void twoWindowsKeepTheirOwnWorkAndTheNextHasBoth() throws IOException {
    try (StateFolder first = new StateFolder(folder);
        StateFolder second = new StateFolder(folder)) {
      first.open();
      first.write(state("SELECT 1", "'one'"));
      WindowState beside = second.open().state();
      assertThat(beside.tabs()).isEmpty();
      assertThat(beside.appearance().theme()).isEqualTo(Theme.DARK);
      second.write(state("SELECT 2", "'two'"));
    }
    for (int start = 0; start < 2; start++) {
      WindowState both = open().state();
      assertThat(both.tabs())
          .extracting(tab -> tab.work().text() + " on " + tab.dataset())
          .containsExactly("SELECT 1 on your data", "SELECT 2 on your data 2");
      assertThat(both.history()).extracting(Past::text).containsExactly("SELECT 1", "SELECT 2");
    }
  }

  @Test
  void notesAreReadAsTheyWereWrittenAndTakenOverFromEveryWindow() throws IOException {
    String noted =
        Files.readString(GOLDEN)
            .replace(
                "\"current_tab\"",
                """
        "notes": [{"query": "SELECT 1", "position": {"stage": "run", "beat": 2}, "text": "Why?",
                   "unsaved_on": "your data"}], "current_tab\"""");
    Files.writeString(folder.resolve("1.json"), noted);
    Files.writeString(folder.resolve("2.json"), noted);
    Files.writeString(folder.resolve("3.json"), noted.replace("Why?", "How?"));

    for (int start = 0; start < 2; start++) {
      assertThat(open().state().notes().orElseThrow())
          .extracting(WindowState.KeptNote::text)
          .containsExactly("Why?", "How?");
    }
  }

  @Test
  void aStartThatEndsBeforeItsWalkDoesIsNotRepeated() throws IOException {
    Files.copy(GOLDEN, folder.resolve("1.json"));
    assertThat(open().state().tabs().getFirst().work().walk()).isPresent();
    assertThat(open().state().tabs().getFirst().work().walk()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          "planwalk_window": 1|"planwalk_window": 2|from a later release
          "tabs"|"tabs|not JSON
          "current_tab": 0|"current_tab": 7|there is no tab 7
          "buffer_pages":"4"|"buffer_pages":"many"|malformed at /state/tabs/0/work
          ["1","2"]|["1","two"]|invalid input
          "zoom": 1.2|"zoom": -1|out of range
          """)
  void aFileThatCannotBeReadIsSetAside(String good, String bad, String reason) throws IOException {
    String text = Files.readString(GOLDEN).replace(good, bad);
    Files.writeString(folder.resolve("1.json"), text);

    StateFolder.Found found = open();

    assertThat(found.state()).isEqualTo(WindowState.FRESH);
    String remark = found.remarks().getFirst();
    assertThat(remark).contains(reason);
    assertThat(Path.of(remark.split("It is kept as ", 2)[1])).hasContent(text);
    assertThat(open().remarks()).isEmpty();
  }

  private StateFolder.Found open() {
    try (StateFolder window = new StateFolder(folder)) {
      return window.open();
    }
  }

  private static WindowState state(String sql, String value) {
    Catalog catalog = new Catalog(List.of());
    Session session = new Session(catalog, Settings.DEFAULTS);
    Script.split(
            """
            CREATE TABLE t (a int PRIMARY KEY CHECK (a > 0), b text DEFAULT 'none');
            INSERT INTO t VALUES (1, %s), (2, NULL);
            CREATE VIEW v AS SELECT a FROM t
            """
                .formatted(value))
        .forEach(statement -> session.execute(statement, new Cancellation()));
    KeptTables tables =
        KeptTables.pack(catalog.tables(), catalog.views(), new KeptTables.Checksums()).kept();
    Work work =
        new Work(
            sql,
            Map.of("buffer_pages", "4"),
            Optional.of(new Walked(sql, new Moment(Stage.RUN, 2))));
    Breakpoint breakpoint = Breakpoint.on(new Breakpoint.OnRows("a = 2", Optional.empty()));
    return new WindowState(
        new Appearance(1280, 720, false, 0.3, 0.5, Theme.DARK, 1.2, 2, Optional.of(true), true),
        List.of(new Tab("your data", work, List.of(breakpoint))),
        0,
        List.of(
            new Data("your data", "", "", Map.of(), Optional.empty(), Optional.of(tables), work)),
        List.of(new Past(sql, "your data", 1_700_000_000)),
        Optional.empty());
  }
}
