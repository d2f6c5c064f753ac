package planwalk.planner.estimate;

import java.util.List;
import java.util.Optional;
import planwalk.planner.logical.Expr;
import planwalk.planner.logical.Exprs;
import planwalk.planner.logical.Plan;

/** The share of rows that a condition keeps. */
final class Selectivity {
  /** System R's guess for a range, and for anything of which nothing is known. */
  private static final double RANGE = 1.0 / 3;

  /** A histogram cannot show that a range is empty, only that it is less than a bucket. */
  private static final double LEAST_RANGE = 0.005;

  /** Nobody asks for the opposite of what always holds. */
  private static final double LEAST_SHARE = 0.01;

  private static final double EVEN_ODDS = 0.5;

  private final ColumnFacts facts;
  private final NullShares nulls;
  private final List<Plan> inputs;

  /** For conditions on the rows of these plans. */
  Selectivity(ColumnFacts facts, NullShares nulls, List<Plan> inputs) {
    this.facts = facts;
    this.nulls = nulls;
    this.inputs = inputs;
  }

  /** Takes conditions to be independent, and values to be spread evenly unless it knows better. */
  double guess(Expr condition) {
    if (!(condition instanceof Expr.Call call)) {
      return Exprs.isTrue(condition) ? 1 : ofFlag(condition, true).orElse(EVEN_ODDS);
    }
    List<Expr> operands = call.arguments();
    return switch (call.function()) {
      case AND -> operands.stream().mapToDouble(this::guess).reduce(1, (a, b) -> a * b);
      case OR -> operands.stream().mapToDouble(this::guess).reduce(0, (a, b) -> a + b - a * b);
      case NOT, IS_FALSE -> ofFalse(call.argument(0));
      case IS_TRUE -> guess(call.argument(0));
      case IS_NOT_FALSE -> notFalse(call.argument(0));
      case EQUAL, IS_NOT_DISTINCT_FROM -> equal(call.argument(0), call.argument(1));
      case LESS -> below(call.argument(0), call.argument(1), false);
      case LESS_OR_EQUAL -> below(call.argument(0), call.argument(1), true);
      case GREATER -> below(call.argument(1), call.argument(0), false);
      case GREATER_OR_EQUAL -> below(call.argument(1), call.argument(0), true);
      case NOT_EQUAL, IS_DISTINCT_FROM ->
          Math.max(1 - equal(call.argument(0), call.argument(1)), EVEN_ODDS);
      case IN ->
          Math.min(
              1,
              operands.stream().skip(1).mapToDouble(value -> equal(call.argument(0), value)).sum());
      case IS_NULL -> Math.max(nulls.of(call.argument(0), inputs), LEAST_SHARE);
      case IS_NOT_NULL -> Math.max(1 - nulls.of(call.argument(0), inputs), LEAST_SHARE);
      default -> RANGE;
    };
  }

  private double ofFalse(Expr condition) {
    return ofFlag(condition, false).orElseGet(() -> Math.max(1 - guess(condition), LEAST_SHARE));
  }

  /** A comparison with a NULL is not FALSE, so every such row passes. */
  private double notFalse(Expr condition) {
    if (!(condition instanceof Expr.Call call && call.function().isComparison())) {
      return Math.max(1 - ofFalse(condition), LEAST_SHARE);
    }
    double known =
        (1 - nulls.of(call.argument(0), inputs)) * (1 - nulls.of(call.argument(1), inputs));
    return 1 - known + known * guess(condition);
  }

  /** The share of rows in which a mark, or a table's boolean column, has this value. */
  private Optional<Double> ofFlag(Expr flag, boolean value) {
    return facts
        .mark(flag)
        .map(mark -> value ? mark.ofTrue() : mark.ofFalse())
        .or(() -> facts.distribution(flag).map(it -> it.shareEqualTo(value)));
  }

  private double equal(Expr a, Expr b) {
    return equalToConstant(a, b)
        .or(() -> equalToConstant(b, a))
        .orElseGet(() -> 1 / Math.max(facts.distinct(a), facts.distinct(b)));
  }

  private Optional<Double> equalToConstant(Expr column, Expr other) {
    return constant(other)
        .flatMap(value -> facts.distribution(column).map(it -> it.shareEqualTo(value)));
  }

  private double below(Expr low, Expr high, boolean orEqual) {
    Optional<Distribution> lows = facts.distribution(low);
    Optional<Distribution> highs = facts.distribution(high);
    return lows.flatMap(it -> constant(high).map(value -> it.shareBelow(value, orEqual)))
        .or(
            () ->
                highs.flatMap(
                    it ->
                        constant(low)
                            .map(value -> it.shareNotNull() - it.shareBelow(value, !orEqual))))
        .or(() -> lows.flatMap(it -> highs.map(other -> it.pairsBelow(other, orEqual))))
        .map(share -> Math.max(share, LEAST_RANGE))
        .orElse(RANGE);
  }

  private static Optional<Object> constant(Expr expr) {
    return expr instanceof Expr.Literal literal
        ? Optional.ofNullable(literal.value())
        : Optional.empty();
  }
}
