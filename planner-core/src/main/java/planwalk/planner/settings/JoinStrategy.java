package planwalk.planner.settings;

/** The values of {@code join_strategy}. */
public enum JoinStrategy {
  AUTO,
  HASH,
  BLOCK_NESTED_LOOP
}
