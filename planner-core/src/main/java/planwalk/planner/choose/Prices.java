package planwalk.planner.choose;

import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import planwalk.planner.cost.Input;
import planwalk.planner.cost.Memory;
import planwalk.planner.cost.MergeCost;
import planwalk.planner.cost.Price;
import planwalk.planner.cost.SortCost;
import planwalk.planner.estimate.Estimator;
import planwalk.planner.logical.Column;
import planwalk.planner.logical.Plan;
import planwalk.planner.order.Pricer;
import planwalk.planner.pin.Pins;
import planwalk.planner.settings.Settings;

/** Picks an algorithm for each join that is tried, and so knows its price and its rows' order. */
public final class Prices implements Pricer {
  final Sizer sizer;

  private final Settings settings;
  private final Pins pins;
  private final IdentityHashMap<Plan.Join, AlgorithmChoice> algorithms = new IdentityHashMap<>();

  public Prices(Estimator estimator, Settings settings, Pins pins) {
    this(new Sizer(estimator, settings.runOptions(), Shares.NONE), settings, pins);
  }

  private Prices(Sizer sizer, Settings settings, Pins pins) {
    this.sizer = sizer;
    this.settings = settings;
    this.pins = pins;
  }

  /** The prices for one worker's share of the rows. */
  Prices forOneWorker(Shares shares, Pins settled) {
    return new Prices(new Sizer(sizer.estimator(), sizer.options(), shares), settings, settled);
  }

  boolean canFollow(Pins.OfJoin asked, Plan.Join join) {
    return new AlgorithmChoice(join, sizer, settings, asked, _ -> RowOrder.NONE)
        .refusedPin()
        .isEmpty();
  }

  AlgorithmChoice choiceFor(Plan.Join join) {
    AlgorithmChoice choice = algorithms.get(join);
    if (choice == null) {
      choice = new AlgorithmChoice(join, sizer, settings, pins.of(join), this::rowOrder);
      algorithms.put(join, choice);
    }
    return choice;
  }

  private RowOrder rowOrder(Plan node) {
    return RowOrder.of(node, join -> choiceFor(join).winner.order());
  }

  /** Whether the rows reach a sort in its order, so that it need not be done. */
  boolean isNeedless(Plan.Sort sort) {
    return trustsOrder() && rowOrder(sort.input()).satisfies(sort.keys());
  }

  /** Rows lose their order when they travel between workers. */
  private boolean trustsOrder() {
    return settings.workers() == 1;
  }

  @Override
  public boolean countsCpu() {
    return settings.shortcuts();
  }

  @Override
  public Price price(Plan.Join join) {
    return choiceFor(join).price();
  }

  /** The input is read whether or not it is sorted, so only the runs and the work count. */
  @Override
  public Price price(Plan.Sort sort) {
    if (isNeedless(sort)) {
      return Price.NOTHING;
    }
    Input input = sizer.input(sort.input());
    Memory memory = sizer.memoryFor(sort.columns());
    double runs = 2 * input.pages() * (new SortCost(input).passes(memory) - 1);
    double work = MergeCost.WORK_TO_SORT_A_ROW * input.rows();
    return new Price(
        runs + (settings.shortcuts() ? work / sizer.options().rowsPerPage() : 0), work);
  }

  @Override
  public Optional<Plan.Join> merging(Plan.Join join) {
    Optional<AlgorithmChoice> merging = choiceFor(join).forOrder().filter(_ -> trustsOrder());
    return merging.map(
        choice -> {
          Plan.Join copy = join.withMatch(join.match());
          algorithms.put(copy, choice);
          return copy;
        });
  }

  @Override
  public List<Set<Column>> order(Plan node) {
    return rowOrder(node).places();
  }
}
