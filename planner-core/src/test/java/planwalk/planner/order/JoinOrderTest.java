package planwalk.planner.order;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import planwalk.planner.TestDatabase;
import planwalk.planner.cost.Price;
import planwalk.planner.estimate.Estimator;
import planwalk.planner.logical.BoundQuery;
import planwalk.planner.logical.Plan;
import planwalk.planner.logical.Plans;
import planwalk.planner.rewrite.Rewriter;
import planwalk.planner.settings.Settings;
import planwalk.planner.walk.Choice;
import planwalk.planner.walk.Planning;

class JoinOrderTest {
  private static final int TABLES = 6;
  private static final TestDatabase DATABASE = new TestDatabase(tables(12));

  /**
   * So large that no estimate is rounded up to one row, which would make it depend on the order.
   */
  private static final TestDatabase LARGE = new TestDatabase(tables(300));

  /** Table i has column kj for its link with table j, and each column has its own few values. */
  private static String tables(int fewestRows) {
    Random random = new Random(1);
    StringBuilder script = new StringBuilder();
    for (int i = 0; i < TABLES; i++) {
      String columns =
          IntStream.range(0, TABLES)
              .mapToObj(j -> "nullif(n %% %d, 7) AS k%d".formatted(random.nextInt(5, 14), j))
              .collect(Collectors.joining(", "));
      script.append(
          "CREATE TABLE t%d AS SELECT %s FROM generate_series(1, %d) g (n);"
              .formatted(i, columns, random.nextInt(fewestRows, 3 * fewestRows)));
    }
    return script.toString();
  }

  static IntStream seeds() {
    return IntStream.range(0, Integer.getInteger("random.seeds", 20));
  }

  /**
   * Without cycles, the estimate for a set of tables is the same in whatever order it is joined.
   */
  @ParameterizedTest
  @MethodSource("seeds")
  void noOrderIsCheaperThanTheOneFound(int seed) {
    Random random = new Random(seed);
    int size = random.nextInt(3, TABLES);
    List<String> conditions = new ArrayList<>();
    for (int i = 1; i < size; i++) {
      int j = random.nextInt(i);
      conditions.add("t%d.k%d = t%d.k%d".formatted(i, j, j, i));
    }
    for (int i = random.nextInt(3); i > 0; i--) {
      conditions.add(exists(random, random.nextInt(size)));
    }
    BoundQuery query =
        Rewriter.rewrite(LARGE.bind(select(size, conditions)), Settings.DEFAULTS, () -> {}).query();
    Estimator estimator = new Estimator(query.plan());
    Plan root = Plans.nodes(query.plan()).filter(JoinGraph::startsAt).findFirst().orElseThrow();
    Parts parts = new Parts(new JoinGraph(root, plan -> plan), query.ids());

    double found =
        new CheapestOrder(parts, new Splits(parts), join -> new Price(price(join, estimator), 0))
            .whole()
            .total()
            .pages();

    assertThat(found)
        .isCloseTo(
            exhaustive(parts, parts.leaves, parts.graph.reducers, estimator),
            withinPercentage(1e-6));
  }

  private static double price(Plan.Join join, Estimator estimator) {
    double left = estimator.of(join.left()).rows();
    double right = estimator.of(join.right()).rows();
    return left + right + Math.min(left, right) * Math.log1p(left + right);
  }

  /** Tries every next join, and every one after that, remembering nothing. */
  private static double exhaustive(
      Parts maker, List<Part> parts, List<JoinGraph.Reducer> reducers, Estimator estimator) {
    double least = parts.size() == 1 && reducers.isEmpty() ? 0 : Double.POSITIVE_INFINITY;
    for (Part a : parts) {
      for (Part b : parts.subList(0, parts.indexOf(a))) {
        if (maker.linkedTo(a.relations).test(b.relations)) {
          least = Math.min(least, after(maker.join(a, b), maker, parts, reducers, estimator));
        }
      }
      for (JoinGraph.Reducer reducer : reducers) {
        if (a.covers(reducer.relations())) {
          var others = reducers.stream().filter(it -> !it.equals(reducer)).toList();
          least = Math.min(least, after(maker.reduce(a, reducer), maker, parts, others, estimator));
        }
      }
    }
    return least;
  }

  private static double after(
      Part next, Parts maker, List<Part> parts, List<JoinGraph.Reducer> reducers, Estimator sizes) {
    List<Part> rest = new ArrayList<>(parts);
    rest.removeAll(next.inputs);
    rest.add(next);
    return price(next.join(), sizes) + exhaustive(maker, rest, reducers, sizes);
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void anyGraphGivesTheRowsOfThePlanAsWritten(int seed) {
    Random random = new Random(seed);
    int size = random.nextInt(3, 5);
    List<String> conditions = new ArrayList<>(List.of(exists(random, 0)));
    for (int i = 0; i < size + 1; i++) {
      conditions.add(
          "%s %s %s"
              .formatted(
                  column(random, size),
                  List.of("=", "=", "=", "<", "IS NOT DISTINCT FROM").get(random.nextInt(5)),
                  column(random, size)
                      + (random.nextInt(6) == 0 ? "+" + column(random, size) : "")));
    }
    String sql = select(size, conditions).replace("*", "count(*), sum(t0.k0 * t1.k1 + t2.k2)");
    assertThat(rows(sql, Settings.DEFAULTS))
        .as(sql)
        .isEqualTo(rows(sql, Settings.DEFAULTS.with("join_order", "as_written")));
  }

  @Test
  void pastItsBudgetTheSearchTurnsGreedyAndSaysSo() {
    assertThat(order(star(8)).search()).isEqualTo(Choice.JoinOrder.Search.CHEAPEST);
    assertThat(order(star(12)).search()).isEqualTo(Choice.JoinOrder.Search.GREEDY);
    assertThat(order(star(12)).why()).contains("over 2,000 joins to try", "greedy");
  }

  @Test
  void aTableThatNothingLinksIsCrossJoinedLast() {
    Choice.JoinOrder order = order(select(4, List.of("t1.k2 = t2.k1", "t2.k3 = t3.k2")));
    assertThat(order.why()).startsWith("No order avoids a cross join");
    assertThat(order.rounds().getLast().pairings().getFirst().label()).startsWith("t0 ⋈");
  }

  private static String star(int tables) {
    return "SELECT 1 FROM t0 hub"
        + IntStream.range(1, tables)
            .mapToObj(i -> " JOIN t1 s%1$d ON s%1$d.k0 = hub.k0 + %1$d".formatted(i))
            .collect(Collectors.joining());
  }

  private static String column(Random random, int tables) {
    return "t%d.k%d".formatted(random.nextInt(tables), random.nextInt(2));
  }

  private static String exists(Random random, int table) {
    return "%s EXISTS (SELECT FROM t5 x WHERE x.k%d = t%d.k5 AND x.k5 < 2)"
        .formatted(random.nextBoolean() ? "NOT" : "", random.nextInt(TABLES), table);
  }

  private static String select(int tables, List<String> conditions) {
    String from =
        IntStream.range(0, tables).mapToObj(i -> "t" + i).collect(Collectors.joining(", "));
    return "SELECT * FROM " + from + " WHERE " + String.join(" AND ", conditions);
  }

  private static List<String> rows(String sql, Settings settings) {
    Planning planning = DATABASE.plan(sql, settings);
    return TestDatabase.sortedRows(TestDatabase.run(planning, settings).orThrow());
  }

  private static Choice.JoinOrder order(String sql) {
    return (Choice.JoinOrder) DATABASE.plan(sql, Settings.DEFAULTS).choices().get(1);
  }
}
