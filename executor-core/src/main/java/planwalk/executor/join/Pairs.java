package planwalk.executor.join;

import planwalk.executor.page.Positions;

/** Pairs of a streamed row and a held row, as two lists of positions. */
public record Pairs(int[] streamed, int[] held) {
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
