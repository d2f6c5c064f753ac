package planwalk.planner.cost;

import planwalk.executor.plan.Side;

/**
 * The sort-merge join. Sorting writes the left side p times and the right side q times, and each
 * copy is read back.
 *
 * @param refine whether the join is done during the last merge, if the runs of both sides fit
 */
public record MergeCost(
    Input left,
    Input right,
    Side heldSide,
    boolean leftInOrder,
    boolean rightInOrder,
    boolean refine)
    implements JoinCost {
  private static final int WORK_TO_MERGE_A_ROW = 4;
  public static final int WORK_TO_SORT_A_ROW = 4;

  @Override
  public Input held() {
    return heldSide == Side.LEFT ? left : right;
  }

  @Override
  public Input streamed() {
    return heldSide == Side.LEFT ? right : left;
  }

  @Override
  public boolean holdsM(Memory memory) {
    return heldSide == Side.LEFT;
  }

  @Override
  public Formula pageIo(Memory memory) {
    Formula sortLeft =
        Formula.named("2M", 2 * left.pages()).times(Formula.named("p", leftWrites(memory)));
    Formula sortRight =
        Formula.named("2N", 2 * right.pages()).times(Formula.named("q", rightWrites(memory)));
    Formula merge = Input.bothPages(left, right);
    return Input.withFiltered(Formula.sum(sortLeft, sortRight, merge), left, right);
  }

  public int leftWrites(Memory memory) {
    return writes(left, leftInOrder, memory);
  }

  public int rightWrites(Memory memory) {
    return writes(right, rightInOrder, memory);
  }

  /** The runs of both sides that are left for their last merge passes. */
  public double lastRuns(Memory memory) {
    return lastRuns(left, leftInOrder, memory) + lastRuns(right, rightInOrder, memory);
  }

  public boolean isRefined(Memory memory) {
    return refine && lastRuns(memory) <= memory.fanOut();
  }

  private static double lastRuns(Input side, boolean inOrder, Memory memory) {
    return inOrder ? 1 : Math.max(1, new SortCost(side).lastRuns(memory));
  }

  private int writes(Input side, boolean inOrder, Memory memory) {
    // Counted frames must be emptied for the other side's sort. Bytes can stay if they all fit.
    if (inOrder || (!memory.isCounted() && left.pages() + right.pages() <= memory.frames())) {
      return 0;
    }
    int passes = new SortCost(side).passes(memory);
    return isRefined(memory) ? Math.max(1, passes - 1) : passes;
  }

  @Override
  public Formula rowWork() {
    return work(leftInOrder)
        .times(Formula.named("m", left.rows()))
        .plus(work(rightInOrder).times(Formula.named("n", right.rows())));
  }

  private static Formula work(boolean inOrder) {
    return Formula.of(WORK_TO_MERGE_A_ROW + (inOrder ? 0 : WORK_TO_SORT_A_ROW));
  }

  @Override
  public String assumes() {
    return "no key is NULL, and each group of equal keys fits in memory";
  }
}
