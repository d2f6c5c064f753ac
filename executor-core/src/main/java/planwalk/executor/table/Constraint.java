package planwalk.executor.table;

import java.util.List;

/** A rule that every row of a table obeys. Columns are given by their positions in the table. */
public sealed interface Constraint {
  record NotNull(int column) implements Constraint {}

  /**
   * No two rows are equal in these columns. Rows with a NULL in one of them may repeat, which
   * matters to GROUP BY, DISTINCT and null-safe joins but not to {@code =}.
   */
  record Key(String name, List<Integer> columns, boolean primary) implements Constraint {}

  /** A row with no NULL in these columns has exactly one match in the parent table. */
  record ForeignKey(String name, List<Integer> columns, String parent, List<Integer> parentColumns)
      implements Constraint {}

  /** This condition, in SQL, is not FALSE. */
  record Check(String name, String condition) implements Constraint {}
}
