package planwalk.visualizer.timeline;

/** The three stages of a walk, in order. */
public enum Stage {
  REWRITE("Rewrite"),
  CHOOSE("Choose"),
  RUN("Run");

  private final String label;

  Stage(String label) {
    this.label = label;
  }

  public String label() {
    return label;
  }
}
