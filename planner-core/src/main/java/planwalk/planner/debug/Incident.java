package planwalk.planner.debug;

/** Something out of the ordinary that can happen in a run. */
public enum Incident {
  SPILL("Spill", "An operator's rows outgrow its memory, and start going to disk"),
  REPARTITION("Repartition", "A partition is still too large, and is split again"),
  SKEW_FALLBACK("Skew fallback", "One key's rows outgrow memory, and are joined in blocks"),
  NULL_MARK("NULL mark", "A mark join gives a row a mark that is NULL"),
  SECOND_MATCH("Second match", "A subquery that may give one row gives a second"),
  ERROR("Error", "The run fails");

  private final String label;
  private final String meaning;

  Incident(String label, String meaning) {
    this.label = label;
    this.meaning = meaning;
  }

  public String label() {
    return label;
  }

  public String meaning() {
    return meaning;
  }
}
