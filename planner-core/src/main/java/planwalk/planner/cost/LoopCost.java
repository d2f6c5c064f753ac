package planwalk.planner.cost;

/**
 * The nested loop joins, which read the inner side once for each block of the outer one.
 *
 * @param isSimple whether a block is one row, not B − 2 pages
 * @param keepsInner whether inner rows are emitted without a match, and so always have to be read
 */
public record LoopCost(Input held, Input streamed, boolean isSimple, boolean keepsInner)
    implements JoinCost {

  @Override
  public Formula pageIo(Memory memory) {
    Formula loop = heldPages().plus(innerScans(memory).times(streamedPages()));
    if (innerScans(memory).value() == 0) {
      return Input.withFiltered(loop, held);
    }
    Formula all = storesInner(memory) ? loop.plus(streamedPages().twice()) : loop;
    return Input.withFiltered(all, held, streamed);
  }

  public Formula innerScans(Memory memory) {
    if (held.rows() == 0 && keepsInner) {
      return Formula.of(1);
    }
    return isSimple
        ? heldRows()
        : heldPages().over(Formula.named("(B − 2)", memory.room())).roundedUp();
  }

  /** An inner side that is not a table is computed and written out, if it is needed again. */
  public boolean storesInner(Memory memory) {
    return !streamed.isStored() && innerScans(memory).value() > 1;
  }

  @Override
  public Formula rowWork() {
    return heldRows().plus(streamedRows()).plus(heldRows().times(streamedRows()));
  }

  @Override
  public String assumes() {
    return "every scan of the inner side runs to its end";
  }
}
