package planwalk.planner.session;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import planwalk.executor.error.SqlException;
import planwalk.executor.error.SqlState;
import planwalk.planner.settings.Settings;
import planwalk.planner.sql.SqlLexer;

/** What an error says, and where. In each statement « and » mark the text that it points at. */
class ErrorsTest {
  private final TestSession test = TestSession.withTables(Settings.DEFAULTS);

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      quoteCharacter = '\\',
      textBlock =
          """
          «SELEC» 1                            # at or near "SELEC" # meant SELECT
          SELECT * «FORM» a                    # at or near "FORM"  # meant FROM
          SELECT k FORM «a»                    # at or near "a"     # meant FROM for "FORM"
          SELECT k FROM a WHER «k» = 1         # at or near "k"     # meant WHERE
          SELECT k, «FROM» a                   # at or near "FROM"  # Remove the comma
          SELECT k FROM a WHERE k «=»          # at end of input    #
          SELECT k FROM a WHERE k = «AND» x    # at or near "AND"   #
          SELECT k FROM a GROUP «k»            # at or near "k"     # followed by BY
          SELECT k FROM a ORDER BY k «WHERE» x # at or near "WHERE" # in this order
          SELECT count«(»* FROM a              # at or near "("     # never closed
          SELECT 1«)»                          # at or near ")"     # closes nothing
          SELECT «'abc»                        # unterminated       # written twice
          SELECT 1 «/* note»                   # unterminated       #
          SELECT 1«abc»                        # trailing junk      #
          SELECT 1 «==» 1                      # at or near "=="    # single =
          SELECT «‘»a’                         # at or near "‘"     # straight quotes
          SELECT 1 < 2 «<» 3                   # at or near "<"     # do not chain
          SELECT CASE WHEN k THEN 1 «FROM» a   # at or near "FROM"  #
          SELECT * FROM «order»                # at or near "order" # reserved word
          SELECT 1 MINUS «SELECT» 2            # at or near "SELECT" # EXCEPT
          (SELECT 1) «MINUS» (SELECT 2)        # at or near "MINUS" # EXCEPT
          SELECT k FROM a MINUS («SELECT» 2)   # at or near "SELECT" # EXCEPT
          SELECT 1 «SELECT» 2                  # at or near "SELECT" # semicolon
          SELECT * FROM «a JOIN b»             # no ON or USING     # CROSS JOIN
          CREATE TABLE t (n int, «)»           # at or near ")"     # Remove the comma
          CREATE «TABEL» t (n int)             # at or near "TABEL" # meant TABLE
          INSERT INTO a VALUES (1, «)»         # at or near ")"     # Remove the comma
          """)
  void syntaxErrors(String marked, String message, String hint) {
    check(marked, "42601", message, hint);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      quoteCharacter = '\\',
      textBlock =
          """
          SELECT «nme» FROM (SELECT 1 AS name) t # 42703 # column "nme" does not exist # "name"
          SELECT «a.y» FROM a, b                 # 42703 # column a.y does not exist   # "b.y"
          SELECT 1 FROM a WHERE s = «"hello"»    # 42703 # "hello"      # single quotes
          SELECT «k» FROM a, b                   # 42702 # is ambiguous # a.k or b.k
          SELECT «a».k FROM a t                  # 42P01 # missing FROM # called t
          WITH totals AS (SELECT 1) TABLE «totls» # 42P01 # "totls"     # "totals"
          SELECT «cuont(*)» FROM a               # 42883 # cuont()      # "count"
          SELECT 1::«intger»                     # 42704 # "intger"     # "integer"
          SELECT 1, «k + s» FROM a               # 42883 # integer + text #
          SELECT k, «x» FROM a GROUP BY k        # 42803 # column "x"   #
          SELECT 1 FROM a WHERE «sum(k)» > 1     # 42803 # in WHERE     # HAVING
          SELECT 1 + «'x'»                       # 22P02 # "x"          #
          SELECT 1 + («x / (k - 1)») FROM a      # 22012 # by zero      #
          SELECT 1; SELECT «(SELECT k FROM b)»   # 21000 # more than one row #
          INSERT INTO a VALUES (1), («'x'»)      # 22P02 # "x"          #
          SET «buffer_page» = 3                  # 42704 # buffer_page  #
          SET buffer_pages = «-3»                # 22023 # buffer_pages #
          """)
  void otherErrors(String marked, String state, String message, String hint) {
    check(marked, state, message, hint);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      quoteCharacter = '\\',
      textBlock =
          """
          SELECT sum(k) OVER («GROUPS» 1 PRECEDING) FROM a  # GROUPS
          SELECT sum(k) OVER (ROWS CURRENT ROW «EXCLUDE» TIES) FROM a # EXCLUDE
          SELECT (SELECT sum(1) OVER (ROWS «k» PRECEDING)) FROM a # not a constant
          SELECT «regexp_replace(s, '.*?', '')» FROM a      # non-greedy
          SELECT k «&» 1 FROM a                             # operator &
          SELECT «ARRAY»[1]                                 # array
          SELECT («1, 2»)                                   # a row as a value
          SELECT count(«a.*») FROM a                        # whole row
          SELECT «md5(s)» FROM a                            # md5
          SELECT CASE «random()» WHEN 0 THEN 0 WHEN 1 THEN 1 END # random()
          SELECT '10:00'::«time»                            # type time
          CREATE TABLE t (n int UNIQUE «DEFERRABLE»)        # DEFERRABLE
          CREATE INDEX ON a (k «DESC»)                      # ascending
          CREATE INDEX ON a («lower»(s))                    # expression
          «CREATE MATERIALIZED VIEW» v AS SELECT 1          # CREATE MATERIALIZED VIEW
          «ALTER TABLE a ADD» COLUMN n int                  # ALTER TABLE
          WITH w AS (SELECT 1) «DELETE» FROM a              # WITH around DELETE
          DELETE FROM a «RETURNING» k                       # RETURNING
          INSERT INTO a VALUES (1) «ON CONFLICT» DO NOTHING # ON CONFLICT
          EXPLAIN «DELETE» FROM t                           # EXPLAIN of DELETE
          """)
  void whatIsNotSupportedIsNamed(String marked, String feature) {
    check(marked, "0A000", feature, null);
  }

  @Test
  void anErrorInsideAViewPointsAtItsName() {
    check(
        "CREATE VIEW v AS SELECT (SELECT x / (k - 1)) AS q FROM a; SELECT q FROM «v»",
        "22012",
        "by zero",
        null);
  }

  @Test
  void mangledStatementsNeverCauseAnInternalError() {
    String script =
        TestSession.read(TestSession.RESOURCES.resolve("scripts/expressions.sql"))
            + TestSession.read(TestSession.RESOURCES.resolve("scripts/joins.sql"))
            + TestSession.read(TestSession.RESOURCES.resolve("scripts/grouping.sql"))
            + TestSession.read(TestSession.RESOURCES.resolve("scripts/grouping-sets.sql"))
            + TestSession.read(TestSession.RESOURCES.resolve("scripts/windows.sql"));
    List<Statement> statements = Script.split(script);
    List<String> vocabulary =
        words(String.join(" ", statements.stream().map(Statement::text).toList()));
    Random random = new Random(1);
    for (int i = 0; i < 1_500; i++) {
      List<String> words = words(statements.get(random.nextInt(statements.size())).text());
      int place = random.nextInt(words.size());
      switch (random.nextInt(4)) {
        case 0 -> words.remove(place);
        case 1 -> words.add(place, vocabulary.get(random.nextInt(vocabulary.size())));
        case 2 -> words.set(place, vocabulary.get(random.nextInt(vocabulary.size())));
        default -> Collections.swap(words, place, random.nextInt(words.size()));
      }
      String sql = String.join(" ", words);
      try {
        test.run(Statement.of(sql));
      } catch (SqlException error) {
        assertThat(error.state()).as("%s: %s", sql, error).isNotEqualTo(SqlState.INTERNAL_ERROR);
        assertThat(error.span().end()).as(sql).isLessThanOrEqualTo(sql.length());
      }
    }
  }

  private static List<String> words(String sql) {
    List<String> words = new ArrayList<>();
    SqlLexer.tokens(sql)
        .forEach(token -> words.add(sql.substring(token.span().start(), token.span().end())));
    return words;
  }

  private void check(String marked, String state, String message, String hint) {
    String sql = marked.replace("«", "").replace("»", "");
    SqlException error = test.error(sql);
    assertThat(error).hasMessageContaining(message);
    assertThat(error.state().code()).isEqualTo(state);
    assertThat(error.span().isKnown()).as("has a place").isTrue();
    assertThat(
            new StringBuilder(sql)
                .insert(error.span().end(), '»')
                .insert(error.span().start(), '«'))
        .hasToString(marked);
    if (hint != null) {
      assertThat(error.hint().orElse("")).contains(hint);
    }
  }
}
