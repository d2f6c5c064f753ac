package planwalk.planner.session;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import planwalk.executor.error.SqlException;
import planwalk.executor.error.SqlState;
import planwalk.executor.runtime.Cancellation;
import planwalk.executor.table.Table;
import planwalk.planner.settings.Settings;
import planwalk.planner.sql.SqlLexer;

/** What the scripts with PostgreSQL's answers cannot say about statements that change things. */
class ChangesTest {
  private static final String FAMILY =
      """
      CREATE TABLE p (id int PRIMARY KEY, name text NOT NULL CHECK (name <> ''));
      CREATE TABLE q (p int REFERENCES p);
      INSERT INTO p VALUES (1, 'one'), (2, 'two');
      INSERT INTO q VALUES (1);
      """;

  private final TestSession test = TestSession.withTables(Settings.DEFAULTS);

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      quoteCharacter = '\\',
      textBlock =
          """
          INSERT INTO p VALUES (3, 'x'), (2, 'y') # "p_pkey": key (id)=(2) already exists
          INSERT INTO p VALUES (3)                # "name" of relation "p" violates not-null constraint: the row is (3, NULL)
          UPDATE p SET name = '' WHERE id = 2     # row (2, ) of relation "p" violates check constraint "p_name_check"
          INSERT INTO q VALUES (2), (7)           # "q_p_fkey": key (p)=(7) is not present in table "p"
          DELETE FROM p                           # key (id)=(1) is still referenced from table "q"
          DROP TABLE a, p                         # constraint "q_p_fkey" on table "q" depends on it
          UPDATE p SET id = max(id)               # aggregate functions are not allowed in UPDATE
          DELETE FROM pg_class                    # is a system catalog
          DROP TABLE information_schema.tables    # can only be read
          CREATE INDEX ON p (id) WITH (fanout = 1) # "fanout": 1
          CLUSTER p USING nothing                 # index "nothing" for table "p"
          """)
  void aRefusalNamesItsCauseAndChangesNothing(String sql, String message) {
    test.run(FAMILY);
    List<Table> before = test.session.catalog().tables();

    assertThat(test.error(sql)).hasMessageContaining(message);
    assertThat(test.session.catalog().tables()).isEqualTo(before);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      quoteCharacter = '\\',
      textBlock =
          """
          UPDATE a SET k = 1, x = 2 * kk WHERE true     # kk
          UPDATE a SET x = 1 / (k - 2)                  # 1 / (k - 2)
          DELETE FROM a USING bb WHERE k = 1            # bb
          DELETE FROM a WHERE k = = 1                   # =
          CREATE TABLE t (n int CHECK (n > 0 AND m < 9)) # m
          CREATE VIEW v AS SELECT k, xx FROM a          # xx
          """)
  void anErrorPointsIntoTheStatement(String sql, String place) {
    String script = "SELECT 1; " + sql;
    SqlException error = test.error(script);

    assertThat(script.substring(error.span().start(), error.span().end())).isEqualTo(place);
  }

  @Test
  void repliesCountRows() {
    assertThat(test.run("UPDATE b SET y = 0 FROM a WHERE a.k = b.k"))
        .hasToString("Done[message=UPDATE 1]");
    assertThat(test.run("DELETE FROM a WHERE k = 2")).hasToString("Done[message=DELETE 2]");
  }

  @Test
  void keysAreCheckedOnceTheStatementHasEnded() {
    test.run(FAMILY + "UPDATE p SET id = 3 - id");

    assertThat(test.rows("TABLE p")).containsExactly("2 | one", "1 | two");
  }

  @Test
  void aClusteredTableStaysInOrder() {
    test.run("CREATE INDEX by_x ON a (x); INSERT INTO a (x) VALUES (15); CLUSTER a USING by_x");
    assertThat(test.rows("SELECT x FROM a")).containsExactly("10", "15", "20", "40", "NULL");

    test.run("INSERT INTO a (x) VALUES (30), (5); UPDATE a SET x = 50 WHERE x = 10");
    test.run("DELETE FROM a WHERE x = 20");
    assertThat(test.rows("SELECT x FROM a")).containsExactly("5", "15", "30", "40", "50", "NULL");
  }

  @Test
  void pgClassCountsPagesAndAKeyMakesNoIndex() {
    test.run(
        """
        CREATE TABLE t (k int PRIMARY KEY);
        INSERT INTO t SELECT generate_series(1, 100);
        CREATE CLUSTERED INDEX ON t (k) WITH (fanout = 10);
        SET rows_per_page = 3""");

    assertThat(test.rows("SELECT relname, relpages, reltuples FROM pg_class WHERE relname > 't'"))
        .containsExactly("t_k_idx | 11 | 100");
    assertThat(test.rows("SELECT relpages FROM pg_class WHERE relname = 't'"))
        .containsExactly("34");
  }

  @Test
  void aViewCannotComeToReadItself() {
    test.run("CREATE VIEW v AS SELECT k FROM a; CREATE VIEW w AS TABLE v");

    assertThat(test.error("CREATE OR REPLACE VIEW v AS TABLE w").state().code()).isEqualTo("42P17");
    assertThat(test.error("DELETE FROM v").state().code()).isEqualTo("42809");
  }

  @Test
  void keysThatUpdateEachOtherForEverAreStopped() {
    test.run(
        """
        CREATE TABLE t (m int UNIQUE REFERENCES t (n) ON UPDATE CASCADE,
                        n int UNIQUE REFERENCES t (m) ON UPDATE CASCADE);
        INSERT INTO t VALUES (1, 1), (2, 2)""");

    assertThat(test.error("UPDATE t SET m = 3 - m").state().code()).isEqualTo("54001");
  }

  @Test
  void aCancelledStatementChangesNothing() {
    Cancellation cancelled = new Cancellation();
    cancelled.cancel();

    assertThat(
            catchThrowableOfType(
                    SqlException.class,
                    () -> test.session.execute(Statement.of("DELETE FROM a"), cancelled))
                .state())
        .isEqualTo(SqlState.QUERY_CANCELED);
    assertThat(test.rows("TABLE a")).hasSize(4);
  }

  @Test
  void aTimeoutStopsALongCascade() {
    test.run(
        """
        CREATE TABLE t (id int PRIMARY KEY, parent int REFERENCES t ON DELETE CASCADE);
        INSERT INTO t SELECT i, nullif(i - 1, 0) FROM generate_series(1, 50000) g(i);
        SET statement_timeout = '200ms'""");

    assertThat(test.error("DELETE FROM t WHERE id = 1")).hasMessageContaining("timeout");
    assertThat(test.session.catalog().find("t").orElseThrow().rowCount()).isEqualTo(50_000);
  }

  @Test
  @Timeout(30)
  void singleRowInsertsDoNotReadTheWholeTable() {
    test.run(
        """
        CREATE TABLE t (id int PRIMARY KEY, parent int REFERENCES t);
        INSERT INTO t SELECT i, 0 FROM generate_series(0, 199999) g(i);
        CLUSTER t USING t_pkey""");
    for (int i = 1; i <= 10_000; i++) {
      test.run("INSERT INTO t VALUES (%d, %d)".formatted(-i, 1 - i));
    }

    assertThat(test.rows("SELECT id FROM t LIMIT 1")).containsExactly("-10000");
    assertThat(test.error("INSERT INTO t VALUES (-4321)").state().code()).isEqualTo("23505");
  }

  @Test
  void mangledChangesNeverCauseAnInternalError() {
    Random random = new Random(1);
    for (String name : List.of("constraints", "updates", "views-and-catalog")) {
      TestSession each = TestSession.withTables(Settings.DEFAULTS);
      String script = TestSession.read(TestSession.RESOURCES.resolve("scripts/" + name + ".sql"));
      for (Statement statement : Script.split(script)) {
        for (int i = 0; i < 4; i++) {
          assertNoFault(each, mangled(statement.text(), random));
        }
        assertNoFault(each, statement.text());
      }
    }
  }

  private static String mangled(String sql, Random random) {
    List<String> words = new ArrayList<>();
    SqlLexer.tokens(sql)
        .forEach(it -> words.add(sql.substring(it.span().start(), it.span().end())));
    int place = random.nextInt(words.size());
    switch (random.nextInt(3)) {
      case 0 -> words.remove(place);
      case 1 -> words.add(place, words.get(random.nextInt(words.size())));
      default -> Collections.swap(words, place, random.nextInt(words.size()));
    }
    return String.join(" ", words);
  }

  private static void assertNoFault(TestSession test, String sql) {
    try {
      test.run(Statement.of(sql));
    } catch (SqlException error) {
      assertThat(error.state()).as("%s: %s", sql, error).isNotEqualTo(SqlState.INTERNAL_ERROR);
      assertThat(error.span().end()).as(sql).isLessThanOrEqualTo(sql.length());
    }
  }
}
