package planwalk.executor.page;

import java.util.Arrays;

/** Numbers distinct strings from 0, in the order in which they are first seen. */
public final class TextDictionary {
  private final TextHeap.Builder entries = new TextHeap.Builder(16);
  private TextHeap heap = entries.build();
  private int[] hashes = new int[16];

  /** Open addressing. A slot holds an entry's number plus one, or 0. */
  private int[] slots = new int[32];

  /** The number of each row's string, adding those that are new. */
  public int[] numbers(TextVector text) {
    TextHeap source = text.heap();
    int[] ids = text.ids();
    int[] numbers = new int[ids.length];
    if (source.size() > ids.length) {
      for (int i = 0; i < ids.length; i++) {
        numbers[i] = number(source, ids[i]);
      }
      return numbers;
    }
    int[] known = new int[source.size()];
    Arrays.fill(known, -1);
    for (int i = 0; i < ids.length; i++) {
      if (known[ids[i]] < 0) {
        known[ids[i]] = number(source, ids[i]);
      }
      numbers[i] = known[ids[i]];
    }
    return numbers;
  }

  /** The strings, by number. */
  public TextHeap heap() {
    return heap;
  }

  public long bytes() {
    return heap.bytes().length + (long) Integer.BYTES * (2 * hashes.length + slots.length);
  }

  private int number(TextHeap source, int id) {
    int hash = (int) source.hash(id);
    int slot = hash & (slots.length - 1);
    for (; slots[slot] != 0; slot = (slot + 1) & (slots.length - 1)) {
      int number = slots[slot] - 1;
      if (hashes[number] == hash && heap.same(number, source, id)) {
        return number;
      }
    }
    int number = entries.add(source, id);
    heap = entries.build();
    hashes[number] = hash;
    slots[slot] = number + 1;
    if (heap.size() == hashes.length) {
      grow();
    }
    return number;
  }

  private void grow() {
    hashes = Arrays.copyOf(hashes, 2 * hashes.length);
    slots = new int[2 * hashes.length];
    for (int number = 0; number < heap.size(); number++) {
      int slot = hashes[number] & (slots.length - 1);
      while (slots[slot] != 0) {
        slot = (slot + 1) & (slots.length - 1);
      }
      slots[slot] = number + 1;
    }
  }
}
