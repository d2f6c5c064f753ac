package planwalk.lessons.stage;

import static org.assertj.core.api.Assertions.assertThat;
import static planwalk.lessons.Lessons.JOIN;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import planwalk.executor.trace.Event;
import planwalk.lessons.Lessons;
import planwalk.lessons.format.Cue;
import planwalk.lessons.format.Occurrence;
import planwalk.lessons.format.Passage;
import planwalk.planner.debug.Incident;
import planwalk.planner.walk.Walk;

class SightingsTest {
  private static Sighting find(Walk walk, String cue) {
    return new Sightings(walk, 1).find(Cue.read(new Passage(cue, 1)));
  }

  @Test
  void aCueNarrowsByTablesValueAndOrder() {
    Walk walk = Lessons.staged("SET join_strategy = grace_hash; " + JOIN).walk();
    assertThat(find(walk, "the second pair").move().orElseThrow().event())
        .isInstanceOfSatisfying(
            Event.PairBegan.class, pair -> assertThat(pair.path()).containsExactly(1));
    Move probe = find(walk, "The last probe with Sam after the second pair").move().orElseThrow();
    assertThat(RowText.values(probe.row().orElseThrow().key())).isEqualTo("19");
    Move read = find(walk, "page read of student").move().orElseThrow();
    assertThat(new Operators(walk).tables(read.event().node())).containsExactly("student");
    assertThat(find(walk, "the algorithm choice of student and enrolled").choice()).isPresent();
    assertThat(find(walk, "the query as written").spot()).isEqualTo(new Spot.Rewrite(0));
  }

  @Test
  void aPairThatIsEmptyOrFitsIsNoSkew() {
    Walk walk =
        Lessons.staged(
                "SET join_strategy = grace_hash; SELECT * FROM department a JOIN department b USING (id)")
            .walk();
    assertThat(new Sightings(walk, 1).first(Occurrence.SKEW_FALLBACK, List.of())).isEmpty();
  }

  @Test
  void aRewriteIsKnownByItsRule() {
    Walk walk = Lessons.staged(Lessons.NOT_IN).walk();
    assertThat(find(walk, "the rewrite by UncorrelatedToJoin").spot())
        .isEqualTo(new Spot.Rewrite(2));
  }

  @Test
  void whateverABreakpointStopsAtIsAMomentOfTheSameName() {
    Map<Incident, String> examples =
        Map.of(
            Incident.SPILL, "SELECT * FROM student ORDER BY name",
            Incident.REPARTITION, "SET buffer_pages = 3; SET join_strategy = hash; " + JOIN,
            Incident.SKEW_FALLBACK,
                "SET join_strategy = hash; SELECT * FROM enrolled a JOIN enrolled b USING (course_id)",
            Incident.NULL_MARK, "SELECT id IN (SELECT student_id FROM enrolled) FROM student",
            Incident.SECOND_MATCH,
                "SELECT (SELECT grade FROM enrolled WHERE student_id = id) FROM student",
            Incident.ERROR, "SELECT 1 / (id - 9) FROM student");
    assertThat(examples).containsOnlyKeys(Incident.values());
    examples.forEach(
        (incident, sql) -> {
          Occurrence what = Cue.read(new Passage("the " + incident.label(), 1)).what();
          assertThat(new Sightings(Lessons.staged(sql).walk(), 1).first(what, List.of()))
              .as(sql)
              .isPresent();
        });
  }
}
