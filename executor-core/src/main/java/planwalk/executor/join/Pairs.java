package planwalk.executor.join;

import planwalk.executor.page.Positions;

/** Pairs of a streamed row and a held row, as two lists of positions. */
record Pairs(int[] streamed, int[] held) {
  int size() {
    return streamed.length;
  }

  /** The pairs at these ascending positions. */
  Pairs keep(int[] positions) {
    return positions.length == size()
        ? this
        : new Pairs(Positions.gather(streamed, positions), Positions.gather(held, positions));
  }
}
