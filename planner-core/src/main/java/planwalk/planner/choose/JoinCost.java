package planwalk.planner.choose;

import planwalk.executor.plan.JoinAlgorithm;
import planwalk.executor.plan.RunOptions;

/**
 * What one way of running a join should cost. As in the textbook, the held side has M pages and m
 * rows, the streamed side N and n, there are B frames, and writing the result is not counted.
 */
record JoinCost(JoinAlgorithm algorithm, Input held, Input streamed, int frames) {
  /**
   * One side of the join.
   *
   * @param isStored whether it can be read again without first being written out
   */
  record Input(double rows, double pages, boolean isStored) {}

  JoinCost withFrames(int changed) {
    return new JoinCost(algorithm, held, streamed, changed);
  }

  Formula pageIo() {
    Formula m = Formula.named("M", held.pages);
    Formula n = Formula.named("N", streamed.pages);
    return switch (algorithm) {
      // Each partitioning pass writes both sides and reads them back.
      case HASH -> fits() ? m.plus(n) : Formula.of(2 * partitionPasses() + 1).times(m.plus(n));
      case BLOCK_NESTED_LOOP -> {
        Formula loop = m.plus(held.pages == 0 ? n : blocks().times(n));
        yield storesInner() ? loop.plus(Formula.of(2).times(n)) : loop;
      }
      case NESTED_LOOP, INDEX_NESTED_LOOP -> m.plus(Formula.named("m", held.rows).times(n));
      case SORT_MERGE, GRACE_HASH ->
          Formula.of(2 * Math.max(1, partitionPasses()) + 1).times(m.plus(n));
    };
  }

  /** Rows handled: putting one in a hash table counts double, and loops compare every pair. */
  Formula rowWork() {
    Formula m = Formula.named("m", held.rows);
    Formula n = Formula.named("n", streamed.rows);
    return switch (algorithm) {
      case HASH -> Formula.of(2).times(m).plus(n);
      case NESTED_LOOP, BLOCK_NESTED_LOOP, INDEX_NESTED_LOOP -> m.plus(n).plus(m.times(n));
      case SORT_MERGE, GRACE_HASH -> Formula.of(4).times(m.plus(n));
    };
  }

  boolean fits() {
    return held.pages <= room();
  }

  /** The frames that can hold rows of the held side. */
  int room() {
    return frames - RunOptions.INPUT_AND_OUTPUT_FRAMES;
  }

  /** How many ways a hash join splits its inputs, keeping one frame to read with. */
  int fanOut() {
    return frames - 1;
  }

  int partitionPasses() {
    int passes = 0;
    for (double pages = held.pages; pages > room(); pages = Math.ceil(pages / fanOut())) {
      passes++;
    }
    return passes;
  }

  Formula blocks() {
    return Formula.named("M", held.pages).over(Formula.named("(B − 2)", room())).roundedUp();
  }

  /** An inner side that is not a table is read once and written out, to be read for each block. */
  boolean storesInner() {
    return !streamed.isStored && !fits();
  }
}
