package planwalk.planner.choose;

import planwalk.executor.plan.JoinAlgorithm;

/**
 * What an algorithm is called.
 *
 * @param title in a list of candidates
 * @param label after a node's title, and in the window's settings
 * @param phrase in a sentence
 */
public record AlgorithmNames(String title, String label, String phrase) {
  public static AlgorithmNames of(JoinAlgorithm algorithm) {
    return switch (algorithm) {
      case NESTED_LOOP ->
          new AlgorithmNames("Simple nested loop", "simple nested loop", "the simple nested loop");
      case BLOCK_NESTED_LOOP ->
          new AlgorithmNames("Block nested loop", "block nested loop", "the block nested loop");
      case INDEX_NESTED_LOOP ->
          new AlgorithmNames("Index nested loop", "index nested loop", "the index nested loop");
      case SORT_MERGE -> new AlgorithmNames("Sort-merge", "sort-merge", "the sort-merge join");
      case HASH -> new AlgorithmNames("Hybrid hash", "hybrid hash", "the hybrid hash join");
      case GRACE_HASH -> new AlgorithmNames("Grace hash", "Grace hash", "the Grace hash join");
    };
  }
}
