package planwalk.lessons;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import planwalk.executor.error.SqlException;
import planwalk.executor.error.SqlState;
import planwalk.executor.table.Index;
import planwalk.planner.settings.JoinStrategy;

/**
 * A textbook exercise on page I/O, and the script that sets it up. Sizes that cannot be set up are
 * refused with a {@link SqlException}.
 *
 * @param outerPages M, which is also the size of the table that a sort takes
 * @param innerPages N
 * @param bufferPages B
 */
public record Exercise(
    int outerPages,
    int innerPages,
    int rowsPerPage,
    int bufferPages,
    Optional<InnerIndex> index,
    Algorithm algorithm) {
  private static final int MOST_ROWS = 5_000_000;
  private static final int MOST_ROWS_PER_PAGE = 100_000;

  /** Small enough to watch, and too large for its frames. */
  public static final Exercise TEXTBOOK =
      new Exercise(8, 6, 3, 5, Optional.empty(), Algorithm.BLOCK_NESTED_LOOP);

  /** An index on the inner table's key, in which each outer row finds this many matches. */
  public record InnerIndex(int fanOut, boolean clustered, int matchesPerKey) {}

  /** What the exercise runs. */
  public enum Algorithm {
    NESTED_LOOP("Simple nested loop", JoinStrategy.NESTED_LOOP),
    BLOCK_NESTED_LOOP("Block nested loop", JoinStrategy.BLOCK_NESTED_LOOP),
    INDEX_NESTED_LOOP("Index nested loop", JoinStrategy.INDEX_NESTED_LOOP),
    SORT_MERGE("Sort-merge join", JoinStrategy.SORT_MERGE),
    REFINED_SORT_MERGE("Refined sort-merge join", JoinStrategy.SORT_MERGE),
    HASH("Hybrid hash join", JoinStrategy.HASH),
    GRACE_HASH("Grace hash join", JoinStrategy.GRACE_HASH),
    EXTERNAL_SORT("External merge sort", JoinStrategy.AUTO);

    private final String title;
    private final JoinStrategy strategy;

    Algorithm(String title, JoinStrategy strategy) {
      this.title = title;
      this.strategy = strategy;
    }

    public String title() {
      return title;
    }
  }

  public Exercise {
    requireRange("rows a page", rowsPerPage, 1, MOST_ROWS_PER_PAGE);
    requireRange("M", outerPages, 1, MOST_ROWS / rowsPerPage);
    requireRange("N", innerPages, 1, MOST_ROWS / rowsPerPage);
    requireRange("B", bufferPages, 3, MOST_ROWS);
    if (index.isPresent()) {
      InnerIndex inner = index.get();
      requireRange("the fan-out", inner.fanOut, Index.LEAST_FAN_OUT, MOST_ROWS);
      // Unclustered, each match has a page to itself.
      int mostMatches = inner.clustered ? innerPages * rowsPerPage : innerPages;
      requireRange("the matches for each key", inner.matchesPerKey, 1, mostMatches);
    } else if (algorithm == Algorithm.INDEX_NESTED_LOOP) {
      throw new SqlException(
          SqlState.INVALID_PARAMETER_VALUE, "an index nested loop needs an index");
    }
  }

  private static void requireRange(String what, int value, int least, int most) {
    if (value < least || value > most) {
      throw new SqlException(
          SqlState.INVALID_PARAMETER_VALUE,
          String.format(Locale.ROOT, "%s must be from %,d to %,d", what, least, most));
    }
  }

  /** Statements that make the tables and settings, and then the query. It can be run again. */
  public String script() {
    ExerciseKeys keys = ExerciseKeys.of(this);
    List<String> lines = new ArrayList<>();
    lines.add("DROP TABLE IF EXISTS exercise_r, exercise_s;");
    lines.add(table("exercise_r", "M", outerPages, keys.outer()));
    if (algorithm == Algorithm.EXTERNAL_SORT) {
      lines.add(settings());
      lines.add("SELECT * FROM exercise_r r ORDER BY r.k;");
      return String.join("\n\n", lines);
    }
    lines.add(table("exercise_s", "N", innerPages, keys.inner()));
    index.ifPresent(inner -> lines.add(createIndex(inner)));
    lines.add(settings());
    lines.add("SELECT *\nFROM exercise_r r\nJOIN exercise_s s ON r.k = s.k;");
    return String.join("\n\n", lines);
  }

  private String table(String name, String letter, int pages, String key) {
    return """
    -- %s = %s pages of %s rows
    CREATE TABLE %s (k integer);
    INSERT INTO %4$s
    SELECT %s
    FROM generate_series(0, %s) g(i);"""
        .formatted(letter, pages, rowsPerPage, name, key, pages * rowsPerPage - 1);
  }

  private static String createIndex(InnerIndex inner) {
    return "CREATE %sINDEX ON exercise_s (k)\nWITH (fanout = %s);"
        .formatted(inner.clustered ? "CLUSTERED " : "", inner.fanOut);
  }

  private String settings() {
    return """
    SET rows_per_page = %s;
    SET buffer_pages = %s;
    SET join_strategy = %s;
    SET merge_refinement = %s;
    SET join_order = as_written;
    SET hash_function = modulo;
    SET shortcuts = off;
    SET threads = 1;"""
        .formatted(
            rowsPerPage,
            bufferPages,
            algorithm.strategy.name().toLowerCase(Locale.ROOT),
            algorithm == Algorithm.SORT_MERGE ? "off" : "on");
  }
}
