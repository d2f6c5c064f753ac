package planwalk.app.window.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import planwalk.app.saved.Contents;
import planwalk.app.saved.KeptTables;
import planwalk.app.state.Appearance;
import planwalk.app.state.StateFolder;
import planwalk.app.state.WindowState.Past;
import planwalk.app.window.debugger.Debugger;
import planwalk.app.window.saved.Consent;
import planwalk.app.window.saved.Notes;
import planwalk.app.window.saved.SavedWalks;
import planwalk.app.window.tabs.Keeper;
import planwalk.app.window.tabs.Tabs;
import planwalk.datasets.Dataset;
import planwalk.executor.table.Table;
import planwalk.planner.settings.Setting;
import planwalk.visualizer.timeline.Moment;
import planwalk.visualizer.timeline.Stage;

/** Tabs and the history, through restarts. */
class TabsTest {
  @TempDir Path folder;
  private final WindowThread window = new WindowThread();
  private Workbench workbench;
  private Debugger debugger;
  private Tabs tabs;
  private SavedWalks walks;
  private Notes notes;
  private Keeper keeper;

  @BeforeEach
  void start() {
    restore();
    settle();
  }

  @AfterEach
  void close() throws Exception {
    keeper.close();
    assertThat(keeper.awaitClosing()).isTrue();
  }

  @Test
  void eachTabComesBackAndNoStatementButItsQueryRunsAgain() throws Exception {
    run("CREATE TABLE t (a int CHECK (a > 0), b text DEFAULT 'x'); DELETE FROM enrolled");
    run("INSERT INTO t (a) VALUES (1); SELECT * FROM t");
    workbench.viewer().playback().enter(Stage.CHOOSE);
    debugger.breakpoints().addCondition("a = 1", Optional.empty());
    tabs.add();
    workbench.set(Setting.BUFFER_PAGES, "3");
    settle();
    workbench.draft().text().set("-- Half done\nSELECT");
    assertThat(debugger.breakpoints().all().getValue()).isEmpty();

    restart();

    assertThat(tabs.headings().getValue())
        .extracting(Tabs.Heading::title)
        .containsExactly("t", "Half done");
    assertThat(workbench.settings().getValue().show(Setting.BUFFER_PAGES)).isEqualTo("3");
    tabs.turnTo(0);
    settle();
    assertThat(workbench.draft().message().getValue()).isEqualTo(Message.NONE);
    assertThat(workbench.own().moment()).contains(new Moment(Stage.CHOOSE, 0));
    assertThat(workbench.settings().getValue().show(Setting.BUFFER_PAGES)).isEqualTo("5");
    assertThat(debugger.breakpoints().all().getValue()).hasSize(1);
    assertThat(table("t").rowCount()).isEqualTo(1);
    assertThat(table("t").rows(0, 1).row(0).getLast()).hasToString("x");
    assertThat(table("t").definition().constraints()).hasSize(1);
    assertThat(table("enrolled").rowCount()).isZero();

    workbench.reset();
    settle();
    assertThat(workbench.catalog().find("t")).isEmpty();
    assertThat(table("enrolled").rowCount()).isPositive();
  }

  @Test
  void aQueryThatHadNotFinishedIsNotStartedAgain() throws Exception {
    workbench.draft().text().set("SELECT 1");
    workbench.run();
    restart();
    assertThat(workbench.draft().text().get()).isEqualTo("SELECT 1");
    assertThat(workbench.own().moment()).isEmpty();

    run("SELECT 2");
    stop();
    restore(); // Closed again before the walk is back.
    restart();
    assertThat(workbench.own().moment()).isEmpty();
  }

  @Test
  void notesComeBackOnTheirMomentsEvenIfTheirTabWasNotOpenedMeanwhile() throws Exception {
    run("SET buffer_pages = 4; SELECT name FROM student ORDER BY gpa");
    workbench.viewer().playback().enter(Stage.RUN);
    workbench.viewer().playback().seek(3);
    note("Why?");
    workbench.viewer().playback().enter(Stage.CHOOSE);
    tabs.add();
    run("SELECT 1");
    assertThat(walks.mayClose(tabs::hasQuery, List.of())).isTrue();

    restart();
    restart();
    tabs.turnTo(0);
    settle();
    while (notes.all().isEmpty()) {
      window.runNext();
    }
    notes.turn(true);
    assertThat(notes.text().getValue()).isEqualTo("Why?");
    assertThat(workbench.own().moment()).contains(new Moment(Stage.RUN, 3));

    note("");
    restart();
    assertThat(notes.unsaved()).isEmpty();
  }

  @Test
  void aNoteThatNoTabHasOutlivesAKillAndGoesOnlyWithConsent() throws Exception {
    run("SELECT 1");
    note("Why?");
    run("SELECT 12");
    restart();
    assertThat(notes.reminder().getValue()).isEqualTo("1 unsaved note on an earlier query");

    assertThat(walks.mayClose(tabs::hasQuery, List.of())).isFalse();
    walks.discard((Consent.ToClose) walks.consent().getValue().orElseThrow());
    restart();
    assertThat(notes.unsaved()).isEmpty();
  }

  @Test
  void textThatLeavesTheEditorIsInTheHistory() throws Exception {
    workbench.draft().text().set("never run");
    workbench.draft().write("SELECT 1");
    tabs.add();
    workbench.draft().text().set("closed");
    tabs.close();
    restart();
    assertThat(tabs.history().all()).extracting(Past::text).startsWith("closed", "never run");
  }

  @Test
  void aLessonsTablesAndTextAreNotKept() throws Exception {
    run("SELECT 1");
    var _ = workbench.lend();
    workbench.visit(Dataset.EMPTY, "SELECT 2", () -> {});
    settle();
    restart();
    assertThat(workbench.draft().text().get()).isEqualTo("SELECT 1");
    assertThat(tabs.history().all()).extracting(Past::text).doesNotContain("SELECT 2");
  }

  @Test
  void aFileIsLoadedAgainAsItIsNow() throws Exception {
    Path file = Files.writeString(folder.resolve("pets.csv"), "id\n1\n2\n");
    workbench.open(Dataset.EMPTY.with(List.of(file)), null, Map.of());
    settle();
    run("CREATE UNIQUE INDEX one ON pets (id)");
    restart();
    assertThat(table("pets").keys()).isNotEmpty();

    stop();
    Files.writeString(file, "id\n1\n1\n1\n");
    start();
    assertThat(table("pets").rowCount()).isEqualTo(3);
    assertThat(table("pets").keys()).isEmpty();

    stop();
    Files.delete(file);
    start();
    assertThat(workbench.draft().message().getValue().toString()).contains("pets is gone");
  }

  @Test
  void closingListsATableThatIsTooLargeToKeep() {
    workbench.set(Setting.ROWS_PER_PAGE, "1024");
    run("CREATE TABLE big AS SELECT * FROM generate_series(0, " + KeptTables.MOST_VALUES + ") n");
    assertThat(keeper.flush())
        .extracting(Contents.Item::name)
        .containsExactly("The table big, in university");
  }

  private void restore() {
    workbench = new Workbench(window);
    debugger = new Debugger(workbench.viewer(), window);
    tabs = new Tabs(workbench, debugger.breakpoints());
    walks = new SavedWalks(workbench, debugger.breakpoints(), window);
    notes = walks.notes();
    keeper = new Keeper(workbench, tabs, notes, new StateFolder(folder.resolve("window")), window);
    if (!tabs.restore(keeper.found().join().state(), false)) {
      workbench.start(null, "", Map.of());
    }
    keeper.keep(() -> Appearance.FRESH);
  }

  private void stop() throws Exception {
    assertThat(keeper.flush()).isEmpty();
    close();
  }

  private void restart() throws Exception {
    stop();
    start();
  }

  private void run(String sql) {
    workbench.draft().text().set(sql);
    workbench.run();
    settle();
    assertThat(workbench.draft().message().getValue()).isInstanceOf(Message.Notice.class);
  }

  private void note(String text) {
    notes.edit();
    notes.write(text);
  }

  private void settle() {
    window.runUntilIdle(workbench.activity());
  }

  private Table table(String name) {
    return workbench.catalog().find(name).orElseThrow();
  }
}
