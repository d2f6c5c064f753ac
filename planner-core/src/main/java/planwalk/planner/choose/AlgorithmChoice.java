package planwalk.planner.choose;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import planwalk.executor.plan.JoinAlgorithm;
import java.util.Set;
import planwalk.executor.plan.JoinMethod;
import planwalk.executor.plan.RunOptions;
import planwalk.executor.plan.Side;
import planwalk.planner.estimate.Estimator;
import planwalk.planner.logical.Plan;
import planwalk.planner.logical.Plans;
import planwalk.planner.settings.Settings;

/** How one join is run: each algorithm that can serve it, costed with its better side held. */
public final class AlgorithmChoice {
  private static final int FEWEST_FRAMES = 3;

  /** A rough size, used only to turn a memory limit into frames. */
  private static final int BYTES_PER_VALUE = 12;

  /** An algorithm with one side held. */
  record Way(Side held, JoinCost cost) {
    JoinAlgorithm algorithm() {
      return cost.algorithm();
    }
  }

  final Plan.Join join;
  final Settings settings;
  final RunOptions options;

  /** Cheapest first. */
  final List<Way> ways = new ArrayList<>();

  final Way winner;
  private final JoinTerms terms;
  private final JoinCost.Input left;
  private final JoinCost.Input right;

  AlgorithmChoice(Plan.Join join, Estimator estimator, Settings settings, RunOptions options) {
    this.join = join;
    this.settings = settings;
    this.options = options;
    this.terms = JoinTerms.of(join);
    this.left = measure(join.left(), estimator, !Plans.ownsDomain(join));
    this.right = measure(join.right(), estimator, true);
    Comparator<Way> cheapest =
        Comparator.comparingDouble(this::total)
            .thenComparingDouble(way -> way.cost.rowWork().value())
            .thenComparingDouble(way -> way.cost.held().rows());
    int frames = frames();
    for (JoinAlgorithm algorithm : JoinAlgorithm.values()) {
      sidesToHold(algorithm).stream()
          .map(
              held ->
                  new Way(held, new JoinCost(algorithm, input(held), input(held.other()), frames)))
          .min(cheapest)
          .ifPresent(ways::add);
    }
    ways.sort(cheapest);
    this.winner =
        ways.stream()
            .filter(way -> pin().equals(Optional.of(way.algorithm())))
            .findFirst()
            .orElse(ways.getFirst());
  }

  public JoinTerms terms() {
    return terms;
  }

  public JoinAlgorithm algorithm() {
    return winner.algorithm();
  }

  public JoinMethod method() {
    long buildRows = (long) winner.cost.held().rows();
    return switch (algorithm()) {
      case NESTED_LOOP, INDEX_NESTED_LOOP -> new JoinMethod.NestedLoop();
      case BLOCK_NESTED_LOOP -> new JoinMethod.BlockNestedLoop();
      case SORT_MERGE -> new JoinMethod.SortMerge(Set.of(), settings.mergeRefinement());
      case HASH -> new JoinMethod.Hash(false, buildRows, false);
      case GRACE_HASH -> new JoinMethod.Hash(true, buildRows, false);
    };
  }

  public Side held() {
    return winner.held;
  }

  JoinCost.Input input(Side side) {
    return side == Side.LEFT ? left : right;
  }

  /** The algorithm that {@code join_strategy} asks for. */
  Optional<JoinAlgorithm> pin() {
    return switch (settings.joinStrategy()) {
      case AUTO -> Optional.empty();
      case HASH -> Optional.of(JoinAlgorithm.HASH);
      case BLOCK_NESTED_LOOP -> Optional.of(JoinAlgorithm.BLOCK_NESTED_LOOP);
      case NESTED_LOOP -> Optional.of(JoinAlgorithm.NESTED_LOOP);
      case INDEX_NESTED_LOOP -> Optional.of(JoinAlgorithm.INDEX_NESTED_LOOP);
      case SORT_MERGE -> Optional.of(JoinAlgorithm.SORT_MERGE);
      case GRACE_HASH -> Optional.of(JoinAlgorithm.GRACE_HASH);
    };
  }

  /** The work on rows in pages' worth. With shortcuts off it only breaks ties. */
  Optional<Formula> cpu(Way way) {
    return settings.shortcuts()
        ? Optional.of(way.cost.rowWork().over(Formula.of(options.rowsPerPage())))
        : Optional.empty();
  }

  private double total(Way way) {
    return way.cost.pageIo().value() + cpu(way).map(Formula::value).orElse(0.0);
  }

  private JoinCost.Input measure(Plan input, Estimator estimator, boolean readsDirectly) {
    long rows = estimator.of(input).wholeRows();
    boolean isStored = readsDirectly && input instanceof Plan.Scan;
    return new JoinCost.Input((double) rows, (double) options.pagesFor(rows), isStored);
  }

  private List<Side> sidesToHold(JoinAlgorithm algorithm) {
    boolean loops =
        algorithm == JoinAlgorithm.NESTED_LOOP || algorithm == JoinAlgorithm.BLOCK_NESTED_LOOP;
    if (algorithm == JoinAlgorithm.INDEX_NESTED_LOOP || (!loops && terms.keys().isEmpty())) {
      return List.of();
    }
    if (terms.mustHoldRight()) {
      return List.of(Side.RIGHT);
    }
    if (settings.joinOrderAsWritten()) {
      return List.of(loops ? Side.LEFT : Side.RIGHT);
    }
    return List.of(Side.RIGHT, Side.LEFT);
  }

  private int frames() {
    Plan smaller = left.rows() < right.rows() ? join.left() : join.right();
    long pageBytes = (smaller.columns().size() + 1L) * BYTES_PER_VALUE * options.rowsPerPage();
    return options
        .bufferPages()
        .orElse(Math.clamp(options.memoryLimit() / pageBytes, FEWEST_FRAMES, Integer.MAX_VALUE));
  }
}
