package planwalk.planner.choose;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import planwalk.executor.plan.RunOptions;
import planwalk.executor.plan.Side;
import planwalk.executor.runtime.Cancellation;
import planwalk.planner.estimate.Estimator;
import planwalk.planner.logical.BoundQuery;
import planwalk.planner.logical.Plan;
import planwalk.planner.order.JoinOrderer;
import planwalk.planner.outline.Outline;
import planwalk.planner.outline.Outliner;
import planwalk.planner.outline.PlanText;
import planwalk.planner.pin.FixedOrders;
import planwalk.planner.pin.Pins;
import planwalk.planner.settings.Settings;
import planwalk.planner.walk.Choice;

/** The Choose stage: estimates sizes, orders the joins, and picks an algorithm for each. */
public final class ChosenPlan implements Outliner.Decisions {
  private final Sizer sizer;
  private final Prices prices;
  private final Pins pins;
  private final JoinOrderer orderer;
  private final Plan plan;

  public ChosenPlan(BoundQuery query, Settings settings, Runnable checkStopped) {
    this.pins = new Pins(query);
    this.prices = new Prices(new Estimator(query.plan()), settings, pins);
    this.sizer = prices.sizer;
    FixedOrders fixed = new FixedOrders(query);
    this.orderer =
        new JoinOrderer(sizer.estimator(), query.ids(), prices, fixed.groups(), checkStopped);
    boolean isInOrder = settings.joinOrderAsWritten() && fixed.isEmpty();
    this.plan = isInOrder ? query.plan() : orderer.order(query.plan());
    fixed.check(plan);
    pins.check(plan);
    for (Plan node : inputsFirst(plan)) {
      if (node instanceof Plan.Join join) {
        choiceFor(join).checkPins();
      }
    }
  }

  private ChosenPlan(ChosenPlan ordered, Plan placed, Shares shares) {
    this.pins = ordered.pins.settledOn(ordered.plan);
    this.prices = ordered.prices.forOneWorker(shares, pins);
    this.sizer = prices.sizer;
    this.orderer = ordered.orderer;
    this.plan = placed;
  }

  /** The same joins with exchanges among them. Each algorithm is picked anew, for one worker. */
  public ChosenPlan onWorkers(Plan placed, Shares shares) {
    return new ChosenPlan(this, placed, shares);
  }

  /** Whether the algorithm that a hint asks for can run a join over these inputs. */
  public boolean canFollow(Pins.OfJoin asked, Plan.Join join) {
    return prices.canFollow(asked, join);
  }

  public Estimator estimator() {
    return sizer.estimator();
  }

  public RunOptions options() {
    return sizer.options();
  }

  private static List<Plan> inputsFirst(Plan root) {
    List<Plan> nodes = new ArrayList<>();
    root.inputs().forEach(input -> nodes.addAll(inputsFirst(input)));
    nodes.add(root);
    return nodes;
  }

  /** The plan with its joins in order. */
  public Plan plan() {
    return plan;
  }

  /** What the query's hints ask of its joins. */
  public Pins pins() {
    return pins;
  }

  /** How a join of that plan is run. */
  public Way wayFor(Plan.Join join) {
    return choiceFor(join).winner;
  }

  /** Whether a sort of that plan is left out, because its input is in order. */
  public boolean skips(Plan.Sort sort) {
    return prices.isNeedless(sort);
  }

  /** A sentence for each sort that is left out. */
  public List<String> skippedSorts() {
    return inputsFirst(plan).stream()
        .filter(this::omits)
        .map(
            sort ->
                "**No sort** is needed for ORDER BY %s, as the rows of %s already come in that order."
                    .formatted(PlanText.detail(sort), PlanText.rowsName(running(sort))))
        .toList();
  }

  /** The node that gives a node's rows: itself, unless it is left out. */
  private Plan running(Plan node) {
    return omits(node) ? running(node.inputs().getFirst()) : node;
  }

  private AlgorithmChoice choiceFor(Plan.Join join) {
    return prices.choiceFor(join);
  }

  /** Every decision, in the order in which it was made. */
  public List<Choice> describe(Cancellation cancellation) {
    List<Choice> choices = new ArrayList<>();
    choices.add(
        new SizesText(sizer, this::running)
            .describe(
                running(plan), inputsFirst(plan).stream().filter(node -> !omits(node)).toList()));
    choices.addAll(orderer.describe());
    for (Plan node : inputsFirst(plan)) {
      cancellation.check();
      if (node instanceof Plan.Join join) {
        choices.add(new AlgorithmText(choiceFor(join)).describe());
      } else if (node instanceof Plan.Sort sort && !skips(sort)) {
        choices.add(new BudgetText(sizer).describe(sort));
      } else if (node instanceof Plan.Aggregate aggregate && !aggregate.keys().isEmpty()) {
        choices.add(new BudgetText(sizer).describe(aggregate));
      }
    }
    return List.copyOf(choices);
  }

  @Override
  public Optional<Outline.Size> size(Plan node) {
    return Optional.of(sizer.total(node));
  }

  @Override
  public String algorithm(Plan node) {
    return node instanceof Plan.Join join
        ? AlgorithmNames.of(wayFor(join).algorithm()).label()
        : "";
  }

  @Override
  public boolean omits(Plan node) {
    return node instanceof Plan.Sort sort && skips(sort);
  }

  @Override
  public Outline.Role role(Plan parent, int input) {
    if (!(parent instanceof Plan.Join join)) {
      return Outline.Role.INPUT;
    }
    Way way = wayFor(join);
    boolean isHeld = way.held() == (input == 0 ? Side.LEFT : Side.RIGHT);
    return switch (way.algorithm()) {
      case NESTED_LOOP, BLOCK_NESTED_LOOP, INDEX_NESTED_LOOP ->
          isHeld ? Outline.Role.OUTER : Outline.Role.INNER;
      case HASH, GRACE_HASH -> isHeld ? Outline.Role.BUILD : Outline.Role.PROBE;
      case SORT_MERGE -> Outline.Role.INPUT;
    };
  }
}
