package planwalk.planner.estimate;

import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import planwalk.executor.error.SqlException;
import planwalk.executor.expression.Bindings;
import planwalk.executor.expression.Evaluator;
import planwalk.executor.page.Page;
import planwalk.executor.page.Vector;
import planwalk.planner.logical.Column;
import planwalk.planner.logical.Effects;
import planwalk.planner.logical.Equality;
import planwalk.planner.logical.Expr;
import planwalk.planner.logical.Exprs;
import planwalk.planner.logical.Plan;
import planwalk.planner.logical.Scalars;
import planwalk.planner.outline.Words;

/** The share of rows that a condition keeps. */
final class Selectivity {
  /** System R's guess for a range, and for anything of which nothing is known. */
  private static final double RANGE = 1.0 / 3;

  /** A histogram cannot show that a range is empty, only that it is less than a bucket. */
  private static final double LEAST_RANGE = 0.005;

  private static final double EVEN_ODDS = 0.5;

  private final ColumnFacts facts;

  Selectivity(ColumnFacts facts) {
    this.facts = facts;
  }

  Estimate filter(Plan.Filter filter, Estimate input) {
    if (filter.input() instanceof Plan.Scan scan && fixesKey(filter.predicate(), scan)) {
      return new Estimate(Math.min(1, input.rows()), () -> "one row has that key");
    }
    return sampled(filter, input)
        .orElseGet(
            () -> {
              double share = guess(filter.predicate());
              return new Estimate(
                  input.rows() * share, () -> input.number() + " × " + format(share));
            });
  }

  private boolean fixesKey(Expr predicate, Plan.Scan scan) {
    Set<Column> fixed = new HashSet<>();
    Exprs.conjuncts(predicate).stream()
        .flatMap(conjunct -> Equality.of(conjunct).stream())
        .flatMap(equality -> Stream.of(equality, equality.flipped()))
        .filter(it -> !it.nullSafe() && !Exprs.reads(it.right(), scan.columns()))
        .filter(it -> it.left() instanceof Expr.ColumnRef)
        .forEach(it -> fixed.addAll(Exprs.columns(it.left())));
    fixed.retainAll(scan.columns());
    return facts.includeKey(fixed);
  }

  /** Trying a filter on real rows copes with LIKE, and with columns that are related. */
  private Optional<Estimate> sampled(Plan.Filter filter, Estimate input) {
    List<Column> read = List.copyOf(Exprs.columns(filter.predicate()));
    if (!(filter.input() instanceof Plan.Scan scan)
        || !scan.columns().containsAll(read)
        || Effects.isVolatile(filter.predicate())
        || input.rows() == 0) {
      return Optional.empty();
    }
    int size = Statistics.sampleSize(scan.table());
    List<Vector> sample =
        read.stream()
            .map(column -> scan.positions().get(scan.columns().indexOf(column)))
            .map(position -> Statistics.sample(scan.table(), position))
            .toList();
    try {
      Evaluator predicate = Evaluator.of(Scalars.of(filter.predicate(), read), new Bindings());
      int passed = predicate.select(Page.of(size, sample)).length;
      if (passed == 0) {
        // That no sampled row passed does not show that none will, only that few do.
        double share = Math.min(0.5 / size, guess(filter.predicate()));
        return Optional.of(
            new Estimate(
                input.rows() * share,
                () -> input.number() + " × " + format(share) + ", none sampled"));
      }
      return Optional.of(
          new Estimate(
              input.rows() * passed / size,
              () ->
                  "%s × %s / %s sampled"
                      .formatted(input.number(), Words.number(passed), Words.number(size))));
    } catch (SqlException _) {
      return Optional.empty(); // the error belongs to the run, if that reaches the row
    }
  }

  /** Takes conditions to be independent, and values to be spread evenly unless it knows better. */
  double guess(Expr condition) {
    if (!(condition instanceof Expr.Call call)) {
      return Exprs.isTrue(condition) ? 1 : EVEN_ODDS;
    }
    List<Expr> operands = call.arguments();
    return switch (call.function()) {
      case AND -> operands.stream().mapToDouble(this::guess).reduce(1, (a, b) -> a * b);
      case OR -> operands.stream().mapToDouble(this::guess).reduce(0, (a, b) -> a + b - a * b);
      case NOT -> Math.max(1 - guess(call.argument(0)), 0.01);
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
      case IS_NULL -> Math.max(facts.nullShare(call.argument(0)), 0.01);
      case IS_NOT_NULL -> Math.max(1 - facts.nullShare(call.argument(0)), 0.01);
      default -> RANGE;
    };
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

  static String format(double share) {
    return String.format(Locale.ROOT, share < 0.01 ? "%.2g" : "%.2f", share);
  }
}
