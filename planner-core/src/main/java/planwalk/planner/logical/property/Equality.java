package planwalk.planner.logical.property;

import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import planwalk.executor.function.Function;
import planwalk.executor.plan.Side;
import planwalk.planner.logical.Column;
import planwalk.planner.logical.Expr;
import planwalk.planner.logical.Exprs;

/** A conjunct that equates something of a join's left side with something of its right. */
public record Equality(Expr left, Expr right, boolean nullSafe) {
  /** The conjunct as an equality between these sides, if it is one. */
  public static Optional<Equality> between(
      Expr conjunct, Collection<Column> left, Collection<Column> right) {
    return of(conjunct)
        .filter(_ -> !Effects.isVolatile(conjunct))
        .map(equality -> Exprs.reads(equality.left, left) ? equality : equality.flipped())
        .filter(it -> Exprs.reads(it.left, left) && !Exprs.reads(it.left, right))
        .filter(it -> Exprs.reads(it.right, right) && !Exprs.reads(it.right, left));
  }

  /** The conjunct as an equality, its operands as written. */
  public static Optional<Equality> of(Expr conjunct) {
    if (conjunct instanceof Expr.Call call) {
      boolean nullSafe = call.function() == Function.IS_NOT_DISTINCT_FROM;
      if (nullSafe || call.function() == Function.EQUAL) {
        return Optional.of(new Equality(call.argument(0), call.argument(1), nullSafe));
      }
    }
    return Optional.empty();
  }

  /** The equalities among a condition's conjuncts, each as written and then flipped. */
  public static List<Equality> bothWays(Expr condition) {
    return Exprs.conjuncts(condition).stream()
        .flatMap(conjunct -> of(conjunct).stream())
        .flatMap(equality -> Stream.of(equality, equality.flipped()))
        .toList();
  }

  public Equality flipped() {
    return new Equality(/* left= */ right, /* right= */ left, nullSafe);
  }

  public Expr operand(Side side) {
    return side == Side.LEFT ? left : right;
  }
}
