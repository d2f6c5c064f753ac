package planwalk.planner.cost;

import planwalk.executor.plan.HybridSplit;
import planwalk.executor.plan.Side;

/**
 * The hash joins. Each pass that splits both sides B − 1 ways writes them and reads them back. A
 * hybrid join's last split is k ways, and spares the one partition that stays in memory.
 *
 * @param buildPages what the hash table has to hold: M, or less if each key is kept once
 * @param mayFlip whether a spilled pair builds on its smaller side
 */
public record HashCost(
    Input held,
    Input streamed,
    Side heldSide,
    Splitting splitting,
    double buildPages,
    boolean mayFlip)
    implements JoinCost {

  /** When the inputs are split. */
  public enum Splitting {
    /** Once the build side outgrows its frames. */
    HYBRID,
    /** Before anything else. */
    GRACE,
    /** Never, so a build side that does not fit is hashed a block at a time. */
    NEVER
  }

  /**
   * How the join will spill.
   *
   * @param fullPasses the passes that write every row
   * @param lastWays k for a last split that keeps one partition in memory, or 1 without one
   */
  public record Spill(int fullPasses, int lastWays) {}

  public Spill spill(Memory memory) {
    int passes = 0;
    double pages = buildPages;
    while (pages > memory.room() || (splitting == Splitting.GRACE && passes == 0)) {
      if (splitting == Splitting.HYBRID) {
        HybridSplit split = HybridSplit.of((long) pages, memory.frames());
        if (split.keepsFirst()) {
          return new Spill(passes, split.partitions());
        }
      }
      pages =
          memory.shrunk(mayFlip ? Math.min(buildPages, streamed.pages()) : buildPages, ++passes);
    }
    return new Spill(passes, 1);
  }

  /** The block loop that a join which cannot be split comes to. */
  public LoopCost inBlocks() {
    return new LoopCost(held, streamed.computed(), false, true);
  }

  public boolean runsInBlocks(Memory memory) {
    return splitting == Splitting.NEVER && buildPages > memory.room();
  }

  @Override
  public boolean holdsM(Memory memory) {
    return heldSide == Side.LEFT || runsInBlocks(memory);
  }

  @Override
  public Formula pageIo(Memory memory) {
    if (runsInBlocks(memory)) {
      return inBlocks().pageIo(memory);
    }
    Spill spill = spill(memory);
    Formula both =
        holdsM(memory) ? Input.bothPages(held, streamed) : Input.bothPages(streamed, held);
    Formula all = spill.fullPasses == 0 ? both : Formula.of(2 * spill.fullPasses + 1).times(both);
    Formula spilled = both.times(Formula.of(spill.lastWays - 1)).over(Formula.of(spill.lastWays));
    return Input.withFiltered(all.plusAny(spilled.roundedUp().twice()), held, streamed);
  }

  /** Putting a row in a table counts double, and Grace first routes every row. */
  @Override
  public Formula rowWork() {
    return splitting == Splitting.GRACE
        ? Formula.of(3).times(heldRows()).plus(streamedRows().twice())
        : heldRows().twice().plus(streamedRows());
  }

  @Override
  public String assumes() {
    return "the keys spread evenly, and every page of a partition is full";
  }
}
