package planwalk.visualizer.tree;

/** Why a node is picked out. */
public enum Change {
  ALTERED(""),
  NEW(" · new"),
  REMOVED(" · removed");

  /** Follows the node's title, so that colour is not the only sign. */
  final String suffix;

  Change(String suffix) {
    this.suffix = suffix;
  }
}
