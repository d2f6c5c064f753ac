package planwalk.executor.expression.kernel;

import planwalk.executor.page.Hashing;
import planwalk.executor.page.LongVector;
import planwalk.executor.page.Positions;
import planwalk.executor.page.Vector;
import planwalk.executor.page.Vectors;

/** The constants of an IN list, in a hash table. None is NULL. */
final class ValueSet {
  /** A sparse table lets nearly every miss end at its first slot, which the processor can guess. */
  private static final int MIN_BITS = 10;

  private final Vector members;
  private final long[] codes;
  private final int bits;

  /** Open addressing. A slot holds a member's position plus one, or 0. */
  private final int[] slots;

  ValueSet(Vector members) {
    this.members = members;
    codes = Hashing.codes(members);
    bits = Math.max(MIN_BITS, Integer.SIZE + 2 - Integer.numberOfLeadingZeros(codes.length));
    slots = new int[1 << bits];
    for (int member = 0; member < codes.length; member++) {
      slots[find(codes[member], members, member)] = member + 1;
    }
  }

  /** The rows whose value is a member. */
  int[] rowsIn(Vector values) {
    long[] sought = Hashing.codes(values);
    boolean[] nulls = values.nulls();
    int[] rows = new int[sought.length];
    int count = 0;
    for (int row = 0; row < sought.length; row++) {
      if (slots[Hashing.slot(sought[row], bits)] != 0
          && (nulls == null || !nulls[row])
          && slots[find(sought[row], values, row)] != 0) {
        rows[count++] = row;
      }
    }
    return Positions.trim(rows, count);
  }

  /** The slot that holds this value, or the empty one where it would go. */
  private int find(long code, Vector values, int row) {
    boolean codeIsValue = values instanceof LongVector && members instanceof LongVector;
    int slot = Hashing.slot(code, bits);
    for (; slots[slot] != 0; slot = (slot + 1) & (slots.length - 1)) {
      int member = slots[slot] - 1;
      if (codes[member] == code
          && (codeIsValue || Vectors.compare(members, member, values, row) == 0)) {
        break;
      }
    }
    return slot;
  }
}
