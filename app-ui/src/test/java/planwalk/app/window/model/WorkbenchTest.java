package planwalk.app.window.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import planwalk.executor.error.Span;
import planwalk.executor.table.Table;
import planwalk.lessons.Example;
import planwalk.lessons.Examples;
import planwalk.planner.settings.Setting;
import planwalk.planner.settings.Settings;
import planwalk.visualizer.timeline.Stage;

class WorkbenchTest extends WorkbenchDriver {

  @Test
  void theFirstLaunchHasAWalkAndShowsItsPin() {
    assertThat(draft.text().get()).isEqualTo(Examples.firstLaunch().sql());
    assertThat(draft.message().getValue()).isEqualTo(Message.NONE);
    assertThat(place().moment().stage()).isEqualTo(Stage.REWRITE);
    assertThat(setting(Setting.JOIN_STRATEGY))
        .isEqualTo(Examples.firstLaunch().settings().get("join_strategy"));
  }

  @Test
  void anExampleStartsFromTheDatasetsDefaults() {
    workbench.set(Setting.BUFFER_PAGES, "9");
    workbench.chooseExample(new Example("", "university", "SELECT 1", Map.of("threads", "2")));
    settle();
    assertThat(workbench.settings().getValue()).isEqualTo(Settings.CLASSROOM.with("threads", "2"));
  }

  @Test
  void earlierStatementsRunOnceEvenWhenTheQueryIsWalkedAgain() {
    run(
        "SET buffer_pages = 7; CREATE TABLE t (x int); INSERT INTO t VALUES (1); SELECT count(*) FROM t");
    assertThat(setting(Setting.BUFFER_PAGES)).isEqualTo("7");
    assertThat(tableNames()).contains("t");

    playback.enter(Stage.RUN);
    var before = place().timeline();
    workbench.set(Setting.BUFFER_PAGES, "4");
    settle();
    assertThat(place().timeline()).isNotSameAs(before);
    assertThat(place().moment().stage()).isEqualTo(Stage.RUN);
    assertThat(setting(Setting.BUFFER_PAGES)).isEqualTo("4");
    assertThat(firstRow()).containsExactly(1L);
  }

  @Test
  void explainGivesThePlanAsRowsAndWalksItsQuery() {
    run("EXPLAIN ANALYZE SELECT count(*) FROM course");
    assertThat(firstRow())
        .singleElement()
        .asString()
        .startsWith("Project")
        .contains("actual 1 row");
    assertThat(place().timeline().walk().outcome().result().row(0)).containsExactly(15L);

    run("EXPLAIN SELECT 1 / (id - 3) FROM student");
    assertThat(firstRow()).singleElement().asString().startsWith("Project");
    assertThat(place().timeline().walk().outcome().error()).isPresent();
  }

  @Test
  void thePlanOfExplainIsShownLargeUntilTheNextQuery() {
    run("EXPLAIN SELECT count(*) FROM course");
    assertThat(workbench.viewer().panels().large(Aside.Source.RESULT)).isPresent();
    run("SELECT count(*) FROM course");
    assertThat(workbench.viewer().panels().aside().getValue()).isEmpty();
  }

  @Test
  void aBadValueLeavesTheSettingAlone() {
    workbench.set(Setting.BUFFER_PAGES, "2");
    assertThat(sqlState()).isEqualTo("22023");
    assertThat(setting(Setting.BUFFER_PAGES)).isEqualTo("5");
  }

  @Test
  void statementsBeforeAnErrorStillCount() {
    run("CREATE TABLE t (x int); SET rows_per_page = 4; SELECT nothing FROM t");
    assertThat(sqlState()).isEqualTo("42703");
    assertThat(workbench.viewer().panels().result().getValue()).isEqualTo(Sheet.EMPTY);
    assertThat(tableNames()).contains("t");
    assertThat(setting(Setting.ROWS_PER_PAGE)).isEqualTo("4");
  }

  @Test
  void aQueryThatIsCancelledOrRefusedTakesTheLastWalkAway() {
    draft.text().set("SELECT 1");
    workbench.run();
    workbench.escape();
    assertThat(sqlState()).isEqualTo("57014");
    assertThat(playback.place().getValue()).isEmpty();

    run("SELECT 1");
    run("SET threads = 2");
    workbench.set(Setting.BUFFER_PAGES, "2");
    assertThat(playback.place().getValue()).isPresent();
    run("SELECT nothing");
    assertThat(playback.place().getValue()).isEmpty();
  }

  @Test
  void showTurnsToItsRows() {
    run("SHOW buffer_pages");
    assertThat(workbench.viewer().panels().tab().getValue()).isEqualTo(Panels.Tab.RESULT);
    assertThat(firstRow()).containsExactly("5");
  }

  @Test
  void aDatasetIsFoundAsItWasLeft() {
    String sql = "CREATE TABLE mine AS SELECT 7 AS x; SELECT x FROM mine";
    run(sql);
    workbench.chooseDataset("tpch:0.001");
    settle();
    assertThat(tableNames()).contains("lineitem").doesNotContain("mine");

    workbench.chooseDataset("university");
    settle();
    assertThat(draft.text().get()).isEqualTo(sql);
    assertThat(setting(Setting.ROWS_PER_PAGE)).isEqualTo("3");
    assertThat(firstRow()).containsExactly(7L);
  }

  @Test
  void whatIsTypedWhileADatasetLoadsStays() {
    workbench.chooseDataset("tpch:0.001");
    draft.text().set("SELECT * FROM linei");
    settle();
    assertThat(tableNames()).contains("lineitem");
    assertThat(draft.text().get()).isEqualTo("SELECT * FROM linei");
    assertThat(draft.message().getValue()).isEqualTo(Message.NONE);
  }

  @Test
  void editingDropsTheSpans() {
    run("SELECT name FROM student WHERE 1 / (id - 2) > 0");
    workbench.selectNodeAt(draft.text().get().indexOf("student"));
    assertThat(draft.highlight().getValue().isKnown()).isTrue();
    assertThat(draft.underline().getValue().isKnown()).isTrue();

    draft.text().set(" " + draft.text().get());
    assertThat(draft.highlight().getValue()).isEqualTo(Span.NONE);
    assertThat(draft.underline().getValue()).isEqualTo(Span.NONE);
    assertThat(sqlState()).isEqualTo("22012");
  }

  @Test
  void aRunTimeErrorCanBeWalkedUpTo() {
    run("SELECT 1 / (id - 2) FROM student");
    assertThat(draft.edited().getValue()).isFalse();
    assertThat(workbench.viewer().panels().result().getValue()).isEqualTo(Sheet.EMPTY);
    playback.enter(Stage.RUN);
    assertThat(place().moment().stage()).isEqualTo(Stage.RUN);
  }

  private String setting(Setting setting) {
    return workbench.settings().getValue().show(setting);
  }

  private List<String> tableNames() {
    return workbench.viewer().browser().tables().getValue().stream().map(Table::name).toList();
  }

  private List<Object> firstRow() {
    return workbench.viewer().panels().result().getValue().rows().apply(0);
  }
}
