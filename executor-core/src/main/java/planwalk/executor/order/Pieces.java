package planwalk.executor.order;

/** A range of an array, cut into equal pieces for threads to share. */
record Pieces(int from, int to, int count) {
  /** Below this, handing work to another thread costs more than it saves. */
  static final int FEWEST_TO_SHARE = 1 << 15;

  private static final int PIECES_PER_THREAD = 8;

  /** Work on one piece. */
  @FunctionalInterface
  interface Job {
    void run(int piece, int from, int to);
  }

  static Pieces of(int from, int to, Team team) {
    return new Pieces(from, to, PIECES_PER_THREAD * team.size());
  }

  int start(int piece) {
    return from + (int) ((long) (to - from) * piece / count);
  }

  void forEach(Team team, Job job) {
    team.forEach(count, piece -> job.run(piece, start(piece), start(piece + 1)));
  }
}
