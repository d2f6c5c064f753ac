package planwalk.visualizer.run.gauge;

/** How much work a moment completes. Stepping by one grain stops at the coarser ones too. */
public enum Grain {
  ROW,
  PAGE,
  PHASE;

  /** Whether stepping by this grain stops at a moment. */
  public boolean stopsAt(Grain moment) {
    return moment.compareTo(this) >= 0;
  }
}
