package planwalk.executor.join.hash;

import java.util.stream.IntStream;

/** The directory for keys that each have a slot to themselves: one link a slot, and no chain. */
final class KeyArray extends KeyDirectory {
  private final int[] links;

  KeyArray(Slots slots, int rowCount) {
    super(slots, rowCount);
    this.links = new int[slots.count()];
  }

  @Override
  void insert(int[] rows, int[] slotOf, int count) {
    int taken = 0;
    for (int i = 0; i < count; i++) {
      int link = links[slotOf[i]];
      int ifEmpty = (link - 1) >> 31;
      links[slotOf[i]] = link | ((rows[i] + 1) & ifEmpty);
      slotOf[i] = link;
      taken |= link;
    }
    if (taken != NO_LINK) {
      int[] repeats = repeatsToFill();
      for (int i = 0; i < count; i++) {
        repeats[rows[i]] = slotOf[i];
      }
    }
  }

  @Override
  void search(int[] slotThenRow, long[] sought) {
    for (int i = 0; i < slotThenRow.length; i++) {
      slotThenRow[i] = links[slotThenRow[i]] - 1;
    }
  }

  @Override
  IntStream firstRows(int slot) {
    return links[slot] == NO_LINK ? IntStream.empty() : IntStream.of(links[slot] - 1);
  }
}
