package planwalk.planner.distribute;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import planwalk.planner.distribute.spread.Copies;
import planwalk.planner.distribute.spread.Placed;
import planwalk.planner.distribute.spread.Spread;
import planwalk.planner.logical.Exprs;
import planwalk.planner.logical.Plan;
import planwalk.planner.logical.Plans;
import planwalk.planner.logical.property.Effects;
import planwalk.planner.outline.PlanText;

/**
 * Works out from the leaves up where each node's rows are, and puts in an exchange wherever a node
 * needs them elsewhere. Nodes keep their ids.
 */
final class Distributor {
  private final Mover mover;
  private final Groupings groupings;
  private final JoinPlacer joins;

  /** Where each shared part is kept, by its owner's id. */
  private final Map<Integer, Spread> shared = new HashMap<>();

  /** By the id of a join that owns a domain, that of the node that now keeps its left side. */
  private final Map<Integer, Integer> keepers = new HashMap<>();

  /** Brings a join's sides together. */
  interface JoinPlacer {
    Placed place(Plan.Join join, Placed left, Placed right);

    /** Takes note of a join that is rerun on the coordinator, and so has no strategy to choose. */
    void rerun(Plan.AnyJoin join);

    /** Whether a hint speaks of this node, and would be lost on a copy of it. */
    boolean isHinted(Plan node);
  }

  Distributor(Mover mover, JoinPlacer joins) {
    this.mover = mover;
    this.groupings = new Groupings(mover);
    this.joins = joins;
  }

  Placed place(Plan plan) {
    return switch (plan) {
      case Plan.Scan it -> mover.rebuilt(it, Spread.of(it));
      case Plan.Values _, Plan.Series _ ->
          mover.rebuilt(plan, Copies.after(plan, new Spread.Replicated()));
      case Plan.SharedScan it ->
          mover.rebuilt(it, sharedBy(it.owner()).through(it.sources(), it.columns()));
      case Plan.Domain it -> domain(it);
      case Plan.Unary it -> unary(it, place(it.input()));
      case Plan.Join it -> join(it);
      case Plan.SetOperation it -> groupings.setOperation(it, place(it.left()), place(it.right()));
      case Plan.With it -> with(it);
      case Plan.DependentJoin _, Plan.Recursive _ -> onCoordinator(plan);
    };
  }

  /** Once every reader has taken a copy of its own, there is nothing left to share. */
  private Placed with(Plan.With with) {
    Placed definition = keep(with.id(), with.definition());
    if (Plans.nodes(with.definition()).noneMatch(joins::isHinted)) {
      mover.withQueries.offer(with, definition);
    }
    Placed body = place(with.body());
    return Plans.readsShared(with.body(), with.id()) && !Plans.readsShared(body.plan(), with.id())
        ? body
        : mover.rebuilt(with, around(body), definition, body);
  }

  private Placed unary(Plan.Unary node, Placed input) {
    Spread spread = Copies.after(node, input.spread());
    return switch (node) {
      case Plan.Filter it -> mover.rebuilt(it, spread.where(it.predicate()), input);
      case Plan.Project it -> mover.rebuilt(it, spread.through(it.items()), input);
      case Plan.ForWorkers it -> throw it.unexpected();
      case Plan.Aggregate it when input.isSplit() -> groupings.aggregate(it, input);
      case Plan.Window it when input.isSplit() -> groupings.window(it, input);
      case Plan.Sort it when input.isSplit() -> sort(it, input);
      case Plan.Limit it -> mover.rebuilt(it, new Spread.Coordinator(), limited(it, input));
      case Plan.Aggregate _, Plan.Window _, Plan.Sort _ -> mover.rebuilt(node, spread, input);
    };
  }

  /** The merge works the keys out again, so they must come out the same. */
  private Placed sort(Plan.Sort sort, Placed input) {
    return Copies.isVolatile(sort)
        ? mover.rebuilt(sort, new Spread.Coordinator(), mover.gather(input))
        : mover.merge(mover.rebuilt(sort, input.spread(), input), sort.keys());
  }

  /** No worker need send more rows than the limit skips and gives. */
  private Placed limited(Plan.Limit limit, Placed input) {
    Optional<Long> most =
        Exprs.naturalNumber(limit.count())
            .filter(_ -> Effects.hasFixedBounds(limit))
            .map(count -> count + Exprs.naturalNumber(limit.offset()).orElse(0L))
            .filter(sum -> sum >= 0);
    return most.map(count -> cutShort(limit, count, input)).orElseGet(() -> mover.gather(input));
  }

  private Placed cutShort(Plan.Limit limit, long count, Placed input) {
    if (input.isSplit()) {
      return mover.gather(firstRows(limit, count, input));
    } else if (input.plan() instanceof Plan.Project project) {
      Placed below = new Placed(project.input(), mover.spreadOf(project.input()));
      Placed cut = cutShort(limit, count, below);
      return mover.inPlaceOf(cut.plan(), Plans.withInput(project, cut.plan()), input.spread());
    } else if (input.plan() instanceof Plan.Exchange merge) {
      Placed sorted = new Placed(merge.input(), mover.spreadOf(merge.input()));
      return mover.exchange(firstRows(limit, count, sorted), merge.move(), input.spread());
    }
    return input;
  }

  private Placed firstRows(Plan.Limit limit, long count, Placed input) {
    var local =
        new Plan.Limit(mover.ids.node(), limit.span(), input.plan(), Exprs.bigint(count), null);
    return mover.localShareOf(local, local, input.spread());
  }

  /**
   * A domain reads its join's left side before any exchange has moved it. So that side is put
   * aside, for the domain and the join to read each in its own way.
   */
  private Placed join(Plan.Join join) {
    if (!Plans.ownsDomain(join)) {
      return joins.place(join, place(join.left()), place(join.right()));
    }
    int keeper = mover.ids.node();
    keepers.put(join.id(), keeper);
    Placed outer = keep(keeper, join.left());
    Kept kept = new Kept(keeper, "outer rows", outer);
    Placed left = kept.read(mover);
    return kept.around(joins.place(join, left, place(join.right())), mover);
  }

  /** Each worker finds its own distinct values, and those that two may have are weeded again. */
  private Placed domain(Plan.Domain domain) {
    int keeper = Objects.requireNonNull(keepers.get(domain.owner()));
    Spread spread = sharedBy(keeper);
    Plan local =
        new Plan.Domain(
            domain.id(), domain.span(), keeper, domain.columns(), domain.sources(), domain.guard());
    Placed found =
        mover.inPlaceOf(domain, local, spread.through(domain.sources(), domain.columns()));
    return found.spread() instanceof Spread.Scattered ? groupings.distinct(found) : found;
  }

  /** A replicated part is worked out once, on the coordinator, like any other that is not split. */
  private Placed keep(int owner, Plan definition) {
    Placed placed = place(definition);
    Placed kept = placed.isSplit() ? placed : mover.gather(placed);
    shared.put(owner, kept.spread());
    return kept;
  }

  static Spread around(Placed body) {
    return body.isSplit() ? body.spread() : new Spread.Coordinator();
  }

  private Spread sharedBy(int owner) {
    return Objects.requireNonNull(shared.get(owner));
  }

  /** What the second input reads of the workers is gathered once, not each time that it reruns. */
  private Placed onCoordinator(Plan node) {
    List<Kept> gathered = new ArrayList<>();
    if (node instanceof Plan.AnyJoin join) {
      joins.rerun(join);
    }
    Placed first = mover.gather(place(node.inputs().getFirst()));
    Placed second = rerun(node.inputs().getLast(), gathered);
    Placed whole = mover.rebuilt(node, new Spread.Coordinator(), first, second);
    for (Kept part : gathered.reversed()) {
      whole = part.around(whole, mover);
    }
    return whole;
  }

  private Placed rerun(Plan node, List<Kept> gathered) {
    if (!isSameEachTime(node)) {
      if (node instanceof Plan.AnyJoin join) {
        joins.rerun(join);
      }
      Placed[] inputs =
          node.inputs().stream().map(it -> rerun(it, gathered)).toArray(Placed[]::new);
      return mover.rebuilt(node, new Spread.Coordinator(), inputs);
    }
    Placed placed = mover.gather(place(node));
    if (Plans.nodes(placed.plan()).noneMatch(Plan.Exchange.class::isInstance)) {
      return placed;
    }
    gathered.add(new Kept(mover.ids.node(), "gathered " + PlanText.name(node), placed));
    return gathered.getLast().read(mover);
  }

  /** A part that can fail is left to run as far as it would have, over its gathered tables. */
  private boolean isSameEachTime(Plan part) {
    return switch (part) {
      case Plan.SharedScan it -> shared.containsKey(it.owner());
      case Plan.Domain it -> keepers.containsKey(it.owner());
      default ->
          Plans.outerColumns(part).isEmpty()
              && !Effects.isVolatile(part)
              && !Effects.canFail(part)
              && Plans.nodes(part)
                  .filter(Plan.SharedScan.class::isInstance)
                  .allMatch(this::isSameEachTime);
    };
  }
}
