package planwalk.planner.distribute.spread;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import planwalk.executor.plan.JoinKind;
import planwalk.executor.plan.Side;
import planwalk.planner.choose.JoinTerms;
import planwalk.planner.logical.Expr;
import planwalk.planner.logical.Plan;
import planwalk.planner.logical.property.Equality;
import planwalk.planner.logical.property.Nulls;

/**
 * A join's sides as they are placed, and the equalities by which rows that must meet can be sent to
 * one worker.
 *
 * @param markKey the right key of a three-valued mark that has just one. A miss then depends on two
 *     facts about the whole right side: is it empty, and does it hold a NULL?
 */
public record Meeting(
    Plan.Join join, Placed left, Placed right, List<Equality> keys, @Nullable Expr markKey) {

  public static Meeting of(Plan.Join join, Placed left, Placed right) {
    JoinTerms terms = JoinTerms.of(join);
    List<Equality> keys = new ArrayList<>(terms.keys());
    // A pair that differs in a column without NULLs fails the test, so it need not meet.
    terms.testKeys().stream().filter(key -> isNeverNull(key, join)).forEach(keys::add);
    boolean needsFacts = terms.nullAware() && !isNeverNull(keys.getFirst(), join);
    return new Meeting(join, left, right, keys, needsFacts ? keys.getFirst().right() : null);
  }

  private static boolean isNeverNull(Equality key, Plan.Join join) {
    return Nulls.isNeverNull(key.left(), join.left())
        && Nulls.isNeverNull(key.right(), join.right());
  }

  public Placed side(Side side) {
    return side == Side.LEFT ? left : right;
  }

  /** One side's operands of the keys. */
  public List<Expr> key(Side side) {
    return keys.stream().map(key -> key.operand(side)).toList();
  }

  /**
   * If a side is placed on the join's key, the values that say where a row of the other side must
   * go to meet its matches.
   */
  public Optional<List<Expr>> addressIn(Side side) {
    List<Expr> own = key(side);
    List<Expr> others = key(side.other());
    return side(side)
        .spread()
        .keyAmong(own)
        .map(
            key ->
                key.stream()
                    .map(it -> own.contains(it) ? others.get(own.indexOf(it)) : it)
                    .toList());
  }

  /** Whether every worker can join its share of one side with the whole of this one. */
  public boolean canCopy(Side side) {
    return !join.kind().tracks(side);
  }

  /** A clause that says what would go wrong if it could not. */
  public String harmOfCopying(Side side) {
    String name = side(side).name();
    return join.kind().keepsUnmatched(side)
        ? "each worker would emit the same unmatched rows of " + name
        : "several workers could each emit the same row of " + name;
  }

  /** A clause that says why there are no keys. */
  public String lackOfKeys() {
    return JoinTerms.of(join).testKeys().isEmpty()
        ? "there is no equality between the sides"
        : "a row with a NULL must meet every other, so no key says where it goes";
  }

  /** Where the result is, if the join runs over these. */
  public Spread result(Placed first, Placed second) {
    JoinKind kind = join.kind();
    if (!first.isSplit() && !second.isSplit()) {
      boolean isCopied = first.isReplicated() && second.isReplicated();
      return Copies.after(join, isCopied ? new Spread.Replicated() : new Spread.Coordinator());
    }
    // A padded row has NULLs for the key of one side, wherever it is.
    Spread spread =
        first.isSplit() && !kind.keepsUnmatched(Side.RIGHT)
            ? first.spread()
            : second.isSplit() && !kind.keepsUnmatched(Side.LEFT)
                ? second.spread()
                : new Spread.Scattered();
    return kind == JoinKind.INNER ? spread.where(join.condition()) : spread;
  }
}
