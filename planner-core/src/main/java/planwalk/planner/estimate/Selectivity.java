package planwalk.planner.estimate;

import java.util.HashSet;
import java.util.Set;
import java.util.stream.Stream;
import planwalk.planner.logical.Equality;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import planwalk.executor.error.SqlException;
import planwalk.executor.expression.Bindings;
import planwalk.executor.expression.Evaluator;
import planwalk.executor.page.Page;
import planwalk.executor.page.Vector;
import planwalk.planner.logical.Column;
import planwalk.planner.logical.Effects;
import planwalk.planner.logical.Expr;
import planwalk.planner.logical.Exprs;
import planwalk.planner.logical.Plan;
import planwalk.planner.logical.Scalars;
import planwalk.planner.outline.Words;

/** The share of rows that a condition keeps. */
final class Selectivity {
  /** System R's guess for a range, and for anything of which nothing is known. */
  private static final double RANGE = 1.0 / 3;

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
  private static Optional<Estimate> sampled(Plan.Filter filter, Estimate input) {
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
      // That no sampled row passed does not show that none will.
      double hits = Math.max(passed, 0.5);
      return Optional.of(
          new Estimate(
              input.rows() * hits / size,
              () ->
                  "%s × %s / %s sampled"
                      .formatted(
                          input.number(),
                          passed == 0 ? "0.5" : Words.number(passed),
                          Words.number(size))));
    } catch (SqlException _) {
      return Optional.empty(); // the error belongs to the run, if that reaches the row
    }
  }

  /** Takes values to be spread evenly, and conditions to be independent. */
  double guess(Expr condition) {
    if (!(condition instanceof Expr.Call call)) {
      return Exprs.isTrue(condition) ? 1 : EVEN_ODDS;
    }
    List<Expr> operands = call.arguments();
    return switch (call.function()) {
      case AND -> operands.stream().mapToDouble(this::guess).reduce(1, (a, b) -> a * b);
      case OR -> operands.stream().mapToDouble(this::guess).reduce(0, (a, b) -> a + b - a * b);
      case NOT -> Math.max(1 - guess(call.argument(0)), 0.01);
      case EQUAL, IS_NOT_DISTINCT_FROM -> equal(operands);
      case NOT_EQUAL, IS_DISTINCT_FROM -> Math.max(1 - equal(operands), EVEN_ODDS);
      case IN -> Math.min(1, (operands.size() - 1) / facts.distinct(call.argument(0)));
      case IS_NULL -> Math.max(facts.nullShare(call.argument(0)), 0.01);
      case IS_NOT_NULL -> Math.max(1 - facts.nullShare(call.argument(0)), 0.01);
      default -> RANGE;
    };
  }

  private double equal(List<Expr> operands) {
    return 1 / Math.max(facts.distinct(operands.getFirst()), facts.distinct(operands.getLast()));
  }

  static String format(double share) {
    return String.format(Locale.ROOT, share < 0.01 ? "%.2g" : "%.2f", share);
  }
}
