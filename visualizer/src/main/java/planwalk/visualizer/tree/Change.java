package planwalk.visualizer.tree;

/** Why a node is picked out. */
public enum Change {
  ALTERED("", "•"),
  NEW(" · new", "+"),
  REMOVED(" · removed", "−"),
  WRONG(" · wrong", "✗"),
  OTHER_ORDER("other order"),
  OTHER_ALGORITHM("other algorithm"),
  OTHER_SIDE("other side held"),
  OTHER_PLACE("other place"),
  OTHER_DETAIL("differs"),
  ONLY_HERE("only here");

  /** Follows the node's title, so that colour is not the only sign. */
  final String suffix;

  /** Has a line of its own under the title, and says how a plan differs from the one beside it. */
  final String tag;

  private final String sign;

  Change(String suffix, String sign) {
    this.suffix = suffix;
    this.tag = "";
    this.sign = sign;
  }

  Change(String tag) {
    this.suffix = "";
    this.tag = tag;
    this.sign = "≠";
  }

  /** Stands in the margin of the node's lines in a listing. */
  public String sign() {
    return sign;
  }
}
