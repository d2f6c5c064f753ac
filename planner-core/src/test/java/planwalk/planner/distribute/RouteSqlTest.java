package planwalk.planner.distribute;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import planwalk.executor.Engine;
import planwalk.executor.Outcome;
import planwalk.executor.Result;
import planwalk.executor.error.Span;
import planwalk.executor.expression.Scalar;
import planwalk.executor.plan.JoinKind;
import planwalk.executor.plan.JoinSpec;
import planwalk.executor.plan.PhysicalPlan;
import planwalk.executor.plan.PhysicalPlan.Header;
import planwalk.executor.plan.Routing;
import planwalk.executor.plan.Senders;
import planwalk.executor.runtime.Cancellation;
import planwalk.executor.table.Catalog;
import planwalk.executor.type.Field;
import planwalk.executor.type.Type;
import planwalk.planner.TestDatabase;
import planwalk.planner.session.Reply;
import planwalk.planner.session.Session;
import planwalk.planner.session.Statement;
import planwalk.planner.settings.Setting;
import planwalk.planner.settings.Settings;
import planwalk.planner.walk.Choice;
import planwalk.planner.walk.Planning;
import planwalk.planner.walk.Route;
import planwalk.planner.walk.Routes;

/**
 * A route's printed SQL, run on one shard's rows, gives the rows that the route's part of the
 * physical plan gives on that worker. Constants from 100 up each stand for one predicate.
 */
class RouteSqlTest {
  private static final int GATHER = 1_000_000;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "* FROM r JOIN s ON r.a = s.a WHERE r.b < 100 AND s.b < 101",
        "r.t FROM r LEFT JOIN s ON r.a = s.b AND r.b + s.a < 100",
        "* FROM r FULL JOIN s ON r.a = s.a AND r.b + s.b < 100",
        "* FROM r JOIN s ON r.t = s.t WHERE r.a = 1 AND s.a = 1",
        "* FROM r JOIN s ON r.a = s.a JOIN r q ON q.a = s.a AND q.b <> r.b",
        "* FROM r LEFT JOIN (s JOIN s q ON q.a = s.a AND q.b < 100) ON r.b = s.b AND r.a < q.b",
        "* FROM r JOIN (SELECT a FROM s UNION ALL SELECT b FROM r) u ON u.a = r.a",
        "* FROM r LEFT JOIN (SELECT a FROM s EXCEPT SELECT a FROM s WHERE b > 2) u ON u.a = r.a",
        "* FROM r LEFT JOIN (SELECT a, max(b) m FROM s GROUP BY a) g ON g.a = r.a AND g.m > r.b",
        "* FROM (WITH w AS (SELECT * FROM s WHERE b < 100) SELECT x.t, y.t FROM w x JOIN w y ON x.b = y.a) v",
        "* FROM r WHERE NOT EXISTS (SELECT FROM s WHERE s.a = r.a AND s.b < 100)",
        "*, a IN (SELECT a FROM s WHERE b < 100), t IN (SELECT t FROM s) FROM r",
        "*, (a, b) IN (SELECT a, b FROM s) FROM r",
        "*, (SELECT count(*) FROM s WHERE s.a < r.a) FROM r",
        "(SELECT t FROM s WHERE s.a = r.a AND s.b + r.b > 100), (a, b) = (SELECT a, b FROM s WHERE s.a > r.b + 101) FROM r",
        "b, count(*), avg(a), min(t), sum(a) FILTER (WHERE a > 1) FROM r WHERE a < 100 GROUP BY b",
        "sum(a), var_pop(b) FROM r WHERE a = 3",
        "a, sum(b) OVER (PARTITION BY a) FROM r",
        "a + 1, b FROM r ORDER BY b DESC, a LIMIT 3 OFFSET 1"
      })
  void eachShardsSqlGivesItsRows(String query) {
    Random random = new Random(query.hashCode());
    List<String> distributions = Setting.JOIN_DISTRIBUTION.choices();
    int compared = 0;
    for (int seed = 0; seed < EveryDistributionTest.DATABASES.size(); seed++) {
      String any = distributions.get(random.nextInt(distributions.size()));
      Settings settings =
          Settings.CLASSROOM
              .with("workers", "" + random.nextInt(2, 4))
              .with("join_strategy", "block_nested_loop")
              .with("join_order", random.nextBoolean() ? "auto" : "as_written")
              .with("join_distribution", seed % 2 == 0 ? "apply" : any);
      TestDatabase database = EveryDistributionTest.DATABASES.get(seed);
      Planning planning = database.plan("SELECT " + query, settings);
      for (Choice choice : planning.choices()) {
        if (choice instanceof Choice.Routing step) {
          for (Route route : step.routes().routes()) {
            assertThat(route.sql()).doesNotContainPattern("(?s)(10\\d)\\b.*\\1\\b");
            if (step.routes().phase() == Routes.Phase.SENT) {
              new Trial(database, settings, planning.physical(), route, seed).check(random);
              compared++;
            }
          }
        }
      }
    }
    assertThat(compared).isPositive();
  }

  private record Trial(
      TestDatabase database, Settings settings, PhysicalPlan root, Route route, int seed) {
    void check(Random random) {
      PhysicalPlan node =
          nodes(root).filter(it -> it.id() == route.nodeId()).findAny().orElseThrow();
      PhysicalPlan rows =
          new PhysicalPlan.Exchange(
              header(GATHER, node.fields()), node, new Senders.EveryWorker(), new Routing.Gather());
      String sql = route.sql();
      if (!route.variables().isEmpty()) {
        PhysicalPlan.DependentJoin apply = applyOver(node);
        List<Field> left = apply.left().fields();
        List<Scalar> values = new ArrayList<>();
        for (Field field : left) {
          long value = random.nextInt(-1, 6);
          boolean isNull = random.nextInt(8) == 0 || field.type().equals(Type.BOOLEAN);
          String literal =
              isNull ? "NULL" : field.type().isInteger() ? "" + value : "'" + value + "'";
          values.add(
              new Scalar.Constant(
                  isNull ? null : field.type().isInteger() ? (Object) value : "" + value,
                  field.type()));
          sql =
              sql.replaceAll(
                  ":" + field.name().replace('.', '_') + "\\b",
                  "CAST(%s AS %s)".formatted(literal, field.type()));
        }
        rows = askedOnce(apply, values, rows);
      }
      compare(sql, withSharedParts(rows));
    }

    /** A gather gives the workers' rows in turn, and its traffic says how many each sent. */
    private void compare(String sql, PhysicalPlan rows) {
      Outcome outcome = Engine.run(rows, settings.runOptions(), new Cancellation()).orThrow();
      List<String> names = rows.fields().stream().map(Field::name).toList();
      List<Integer> columns = route.columns().stream().map(names::lastIndexOf).toList();
      int first = 0;
      for (int worker = 0; worker < settings.workers(); worker++) {
        int sender = worker;
        int sent =
            outcome.counters().traffic().of(GATHER).links().stream()
                .filter(link -> link.from() == sender)
                .mapToInt(link -> (int) link.rows())
                .sum();
        Result answer = onShard(sql, worker);
        assertThat(
                texts(
                    answer,
                    0,
                    answer.rowCount(),
                    IntStream.range(0, columns.size()).boxed().toList()))
            .as("seed %d, shard %d of%n%s", seed, worker, sql)
            .isEqualTo(texts(outcome.result(), first, first + sent, columns));
        first += sent;
      }
    }

    private Result onShard(String sql, int worker) {
      var shards =
          Stream.of("r", "s")
              .map(name -> database.table(name).shard(settings.runOptions().sharding(), worker))
              .toList();
      Session shard = new Session(new Catalog(shards), Settings.DEFAULTS);
      return ((Reply.Rows) shard.execute(Statement.of(sql), new Cancellation())).result();
    }

    private PhysicalPlan.DependentJoin applyOver(PhysicalPlan node) {
      return nodes(root)
          .flatMap(
              it -> it instanceof PhysicalPlan.DependentJoin join ? Stream.of(join) : Stream.of())
          .filter(join -> join.apply() && join.right().inputs().getFirst().id() == node.id())
          .findAny()
          .orElseThrow();
    }

    private static PhysicalPlan askedOnce(
        PhysicalPlan.DependentJoin apply, List<Scalar> values, PhysicalPlan rows) {
      List<Field> left = apply.left().fields();
      return new PhysicalPlan.DependentJoin(
          header(GATHER + 1, Stream.concat(left.stream(), rows.fields().stream()).toList()),
          new PhysicalPlan.Values(header(GATHER + 2, left), List.of(values)),
          rows,
          new JoinSpec(JoinKind.INNER, List.of(), null, null, false, List.of()),
          apply.binds(),
          null,
          true);
    }

    private PhysicalPlan withSharedParts(PhysicalPlan rows) {
      PhysicalPlan whole = rows;
      for (PhysicalPlan node : nodes(root).toList()) {
        if (node instanceof PhysicalPlan.Share share
            && nodes(rows)
                .anyMatch(
                    it ->
                        it instanceof PhysicalPlan.SharedScan scan && scan.key() == share.key())) {
          whole =
              new PhysicalPlan.Share(
                  header(share.id(), rows.fields()), share.key(), share.definition(), whole);
        }
      }
      return whole;
    }
  }

  private static Stream<PhysicalPlan> nodes(PhysicalPlan plan) {
    return Stream.concat(Stream.of(plan), plan.inputs().stream().flatMap(RouteSqlTest::nodes));
  }

  private static Header header(int id, List<Field> fields) {
    return new Header(id, Span.NONE, fields);
  }

  private static List<String> texts(Result result, int from, int to, List<Integer> columns) {
    return IntStream.range(from, to)
        .mapToObj(row -> columns.stream().map(result.row(row)::get).toList().toString())
        .sorted()
        .toList();
  }
}
