package planwalk.visualizer.listing;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Chooses the rows to show when not all fit: those nearest to the ones that matter. */
final class Abridgement {
  /** Rows {@code first} to {@code first + count - 1}: one that is shown, or several left out. */
  record Slot(int first, int count) {
    boolean isGap() {
      return count > 1;
    }
  }

  private Abridgement() {}

  /**
   * At most {@code room} slots, if there is room for three.
   *
   * @param anchor the row that is kept whatever else is not
   * @param important the rows to keep next, with their neighbours after them
   */
  static List<Slot> of(int rows, int room, int anchor, BitSet important) {
    BitSet shown = new BitSet();
    if (rows <= room) {
      shown.set(0, rows);
      return slots(shown, rows);
    }
    List<Integer> wanted =
        IntStream.range(0, rows)
            .boxed()
            .sorted(
                Comparator.comparingInt(
                        (Integer row) -> row == anchor ? -1 : distance(row, anchor, important))
                    .thenComparingInt(row -> Math.abs(row - anchor)))
            .limit(2L * room)
            .toList();
    for (int row : wanted) {
      shown.set(row);
      if (slots(shown, rows).size() > room) {
        shown.clear(row);
      }
    }
    return slots(shown, rows);
  }

  private static int distance(int row, int anchor, BitSet important) {
    return IntStream.of(anchor, important.previousSetBit(row), important.nextSetBit(row))
        .filter(other -> other >= 0)
        .map(other -> Math.abs(row - other))
        .min()
        .orElseThrow();
  }

  /** A lone row that is left out shows anyway, as saying so would take the same room. */
  private static List<Slot> slots(BitSet shown, int rows) {
    List<Slot> slots = new ArrayList<>();
    int row = 0;
    while (row < rows) {
      int nextShown = shown.nextSetBit(row);
      int count = Math.max(1, (nextShown < 0 ? rows : nextShown) - row);
      slots.add(new Slot(row, count));
      row += count;
    }
    return slots;
  }
}
