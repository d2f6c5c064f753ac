package planwalk.app.window.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import planwalk.planner.findings.Finding.Kind;
import planwalk.visualizer.story.Caption;
import planwalk.visualizer.timeline.Stage;

class DebuggingTest extends WorkbenchDriver {
  private static final String NOT_IN =
      "SELECT name FROM student WHERE id NOT IN (SELECT student_id FROM enrolled)";

  private final RowQuestions questions = workbench.viewer().rowQuestions();
  private final Review review = workbench.viewer().review();

  private String words() {
    settle();
    Caption caption = workbench.viewer().caption().getValue().orElseThrow();
    return caption.title() + " " + caption.narration().text();
  }

  private List<Review.Link> links() {
    while (review.state().getValue() == Review.State.LOOKING) {
      window.runNext();
    }
    return review.links().getValue();
  }

  private void goTo(Kind kind) {
    review.goTo(
        links().stream().filter(it -> it.finding().kind() == kind).findFirst().orElseThrow());
  }

  @Test
  void theAnswerFollowsTheMarkThroughTheResult() {
    run("SELECT dept_id, count(*) FROM student WHERE id < 6 GROUP BY 1 ORDER BY 1");
    questions.askAboutMark();
    assertThat(panels.tab().getValue()).isEqualTo(Panels.Tab.RESULT);
    assertThat(words()).isEqualTo("Why is row 1 here? It was made from 3 rows of student.");
    questions.moveMark(1);
    assertThat(words()).isEqualTo("Why is row 2 here? It was made from 1 row of student.");
    questions.moveMark(99);
    assertThat(words()).startsWith("Why is row 3 here?");
  }

  @Test
  void escapeGoesBackToTheTableAndThenToThePicture() {
    run("SELECT name FROM student WHERE gpa > 3");
    workbench.viewer().browser().browse("student");
    settle();
    questions.ask(largeRows().orElseThrow(), 5);
    assertThat(words())
        .startsWith("Why is row 6 of student missing?")
        .endsWith("NULL > 3.0 is NULL.");
    questions.moveMark(1);
    assertThat(words()).startsWith("Where is row 7 of student? It is not missing.");
    workbench.escape();
    assertThat(largeRows()).map(Sheet::title).hasValue("student");
    workbench.escape();
    assertThat(panels.aside().getValue()).isEmpty();
  }

  private Sheet browse(String name) {
    workbench.viewer().browser().browse(name);
    settle();
    return largeRows().orElseThrow();
  }

  private String search(Sheet sheet, String condition) {
    questions.search(sheet, condition);
    settle();
    return questions.searchReport().getValue()
        + questions.mark().getValue().map(it -> " at " + it.row()).orElse("");
  }

  @Test
  void aSearchGoesRoundTheRowsThatMatch() {
    run(
        "CREATE TABLE t AS SELECT n FROM generate_series(0, 9999) g (n) ORDER BY n; SELECT n FROM t LIMIT 1");
    Sheet rows = browse("t");
    assertThat(search(rows, "n < 0")).isEqualTo("No row matches.");
    assertThat(search(rows, "m = 1")).isEqualTo("column \"m\" does not exist");
    assertThat(search(rows, "sum(n) = 1")).contains("a search");
    assertThat(search(rows, "n % 9000 = 7")).isEqualTo("Match 1 of 2 at 7");
    assertThat(search(rows, "t.n % 9000 = 7")).isEqualTo("Match 2 of 2 at 9007");
    assertThat(search(rows, "n % 9000 = 7")).isEqualTo("Match 1 of 2 at 7");
  }

  /** Both rows of the view come from one row of a, which does reach the result. */
  @Test
  void aViewsRowIsFollowedAsItself() {
    run(
        """
        CREATE TABLE a AS SELECT 1 AS x;
        CREATE VIEW v AS SELECT x, y FROM a, (VALUES (10), (20)) b (y) ORDER BY y;
        CREATE VIEW over_v AS SELECT y FROM v WHERE y > 15;
        SELECT * FROM over_v""");
    Sheet rows = browse("v");
    questions.ask(rows, 0);
    assertThat(words()).startsWith("Why is row 1 of v missing?").endsWith("10 > 15 is FALSE.");
    questions.moveMark(1);
    assertThat(words()).endsWith("It goes into row 1 of the result.");
  }

  @Test
  void aViewThatGivesOtherRowsEachTimeGetsNoAnswer() {
    run("CREATE VIEW v AS SELECT random() AS r FROM student; SELECT * FROM v");
    questions.ask(browse("v"), 0);
    assertThat(words()).endsWith("This row has no trail to follow.");
  }

  @Test
  void escapeCancelsAQuestion() {
    run("SELECT name FROM student");
    questions.askAboutMark();
    assertThat(workbench.activity().getValue()).isEqualTo("Following row 1");
    workbench.escape();
    assertThat(workbench.activity().getValue()).isEmpty();
    assertThat(panels.aside().getValue()).isEmpty();
  }

  @Test
  void rowsThatAreNotTheWalksCannotBeAskedAbout() {
    run("SELECT name FROM student");
    assertThat(questions.invitation(panels.result()).getValue()).isNotEmpty();
    run("SHOW ALL");
    assertThat(questions.invitation(panels.result()).getValue()).isEmpty();
    questions.askAboutMark();
    assertThat(workbench.activity().getValue()).isEmpty();
  }

  @Test
  void eachFindingLeadsToTheMomentThatShowsIt() {
    run(NOT_IN);
    goTo(Kind.NOT_IN_NULL);
    assertThat(place().moment().stage()).isEqualTo(Stage.RUN);
    assertThat(words()).contains("NULL");

    run("SELECT * FROM student s LEFT JOIN enrolled e ON e.student_id = s.id WHERE e.grade > 80");
    goTo(Kind.OUTER_TO_INNER);
    assertThat(words()).startsWith("Turn the left join into an inner join");

    run("SELECT * FROM student a, student b WHERE a.id < b.id - 21");
    goTo(Kind.ESTIMATE);
    assertThat(words()).startsWith("How many rows");

    run(
        "SET join_strategy = hash; SELECT count(*) FROM student a JOIN student b ON a.id * 0 = b.id * 0");
    goTo(Kind.HOT_KEY);
    assertThat(words()).contains("no hash can split");
    goTo(Kind.SPILL);
    assertThat(
            place().timeline().progress(place().timeline().previous(place().moment())).pageWrites())
        .isZero();
  }

  @Test
  void theKeyTurnsToTheFindingsAndThenGoesRoundThem() {
    run("SELECT * FROM student, department, course");
    List<Review.Link> links = links();
    assertThat(links).hasSizeGreaterThan(1);
    review.next();
    assertThat(review.chosen().getValue()).isEmpty();
    for (int i = 0; i <= links.size(); i++) {
      review.next();
      assertThat(place().moment()).isEqualTo(links.get(i % links.size()).moment());
    }
  }

  @Test
  void lookingCanBeStoppedAndStartedAgain() {
    run(NOT_IN);
    links();
    review.toggle();
    review.toggle();
    assertThat(review.state().getValue()).isEqualTo(Review.State.STOPPED);
    review.next();
    assertThat(links()).isNotEmpty();
    run("SELECT 1 / (id - 3) FROM student");
    assertThat(links()).isEmpty();
    assertThat(review.state().getValue()).isEqualTo(Review.State.NO_RUN);
  }
}
