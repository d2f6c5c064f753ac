package planwalk.planner.settings;

/** The values of {@code join_strategy}. */
public enum JoinStrategy {
  AUTO,
  NESTED_LOOP,
  BLOCK_NESTED_LOOP,
  INDEX_NESTED_LOOP,
  SORT_MERGE,
  HASH,
  GRACE_HASH
}
