package planwalk.planner.pin;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import planwalk.executor.error.Span;
import planwalk.executor.plan.JoinAlgorithm;
import planwalk.executor.plan.Side;
import planwalk.planner.hint.Hint;
import planwalk.planner.hint.Hints;
import planwalk.planner.logical.BoundQuery;
import planwalk.planner.logical.Exprs;
import planwalk.planner.logical.Plan;
import planwalk.planner.logical.Plans;
import planwalk.planner.outline.PlanText;
import planwalk.planner.settings.JoinDistribution;

/**
 * What a query's hints ask of each join. It goes by the tables under the join's inputs, so it
 * serves for the joins that are only tried as well as for those that are chosen.
 *
 * <p>A hint that names a join outranks one for a whole SELECT, and an inner SELECT's outranks an
 * outer one's.
 */
public final class Pins {
  /**
   * The pins of one join.
   *
   * @param preferred for a join of the planner's own, such as a cross join with a domain: what a
   *     hint asks of the joins around it. The user cannot know of this one, so it only follows if
   *     it can
   */
  public record OfJoin(
      Optional<Pin<JoinAlgorithm>> algorithm,
      Optional<Pin<Side>> held,
      Optional<Pin<JoinDistribution>> distribution,
      Optional<JoinAlgorithm> preferred) {
    public static final OfJoin NONE =
        new OfJoin(Optional.empty(), Optional.empty(), Optional.empty(), Optional.empty());
  }

  private final Hints hints;
  private final Leaves leaves;
  private final Map<Integer, OfJoin> settled;

  /** For a query whose subqueries have become joins. */
  public Pins(BoundQuery query) {
    this(query.hints(), new Leaves(query), Map.of());
  }

  private Pins(Hints hints, Leaves leaves, Map<Integer, OfJoin> settled) {
    this.hints = hints;
    this.leaves = leaves;
    this.settled = settled;
  }

  /**
   * Ties the pins to the ids of a chosen plan's joins, since placing it on workers changes its
   * leaves.
   */
  public Pins settledOn(Plan chosen) {
    return new Pins(
        hints,
        leaves,
        Plans.nodes(chosen, Plan.AnyJoin.class).collect(Collectors.toMap(Plan::id, this::of)));
  }

  public OfJoin of(Plan.AnyJoin join) {
    if (hints.all().isEmpty()) {
      return OfJoin.NONE;
    }
    OfJoin known = settled.get(join.id());
    if (known != null) {
      return known;
    }
    List<Hint> about = hintsAbout(join);
    return new OfJoin(
        first(about, Pins::algorithm),
        first(about, it -> held(it, join)),
        first(about, Pins::distribution),
        preferred(join));
  }

  /** The joinOptions hints about a join, highest in rank first. */
  public List<Hint> hintsAbout(Plan.AnyJoin join) {
    return hints.all().stream()
        .filter(hint -> isAbout(hint, join))
        .sorted((a, b) -> Boolean.compare(b instanceof Hint.OneJoin, a instanceof Hint.OneJoin))
        .toList();
  }

  /** Refuses a hint that names no join of the chosen plan, or that another contradicts. */
  public void check(Plan chosen) {
    if (hints.all().isEmpty()) {
      return;
    }
    List<Plan.AnyJoin> joins = Plans.nodes(chosen, Plan.AnyJoin.class).toList();
    for (Hint hint : hints.all()) {
      if (hint instanceof Hint.OneJoin named) {
        leaves.requireMeeting(chosen, named.tables(), hint.span());
      } else if (hint instanceof Hint.AllJoins
          && joins.stream().noneMatch(it -> isAbout(hint, it))) {
        throw Pin.impossible(hint.span(), "its SELECT has no join");
      }
    }
    for (Plan.AnyJoin join : joins) {
      List<Hint> about = hintsAbout(join);
      checkAgreement(about, Pins::algorithm, join);
      checkAgreement(about, Pins::distribution, join);
      checkAgreement(about, hint -> held(hint, join), join);
      if (join instanceof Plan.DependentJoin dependent) {
        checkRerun(dependent);
      }
    }
  }

  private Optional<JoinAlgorithm> preferred(Plan.AnyJoin join) {
    boolean isPlanners =
        leaves.written(join.left()).isEmpty() || leaves.written(join.right()).isEmpty();
    Set<Integer> read = leaves.written(join);
    return hints.all().stream()
        .filter(
            hint ->
                isPlanners
                    && hint instanceof Hint.AllJoins it
                    && !Collections.disjoint(it.leaves(), read))
        .flatMap(hint -> algorithm(hint).stream())
        .findFirst();
  }

  private boolean isAbout(Hint hint, Plan.AnyJoin join) {
    return switch (hint) {
      case Hint.OneJoin it -> leaves.meetAt(join, it.tables());
      case Hint.AllJoins it -> belongsTo(it, join);
      case Hint.Order _ -> false;
    };
  }

  private boolean belongsTo(Hint.AllJoins select, Plan.AnyJoin join) {
    Set<Integer> left = leaves.written(join.left());
    Set<Integer> right = leaves.written(join.right());
    if (left.isEmpty() || right.isEmpty()) {
      // A domain stands in for the outer rows where it is tested against the subquery's. Any other
      // join with rows that the planner made is the planner's own affair.
      Plan made = left.isEmpty() ? join.left() : join.right();
      return !Exprs.isTrue(join.condition())
          && Leaves.of(made).stream().anyMatch(Plan.Domain.class::isInstance)
          && !Collections.disjoint(select.leaves(), left.isEmpty() ? right : left);
    }
    if (left.containsAll(select.leaves()) && right.containsAll(select.leaves())) {
      return false; // Each side has a whole copy of it.
    }
    boolean isInside =
        !Collections.disjoint(select.leaves(), left)
            && !Collections.disjoint(select.leaves(), right);
    boolean isOneSide = select.leaves().containsAll(left) || select.leaves().containsAll(right);
    return isInside || (select.isSubquery() && isOneSide);
  }

  private static <T> Optional<Pin<T>> first(List<Hint> about, Function<Hint, Optional<T>> asks) {
    return about.stream()
        .flatMap(hint -> asks.apply(hint).map(value -> new Pin<>(value, hint.span())).stream())
        .findFirst();
  }

  private static Optional<Hint.Options> options(Hint hint) {
    return switch (hint) {
      case Hint.AllJoins it -> Optional.of(it.options());
      case Hint.OneJoin it -> Optional.of(it.options());
      case Hint.Order _ -> Optional.empty();
    };
  }

  private static Optional<JoinAlgorithm> algorithm(Hint hint) {
    return options(hint).flatMap(Hint.Options::algorithm);
  }

  private static Optional<JoinDistribution> distribution(Hint hint) {
    return options(hint).flatMap(Hint.Options::distribution);
  }

  private Optional<Side> held(Hint hint, Plan.AnyJoin join) {
    return hint instanceof Hint.OneJoin it
        ? it.held().map(table -> leaves.has(join.right(), table) ? Side.RIGHT : Side.LEFT)
        : Optional.empty();
  }

  private static <T> void checkAgreement(
      List<Hint> about, Function<Hint, Optional<T>> asks, Plan.AnyJoin join) {
    List<Hint> asking = about.stream().filter(hint -> asks.apply(hint).isPresent()).toList();
    for (Hint hint : asking) {
      Hint first = asking.getFirst();
      if (rankAlike(first, hint) && !asks.apply(hint).equals(asks.apply(first))) {
        throw Pin.impossible(hint.span(), "another hint asks otherwise for " + describe(join));
      }
    }
  }

  private static boolean rankAlike(Hint a, Hint b) {
    return (a instanceof Hint.AllJoins first && b instanceof Hint.AllJoins second)
        ? first.leaves().equals(second.leaves())
        : (a instanceof Hint.OneJoin && b instanceof Hint.OneJoin);
  }

  /** A dependent join is a simple nested loop with its left side outer, and can be nothing else. */
  private void checkRerun(Plan.DependentJoin join) {
    OfJoin pins = of(join);
    Optional<Span> refused =
        pins.algorithm
            .filter(pin -> pin.value() != JoinAlgorithm.NESTED_LOOP)
            .map(Pin::span)
            .or(() -> pins.held.filter(pin -> pin.value() != Side.LEFT).map(Pin::span));
    if (refused.isPresent()) {
      throw Pin.impossible(
              refused.get(),
              "the subquery on %s is run again for each row of %s"
                  .formatted(PlanText.name(join.right()), PlanText.name(join.left())))
          .withHint("It becomes a join only if decorrelate is on and rewrite_steps lets it.");
    }
  }

  /** Such as "the join of student and enrolled". */
  public static String describe(Plan.AnyJoin join) {
    return "the join of %s and %s"
        .formatted(PlanText.name(join.left()), PlanText.name(join.right()));
  }
}
