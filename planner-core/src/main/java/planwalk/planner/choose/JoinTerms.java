package planwalk.planner.choose;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import planwalk.executor.plan.JoinKind;
import planwalk.planner.logical.Column;
import planwalk.planner.logical.Expr;
import planwalk.planner.logical.Exprs;
import planwalk.planner.logical.Plan;
import planwalk.planner.logical.property.Effects;
import planwalk.planner.logical.property.Equality;

/**
 * A join's condition, sorted into the keys that can be hashed and the rest.
 *
 * @param nullAware whether the one key is the three-valued test of an uncorrelated IN
 * @param testKeys the equalities in the test of a correlated or row-valued IN
 */
public record JoinTerms(
    JoinKind kind,
    List<Equality> keys,
    Expr residual,
    @Nullable Expr test,
    boolean nullAware,
    List<Equality> testKeys) {

  public static JoinTerms of(Plan.Join join) {
    Set<Column> left = new HashSet<>(join.left().columns());
    Set<Column> right = new HashSet<>(join.right().columns());
    Expr test = join.match().test();
    if (test != null && Exprs.isTrue(join.condition())) {
      Optional<Equality> key = Equality.between(test, left, right).filter(it -> !it.nullSafe());
      if (key.isPresent()) {
        return new JoinTerms(join.kind(), List.of(key.get()), Expr.TRUE, null, true, List.of());
      }
    }
    List<Equality> keys = new ArrayList<>();
    List<Expr> residual = new ArrayList<>();
    for (Expr conjunct : Exprs.conjuncts(join.condition())) {
      // A key is computed for every row, which only the first conjunct is sure to have been.
      boolean isFirst = keys.isEmpty() && residual.isEmpty();
      Equality.between(conjunct, left, right)
          .filter(_ -> isFirst || !Effects.canFail(conjunct))
          .ifPresentOrElse(keys::add, () -> residual.add(conjunct));
    }
    List<Equality> testKeys =
        Exprs.conjuncts(test == null ? Expr.TRUE : test).stream()
            .filter(conjunct -> !Effects.canFail(conjunct))
            .flatMap(conjunct -> Equality.between(conjunct, left, right).stream())
            .filter(key -> !key.nullSafe())
            .toList();
    return new JoinTerms(join.kind(), keys, Exprs.and(residual), test, false, testKeys);
  }

  /** For a join that tests one pair at a time. */
  public static JoinTerms withoutKeys(Plan.AnyJoin join) {
    return new JoinTerms(
        join.kind(), List.of(), join.condition(), join.match().test(), false, List.of());
  }

  JoinTerms withKeys(List<Equality> changed, Expr rest) {
    return new JoinTerms(kind, changed, rest, test, nullAware, testKeys);
  }

  /** These joins decide a left row as it passes, from facts about the whole right side. */
  boolean mustBuildRight() {
    return nullAware || kind == JoinKind.SINGLE;
  }

  /** Whether all that matters of the right side is which keys it has. */
  boolean needsOnlyPresence() {
    return !kind.emitsPairs() && Exprs.isTrue(residual) && test == null;
  }
}
