package planwalk.visualizer.run.snapshot;

import planwalk.executor.plan.Side;

/**
 * A row inside an operator.
 *
 * @param side the input that it came from, which stays the same when a join swaps its roles
 * @param key its join or sort key, or what stands in for one in a join without keys
 * @param label the key and one more value to tell it by, for where there is room
 * @param detail every column and its value
 */
public record Chip(
    long id, Side side, Role role, String key, String label, String detail, boolean nullKey)
    implements Part {
  /** This row with a sign before it. */
  public Chip signed(String sign) {
    return new Chip(id, side, role, sign + key, sign + label, detail, nullKey);
  }

  public Chip as(Role other) {
    return new Chip(id, side, other, key, label, detail, nullKey);
  }
}
