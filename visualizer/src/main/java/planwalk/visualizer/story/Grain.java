package planwalk.visualizer.story;

/** How far one step goes through a run, from the shortest to the longest. */
public enum Grain {
  ROW("Row"),
  PAGE("Page"),
  PHASE("Phase");

  private final String label;

  Grain(String label) {
    this.label = label;
  }

  public String label() {
    return label;
  }
}
