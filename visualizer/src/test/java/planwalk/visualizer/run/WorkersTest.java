package planwalk.visualizer.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import planwalk.executor.error.SqlException;
import planwalk.executor.runtime.Cancellation;
import planwalk.planner.walk.Walk;

/** The Run stage on several workers, and its lanes. */
class WorkersTest {
  private static final String JOIN =
      "SELECT s.name, e.grade FROM student s JOIN enrolled e ON e.student_id = s.id";
  private static final String MARK =
      "SELECT s.name, s.id IN (SELECT e.student_id FROM enrolled e) FROM student s";

  private static Watched on(int workers, String distribution, String script) {
    return Watched.university(
        "SET workers = %d; SET join_distribution = '%s'; %s"
            .formatted(workers, distribution, script));
  }

  @ParameterizedTest
  @CsvSource({"2, shuffle", "3, broadcast_right", "7, apply", "16, shuffle", "16, broadcast_right"})
  void everyMomentAndLaneIsLegibleAndTheCountersAddUp(int workers, String distribution) {
    on(workers, distribution, JOIN + " ORDER BY e.grade").checked().checkedLanes();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "SELECT year, avg(gpa), count(*) FROM student GROUP BY year",
        "SELECT count(*) FROM student WHERE id = 7",
        "SELECT name FROM student WHERE year > 9",
        "SELECT 10 / (id - 14) FROM student",
        "WITH y AS MATERIALIZED (SELECT id, year FROM student) SELECT count(*) FROM y a JOIN y b ON a.id = b.year",
        "SET decorrelate = off; SELECT (SELECT max(grade) FROM enrolled e WHERE e.student_id = s.id) FROM student s",
        "SET buffer_pages = 3; SET join_strategy = hash; " + JOIN
      })
  void otherPlansAreToldToo(String script) {
    on(3, "shuffle", script).checked().checkedLanes();
  }

  @Test
  void aBroadcastIsSetBesideItsTheory() {
    Watched run = on(3, "broadcast_right", JOIN);
    assertThat(run.textsAt("(W − 1) × 18 = 2 × 18 = 36 rows")).contains("36 crossed", "18 stayed");
  }

  @Test
  void aHotKeyMakesAStraggler() {
    Watched run =
        on(
            4,
            "shuffle",
            """
            CREATE TABLE visit (student_id int);
            INSERT INTO visit SELECT CASE WHEN i <= 16 THEN 5 ELSE i END FROM generate_series(1, 24) g(i);
            SELECT * FROM student s JOIN visit v ON v.student_id = s.id
            """);
    assertThat(run.sentences())
        .anyMatch(
            it ->
                it.contains("Worker 1 got 18 of 24 rows")
                    && it.contains("hot key 5 is on 16 of them"))
        .anyMatch(it -> it.contains("Worker 1 is the straggler"));
  }

  @Test
  void aMarkGathersTwoFactsAndAnExistenceJoinNone() {
    Watched mark = on(3, "shuffle", MARK).checked();
    assertThat(mark.textsAt("reports two facts")).contains("holds a NULL", "no NULL");
    assertThat(mark.textsAt("even on a worker that holds no NULL")).doesNotContain("no NULL");

    Walk hashed = on(3, "shuffle", "SET join_strategy = hash; " + MARK).walk();
    assertThat(new Watched(hashed, new RunStage(hashed, 1, new Cancellation())).sentences())
        .anyMatch(it -> it.contains("another worker has reported one"));

    Watched existence = on(3, "shuffle", "SET semantics = spark; " + MARK).checked();
    assertThat(existence.sentences())
        .anyMatch(it -> it.contains("no facts are gathered"))
        .noneMatch(it -> it.contains("two facts"));
  }

  @Test
  void applyAsksOneShard() {
    Watched run =
        on(
            3,
            "apply",
            "SET join_order = as_written; SELECT s.name FROM enrolled e JOIN student s ON s.id = e.student_id");
    assertThat(run.sentences())
        .anyMatch(it -> it.contains("worker 2 alone: no other shard can hold key 5"));
  }

  @Test
  void aLaneShowsItsJoinAsOnOneMachine() {
    Walk walk = on(3, "shuffle", "SET join_strategy = hash; " + JOIN).walk();
    Watched lane = new Watched(walk, new RunStage(walk, 1, new Cancellation()));
    assertThat(lane.titles()).allMatch(title -> title.startsWith("Worker 1 · "));
    assertThat(lane.steps().mapToObj(step -> lane.stage().caption(step).note()))
        .anyMatch(note -> note.contains("(key div 3) mod"));
  }

  @Test
  void openingALaneCanBeCancelled() {
    Walk walk = on(3, "shuffle", JOIN).walk();
    Cancellation cancellation = new Cancellation();
    cancellation.cancel();
    assertThatThrownBy(() -> new RunStage(walk, 1, cancellation)).isInstanceOf(SqlException.class);
  }

  @Test
  void aFragmentIsToldWithAllItsJoinsAndWhatFollowsThem() {
    Watched two =
        on(
            3,
            "auto",
            """
            ALTER TABLE department SET DISTRIBUTED REPLICATED; SET join_order = as_written;
            SELECT s.year, d.name, count(*) FROM student s JOIN department d ON d.id = s.dept_id
            JOIN enrolled e ON e.student_id = s.id GROUP BY 1, 2
            """);
    assertThat(two.titles()).contains("2 joins on the workers", "Shuffle s.year, d.name groups");
    assertThat(two.sentences())
        .anyMatch(it -> it.contains("runs the 2 joins and partial aggregate"))
        .noneMatch(it -> it.contains("Nothing moved"));

    String notIn = "SELECT name FROM student WHERE id NOT IN (SELECT student_id FROM enrolled)";
    assertThat(on(3, "shuffle", notIn).sentences())
        .anyMatch(it -> it.contains("runs the mark join and filter"));
  }
}
