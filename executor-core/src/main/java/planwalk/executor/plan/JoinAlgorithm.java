package planwalk.executor.plan;

/** How a join finds candidate pairs. What it makes of them is up to its {@link JoinKind}. */
public enum JoinAlgorithm {
  HASH,
  BLOCK_NESTED_LOOP
}
