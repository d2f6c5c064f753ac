package planwalk.executor.plan;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import planwalk.executor.expression.Scalar;
import planwalk.executor.function.Function;

/**
 * What a join means. Two rows match if all keys are equal and the residual is TRUE.
 *
 * <p>A mark is TRUE or FALSE, as for EXISTS, unless one of two things makes it three-valued, as for
 * IN and ANY.
 *
 * @param test decides each pair that passes the keys and the residual. The mark is TRUE if it is
 *     ever TRUE, else NULL if it is ever NULL, else FALSE
 * @param nullAwareKey says that the one key is itself that test, and that there is nothing else. A
 *     miss is then settled by two facts about the right side: is it empty, and has it a NULL key?
 * @param testKeys the equalities between the sides, of the terms that AND joins in the test. They
 *     change no result, but let a hash join find the pairs that matter without trying the whole
 *     group
 */
public record JoinSpec(
    JoinKind kind,
    List<Key> keys,
    @Nullable Scalar residual,
    @Nullable Scalar test,
    boolean nullAwareKey,
    List<Key> testKeys) {

  public JoinSpec(
      JoinKind kind,
      List<Key> keys,
      @Nullable Scalar residual,
      @Nullable Scalar test,
      boolean nullAwareKey) {
    this(kind, keys, residual, test, nullAwareKey, List.of());
  }

  public JoinSpec {
    if ((test != null || nullAwareKey) && kind != JoinKind.MARK) {
      throw new IllegalArgumentException("only a mark join is three-valued");
    }
    boolean onlyOneKey =
        keys.size() == 1 && !keys.getFirst().nullSafe() && residual == null && test == null;
    if (nullAwareKey && !onlyOneKey) {
      throw new IllegalArgumentException("a null-aware key must stand alone");
    }
  }

  /** Whether all that matters of the right side is which keys it has. */
  public boolean needsOnlyPresence() {
    return !kind.emitsPairs() && residual == null && test == null;
  }

  /** Whether the test is TRUE of any pair whose test keys are equal, as it asks nothing more. */
  public boolean testKeysSuffice() {
    return test != null && conjuncts(test).count() == testKeys.size();
  }

  /** The terms that AND joins in a condition. */
  public static Stream<Scalar> conjuncts(@Nullable Scalar condition) {
    return condition instanceof Scalar.Call call && call.function() == Function.AND
        ? call.arguments().stream().flatMap(JoinSpec::conjuncts)
        : Stream.ofNullable(condition);
  }

  /** Whether a hash table on this side may keep each key once. */
  public boolean allowsDistinctBuild(Side held) {
    return held == Side.RIGHT && needsOnlyPresence();
  }

  /**
   * An equality between the sides. Each expression reads its own side's columns from position 0.
   * Their types are stored alike: integers of any width, decimals of one scale, and so on.
   *
   * @param nullSafe whether NULL equals NULL
   */
  public record Key(Scalar left, Scalar right, boolean nullSafe) {
    public Scalar of(Side side) {
      return side == Side.LEFT ? left : right;
    }
  }
}
