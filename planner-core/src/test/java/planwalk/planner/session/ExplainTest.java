package planwalk.planner.session;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import planwalk.executor.error.SqlException;
import planwalk.executor.runtime.Cancellation;
import planwalk.executor.type.Field;
import planwalk.planner.explain.Facts;
import planwalk.planner.settings.Settings;

class ExplainTest {
  private static final String JOIN = "SELECT * FROM r JOIN s ON r.k = s.k";

  /** The names by which a script tells things apart. The text has its own ways. */
  private static final Set<String> ONLY_FOR_SCRIPTS =
      Set.of("role", "rule", "columns", "kind", "bars");

  private final TestSession test = new TestSession(Settings.CLASSROOM);

  @BeforeEach
  void makeTablesOfEightAndSixPages() {
    test.run(
        """
        CREATE TABLE r AS SELECT k FROM generate_series(1, 24) g (k);
        CREATE TABLE s AS SELECT k FROM generate_series(1, 18) g (k);
        CREATE INDEX ON r (k)""");
  }

  @Test
  void givesThePlanInAColumnWithoutRunningIt() {
    Reply.Rows reply = (Reply.Rows) test.run("EXPLAIN SELECT 1 / (k - 3) FROM r");

    assertThat(reply.result().fields()).extracting(Field::name).containsExactly("QUERY PLAN");
    assertThat(TestSession.lines(reply.result())).last().asString().contains("Scan r");
    assertThat(test.error("EXPLAIN ANALYZE SELECT 1 / (k - 3) FROM r").state().code())
        .isEqualTo("22012");
  }

  @Test
  void tellsARescannedTablesRowsFromItsScans() {
    assertThat(text("EXPLAIN ANALYZE " + JOIN))
        .contains("(≈24 rows)  (actual 24 rows × 2 scans = 48)", "22 predicted, 22 measured");
  }

  @Test
  void countsAnIndexsLookupsAsSuch() {
    assertThat(text("SET join_strategy = index_nested_loop; EXPLAIN ANALYZE " + JOIN))
        .contains("(actual 18 rows from 18 lookups)");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "nested_loop",
        "block_nested_loop",
        "index_nested_loop",
        "sort_merge",
        "hash",
        "grace_hash"
      })
  void aLoneJoinIsChargedEveryPageOfTheRun(String strategy) throws IOException {
    JsonNode plan =
        json("SET join_strategy = " + strategy + "; EXPLAIN (ANALYZE, FORMAT JSON) " + JOIN);

    assertThat(plan.at("/page_io/0/measured").asLong())
        .isPositive()
        .isEqualTo(plan.at("/stats/page_reads").asLong() + plan.at("/stats/page_writes").asLong());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      textBlock =
          """
          EXPLAIN (SELECT 1)                              # false # false
          /* why? */ explain analyse VALUES (1)           # true  # false
          EXPLAIN VERBOSE ((TABLE r))                     # false # true
          EXPLAIN ANALYZE VERBOSE TABLE r                 # true  # true
          EXPLAIN (VERBOSE, ANALYZE off) (TABLE r)        # false # true
          EXPLAIN (FORMAT TEXT, ANALYZE 'true') TABLE r   # true  # false
          """)
  void readsBothFormsOfOptions(String sql, boolean analyzed, boolean verbose) {
    String text = text(sql);

    assertThat(text.contains("(actual ")).isEqualTo(analyzed);
    assertThat(text.contains("As written")).isEqualTo(verbose);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      textBlock =
          """
          EXPLAIN                          # 42601 # EXPLAIN
          EXPLAIN EXPLAIN TABLE r          # 42601 # EXPLAIN
          EXPLAIN DROP TABLE r             # 42601 # DROP
          EXPLAIN ANALYZE DELETE FROM r    # 0A000 # DELETE
          EXPLAIN (BUFFERS) TABLE r        # 0A000 # BUFFERS
          EXPLAIN (FORMAT YAML) TABLE r    # 0A000 # YAML
          EXPLAIN (FORMAT prose) TABLE r   # 22023 # prose
          EXPLAIN (FORMAT) TABLE r         # 42601 # )
          EXPLAIN (quickly) TABLE r        # 42601 # quickly
          EXPLAIN (ANALYZE maybe) TABLE r  # 42601 # maybe
          SELECT 1; EXPLAIN SELECT z FROM r # 42703 # z
          """)
  void refusesTheRestAtItsPlace(String sql, String state, String marked) {
    SqlException error = test.error(sql);

    assertThat(error.state().code()).isEqualTo(state);
    assertThat(sql.substring(error.span().start(), error.span().end())).isEqualTo(marked);
  }

  @Test
  void verboseTellsAssumptionsRemediesAndWhatMoreMemoryWouldDo() throws IOException {
    JsonNode plan = json("EXPLAIN (VERBOSE, FORMAT JSON) SELECT * FROM s a JOIN s b ON a.k = b.k");

    assertThat(plan.findValuesAsText("assumption")).hasSizeGreaterThan(2).doesNotContain("");
    assertThat(plan.findValuesAsText("remedy")).singleElement().asString().contains("CREATE INDEX");
    assertThat(plan.findValue("fits_from").asInt()).isEqualTo(8);
  }

  @Test
  void theJsonHasTheBarsOfEachChart() throws IOException {
    JsonNode chart =
        json("EXPLAIN (VERBOSE, FORMAT JSON) SELECT * FROM s WHERE k > 3").findParent("bars");

    assertThat(chart.get("bars").findValues("rows").stream().mapToInt(JsonNode::asInt).sum())
        .isEqualTo(chart.get("sampled").asInt());
    assertThat(chart.get("bars").findValues("kept").stream().mapToInt(JsonNode::asInt).sum())
        .isPositive()
        .isEqualTo(chart.get("kept").asInt());
  }

  @Test
  void theTextSaysAllThatTheJsonDoes() throws IOException {
    String sql =
        """
        SELECT r.k, count(*) FROM r JOIN s ON r.k = s.k JOIN s t ON t.k = s.k
        WHERE r.k NOT IN (SELECT k + 9 FROM s) GROUP BY 1 ORDER BY 2""";
    Facts facts = test.session.explain(Statement.of(sql), true, true, new Cancellation());

    assertSays(oneLine(String.join(" ", facts.lines())), new ObjectMapper().readTree(facts.json()));
  }

  private static void assertSays(String text, JsonNode json) {
    if (json.isTextual()) {
      assertThat(text).contains(oneLine(json.asText()));
    } else if (json.isArray()) {
      json.forEach(item -> assertSays(text, item));
    }
    json.properties().stream()
        .filter(field -> !ONLY_FOR_SCRIPTS.contains(field.getKey()))
        .forEach(field -> assertSays(text, field.getValue()));
  }

  private static String oneLine(String text) {
    return text.replaceAll("\\s+", " ");
  }

  private String text(String script) {
    return String.join("\n", test.rows(script));
  }

  private JsonNode json(String script) throws IOException {
    List<String> rows = test.rows(script);
    assertThat(rows).hasSize(1);
    return new ObjectMapper().readTree(rows.getFirst());
  }
}
