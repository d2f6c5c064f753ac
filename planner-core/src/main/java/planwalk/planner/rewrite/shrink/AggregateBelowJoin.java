package planwalk.planner.rewrite.shrink;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import planwalk.executor.plan.JoinKind;
import planwalk.planner.estimate.Estimator;
import planwalk.planner.logical.Column;
import planwalk.planner.logical.Exprs;
import planwalk.planner.logical.Item;
import planwalk.planner.logical.Measure;
import planwalk.planner.logical.Plan;
import planwalk.planner.logical.Plans;
import planwalk.planner.logical.property.Effects;
import planwalk.planner.logical.property.Keys;
import planwalk.planner.logical.property.Nulls;
import planwalk.planner.outline.PlanText;
import planwalk.planner.rewrite.rule.Context;
import planwalk.planner.rewrite.rule.Rewrite;
import planwalk.planner.rewrite.rule.Rule;

/**
 * {@code Aggregate(sum(x), Join(l, r))}, where x is of r, becomes {@code Aggregate(sum(s), Join(l,
 * Aggregate(sum(x) AS s by k, r)))}. Here k is every column of r that is read above it.
 *
 * <p>Rows of r that agree on k find the same partners and land in the same groups, so one row can
 * stand for them all. That pays where the join would multiply them.
 *
 * <p>It also serves the left join and filter that a ROLLUP is written as, whose measures all pass
 * over a padded row.
 */
public final class AggregateBelowJoin implements Rule {
  private static final Rewrite.Title TITLE =
      new Rewrite.Title("Aggregate below the join", "Aggregate first");

  /** The join must give at least this many rows for each row of the side. */
  private static final int LEAST_GROWTH = 2;

  /** One input of the join under an aggregate. */
  private record Site(Plan.Aggregate aggregate, Plan.Join join, int input) {
    Plan side() {
      return join.inputs().get(input);
    }

    boolean holds(Measure measure) {
      List<Column> own = side().columns();
      return SplitMeasures.canSplit(measure)
          && measure.inputs().stream().allMatch(it -> own.containsAll(Exprs.columns(it)));
    }

    /** Grouping a side that is a join would fix the order of the joins. */
    boolean isCandidate() {
      if (join.kind() == JoinKind.LEFT && (input == 0 || !passesOverPadding())) {
        return false;
      }
      Plan other = join.inputs().get(1 - input);
      return !(side() instanceof Plan.Aggregate || side() instanceof Plan.Join)
          && aggregate.measures().stream()
              .allMatch(it -> holds(it) || SplitMeasures.ignoresRepeats(it))
          && !Keys.matchesAtMostOnce(
              new Plan.Join(join.id(), join.span(), side(), other, join.match()));
    }

    private boolean passesOverPadding() {
      return aggregate.measures().stream()
          .map(Measure::filter)
          .allMatch(it -> it != null && Nulls.rejects(it, side().columns()));
    }

    /** The aggregate's input, with another plan in place of the side. */
    Plan with(Plan replacement) {
      Plan joined = Plans.withInput(join, input, replacement);
      return aggregate.input() instanceof Plan.Filter filter
          ? Plans.withInput(filter, 0, joined)
          : joined;
    }

    List<Column> keys() {
      Set<Column> read = new HashSet<>(Exprs.columns(join.condition()));
      if (aggregate.input() instanceof Plan.Filter filter) {
        read.addAll(Exprs.columns(filter.predicate()));
      }
      aggregate.keys().forEach(key -> read.addAll(Exprs.columns(key.value())));
      aggregate.measures().stream()
          .filter(it -> !holds(it))
          .flatMap(it -> it.inputs().stream())
          .forEach(it -> read.addAll(Exprs.columns(it)));
      return side().columns().stream().filter(read::contains).toList();
    }
  }

  @Override
  public Optional<Rewrite> apply(Plan node, Context context) {
    if (!(node instanceof Plan.Aggregate aggregate
            && belowAnyFilter(aggregate.input()) instanceof Plan.Join join
            && (join.kind() == JoinKind.INNER || join.kind() == JoinKind.LEFT))
        || Plans.ownsDomain(join)
        || Effects.isVolatile(aggregate)) {
      return Optional.empty();
    }
    return tryAt(new Site(aggregate, join, 1), context)
        .or(() -> tryAt(new Site(aggregate, join, 0), context));
  }

  private static Plan belowAnyFilter(Plan plan) {
    return plan instanceof Plan.Filter filter ? filter.input() : plan;
  }

  private static Optional<Rewrite> tryAt(Site site, Context context) {
    // Without keys, the new aggregate would make a row out of none.
    if (!site.isCandidate() || site.keys().isEmpty()) {
      return Optional.empty();
    }
    Estimator estimator = new Estimator(context.around(site.aggregate));
    return Shrinkage.of(site.side(), site.keys(), estimator)
        .filter(it -> estimator.of(site.join).rows() >= LEAST_GROWTH * it.rows())
        .flatMap(it -> rewrite(site, it, context));
  }

  private static Optional<Rewrite> rewrite(Site site, Shrinkage shrinkage, Context context) {
    Plan.Aggregate aggregate = site.aggregate;
    SplitMeasures measures = new SplitMeasures(context.ids());
    for (Measure measure : aggregate.measures()) {
      if (site.holds(measure)) {
        measures.split(measure);
      } else {
        measures.keepWhole(measure);
      }
    }
    List<Item> keys = Item.passing(site.keys());
    Plan below =
        new Plan.Aggregate(
            context.ids().node(), aggregate.span(), site.side(), keys, List.copyOf(measures.first));
    Plan above =
        new Plan.Aggregate(
            aggregate.id(),
            aggregate.span(),
            site.with(below),
            aggregate.keys(),
            List.copyOf(measures.second));
    List<Item> output = new ArrayList<>();
    aggregate.keys().forEach(key -> output.add(Item.passing(key.column())));
    output.addAll(measures.results);
    return Rewrite.of(
        new Plan.Project(context.ids().node(), aggregate.span(), above, List.copyOf(output)),
        TITLE,
        aggregate.span(),
        () ->
            "Rows of %s with the same %s find the same partners, so they are aggregated first. The join then takes %s."
                .formatted(
                    PlanText.name(site.side()), PlanText.list(site.keys()), shrinkage.inWords()));
  }
}
