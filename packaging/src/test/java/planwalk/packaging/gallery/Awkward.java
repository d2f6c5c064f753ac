package planwalk.packaging.gallery;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import planwalk.executor.table.Catalog;
import planwalk.planner.session.Session;
import planwalk.planner.settings.Settings;

/**
 * Data that is hard to draw, under queries that reach every operator. The queries are over {@code
 * lefts} and {@code rights}, which both have the columns {@code id}, {@code ref} and {@code label}.
 */
enum Awkward {
  LONG_NAMES,
  WIDE_ROWS,
  EMPTY_TABLES,
  MOSTLY_NULL;

  private static final int LONGEST_NAME = 63;
  private static final int EXTRA_COLUMNS = 20;
  private static final Pattern NAME = Pattern.compile("\\b(lefts|rights|id|ref|label|tally)\\b");
  private static final String JOIN = "SELECT * FROM lefts JOIN rights ON lefts.id = rights.ref";
  private static final String ON_WORKERS = "SET workers = 16; ";

  private record Query(String name, String sql) {}

  private static final List<Query> QUERIES =
      List.of(
          join("nested_loop", JOIN + " WHERE lefts.id IN (SELECT id FROM lefts LIMIT 3)"),
          join("block_nested_loop", JOIN.replace("JOIN", "FULL JOIN")),
          join("index_nested_loop", JOIN),
          join("sort_merge", JOIN.replace("JOIN", "LEFT JOIN")),
          join("grace_hash", JOIN),
          join("hash", "SELECT *, label IN (SELECT label FROM rights) FROM lefts"),
          new Query(
              "three tables",
              JOIN + " JOIN lefts tally ON tally.ref = rights.id WHERE lefts.label > 'A'"),
          new Query(
              "count",
              "SELECT id, (SELECT count(*) FROM rights WHERE rights.ref < lefts.id) FROM lefts"),
          new Query(
              "subquery for each row",
              "SET decorrelate = off; SELECT * FROM (SELECT * FROM lefts LIMIT 2) lefts"
                  + " WHERE NOT EXISTS (SELECT 1 FROM rights WHERE rights.label = lefts.label)"),
          new Query(
              "second match",
              "SELECT (SELECT label FROM rights WHERE rights.ref = lefts.ref) FROM lefts"),
          new Query(
              "groups and sort",
              "SET buffer_pages = 3; SELECT label, ref, sum(id) AS tally FROM lefts"
                  + " GROUP BY label, ref ORDER BY label DESC, tally"),
          new Query(
              "window and sets",
              "SELECT label, rank() OVER (PARTITION BY ref ORDER BY id) FROM lefts"
                  + " EXCEPT SELECT label, id FROM rights ORDER BY 1 LIMIT 2"),
          new Query(
              "recursion",
              "WITH RECURSIVE tally AS (SELECT *, 1 AS depth FROM lefts UNION ALL"
                  + " SELECT lefts.*, depth + 1 FROM tally JOIN lefts ON lefts.id = tally.ref"
                  + " WHERE depth < 2) SELECT * FROM tally"),
          onWorkers("shuffle", "SELECT * FROM lefts WHERE ref NOT IN (SELECT ref FROM rights)"),
          onWorkers("broadcast_right", JOIN + " ORDER BY lefts.label"),
          onWorkers("apply", JOIN),
          onWorkers(
              "auto", "SELECT lefts.label, count(*) FROM lefts JOIN rights USING (id) GROUP BY 1"));

  static Stream<Subject> subjects() {
    return Stream.of(values()).flatMap(data -> QUERIES.stream().map(data::subject));
  }

  private static Query join(String strategy, String sql) {
    return new Query(strategy, "SET join_strategy = " + strategy + "; " + sql);
  }

  private static Query onWorkers(String strategy, String sql) {
    return new Query(
        strategy + " on 16 workers",
        ON_WORKERS + "SET join_distribution = " + strategy + "; " + sql);
  }

  private Subject subject(Query query) {
    String script = table("lefts", 14) + table("rights", 12) + query.sql;
    return Subject.of(
        this + ": " + query.name,
        () -> new Session(new Catalog(List.of()), Settings.CLASSROOM),
        this == LONG_NAMES
            ? NAME.matcher(script).replaceAll(it -> lengthened(it.group()))
            : script);
  }

  /** No letter is wider than W. */
  private static String lengthened(String name) {
    return '"' + name + "W".repeat(LONGEST_NAME - name.length()) + '"';
  }

  private String table(String name, int rows) {
    String values =
        switch (this) {
          case LONG_NAMES, EMPTY_TABLES -> "n, n % 5, 'row ' || n";
          case WIDE_ROWS ->
              "n - 90000000000000000, n % 5 - 90000000000000000, repeat('W', 200) || n"
                  + extras(", repeat('Wide ', %d)");
          case MOSTLY_NULL -> "n, CASE WHEN n % 4 = 0 THEN 4 END, CASE WHEN n = 2 THEN 'two' END";
        };
    return """
    CREATE TABLE %s (id bigint PRIMARY KEY, ref bigint, label text%s);
    INSERT INTO %1$s SELECT %s FROM generate_series(1, %d) AS g(n);
    """
        .formatted(
            name,
            this == WIDE_ROWS ? extras(", extra%d text") : "",
            values,
            this == EMPTY_TABLES ? 0 : rows);
  }

  private static String extras(String format) {
    return IntStream.rangeClosed(1, EXTRA_COLUMNS).mapToObj(format::formatted).collect(joining());
  }
}
