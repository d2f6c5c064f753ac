package planwalk.executor.plan;

/** The names of the {@link JoinMethod}s. */
public enum JoinAlgorithm {
  NESTED_LOOP,
  BLOCK_NESTED_LOOP,
  INDEX_NESTED_LOOP,
  SORT_MERGE,
  HASH,
  GRACE_HASH
}
