package planwalk.planner.estimate;

import static planwalk.planner.outline.Words.count;
import static planwalk.planner.outline.Words.number;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import planwalk.planner.logical.Column;
import planwalk.planner.logical.Expr;
import planwalk.planner.logical.Exprs;
import planwalk.planner.logical.Plan;
import planwalk.planner.logical.property.Equality;
import planwalk.planner.outline.ExprText;
import planwalk.planner.outline.Words;
import planwalk.planner.walk.Grounds;

/** The size of one filter: by a key, by trying it on the sample, or else by its columns' spread. */
record FilterSizes(Plan.Filter filter, Estimate input, ColumnFacts facts, Selectivity selectivity) {
  Estimate estimate() {
    if (!(filter.input() instanceof Plan.Scan scan)) {
      return guessed();
    }
    if (fixesKey(scan)) {
      return estimate(Math.min(1, input.rows()), () -> "one row has that key", () -> byKey(scan));
    }
    // Trying a filter on real rows copes with LIKE, and with columns that are related.
    return Optional.of(filter.predicate())
        .filter(it -> input.rows() > 0 && scan.columns().containsAll(Exprs.columns(it)))
        .flatMap(facts::sampledRowsThatPass)
        .map(passed -> sampled(scan, passed.length))
        .orElseGet(this::guessed);
  }

  private boolean fixesKey(Plan.Scan scan) {
    Set<Column> fixed = new HashSet<>();
    Equality.bothWays(filter.predicate()).stream()
        .filter(it -> !it.nullSafe() && !Exprs.reads(it.right(), scan.columns()))
        .filter(it -> it.left() instanceof Expr.ColumnRef)
        .forEach(it -> fixed.addAll(Exprs.columns(it.left())));
    fixed.retainAll(scan.columns());
    return facts.includeKey(fixed);
  }

  private static Grounds byKey(Plan.Scan scan) {
    return Grounds.of(
        "The filter fixes a key of %s, so at most one row passes. It assumes that there is one."
            .formatted(scan.table().name()),
        "No row has that key.");
  }

  private Estimate sampled(Plan.Scan scan, int passed) {
    int size = Statistics.sampleSize(scan.table());
    Supplier<Grounds> grounds = () -> bySample(scan, passed, size);
    if (passed == 0) {
      // That no sampled row passed does not show that none will, only that few do.
      double share = Math.min(0.5 / size, selectivity.guess(filter.predicate()));
      return estimate(
          input.part(share), () -> input.partArithmetic(share, ", none sampled"), grounds);
    }
    return estimate(
        input.rows() * passed / size,
        () -> "%s × %s / %s sampled".formatted(input.number(), number(passed), number(size)),
        grounds);
  }

  private static Grounds bySample(Plan.Scan scan, int passed, int size) {
    String table = scan.table().name();
    String outcome = (passed == 0 ? "none" : number(passed)) + " passed.";
    if (size == scan.table().rowCount()) {
      return Grounds.certain(
          "%s is so small that its sample is all of its %s. The filter was tried on them, and %s%s"
              .formatted(
                  table,
                  count(size, "row"),
                  outcome,
                  passed == 0 ? " An estimate is never less than one row." : ""));
    }
    String assumed =
        passed == 0
            ? "That shows that few rows pass, not that none does, so it assumes at most half a row of the sample."
            : "It assumes that the rest of the table is like the sample.";
    return new Grounds(
        "The filter was tried on a sample of %s of %s, and %s %s"
            .formatted(count(size, "row"), table, outcome, assumed),
        "The sample missed most of the rows that pass.",
        "The rows that pass are too rare for a sample of %s to count.".formatted(number(size)),
        List.of());
  }

  private Estimate guessed() {
    double share = selectivity.guess(filter.predicate());
    return estimate(input.part(share), () -> input.partArithmetic(share, ""), this::byStatistics);
  }

  private Grounds byStatistics() {
    List<Expr> conjuncts = Exprs.conjuncts(filter.predicate());
    String shares = conjuncts.stream().map(this::describe).collect(Collectors.joining(" "));
    List<String> failures = new ArrayList<>();
    conjuncts.stream().map(this::failure).distinct().forEach(failures::add);
    if (conjuncts.size() > 1) {
      shares += " Multiplying the shares assumes that the conditions are independent.";
      failures.addFirst("its conditions are not independent");
    }
    return Grounds.of(shares, Grounds.blaming(failures));
  }

  private String describe(Expr conjunct) {
    String keeps =
        "%s should keep %s"
            .formatted(ExprText.of(conjunct), ShareText.percent(selectivity.guess(conjunct)));
    return keeps
        + switch (basis(conjunct)) {
          case MARK -> ", by the share of rows that its join should match.";
          case NULLS -> ", by the NULLs of its column and those that outer joins add.";
          case SPREAD -> ", if the values here are spread as they are in the whole table.";
          case NOTHING -> ". No statistics describe it, so that is a guess.";
        };
  }

  private String failure(Expr conjunct) {
    String columns = Words.list(Exprs.columns(conjunct).stream().map(Column::label).toList());
    return switch (basis(conjunct)) {
      case MARK -> "the join that makes the mark matched another share of its rows than expected";
      case NULLS -> "the share of NULLs in " + columns + " is not what was expected";
      case SPREAD -> "the rows that reach it are not a fair sample of " + columns;
      case NOTHING -> "the share for " + ExprText.of(conjunct) + " was only a guess";
    };
  }

  /** What a conjunct's share chiefly comes from. */
  private enum Basis {
    MARK,
    NULLS,
    SPREAD,
    NOTHING
  }

  private Basis basis(Expr condition) {
    if (Exprs.contains(condition, part -> facts.mark(part).isPresent())) {
      return Basis.MARK;
    }
    if (!(condition instanceof Expr.Call call)) {
      return facts.origin(condition).isPresent() ? Basis.SPREAD : Basis.NOTHING;
    }
    List<Expr> operands = call.arguments();
    return switch (call.function()) {
      case AND, OR, NOT, IS_TRUE, IS_FALSE ->
          operands.stream().map(this::basis).max(Basis::compareTo).orElseThrow();
      case IS_NULL, IS_NOT_NULL ->
          call.argument(0) instanceof Expr.ColumnRef ? Basis.NULLS : Basis.NOTHING;
      case EQUAL, NOT_EQUAL, IS_DISTINCT_FROM, IS_NOT_DISTINCT_FROM, IN ->
          ifStatisticsDescribe(operands);
      case LESS, LESS_OR_EQUAL, GREATER, GREATER_OR_EQUAL -> ifStatisticsDescribe(operands);
      default -> Basis.NOTHING;
    };
  }

  private Basis ifStatisticsDescribe(List<Expr> operands) {
    boolean known =
        operands.stream()
            .allMatch(it -> it instanceof Expr.Literal || facts.origin(it).isPresent());
    return known ? Basis.SPREAD : Basis.NOTHING;
  }

  private Estimate estimate(double rows, Supplier<String> arithmetic, Supplier<Grounds> grounds) {
    return new Estimate(
        rows,
        arithmetic,
        () -> grounds.get().showing(new ColumnCharts(facts).shaded(filter.predicate())));
  }
}
