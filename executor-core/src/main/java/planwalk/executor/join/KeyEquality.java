package planwalk.executor.join;

import planwalk.executor.page.LongVector;
import planwalk.executor.page.Page;
import planwalk.executor.page.Positions;
import planwalk.executor.page.TextVector;
import planwalk.executor.page.Vector;
import planwalk.executor.page.Vectors;

/** Compares the keys of pairs that have equal codes, as those may be only hashes. */
public final class KeyEquality {
  private KeyEquality() {}

  /** The positions of the pairs whose keys really are equal. */
  public static int[] positions(Pairs pairs, Page streamedKeys, Page heldKeys) {
    int[] positions = Positions.all(pairs.size());
    for (int i = 0; i < heldKeys.width() && positions.length > 0; i++) {
      int[] equal = equal(pairs.keep(positions), streamedKeys.column(i), heldKeys.column(i));
      positions = equal.length == positions.length ? positions : Positions.gather(positions, equal);
    }
    return positions;
  }

  private static int[] equal(Pairs pairs, Vector streamed, Vector held) {
    if (streamed.nulls() == null && held.nulls() == null) {
      if (streamed instanceof LongVector a && held instanceof LongVector b) {
        return equal(pairs, a.values(), b.values());
      }
      if (streamed instanceof TextVector a && held instanceof TextVector b) {
        return equalText(a.gather(pairs.streamed()), b.gather(pairs.held()));
      }
    }
    int[] equal = new int[pairs.size()];
    int count = 0;
    for (int pair = 0; pair < equal.length; pair++) {
      int a = pairs.streamed()[pair];
      int b = pairs.held()[pair];
      // Only a null-safe key brings a NULL this far.
      boolean same =
          (streamed.isNull(a) || held.isNull(b))
              ? streamed.isNull(a) == held.isNull(b)
              : Vectors.compare(streamed, a, held, b) == 0;
      equal[count] = pair;
      count += same ? 1 : 0;
    }
    return Positions.trim(equal, count);
  }

  private static int[] equal(Pairs pairs, long[] streamed, long[] held) {
    int[] equal = new int[pairs.size()];
    int count = 0;
    for (int pair = 0; pair < equal.length; pair++) {
      equal[count] = pair;
      count += streamed[pairs.streamed()[pair]] == held[pairs.held()[pair]] ? 1 : 0;
    }
    return Positions.trim(equal, count);
  }

  private static int[] equalText(TextVector a, TextVector b) {
    // With a dictionary, the same two entries meet again and again. This has b's entry plus one.
    int[] knownEqual = new int[a.isDictionary() ? a.heap().size() : 0];
    int[] equal = new int[a.size()];
    int count = 0;
    for (int pair = 0; pair < equal.length; pair++) {
      int aId = a.ids()[pair];
      int bId = b.ids()[pair];
      boolean remembered = aId < knownEqual.length;
      if ((remembered && knownEqual[aId] == bId + 1) || a.heap().same(aId, b.heap(), bId)) {
        equal[count++] = pair;
        if (remembered) {
          knownEqual[aId] = bId + 1;
        }
      }
    }
    return Positions.trim(equal, count);
  }
}
