package planwalk.planner.settings;

import java.util.Optional;
import planwalk.executor.plan.JoinAlgorithm;

/** The values of {@code join_strategy}. */
public enum JoinStrategy {
  AUTO,
  NESTED_LOOP,
  BLOCK_NESTED_LOOP,
  INDEX_NESTED_LOOP,
  SORT_MERGE,
  HASH,
  GRACE_HASH;

  /** The algorithm that it asks for. */
  public Optional<JoinAlgorithm> pin() {
    return switch (this) {
      case AUTO -> Optional.empty();
      case NESTED_LOOP -> Optional.of(JoinAlgorithm.NESTED_LOOP);
      case BLOCK_NESTED_LOOP -> Optional.of(JoinAlgorithm.BLOCK_NESTED_LOOP);
      case INDEX_NESTED_LOOP -> Optional.of(JoinAlgorithm.INDEX_NESTED_LOOP);
      case SORT_MERGE -> Optional.of(JoinAlgorithm.SORT_MERGE);
      case HASH -> Optional.of(JoinAlgorithm.HASH);
      case GRACE_HASH -> Optional.of(JoinAlgorithm.GRACE_HASH);
    };
  }
}
