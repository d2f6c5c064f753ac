package planwalk.planner.debug;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import planwalk.executor.error.SqlException;
import planwalk.executor.runtime.Cancellation;
import planwalk.planner.TestDatabase;
import planwalk.planner.outline.Outline;
import planwalk.planner.walk.Walk;

class HitSearchTest {
  private static final Cancellation NEVER = new Cancellation();
  private static final String JOIN = "SELECT r.id, s.id FROM r JOIN s ON r.k = s.k";
  private static final String TABLES =
      """
      CREATE TABLE r AS SELECT i AS id, i % 700 AS k FROM generate_series(1, 3000) g(i);
      CREATE TABLE s AS SELECT i AS id, nullif(i % 900, 5) AS k FROM generate_series(1, 2000) g(i);
      SET rows_per_page = 20; SET buffer_pages = 6; SET shortcuts = off
      """;

  private static Walk walk(String script) {
    return new TestDatabase(TABLES).walk(script);
  }

  private static Hits hits(Walk walk, Breakpoint.Trigger trigger) {
    return HitSearch.around(Spot.BEFORE_THE_RUN, walk, List.of(Breakpoint.on(trigger)), NEVER);
  }

  private static long count(String script, Incident incident) {
    return hits(walk(script), new Breakpoint.OnIncident(incident)).total();
  }

  private static Breakpoint.OnRows anywhere(String condition) {
    return new Breakpoint.OnRows(condition, Optional.empty());
  }

  private static OperatorName first(Walk walk, Outline.Category category) {
    Outline plan = walk.planning().outline();
    return OperatorName.of(
        plan, plan.nodes().filter(it -> it.category() == category).findFirst().orElseThrow());
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10})
  void aConditionFindsExactlyTheRowsThatTheDataHas(int seed) {
    Random random = new Random(seed);
    String strategy =
        List.of("hash", "grace_hash", "sort_merge", "block_nested_loop", "auto").get(seed % 5);
    String settings =
        "SET join_strategy = %s; SET workers = %d; SET rows_per_page = %d; "
            .formatted(strategy, seed <= 5 ? 1 : 2 + random.nextInt(3), 10 + random.nextInt(90));
    int modulus = 2 + random.nextInt(400);
    int remainder = random.nextInt(modulus);
    long expected =
        IntStream.rangeClosed(1, 3000)
            .mapToLong(
                r ->
                    IntStream.rangeClosed(1, 2000)
                        .filter(
                            s ->
                                s % 900 != 5
                                    && s % 900 == r % 700
                                    && (r + s) % modulus == remainder)
                        .count())
            .sum();
    // The operator is named in one plan and looked for in another.
    OperatorName join = first(walk(JOIN), Outline.Category.JOIN);
    var trigger =
        new Breakpoint.OnRows("(r.id + s.id) % " + modulus + " = " + remainder, Optional.of(join));
    Walk walk = walk(settings + JOIN);

    assertThat(hits(walk, trigger).total()).as("seed %d", seed).isEqualTo(expected);
    assertThat(hits(walk, anywhere("true")).total())
        .isEqualTo(
            walk.outcome().counters().rowsByNode().values().stream().mapToLong(n -> n).sum());
  }

  @Test
  void searchesThatKeepFewHitsStillVisitEveryOneBothWays() {
    Walk walk = walk("SELECT * FROM r");
    List<Breakpoint> breakpoints = List.of(Breakpoint.on(anywhere("k = 9 OR k = 10")));
    List<Hit> all = HitSearch.around(Spot.BEFORE_THE_RUN, walk, breakpoints, NEVER).nearby();
    assertThat(all).hasSizeGreaterThanOrEqualTo(10);
    Hits known = HitSearch.around(Spot.BEFORE_THE_RUN, 3, walk, breakpoints, NEVER);
    for (int i = 0; i < all.size(); i++) {
      Spot spot = all.get(i).spot();
      known = known.covers(spot) ? known : HitSearch.around(spot, 3, walk, breakpoints, NEVER);
      assertThat(known.covers(spot)).isTrue();
      assertThat(known.after(spot)).isEqualTo(all.stream().skip(i + 1).findFirst());
      assertThat(known.before(spot))
          .isEqualTo(i == 0 ? Optional.empty() : Optional.of(all.get(i - 1)));
    }
  }

  @Test
  void eachSpillIsOneHitWhetherOrNotAnEventTellsOfIt() {
    assertThat(count("SET join_strategy = hash; " + JOIN, Incident.SPILL)).isEqualTo(1);
    assertThat(count("SELECT * FROM r ORDER BY k", Incident.SPILL)).isEqualTo(1);
    assertThat(count("SELECT k, count(*) FROM r GROUP BY k", Incident.SPILL)).isEqualTo(1);
    assertThat(
            count(
                "WITH w AS MATERIALIZED (SELECT * FROM r) SELECT * FROM w UNION ALL SELECT * FROM w",
                Incident.SPILL))
        .isEqualTo(1);
    assertThat(count("SET buffer_pages = 900; " + JOIN, Incident.SPILL)).isZero();
  }

  @Test
  void aRepartitionAndASkewFallbackAreToldApart() {
    String hash = "SET join_strategy = grace_hash; ";
    assertThat(count(hash + "SET buffer_pages = 8; " + JOIN, Incident.REPARTITION)).isEqualTo(7);
    assertThat(count(hash + JOIN, Incident.SKEW_FALLBACK)).isZero();
    assertThat(count(hash + "SET buffer_pages = 50; " + JOIN, Incident.REPARTITION)).isZero();
    String oneKey =
        "SELECT count(*) FROM r JOIN s ON r.id / 9000 = s.id / 9000 WHERE r.id < 200 AND s.id < 200";
    assertThat(count(hash + oneKey, Incident.SKEW_FALLBACK)).isEqualTo(1);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "SET decorrelate = off; ", "SET workers = 3; "})
  void nullMarksAndErrorsAreFound(String settings) {
    assertThat(
            count(
                settings + "SELECT id IN (SELECT k FROM s) FROM r WHERE id BETWEEN 890 AND 909",
                Incident.NULL_MARK))
        .isEqualTo(10);
    String twice = settings + "SELECT (SELECT s.id FROM s WHERE s.k = r.k) FROM r";
    assertThat(count(twice, Incident.SECOND_MATCH)).isEqualTo(1);
    String byZero = settings + "SELECT 1 / (id - 2900) FROM r";
    assertThat(count(byZero, Incident.SECOND_MATCH)).isZero();
    assertThat(count(byZero, Incident.ERROR)).isEqualTo(1);
  }

  @Test
  void aRowOnWhichTheConditionFailsHidesNoOther() {
    Walk walk = walk("SELECT id FROM r");
    var trigger =
        new Breakpoint.OnRows("1 / (id - 2) = 1", Optional.of(first(walk, Outline.Category.SCAN)));
    assertThat(hits(walk, trigger).tallies())
        .containsEntry(
            trigger, new Hits.Tally(1, Optional.of("it fails on some rows: division by zero")));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          r.id = 1 AND nme = 2 | column "nme" does not exist | nme
          id = 1               | ambiguous                   | id
          r.id + 1             | boolean                     | r.id + 1
          count(*) > 1         | aggregate                   | count(*)
          r.id IN (SELECT 1)   | subquery                    | SELECT
          true FROM r          | not one condition           | true FROM r
          true ORDER BY 1      | not one condition           | true ORDER BY 1
          r.id = = 1           | syntax error                | =
          """)
  void aBadConditionIsRefusedInPlace(String condition, String message, String place) {
    assertThatThrownBy(() -> RowCondition.bind(walk(JOIN), anywhere(condition)))
        .hasMessageContaining(message)
        .isInstanceOfSatisfying(
            SqlException.class,
            error ->
                assertThat(condition.substring(error.span().start(), error.span().end()))
                    .isEqualTo(place));
  }
}
