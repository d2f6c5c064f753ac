package planwalk.planner.cost;

import planwalk.executor.plan.HashInput;
import planwalk.executor.plan.Side;

/**
 * The hash joins. Each pass that splits both sides B − 1 ways writes them and reads them back. A
 * hybrid join's last split is k ways, and spares the one partition that stays in memory.
 *
 * @param built what the hash table has to hold: the held side, or less if each key is kept once
 * @param rebuilt the side on which a spilled pair builds, which may be the smaller one
 */
public record HashCost(
    Input held,
    Input streamed,
    Side heldSide,
    Splitting splitting,
    HashInput built,
    HashInput rebuilt)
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

  public double buildPages() {
    return built.pages();
  }

  public HashSpill spill(Memory memory) {
    return HashSpill.of(built, rebuilt, splitting == Splitting.GRACE, memory);
  }

  /** The block loop that a join which cannot be split comes to. */
  public LoopCost inBlocks() {
    return new LoopCost(held, streamed.computed(), false, true);
  }

  public boolean runsInBlocks(Memory memory) {
    return splitting == Splitting.NEVER && buildPages() > memory.room();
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
    HashSpill spill = spill(memory);
    Formula both =
        holdsM(memory) ? Input.bothPages(held, streamed) : Input.bothPages(streamed, held);
    int passes = spill.fullPasses();
    Formula all = passes == 0 ? both : Formula.of(2 * passes + 1).times(both);
    Formula spilled =
        spill.unevenShare() > 0
            ? both.times(Formula.named("s", spill.unevenShare()))
            : both.times(Formula.of(spill.lastWays() - 1)).over(Formula.of(spill.lastWays()));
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
