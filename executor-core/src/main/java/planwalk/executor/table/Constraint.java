package planwalk.executor.table;

import java.util.List;

/** A rule that every row of a table obeys. Columns are given by their positions in the table. */
public sealed interface Constraint {
  /** A constraint that messages and ALTER TABLE call by name. */
  sealed interface Named extends Constraint {
    String name();
  }

  record NotNull(int column) implements Constraint {}

  /**
   * No two rows are equal in these columns. Rows with a NULL in one of them may repeat, which
   * matters to GROUP BY, DISTINCT and null-safe joins but not to {@code =}.
   */
  record Key(String name, List<Integer> columns, boolean primary) implements Named {}

  /** A row with no NULL in these columns has exactly one match in the parent table. */
  record ForeignKey(
      String name,
      List<Integer> columns,
      String parent,
      List<Integer> parentColumns,
      Action onDelete,
      Action onUpdate)
      implements Named {}

  /** What happens to the rows that refer to a key when it is deleted or changed. */
  enum Action {
    /** The statement fails, unless another row has the key by its end. */
    NO_ACTION,
    RESTRICT,
    CASCADE,
    SET_NULL
  }

  /** This condition, in SQL, is not FALSE. */
  record Check(String name, String condition) implements Named {}
}
