package planwalk.planner.cost;

/**
 * The sort-merge join. Sorting writes the held side p times and the streamed side q times, and each
 * copy is read back.
 *
 * @param refine whether the join is done during the last merge, if the runs of both sides fit
 */
public record MergeCost(
    Input held, Input streamed, boolean heldInOrder, boolean streamedInOrder, boolean refine)
    implements JoinCost {
  private static final int WORK_TO_MERGE_A_ROW = 4;
  private static final int WORK_TO_SORT_A_ROW = 4;

  @Override
  public Formula pageIo(Memory memory) {
    Formula sortHeld =
        Formula.named("2M", 2 * held.pages()).times(Formula.named("p", heldWrites(memory)));
    Formula sortStreamed =
        Formula.named("2N", 2 * streamed.pages()).times(Formula.named("q", streamedWrites(memory)));
    Formula merge = heldPages().plus(streamedPages());
    return Input.withFiltered(Formula.sum(sortHeld, sortStreamed, merge), held, streamed);
  }

  public int heldWrites(Memory memory) {
    return writes(held, heldInOrder, memory);
  }

  public int streamedWrites(Memory memory) {
    return writes(streamed, streamedInOrder, memory);
  }

  /** The runs of both sides that are left for their last merge passes. */
  public double lastRuns(Memory memory) {
    return lastRuns(held, heldInOrder, memory) + lastRuns(streamed, streamedInOrder, memory);
  }

  public boolean isRefined(Memory memory) {
    return refine && lastRuns(memory) <= memory.fanOut();
  }

  private static double lastRuns(Input side, boolean inOrder, Memory memory) {
    return inOrder ? 1 : Math.max(1, new SortCost(side).lastRuns(memory));
  }

  private int writes(Input side, boolean inOrder, Memory memory) {
    // Counted frames must be emptied for the other side's sort. Bytes can stay if they all fit.
    if (inOrder || (!memory.isCounted() && held.pages() + streamed.pages() <= memory.frames())) {
      return 0;
    }
    int passes = new SortCost(side).passes(memory);
    return isRefined(memory) ? Math.max(1, passes - 1) : passes;
  }

  @Override
  public Formula rowWork() {
    return work(heldInOrder).times(heldRows()).plus(work(streamedInOrder).times(streamedRows()));
  }

  private static Formula work(boolean inOrder) {
    return Formula.of(WORK_TO_MERGE_A_ROW + (inOrder ? 0 : WORK_TO_SORT_A_ROW));
  }

  @Override
  public String assumes() {
    return "no key is NULL, and each group of equal keys fits in memory";
  }
}
