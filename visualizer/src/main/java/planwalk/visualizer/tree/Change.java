package planwalk.visualizer.tree;

/** Why a node is picked out. */
public enum Change {
  ALTERED("", "•"),
  NEW(" · new", "+"),
  REMOVED(" · removed", "−"),
  WRONG(" · wrong", "✗");

  /** Follows the node's title, so that colour is not the only sign. */
  final String suffix;

  private final String sign;

  Change(String suffix, String sign) {
    this.suffix = suffix;
    this.sign = sign;
  }

  /** Stands in the margin of the node's lines in a listing. */
  public String sign() {
    return sign;
  }
}
