package planwalk.planner.order;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import planwalk.executor.Engine;
import planwalk.executor.Outcome;
import planwalk.executor.error.Span;
import planwalk.executor.plan.JoinKind;
import planwalk.executor.runtime.Cancellation;
import planwalk.planner.TestDatabase;
import planwalk.planner.choose.ChosenPlan;
import planwalk.planner.choose.Prices;
import planwalk.planner.estimate.Estimator;
import planwalk.planner.logical.BoundQuery;
import planwalk.planner.logical.Expr;
import planwalk.planner.logical.Plan;
import planwalk.planner.logical.Plans;
import planwalk.planner.order.RandomJoins.Style;
import planwalk.planner.order.Rewrites.Leaf;
import planwalk.planner.order.Rewrites.Node;
import planwalk.planner.order.Rewrites.Tree;
import planwalk.planner.outline.PlanText;
import planwalk.planner.physical.Lowering;
import planwalk.planner.pin.Pins;
import planwalk.planner.settings.Settings;

/** The order that is found is the cheapest of all that are valid, and changes no row. */
class RandomGraphsTest {
  private static final TestDatabase SMALL = RandomJoins.tables(4, 3);
  private static final TestDatabase LARGE = RandomJoins.tables(60, 15);
  private static final Settings CLASSROOM =
      Settings.DEFAULTS
          .with("buffer_pages", "5")
          .with("rows_per_page", "3")
          .with("shortcuts", "off");

  static IntStream seeds() {
    return IntStream.range(0, Integer.getInteger("random.seeds", 40));
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void noValidOrderIsCheaperThanTheOneFound(int seed) {
    BoundQuery query =
        new RandomJoins(LARGE, seed, seed % 2 == 0 ? Style.ACYCLIC : Style.CYCLIC, 6).query;
    Estimator estimator = new Estimator(query.plan());
    Prices prices = new Prices(estimator, CLASSROOM, new Pins(query));
    Plan found =
        new JoinOrderer(estimator, query.ids(), prices, List.of(), () -> {}).order(query.plan());

    Plan joins = query.plan() instanceof Plan.Sort sort ? sort.input() : query.plan();
    Exhaustive all = new Exhaustive(query, joins, estimator, prices);
    Set<Tree> valid = Rewrites.closure(Rewrites.of(joins));
    double least =
        valid.stream()
            .flatMap(tree -> all.plans(tree).stream())
            .map(plan -> query.plan() instanceof Plan.Sort it ? Plans.withInput(it, plan) : plan)
            .mapToDouble(plan -> price(plan, prices))
            .min()
            .orElseThrow();

    assertThat(valid)
        .as(show(query.plan()))
        .contains(Rewrites.of(found instanceof Plan.Sort sort ? sort.input() : found));
    assertThat(all.trees(all.graph.everything)).as(show(query.plan())).isEqualTo(all.count(valid));
    assertThat(price(found, prices))
        .as(show(query.plan()))
        .isCloseTo(least, withinPercentage(1e-6));
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void theOrderFoundGivesTheRowsOfThePlanAsWritten(int seed) {
    for (Style style : Style.values()) {
      BoundQuery query = new RandomJoins(SMALL, seed, style, 5).query;
      Settings settings = seed % 2 == 0 ? CLASSROOM : CLASSROOM.with("join_strategy", "sort_merge");
      Outcome written = run(query, Settings.DEFAULTS.with("join_order", "as_written"));
      Outcome found = run(query, settings);
      assertThat(new ChosenPlan(query, settings, () -> {}).describe(new Cancellation()))
          .allMatch(it -> !it.why().isBlank());
      assertThat(TestDatabase.sortedRows(found))
          .as(show(query.plan()))
          .isEqualTo(TestDatabase.sortedRows(written));
      assertThat(sortKeys(query, found)).as(show(query.plan())).isEqualTo(sortKeys(query, written));
    }
  }

  /** Not only the cheapest: a tree picked at random from those that the search may form. */
  @ParameterizedTest
  @MethodSource("seeds")
  void everyOrderThatIsTriedGivesThoseRowsToo(int seed) {
    BoundQuery query = new RandomJoins(SMALL, seed, Style.WILD, 6).query;
    Plan joins = query.plan() instanceof Plan.Sort sort ? sort.input() : query.plan();
    assumeTrue(JoinGraph.startsAt(joins), "a single join stays where it is");
    Settings asWritten = Settings.DEFAULTS.with("join_order", "as_written");
    List<String> rows = TestDatabase.sortedRows(run(query, asWritten));
    Parts parts = new Parts(new Moves(new JoinGraph(joins, it -> it), List.of()), query.ids());
    Splits splits = new Splits(parts.moves);
    Estimator estimator = new Estimator(joins);
    assertThat(splits.reachEverything()).as(show(joins)).isTrue();
    assertThat(new GreedyOrder(parts, estimator, () -> {}).whole()).as(show(joins)).isPresent();
    Random random = new Random(seed);
    for (int i = 0; i < 3; i++) {
      Part part = anyOrder(parts.graph.everything, parts, splits, random);
      Prices prices = new Prices(estimator, asWritten, new Pins(query));
      Plan plan = new Finisher(parts.graph, estimator, prices, query.ids()).finish(part);
      assertThat(TestDatabase.sortedRows(run(query.withPlan(plan, query.ids()), asWritten)))
          .as("%s as %s", show(joins), show(plan))
          .isEqualTo(rows);
    }
  }

  private static Part anyOrder(RelationSet set, Parts parts, Splits splits, Random random) {
    if (set.size() == 1) {
      return parts.leaves.get(set.first());
    }
    List<Moves.Move> moves = splits.bySet.get(set);
    Moves.Move move = moves.get(random.nextInt(moves.size()));
    Part left = anyOrder(move.left(), parts, splits, random);
    return parts.join(move, left, anyOrder(move.right(), parts, splits, random));
  }

  /** Builds every tree with each join merging or not. It takes only sizes from the search. */
  private static final class Exhaustive {
    final JoinGraph graph;
    final Splits splits;
    final CheapestOrder sizes;
    final Estimator estimator;
    final Prices prices;
    final Map<Tree, List<Plan>> known = new HashMap<>();

    Exhaustive(BoundQuery query, Plan joins, Estimator estimator, Prices prices) {
      this.graph = new JoinGraph(joins, it -> it);
      Moves moves = new Moves(graph, List.of());
      this.splits = new Splits(moves);
      this.sizes =
          new CheapestOrder(
              new Parts(moves, query.ids()),
              splits,
              estimator,
              prices,
              new UsefulOrders(moves, Set.of()));
      this.estimator = estimator;
      this.prices = prices;
    }

    /** None for a mirror image, which costs the same. */
    List<Plan> plans(Tree tree) {
      if (tree instanceof Leaf leaf) {
        return List.of(leaf.plan());
      }
      if (tree instanceof Node node && !known.containsKey(node) && !isMirrored(node)) {
        List<Plan> plans = new ArrayList<>();
        for (Plan left : plans(node.left())) {
          for (Plan right : plans(node.right())) {
            Plan.Join join = new Plan.Join(0, Span.NONE, left, right, node.match());
            plans.add(join);
            prices.merging(join).ifPresent(plans::add);
          }
        }
        plans.forEach(plan -> estimator.share(plan, sizes.of(set(node)).best().part().plan));
        known.put(node, plans);
      }
      return known.getOrDefault(tree, List.of());
    }

    boolean isMirrored(Node node) {
      return (node.kind() == JoinKind.INNER || node.kind() == JoinKind.FULL)
          && set(node.right()).first() < set(node.left()).first();
    }

    RelationSet set(Tree tree) {
      return switch (tree) {
        case Leaf leaf -> graph.relationsOf(leaf.columns());
        case Node node -> set(node.left()).union(set(node.right()));
      };
    }

    long count(Set<Tree> trees) {
      return trees.stream().filter(tree -> !plans(tree).isEmpty()).count();
    }

    /** How many trees the search chooses among. */
    long trees(RelationSet set) {
      return set.size() == 1
          ? 1
          : splits.bySet.get(set).stream()
              .mapToLong(move -> trees(move.left()) * trees(move.right()))
              .sum();
    }
  }

  private static double price(Plan plan, Prices prices) {
    return Plans.nodes(plan)
        .mapToDouble(
            node ->
                switch (node) {
                  case Plan.Join join -> prices.price(join).pages();
                  case Plan.Sort sort -> prices.price(sort).pages();
                  default -> 0;
                })
        .sum();
  }

  private static Outcome run(BoundQuery query, Settings settings) {
    ChosenPlan chosen = new ChosenPlan(query, settings, () -> {});
    return Engine.run(
            Lowering.lower(chosen, query.columns(), query.names()),
            settings.runOptions(),
            new Cancellation())
        .orThrow();
  }

  private static List<String> sortKeys(BoundQuery query, Outcome outcome) {
    if (query.plan() instanceof Plan.Sort sort
        && sort.keys().getFirst().value() instanceof Expr.ColumnRef key) {
      int at = query.columns().indexOf(key.column());
      return IntStream.range(0, outcome.result().rowCount())
          .mapToObj(row -> String.valueOf(outcome.result().row(row).get(at)))
          .toList();
    }
    return List.of();
  }

  private static String show(Plan plan) {
    return plan instanceof Plan.Scan scan
        ? scan.alias()
        : plan.inputs().stream()
            .map(RandomGraphsTest::show)
            .collect(
                Collectors.joining(
                    ", ", PlanText.title(plan) + "[" + PlanText.detail(plan) + "](", ")"));
  }
}
