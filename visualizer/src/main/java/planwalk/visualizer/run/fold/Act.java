package planwalk.visualizer.run.fold;

import planwalk.visualizer.story.Grain;

/**
 * What a moment shows being done. It lights a line of pseudocode, and gives the moment its grain.
 */
public enum Act {
  /** A page goes through an operator that holds nothing. */
  FLOW(Grain.PAGE),
  HOLD(Grain.PAGE),
  DROP_REPEATS(Grain.PAGE),
  /** The held rows are ready to be searched. */
  READY(Grain.PHASE),
  SEARCH(Grain.ROW),
  EMIT(Grain.ROW),
  SET_BIT(Grain.ROW),
  SETTLE_HELD(Grain.ROW),
  SETTLE_STREAMED(Grain.ROW),
  SET_ASIDE(Grain.ROW),
  STORE(Grain.PHASE),
  OVERFLOW(Grain.PHASE),
  KEEP(Grain.ROW),
  EVICT(Grain.PHASE),
  ROUTE_HELD(Grain.ROW),
  ROUTE_STREAMED(Grain.ROW),
  WRITE_HELD(Grain.PAGE),
  WRITE_STREAMED(Grain.PAGE),
  NEXT_PARTITION(Grain.PHASE),
  FALL_BACK(Grain.PHASE),
  DESCEND(Grain.PAGE),
  FETCH(Grain.PAGE),
  SORT(Grain.PAGE),
  WRITE_RUN(Grain.PHASE),
  BEGIN_MERGE(Grain.PHASE),
  TAKE_LEAST(Grain.ROW),
  WRITE_MERGED(Grain.PAGE),
  GROUP(Grain.PAGE),
  SPILL_GROUPS(Grain.PAGE),
  GIVE(Grain.PAGE),
  RERUN(Grain.ROW),
  SEED(Grain.PHASE),
  ROUND(Grain.PHASE),
  END(Grain.PHASE);

  private final Grain grain;

  Act(Grain grain) {
    this.grain = grain;
  }

  public Grain grain() {
    return grain;
  }
}
