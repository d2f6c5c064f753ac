package planwalk.visualizer.choose;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import planwalk.executor.runtime.Cancellation;
import planwalk.planner.walk.Choice;
import planwalk.planner.walk.Walk;
import planwalk.visualizer.scene.Legibility;
import planwalk.visualizer.scene.Scene;
import planwalk.visualizer.scene.Target;
import planwalk.visualizer.timeline.Timelines;
import planwalk.visualizer.trial.Measurements;
import planwalk.visualizer.trial.Trial;

class MeasuredCostsTest {
  private static final String QUERY =
      """
      SELECT s.name FROM student s JOIN enrolled e ON e.student_id = s.id
      WHERE s.gpa > 2 AND e.course_id NOT IN (SELECT c.id FROM course c WHERE c.credits > 3)
      """;

  @ParameterizedTest
  @ValueSource(
      strings = {"buffer_pages = 3", "shortcuts = on", "join_strategy = sort_merge", "workers = 3"})
  void eachPossibleCandidateHasALegibleFigureAndAButton(String setting) {
    Walk walk = Timelines.of("university", "SET " + setting + "; " + QUERY).walk();
    assertThat(walk.planning().choices())
        .filteredOn(Choice.Algorithm.class::isInstance)
        .hasSize(2)
        .allSatisfy(join -> check(walk, (Choice.Algorithm) join));
  }

  private static void check(Walk walk, Choice.Algorithm join) {
    Measurements measured = Measurements.NONE;
    for (Choice.Candidate candidate : join.candidates()) {
      if (candidate.cost().isPresent()) {
        Trial trial = new Trial(join, candidate);
        measured = measured.with(trial.key(), trial.measure(walk, new Cancellation()));
      }
    }
    Scene scene = new MeasuredCosts(join, measured).at(846, 410);
    assertThat(Legibility.problems(scene)).isEmpty();
    assertThat(scene.texts()).anyMatch(text -> text.startsWith("Simple nested loop"));
    measured
        .done()
        .forEach(
            (trial, measurement) -> {
              assertThat(measurement.figure()).matches("\\d.*");
              assertThat(scene.texts()).contains(measurement.figure());
              assertThat(scene.shapes())
                  .anyMatch(
                      it ->
                          new Target.Watch(trial.nodeId(), trial.algorithm()).equals(it.target()));
            });
  }

  @Test
  void theHeadingAccountsForThePagesThatAFilterDrops() {
    String sql = "SELECT 1 FROM student s JOIN enrolled e ON e.student_id = s.id WHERE s.id > 3";
    Choice.Algorithm join =
        (Choice.Algorithm) Timelines.of("university", sql).walk().planning().choices().getLast();
    assertThat(new MeasuredCosts(join, Measurements.NONE).at(882, 420).texts())
        .contains("FORMULA + DROPPED PAGES", "7 + ⌈7 / 3⌉ × 6 + 1", "Create one");
  }
}
