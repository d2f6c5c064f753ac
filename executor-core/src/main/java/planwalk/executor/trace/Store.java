package planwalk.executor.trace;

import java.util.List;
import planwalk.executor.type.Field;

/**
 * A place in which an operator keeps rows.
 *
 * @param fields the columns that a reader should see. Any after them are the operator's own
 */
public record Store(int node, Kind kind, String name, List<Field> fields) {
  public enum Kind {
    /** Before its fields, each row has the number of its slot. */
    HASH_TABLE,
    GROUPS,
    FRAMES,
    SPILL_FILE,
    BIND_VALUES
  }

  /** Another place for the same rows. */
  public Store as(Kind otherKind, String otherName) {
    return new Store(node, otherKind, otherName, fields);
  }
}
