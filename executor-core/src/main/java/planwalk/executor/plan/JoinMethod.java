package planwalk.executor.plan;

import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import planwalk.executor.table.Index;

/** How a join finds candidate pairs. What it makes of them is up to its {@link JoinKind}. */
public sealed interface JoinMethod {
  default JoinAlgorithm algorithm() {
    return switch (this) {
      case NestedLoop _ -> JoinAlgorithm.NESTED_LOOP;
      case BlockNestedLoop _ -> JoinAlgorithm.BLOCK_NESTED_LOOP;
      case IndexNestedLoop _ -> JoinAlgorithm.INDEX_NESTED_LOOP;
      case SortMerge _ -> JoinAlgorithm.SORT_MERGE;
      case Hash hash -> hash.grace() ? JoinAlgorithm.GRACE_HASH : JoinAlgorithm.HASH;
    };
  }

  /** Whether it can run a join with this meaning, with this side held. */
  default boolean canServe(JoinSpec spec, Side held) {
    boolean holdsRight = held == Side.RIGHT;
    boolean sidesAllowed = holdsRight || (spec.kind() != JoinKind.SINGLE && !spec.nullAwareKey());
    return switch (this) {
      case NestedLoop _, BlockNestedLoop _ -> holdsRight || !spec.nullAwareKey();
      case IndexNestedLoop loop ->
          !spec.kind().tracks(held.other())
              && (!spec.nullAwareKey() || loop.index().columns().size() == 1);
      case SortMerge _ -> sidesAllowed && !spec.keys().isEmpty();
      case Hash hash ->
          sidesAllowed
              && !(spec.keys().isEmpty() && spec.testKeys().isEmpty())
              && (!hash.distinctBuild() || spec.allowsDistinctBuild(held));
    };
  }

  /** Reads the inner side once for each outer row. */
  record NestedLoop() implements JoinMethod {}

  /** Reads the inner side once for each block of B − 2 outer pages. */
  record BlockNestedLoop() implements JoinMethod {}

  /**
   * Looks each outer row up in an index. The other input is a bare scan of the index's table, and
   * since it is never read whole, its rows without a match cannot be emitted.
   *
   * @param keys which of the join's keys stand for the index's first columns, in the index's order
   */
  record IndexNestedLoop(Index index, List<Integer> keys) implements JoinMethod {}

  /**
   * Sorts both sides and merges them. An inner or a semi join's output is in key order.
   *
   * @param inOrder the sides that already come in ascending order of the keys, with NULLs last
   * @param refine whether to join during the last merge pass, if the runs of both sides fit
   */
  record SortMerge(Set<Side> inOrder, boolean refine) implements JoinMethod {
    /** The set is ordered, so that equal plans are written alike. */
    public SortMerge {
      inOrder = Collections.unmodifiableSet(new TreeSet<>(inOrder));
    }
  }

  /**
   * Builds a hash table on the held side.
   *
   * @param grace whether to split both sides B − 1 ways at once. If not, it splits only when the
   *     build side outgrows its frames, and then keeps one partition in memory if it can
   * @param expectedBuildRows decides how many ways a hybrid join first splits
   * @param distinctBuild whether to keep each key once
   * @param repeats decides how much room a partition needs beyond its even share
   */
  record Hash(boolean grace, long expectedBuildRows, boolean distinctBuild, Repeats repeats)
      implements JoinMethod {
    /** For keys that are taken to be unique. */
    public Hash(boolean grace, long expectedBuildRows, boolean distinctBuild) {
      this(grace, expectedBuildRows, distinctBuild, new Repeats(1, 1));
    }
  }

  /** The rows that each side of a join is expected to have for each of its keys. */
  record Repeats(double left, double right) {
    public double of(Side side) {
      return side == Side.LEFT ? left : right;
    }
  }
}
