package planwalk.executor.order;

import planwalk.executor.page.Jobs;

/** A range of an array, cut into equal pieces for threads to share. */
record Pieces(int from, int to, int count) {
  /** Below this, handing work to another thread costs more than it saves. */
  static final int FEWEST_TO_SHARE = 1 << 15;

  private static final int PIECES_PER_THREAD = 8;

  /** A run can be cancelled only between two pieces. */
  private static final int LONGEST = 1 << 18;

  /** Work on one piece. */
  @FunctionalInterface
  interface Job {
    void run(int piece, int from, int to);
  }

  static Pieces of(int from, int to, Jobs jobs) {
    return new Pieces(
        from, to, Math.max(PIECES_PER_THREAD * jobs.threads(), (to - from) / LONGEST));
  }

  /**
   * Turns each piece's count for each bucket into the place where its first goes. It returns where
   * each bucket starts, and then the end of the last.
   */
  static int[] toPlaces(int[][] counts, int from) {
    int[] starts = new int[counts[0].length + 1];
    int place = from;
    for (int bucket = 0; bucket < counts[0].length; bucket++) {
      starts[bucket] = place;
      for (int[] ofPiece : counts) {
        int size = ofPiece[bucket];
        ofPiece[bucket] = place;
        place += size;
      }
    }
    starts[starts.length - 1] = place;
    return starts;
  }

  int start(int piece) {
    return from + (int) ((long) (to - from) * piece / count);
  }

  void forEach(Jobs jobs, Job job) {
    jobs.forEach(count, piece -> job.run(piece, start(piece), start(piece + 1)));
  }
}
