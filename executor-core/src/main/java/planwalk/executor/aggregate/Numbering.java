package planwalk.executor.aggregate;

import planwalk.executor.page.Hashing;

/** Numbers distinct longs from 0, in the order in which they are first seen. */
final class Numbering {
  private int bits = 4;

  /** Open addressing. A slot is two longs, so one cache line: a key, and its number plus one. */
  private long[] slots = new long[2 << bits];

  private int size;

  int size() {
    return size;
  }

  long bytes() {
    return (long) slots.length * Long.BYTES;
  }

  /** Takes the next number for something that is not a key, such as NULL. */
  int skipNumber() {
    return size++;
  }

  int[] numbers(long[] keys) {
    int[] numbers = new int[keys.length];
    for (int i = 0; i < keys.length; i++) {
      numbers[i] = number(keys[i]);
    }
    return numbers;
  }

  int number(long key) {
    int at = find(key);
    if (slots[at + 1] != 0) {
      return (int) slots[at + 1] - 1;
    }
    slots[at] = key;
    slots[at + 1] = ++size;
    if (size > slots.length / 4) {
      grow();
    }
    return size - 1;
  }

  /** The slot that holds a key, or the free one where it belongs. */
  private int find(long key) {
    int at = 2 * Hashing.slot(key, bits);
    while (slots[at] != key && slots[at + 1] != 0) {
      at = (at + 2) & (slots.length - 1);
    }
    return at;
  }

  private void grow() {
    long[] old = slots;
    bits++;
    slots = new long[2 << bits];
    for (int from = 0; from < old.length; from += 2) {
      if (old[from + 1] != 0) {
        int to = find(old[from]);
        slots[to] = old[from];
        slots[to + 1] = old[from + 1];
      }
    }
  }
}
