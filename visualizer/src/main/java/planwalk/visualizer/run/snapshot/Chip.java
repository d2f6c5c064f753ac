package planwalk.visualizer.run.snapshot;

/**
 * A row inside a join.
 *
 * @param key its join key, or what stands in for one in a join without keys
 * @param label the key and one more value to tell it by, for where there is room
 * @param detail every column and its value
 */
public record Chip(long id, Role role, String key, String label, String detail, boolean nullKey)
    implements Part {
  /** This row with a sign before it. */
  public Chip signed(String sign) {
    return new Chip(id, role, sign + key, sign + label, detail, nullKey);
  }
}
