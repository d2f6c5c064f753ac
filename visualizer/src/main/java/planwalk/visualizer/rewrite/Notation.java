package planwalk.visualizer.rewrite;

/** The ways to write down a plan. */
public enum Notation {
  TREE("Tree"),
  ALGEBRA("Algebra"),
  SQL("SQL");

  private final String label;

  Notation(String label) {
    this.label = label;
  }

  public String label() {
    return label;
  }
}
