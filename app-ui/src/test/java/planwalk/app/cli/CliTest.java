package planwalk.app.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import planwalk.lessons.Examples;

class CliTest {
  private static final String MARK_JOIN = Examples.firstLaunch().sql();
  private static final String AWKWARD_VALUES =
      "SELECT * FROM (VALUES (1, '梅', 1.50), (20, 'a,\"b\"\nc', NULL), (NULL, '', 3)) v (n, name, x)";

  @TempDir Path folder;

  private record Call(int status, String out, String err) {
    List<JsonNode> json() throws IOException {
      List<JsonNode> lines = new ArrayList<>();
      for (String line : out.lines().toList()) {
        lines.add(new ObjectMapper().readTree(line));
      }
      return lines;
    }
  }

  @Test
  void alignsATable() {
    assertThat(call("run", AWKWARD_VALUES))
        .isEqualTo(
            new Call(
                0,
                """
                    n | name     |    x
                ------+----------+------
                    1 | 梅       | 1.50
                   20 | a,"b"\\nc | NULL
                 NULL |          | 3.00
                (3 rows)
                """,
                ""));
  }

  @Test
  void tellsNullFromEmptyTextInCsv() {
    assertThat(call("run", "--format", "csv", "SET threads = 1; " + AWKWARD_VALUES).out())
        .isEqualTo("n,name,x\n1,梅,1.50\n20,\"a,\"\"b\"\"\nc\",\n,\"\",3.00\n");
  }

  @Test
  void printsAJsonLineForEachStatement() throws IOException {
    String script =
        """
        CREATE TABLE t (a INTEGER);
        SELECT nme FROM t;
        SELECT 1 AS n, true, NULL, 'NaN'::float8, DATE '2020-01-31', TIMESTAMP '2020-01-31 10:00:00'
        """;
    Call call = call("run", "--format", "json", "--keep-going", script);
    List<JsonNode> lines = call.json();

    assertThat(call.status()).isEqualTo(1);
    assertThat(call.err()).isEmpty();
    assertThat(lines).hasSize(3);
    assertThat(lines.get(0)).hasToString("{\"ok\":true}");
    assertThat(lines.get(1).toString())
        .startsWith("{\"error\":{\"sqlstate\":\"42703\"")
        .contains("\"line\":2,\"column\":8");
    assertThat(lines.get(2).get("rows"))
        .hasToString("[[1,true,null,\"NaN\",\"2020-01-31\",\"2020-01-31 10:00:00\"]]");
    assertThat(String.join(" ", (Iterable<String>) lines.get(2).get("stats")::fieldNames))
        .isEqualTo(
            "plan_ms run_ms rows_read page_reads page_writes peak_pages peak_bytes rewrite_steps"
                + " subquery_runs rows_exchanged");
  }

  @Test
  void pointsAtAnErrorAndStops() {
    Call call =
        call("run", "--dataset", "university", "-- who\nSELECT '梅', nme FROM student; SELECT 1");

    assertThat(call.status()).isEqualTo(1);
    assertThat(call.out()).isEmpty();
    assertThat(call.err())
        .startsWith(
            """
            ERROR 42703 at line 2, column 13: column "nme" does not exist
            LINE 2: SELECT '梅', nme FROM student; SELECT 1
                                 ^^^
            """);
  }

  @Test
  void readsSqlFromAFileOrStandardInput() throws IOException {
    Path data = Files.writeString(folder.resolve("Pets.csv"), "Name,Legs\nRex,4\nTweety,2\n");
    String sql = "\uFEFFSELECT sum(legs) AS legs FROM pets";
    Path script = Files.writeString(folder.resolve("q.sql"), sql);

    assertThat(call("run", "--format=csv", "--data=" + data, "-f", script.toString()))
        .isEqualTo(call(sql, new StringWriter(), "run", "--format=csv", "--data=" + folder))
        .isEqualTo(new Call(0, "legs\n6\n", ""));
  }

  @Test
  void resetReturnsToTheDatasetAndTheCommandLine() {
    String sql = "SET buffer_pages = 9; RESET ALL; SHOW buffer_pages; SHOW memory_limit";

    assertThat(onUniversity("run", "--format=csv", "--set", "memory_limit='64MB'", sql).out())
        .isEqualTo("buffer_pages\n5\nmemory_limit\n64MB\n");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          rnu                             | neither a file nor a command
          package                         | in a clone
          --dataset university run x      | must come before
          run --formt csv x               | --format
          run --format xml x              | xml
          run -f absent.sql               | absent.sql: no such file
          run -f absent.sql x             | not both
          run -f saved.planwalk           | no such file
          run --dataset northwind x         | not available
          run --data absent.csv x         | absent.csv: no such file
          run --set buffer_pages=2 x      | 22023
          explain --sql oracle x          | --sql
          explain --sql spark --analyze x | --analyze
          export -o w.svg --view sql --at run:0 VALUES(1) | Rewrite
          export -o w.svg --view skipped VALUES(1)        | no step
          export -o w.svg --view semantics VALUES(1)      | IN (subquery)
          explain ;                       | no query
          export x                        | -o
          export -o w.html --at last x    | --at does not apply
          export -o w.csv --theme dark x  | --theme does not apply
          export -o w.png --to last --estimate 1 x | numbered frames
          export -o w.html --view calcite x        | tree, algebra or sql
          export -o w.html --to event:1 VALUES(1)  | from an event
          export -o w.svg --format svg x  | no --format
          export --format png x           | -o FILE
          export --copy x                 | no clipboard
          export -o walk.gif x            | .svg or .png
          export -o w.svg --size 9x9 x    | --size
          export -o w.svg --at x VALUES(1)       | moment
          export -o w.svg --at run:999 VALUES(1) | run:999
          export -o w.svg --compare VALUES(1)    | two queries
          export -o w.svg --compare --at run:0 VALUES(1);VALUES(2) | compare:0
          export -o absent/w.svg VALUES(1)       | could not write
          """)
  void aWrongCallExitsWithTwo(String arguments, String message) {
    Call call = call(arguments.split(" "));

    assertThat(call.status()).isEqualTo(2);
    assertThat(call.out()).isEmpty();
    assertThat(call.err()).contains(message).doesNotContain("Exception");
  }

  @Test
  void withoutADisplayItPointsToTheCommands() {
    assertThat(call().status()).isEqualTo(1);
    assertThat(call().err()).contains("no display", "planwalk run", "planwalk export");
  }

  @ParameterizedTest
  @CsvSource({"Broken pipe, 0, ''", "No space left on device, 1, ERROR 58030"})
  void onlyAClosedPipeFailsInSilence(String failure, int status, String message) {
    Writer broken =
        new Writer() {
          @Override
          public void write(char[] text, int from, int length) throws IOException {
            throw new IOException(failure);
          }

          @Override
          public void flush() {}

          @Override
          public void close() {}
        };
    for (String format : List.of("table", "csv", "json")) {
      Call call = call("", broken, "run", "--format", format, "SELECT 1");

      assertThat(call.status()).isEqualTo(status);
      assertThat(call.err().replaceFirst("(?s):.*", "")).isEqualTo(message);
    }
  }

  @Test
  void explainsEachStepAndWhatWasMeasured() {
    Call call =
        onUniversity("explain", "--steps", "--analyze", "SET join_strategy = hash;" + MARK_JOIN);

    assertThat(call.out())
        .containsSubsequence(
            "As written",
            "Rewrite 1: ",
            "Choose 1: ",
            "✓ ",
            "Plan\n",
            "Mark join",
            "actual 24 rows",
            "Read ")
        .doesNotContain("**");
  }

  @Test
  void explainsInJsonWithAsManyStepsAsTheRunCounts() throws IOException {
    JsonNode plan =
        onUniversity("explain", "--format=json", "--steps", "--analyze", MARK_JOIN)
            .json()
            .getFirst();

    assertThat(plan.get("steps")).hasSize(plan.at("/stats/rewrite_steps").asInt()).isNotEmpty();
    assertThat(plan.at("/plan/actual_rows").asInt()).isEqualTo(24);
    assertThat(plan.findValuesAsText("chosen")).containsOnlyOnce("true").contains("false");
  }

  @Test
  void printsTheRewrittenQueryAsSqlThatGivesTheSameRows() {
    String query =
        "SELECT name, (SELECT count(*) FROM enrolled WHERE student_id = s.id) FROM student s ORDER BY id";

    String printed = onUniversity("explain", "--sql", "postgres", query).out();

    assertThat(printed).contains("LEFT JOIN").endsWith(";\n");
    assertThat(onUniversity("run", printed)).isEqualTo(onUniversity("run", query));
    assertThat(onUniversity("explain", "--sql", "duckdb", "--steps", query).out())
        .containsSubsequence("-- As written\nSELECT", ";\n\n-- Rewrite 1: ", "LEFT JOIN");
  }

  @Test
  void explainSaysWhenAPinnedAlgorithmCannotApply() throws IOException {
    String sql = "SET join_strategy = hash; SELECT 1 FROM student a JOIN student b ON a.id < b.id";

    assertThat(onUniversity("explain", sql).out()).contains("join_strategy");
    assertThat(onUniversity("explain", "--format=json", sql).json().getFirst().get("pinned"))
        .hasSize(1);
  }

  @Test
  void namesWhatADialectCannotSay() {
    Call call = onUniversity("explain", "--sql", "duckdb", "SELECT initcap(name) FROM student");

    assertThat(call.status()).isEqualTo(1);
    assertThat(call.err()).contains("0A000", "initcap() cannot be written for DuckDB");
  }

  @ParameterizedTest
  @CsvSource({
    "--why-here=1,0,Why is row 1 here?",
    "--why-missing=student:6,0,Why is row 6 of student missing?",
    "--view=findings,0,A filter made the left join an inner join",
    "--why-here=0,2,there is no row 0: the result has",
    "--why-missing=student:25,2,there is no row 25: student has 24 rows",
    "--why-missing=student:id::text = '6',0,Why is row 6 of student missing?",
    "--why-here=name IS NOT NULL,0,Why is row 1 here?",
    "--why-missing=student:id < 0,2,no row of student has id < 0",
    "--why-missing=student:nme = 1,2,in the condition nme = 1: column",
    "--why-missing=nobody:1,2,there is no table",
    "--why-missing=student,2,is not a table and a row"
  })
  void exportsTheAnswerToAQuestion(String option, int status, String shown) throws IOException {
    Path picture = folder.resolve("why.svg");
    String query =
        "SELECT name FROM student LEFT JOIN enrolled ON student_id = id WHERE grade > 80";

    Call call = onUniversity("export", "-o", picture.toString(), option, query);

    assertThat(call.status()).as(call.err()).isEqualTo(status);
    assertThat(status == 0 ? Files.readString(picture) : call.err()).contains(shown);
  }

  @Test
  void analyzeListsTheFindings() {
    String query = "SELECT * FROM student WHERE id NOT IN (SELECT student_id FROM enrolled)";

    assertThat(onUniversity("explain", "--analyze", query).out())
        .contains("Finding: A NULL emptied NOT IN");
    assertThat(onUniversity("explain", "--analyze", "--format=json", query).out())
        .contains("\"kind\":\"not_in_null\"");
  }

  @ParameterizedTest
  @CsvSource({"algebra,π", "sql,SELECT", "calcite,Calcite", "semantics,Spark"})
  void exportsOtherViewsOfARewrite(String view, String shown) throws IOException {
    Path picture = folder.resolve("view.svg");

    Call call = onUniversity("export", "-o", picture.toString(), "--view", view, MARK_JOIN);

    assertThat(call.status()).as(call.err()).isZero();
    assertThat(Files.readString(picture)).contains(shown);
  }

  @Test
  void aColumnWithNullsSurvivesBeingWrittenAndLoaded() throws IOException {
    String written =
        call("run", "--format=csv", "SELECT * FROM (VALUES (NULL), (1), (NULL)) v (x)").out();
    Path file = Files.writeString(folder.resolve("t.csv"), written);

    assertThat(call("run", "--format=csv", "--data", file.toString(), "TABLE t").out())
        .isEqualTo(written)
        .isEqualTo("x\n\n1\n\n");
  }

  @ParameterizedTest
  @CsvSource({
    "run,SELECT * FROM student,--dataset",
    "explain,SELECT * FROM student,--dataset",
    "run,q.sql,-f q.sql",
    "explain,sales.CSV,--data sales.CSV"
  })
  void pointsToTheOptionThatWasMeant(String command, String argument, String advice) {
    assertThat(call(command, argument).err()).contains(advice);
  }

  @Test
  void doesNotSuggestLoadingTablesWhenSomeAreLoaded() {
    assertThat(onUniversity("run", "SELECT * FROM nothing_like_it").err())
        .contains("42P01")
        .doesNotContain("--dataset");
  }

  @ParameterizedTest
  @CsvSource({"--view=skipped,rewrite:", "--at=run:cost,Cost: "})
  void exportFindsAMomentWithoutItsNumber(String option, String shown) throws IOException {
    Path picture = folder.resolve("found.svg");
    String sql =
        "SELECT name, (SELECT count(*) FROM enrolled WHERE student_id = s.id) FROM student s";

    assertThat(onUniversity("export", "-o", picture.toString(), option, sql))
        .isEqualTo(new Call(0, "", ""));
    assertThat(Files.readString(picture)).contains(shown);
  }

  @Test
  void exportsTwoPlansOfOneQuerySideBySide() throws IOException {
    Path picture = folder.resolve("both.svg");
    String join = "SELECT * FROM student s JOIN enrolled e ON e.student_id = s.id;";

    Call call =
        onUniversity(
            "export",
            "-o",
            picture.toString(),
            "--compare",
            join + "SET join_strategy = sort_merge;" + join);

    assertThat(call.status()).as(call.err()).isZero();
    assertThat(Files.readString(picture)).contains("other algorithm", "join_strategy = sort_merge");
  }

  @Test
  void exportOpensAnEstimateByItsNumber() throws IOException {
    Path picture = folder.resolve("estimate.svg");
    String sql = "SELECT count(*) FROM student WHERE year = 4";

    assertThat(onUniversity("export", "-o", picture.toString(), "--estimate=3", sql).err())
        .isEmpty();
    assertThat(Files.readString(picture)).contains("all the rows make one group");
    assertThat(onUniversity("export", "-o", picture.toString(), "--estimate=5", sql).err())
        .contains("go from 1 to 4");
  }

  @Test
  void exportsOneWorkersLane() throws IOException {
    String picture = folder.resolve("lane.svg").toString();
    String query = "SET workers = 3; " + MARK_JOIN;

    assertThat(onUniversity("export", "-o", picture, "--lane", "2", query).status()).isZero();
    assertThat(Files.readString(Path.of(picture))).contains("Worker 2 · In all");
    assertThat(onUniversity("export", "-o", picture, "--lane", "3", query).err())
        .contains("from 0 to 2, or coordinator");
    assertThat(onUniversity("export", "-o", picture, "--lane", "0", MARK_JOIN).err())
        .contains("several workers");
  }

  @Test
  void theLastGatherIsCountedApart() {
    Call call = onUniversity("run", "--format", "json", "SET workers = 3; SELECT * FROM student");

    assertThat(call.out()).contains("\"rows_exchanged\":24,\"rows_gathered\":24");
  }

  @Test
  void explainAloneDoesNotRunTheQuery() {
    String sql = "SELECT 1 / (id - 3) FROM student";

    assertThat(onUniversity("explain", sql).out()).contains("Scan student");
    assertThat(onUniversity("explain", "--analyze", sql).err()).startsWith("ERROR 22012");
  }

  @Test
  void exportsPictures() throws IOException {
    Path svg = folder.resolve("walk.svg");
    Path png = folder.resolve("walk.png");

    assertThat(onUniversity("export", "-o", svg.toString(), "--at", "rewrite:1", MARK_JOIN))
        .isEqualTo(new Call(0, "", ""));
    assertThat(
            onUniversity(
                "export", "-o", png.toString(), "--size=1600x900", "--theme=dark", MARK_JOIN))
        .isEqualTo(new Call(0, "", ""));
    assertThat(svg).content(UTF_8).contains("<svg", "Scan student");
    var image = ImageIO.read(png.toFile());
    assertThat(image.getWidth() * 9).isEqualTo(image.getHeight() * 16);
  }

  private static Call onUniversity(String... arguments) {
    return call(
        Stream.concat(Stream.of(arguments), Stream.of("--dataset=university"))
            .toArray(String[]::new));
  }

  private static Call call(String... arguments) {
    return call("", new StringWriter(), arguments);
  }

  private static Call call(String in, Writer out, String... arguments) {
    StringWriter err = new StringWriter();
    Terminal terminal =
        new Terminal(
            new ByteArrayInputStream(in.getBytes(UTF_8)), out, new PrintWriter(err), false);
    int status = Cli.execute(terminal, arguments);
    return new Call(status, out.toString(), err.toString());
  }
}
