package planwalk.executor.join;

import planwalk.executor.page.Positions;

/** Pairs of a streamed row and a held row, as two lists of positions. */
public record Pairs(int[] streamed, int[] held) {
  /** The pairs of each streamed row and what it found, but for those that found -1. */
  public static Pairs found(int[] streamed, int[] held) {
    int misses = 0;
    for (int row : held) {
      misses += row >>> 31;
    }
    if (misses == 0) {
      return new Pairs(streamed, held);
    }
    Pairs hits = new Pairs(new int[held.length - misses], new int[held.length - misses]);
    int end = held.length;
    while (end > 0 && held[end - 1] < 0) {
      end--;
    }
    for (int i = 0, count = 0; i < end; i++) {
      hits.streamed[count] = streamed[i];
      hits.held[count] = held[i];
      count += ~held[i] >>> 31;
    }
    return hits;
  }

  public int size() {
    return streamed.length;
  }

  /** The pairs at these ascending positions. */
  public Pairs keep(int[] positions) {
    return positions.length == size()
        ? this
        : new Pairs(Positions.gather(streamed, positions), Positions.gather(held, positions));
  }
}
