package planwalk.planner.distribute;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import planwalk.executor.plan.Side;
import planwalk.executor.runtime.Cancellation;
import planwalk.planner.choose.ChosenPlan;
import planwalk.planner.distribute.spread.Meeting;
import planwalk.planner.distribute.spread.Placed;
import planwalk.planner.logical.Ids;
import planwalk.planner.logical.Plan;
import planwalk.planner.logical.Plans;
import planwalk.planner.outline.Outline;
import planwalk.planner.outline.Outliner;
import planwalk.planner.pin.Pin;
import planwalk.planner.pin.Pins;
import planwalk.planner.settings.JoinDistribution;
import planwalk.planner.settings.Settings;
import planwalk.planner.walk.Choice;

/**
 * The part of Choose that comes after the join order: it places every node on the workers or the
 * coordinator, and picks a strategy for each join. On one worker it changes nothing.
 */
public final class DistributedPlan implements Outliner.Decisions {
  private final ChosenPlan ordered;
  private final Settings settings;
  private final Mover mover;
  private final Map<Integer, StrategyChoice> strategies = new LinkedHashMap<>();
  private final ChosenPlan chosen;

  /**
   * Places a plan whose joins are in order.
   *
   * @param evenIfWrong whether to follow a hint to broadcast that a right or a full join forbids
   */
  public DistributedPlan(ChosenPlan ordered, Ids ids, Settings settings, boolean evenIfWrong) {
    this.ordered = ordered;
    this.settings = settings;
    this.mover = new Mover(ids, ordered.estimator(), ordered.options());
    for (Plan node : Plans.nodes(ordered.plan()).toList()) {
      if (node instanceof Plan.Join join && !evenIfWrong) {
        hintOf(join).ifPresent(hint -> Refusals.checkBroadcast(hint, join));
      }
    }
    if (mover.workers() == 1) {
      this.chosen = ordered;
    } else {
      Placed whole = new Distributor(mover, new Joins(evenIfWrong)).place(ordered.plan());
      Plan plan = mover.gather(whole).plan();
      this.chosen = ordered.onWorkers(plan, new WorkerShares(plan, mover));
    }
  }

  /**
   * The plan with its exchanges, and with each algorithm chosen for one worker's share of the rows.
   */
  public ChosenPlan chosen() {
    return chosen;
  }

  /**
   * A plan for the first rows of a node that was added for the workers' sake, such as a partial
   * aggregate, or that bind variables now narrow. It is absent for a node that gives the same rows
   * in the plan for one worker.
   */
  public Optional<Plan> rowsOfAdded(int nodeId, long most) {
    boolean isAdded = Plans.nodes(ordered.plan()).noneMatch(node -> node.id() == nodeId);
    boolean isAsked =
        Plans.nodes(chosen.plan())
            .filter(node -> node instanceof Plan.DependentJoin join && join.isApply())
            .flatMap(apply -> Plans.nodes(apply.inputs().getLast()))
            .anyMatch(node -> node.id() == nodeId && !Plans.outerColumns(node).isEmpty());
    return isAdded || isAsked
        ? new Cut(nodeId, mover).firstRows(chosen.plan(), most)
        : Optional.empty();
  }

  /**
   * Every decision. The routes and strategies come after the join order, and before the algorithms.
   */
  public List<Choice> describe(Cancellation cancellation) {
    List<Choice> choices = new ArrayList<>(chosen.describe(cancellation));
    int first =
        (int)
            choices.stream()
                .takeWhile(it -> !(it instanceof Choice.Algorithm || it instanceof Choice.Budget))
                .count();
    choices.addAll(first, mover.workers() == 1 ? List.of() : describePlacing(cancellation));
    return List.copyOf(choices);
  }

  private List<Choice> describePlacing(Cancellation cancellation) {
    ShardRoutes routes = new ShardRoutes(chosen.plan(), mover);
    List<Choice> choices = new ArrayList<>();
    for (StrategyChoice choice : strategies.values()) {
      cancellation.check();
      if (routes.has(choice.sides.join().id())) {
        choices.addAll(new MergeText(choice, routes, mover).describe());
        choices.add(new StrategyText(choice).describe());
      }
    }
    routes.describe().ifPresent(choices::add);
    return choices;
  }

  @Override
  public Optional<Outline.Size> size(Plan node) {
    return chosen.size(node);
  }

  @Override
  public String algorithm(Plan node) {
    StrategyChoice choice = strategies.get(node.id());
    return Stream.of(choice == null ? "" : choice.winner.strategy().label(), chosen.algorithm(node))
        .filter(name -> !name.isEmpty())
        .collect(Collectors.joining(", "));
  }

  @Override
  public boolean omits(Plan node) {
    return chosen.omits(node);
  }

  @Override
  public Outline.Role role(Plan parent, int input) {
    return chosen.role(parent, input);
  }

  private Optional<Pin<JoinDistribution>> hintOf(Plan.AnyJoin join) {
    return ordered.pins().of(join).distribution().filter(it -> it.value() != JoinDistribution.AUTO);
  }

  private final class Joins implements Distributor.JoinPlacer {
    private final boolean evenIfWrong;

    Joins(boolean evenIfWrong) {
      this.evenIfWrong = evenIfWrong;
    }

    @Override
    public Placed place(Plan.Join join, Placed left, Placed right) {
      Pins.OfJoin pins = ordered.pins().of(join);
      Optional<Function<Plan, Optional<String>>> obstacle =
          pins.algorithm().isEmpty() && pins.held().isEmpty()
              ? Optional.empty()
              : Optional.of(moved -> obstacleToPins(pins, moved));
      var wishes = new StrategyChoice.Wishes(hintOf(join), settings, obstacle, evenIfWrong);
      StrategyChoice choice = new StrategyChoice(Meeting.of(join, left, right), wishes, mover);
      strategies.put(join.id(), choice);
      return choice.result;
    }

    private Optional<String> obstacleToPins(Pins.OfJoin pins, Plan moved) {
      boolean follows =
          moved instanceof Plan.Join join
              && ordered.canFollow(pins, join)
              && !(join.pooledFacts()
                  && pins.held().filter(it -> it.value() == Side.LEFT).isPresent());
      return follows
          ? Optional.empty()
          : Optional.of("it would rule out the algorithm or the held side that a hint asks for");
    }

    @Override
    public boolean isHinted(Plan node) {
      return node instanceof Plan.AnyJoin join && !ordered.pins().of(join).equals(Pins.OfJoin.NONE);
    }

    @Override
    public void rerun(Plan.AnyJoin join) {
      Optional<Pin<JoinDistribution>> hint = hintOf(join);
      if (hint.isPresent()) {
        throw Refusals.of(hint.get(), join, "it is rerun on the coordinator, over gathered rows");
      }
    }
  }
}
