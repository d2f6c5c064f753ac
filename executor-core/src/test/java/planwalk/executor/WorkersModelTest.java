package planwalk.executor;

import static org.assertj.core.api.Assertions.assertThat;
import static planwalk.executor.Plans.auto;
import static planwalk.executor.Plans.classroom;
import static planwalk.executor.Plans.header;
import static planwalk.executor.Plans.join;
import static planwalk.executor.Plans.method;
import static planwalk.executor.Plans.number;
import static planwalk.executor.Plans.onFirstColumn;
import static planwalk.executor.Plans.positions;
import static planwalk.executor.Plans.row;
import static planwalk.executor.Plans.rows;
import static planwalk.executor.Plans.run;
import static planwalk.executor.Plans.scan;
import static planwalk.executor.Plans.sorted;
import static planwalk.executor.Shards.BY_KEY;
import static planwalk.executor.Shards.KEY;
import static planwalk.executor.Shards.ON_KEY;
import static planwalk.executor.Shards.gather;
import static planwalk.executor.Shards.placed;
import static planwalk.executor.Shards.send;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import planwalk.executor.aggregate.PartialStates;
import planwalk.executor.error.Span;
import planwalk.executor.error.SqlException;
import planwalk.executor.expression.Scalar;
import planwalk.executor.function.Function;
import planwalk.executor.plan.AggregateCall;
import planwalk.executor.plan.AggregateFunction;
import planwalk.executor.plan.AggregateStep;
import planwalk.executor.plan.JoinAlgorithm;
import planwalk.executor.plan.JoinKind;
import planwalk.executor.plan.JoinMethod;
import planwalk.executor.plan.JoinSpec;
import planwalk.executor.plan.PhysicalPlan;
import planwalk.executor.plan.Routing;
import planwalk.executor.plan.RunOptions;
import planwalk.executor.plan.Senders;
import planwalk.executor.plan.Side;
import planwalk.executor.table.Placement;
import planwalk.executor.type.Field;
import planwalk.executor.type.Type;

/** Random joins, aggregates and sorts on several workers give what they give on one. */
class WorkersModelTest {
  private static final List<Type> PAIR = List.of(Type.BIGINT, Type.BIGINT);
  private static final Scalar VALUE = new Scalar.Input(1, Type.BIGINT);

  enum Strategy {
    SHUFFLE,
    SCATTER,
    BROADCAST,
    LOOKUP,
    COLOCATED
  }

  @ParameterizedTest
  @EnumSource(Strategy.class)
  void everyKindOfJoinGivesTheRowsOfOneWorker(Strategy strategy) {
    for (int seed = 0; seed < 300; seed++) {
      Random random = new Random(seed);
      JoinKind kind = any(JoinKind.values(), random);
      if (kind.keepsUnmatched(Side.RIGHT)
          && (strategy == Strategy.BROADCAST || strategy == Strategy.LOOKUP)) {
        continue;
      }
      JoinSpec spec =
          new JoinSpec(kind, onFirstColumn(kind).keys(), null, null, kind == JoinKind.MARK);
      JoinMethod method = method(any(JoinAlgorithm.values(), random), 10);
      Side held = random.nextBoolean() && method.canServe(spec, Side.LEFT) ? Side.LEFT : Side.RIGHT;
      PhysicalPlan left = table(random);
      PhysicalPlan right = table(random);
      PhysicalPlan spread =
          join(left(strategy, left), right(strategy, right, spec), spec, method, held);
      assertSame(join(left, right, spec, method, held), gather(spread), options(random), seed);
    }
  }

  private static PhysicalPlan left(Strategy strategy, PhysicalPlan scan) {
    return switch (strategy) {
      case SHUFFLE -> send(scan, BY_KEY);
      case SCATTER -> send(gather(scan), new Senders.Coordinator(), BY_KEY);
      case BROADCAST -> send(scan, new Routing.Random(1));
      case LOOKUP -> scan;
      case COLOCATED -> placed(scan, ON_KEY);
    };
  }

  private static PhysicalPlan right(Strategy strategy, PhysicalPlan scan, JoinSpec spec) {
    PhysicalPlan copies = placed(scan, new Placement.Replicated());
    Scalar markKey = spec.nullAwareKey() ? KEY : null;
    Senders all = new Senders.EveryWorker();
    return switch (strategy) {
      case SHUFFLE -> new PhysicalPlan.Exchange(header(PAIR), scan, all, BY_KEY, markKey);
      case SCATTER ->
          new PhysicalPlan.Exchange(header(PAIR), copies, new Senders.OneCopy(), BY_KEY, markKey);
      case BROADCAST -> send(scan, new Routing.Broadcast());
      case LOOKUP -> copies;
      case COLOCATED ->
          new PhysicalPlan.Exchange(
              header(PAIR), placed(scan, ON_KEY), all, new Routing.Stay(), markKey);
    };
  }

  @Test
  void anErrorInAKeyIsRaisedOnlyIfTheOtherSideHasARow() {
    Scalar inverse =
        new Scalar.Call(Function.DIVIDE, List.of(number(12), KEY), Type.BIGINT, Span.NONE);
    JoinSpec spec =
        new JoinSpec(
            JoinKind.LEFT, List.of(new JoinSpec.Key(inverse, KEY, false)), null, null, false);
    for (int seed = 0; seed < 200; seed++) {
      Random random = new Random(seed);
      JoinMethod method = method(any(JoinAlgorithm.values(), random), 10);
      Side held = any(Side.values(), random);
      PhysicalPlan left = table(random);
      PhysicalPlan right = table(random);
      PhysicalPlan spread =
          join(
              send(left, new Routing.Hash(List.of(inverse))),
              send(right, BY_KEY),
              spec,
              method,
              held);
      assertSame(join(left, right, spec, method, held), gather(spread), options(random), seed);
    }
  }

  @Test
  void twoStepsOfAnAggregateGiveWhatOneDoes() {
    List<AggregateCall> calls = new ArrayList<>();
    for (AggregateFunction function : AggregateFunction.values()) {
      function
          .resultType(List.of(Type.BIGINT))
          .ifPresent(
              type ->
                  calls.add(
                      new AggregateCall(function, List.of(VALUE), false, null, type, Span.NONE)));
    }
    for (int seed = 0; seed < 100; seed++) {
      Random random = new Random(seed);
      List<Scalar> keys = seed % 3 == 0 ? List.of() : List.of(KEY);
      List<Type> results = new ArrayList<>(Collections.nCopies(keys.size(), Type.BIGINT));
      List<Type> states = new ArrayList<>(results);
      for (AggregateCall call : calls) {
        results.add(call.type());
        states.addAll(Field.types(PartialStates.fields(call, "x")));
      }
      PhysicalPlan scan = table(random);
      PhysicalPlan partial =
          new PhysicalPlan.Aggregate(header(states), scan, keys, calls, AggregateStep.PARTIAL);
      PhysicalPlan moved = keys.isEmpty() ? gather(partial) : send(partial, BY_KEY);
      PhysicalPlan last =
          new PhysicalPlan.Aggregate(header(results), moved, keys, calls, AggregateStep.FINAL);
      PhysicalPlan whole = new PhysicalPlan.Aggregate(header(results), scan, keys, calls);
      assertSame(whole, keys.isEmpty() ? last : gather(last), options(random), seed);
    }
  }

  @Test
  void mergedStreamsAreInOrderAndCanBeCutShort() {
    for (int seed = 0; seed < 100; seed++) {
      Random random = new Random(seed);
      PhysicalPlan.Sort sort = (PhysicalPlan.Sort) sorted(table(random), 2);
      PhysicalPlan merged = send(sort, new Routing.Merge(sort.keys()));
      Scalar count = number(random.nextInt(40));
      RunOptions options = options(random);
      assertThat(rows(run(new PhysicalPlan.Limit(header(PAIR), merged, count, null), options)))
          .as("seed %d", seed)
          .isEqualTo(rows(run(new PhysicalPlan.Limit(header(PAIR), sort, count, null), options)));
    }
  }

  @Test
  void aSharedPartIsReadFromAnyFragment() {
    JoinSpec spec = onFirstColumn(JoinKind.INNER);
    for (int seed = 0; seed < 100; seed++) {
      Random random = new Random(seed);
      JoinMethod method = method(any(JoinAlgorithm.values(), random), 10);
      PhysicalPlan scan = table(random);
      Senders from = seed % 3 == 2 ? new Senders.Coordinator() : new Senders.EveryWorker();
      Supplier<PhysicalPlan> reader =
          () -> send(new PhysicalPlan.SharedScan(header(PAIR), 7, positions(2)), from, BY_KEY);
      PhysicalPlan join = join(reader.get(), reader.get(), spec, method, Side.RIGHT);
      PhysicalPlan.Header header = header(join.types());
      PhysicalPlan plan =
          switch (seed % 3) {
            case 0 ->
                gather(new PhysicalPlan.Share(header, 7, send(scan, new Routing.Random(1)), join));
            case 1 ->
                new PhysicalPlan.Share(header, 7, send(scan, new Routing.Random(1)), gather(join));
            default -> gather(new PhysicalPlan.Share(header, 7, gather(scan), join));
          };
      assertSame(join(scan, scan, spec, method, Side.RIGHT), plan, options(random), seed);
    }
  }

  private static void assertSame(
      PhysicalPlan plain, PhysicalPlan spread, RunOptions options, int seed) {
    Outcome expected = run(plain, options.withWorkers(1));
    Outcome actual = run(spread, options);
    assertThat(actual.error().map(SqlException::getMessage))
        .as("seed %d", seed)
        .isEqualTo(expected.error().map(SqlException::getMessage));
    if (expected.error().isEmpty()) {
      assertThat(lines(actual)).as("seed %d", seed).isEqualTo(lines(expected));
    }
  }

  private static List<String> lines(Outcome outcome) {
    return rows(outcome).stream().map(Object::toString).sorted().toList();
  }

  private static RunOptions options(Random random) {
    RunOptions options =
        random.nextBoolean()
            ? classroom(2, 4)
            : auto(2, random.nextBoolean() ? 1 << 14 : 1 << 24, 3);
    return options.withWorkers(1 + random.nextInt(5));
  }

  private static PhysicalPlan table(Random random) {
    int size = random.nextInt(4) == 0 ? random.nextInt(2) : random.nextInt(40);
    boolean hasNulls = random.nextBoolean();
    int keys = 1 + random.nextInt(30);
    List<List<Object>> rows = new ArrayList<>();
    for (int i = 0; i < size; i++) {
      Long key = hasNulls && random.nextInt(8) == 0 ? null : (Long) (random.nextInt(keys) - 3L);
      rows.add(row(key, (long) random.nextInt(100)));
    }
    return scan(PAIR, rows);
  }

  private static <T> T any(T[] choices, Random random) {
    return choices[random.nextInt(choices.length)];
  }
}
