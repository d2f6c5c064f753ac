package planwalk.executor;

import static org.assertj.core.api.Assertions.assertThat;
import static planwalk.executor.Plans.row;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import planwalk.executor.error.SqlState;
import planwalk.executor.expression.Scalar;
import planwalk.executor.function.Function;
import planwalk.executor.plan.JoinKind;
import planwalk.executor.plan.JoinMethod;
import planwalk.executor.plan.JoinSpec;
import planwalk.executor.plan.PhysicalPlan;
import planwalk.executor.plan.RunOptions;
import planwalk.executor.plan.Side;
import planwalk.executor.runtime.Cancellation;
import planwalk.executor.table.Index;
import planwalk.executor.trace.Counters;
import planwalk.executor.type.Interval;
import planwalk.executor.type.Type;

/** Every algorithm, side, memory size and key type against a plain model of each kind. */
class JoinModelTest {
  private static final int CASES_PER_KIND = 250;
  private static final List<Type> KEY_TYPES =
      List.of(Type.BIGINT, Type.BIGINT, Type.TEXT, Type.DOUBLE, Type.decimal(38, 2), Type.INTERVAL);

  @ParameterizedTest
  @EnumSource(JoinKind.class)
  void agreesWithTheModel(JoinKind kind) {
    int spills = 0;
    for (int seed = 0; seed < CASES_PER_KIND; seed++) {
      Random random = new Random(seed * 31L + kind.name().hashCode());
      Case drawn = Case.draw(kind, random);
      PhysicalPlan plan = drawn.plan(random);
      RunOptions options =
          random.nextBoolean()
              ? Plans.classroom(random.nextInt(1, 5), random.nextInt(3, 8))
              : Plans.auto(random.nextInt(1, 9), random.nextBoolean() ? 1500 : 1 << 30, 3);
      String label = "seed " + seed + ": " + options;
      Outcome plain = Plans.run(plan, options);
      Outcome watched = Engine.record(plan, options, new Cancellation());
      List<List<Object>> expected = drawn.model();
      injectFault(plan, options, plain.counters(), random);
      if (expected == null) {
        assertThat(plain.error().orElseThrow().state()).isEqualTo(SqlState.CARDINALITY_VIOLATION);
        continue;
      }
      assertThat(sorted(Plans.rows(plain))).as(label).isEqualTo(sorted(expected));
      assertThat(sorted(Plans.rows(watched))).as(label).isEqualTo(sorted(expected));
      assertThat(plain.result().pages()).allMatch(page -> page.size() <= options.rowsPerPage());
      Counters counters = plain.counters();
      if (options.bufferPages().isPresent()) {
        assertThat(watched.counters()).as(label).isEqualTo(counters);
        assertThat(counters.peakPages()).isLessThanOrEqualTo(options.bufferPages().getAsInt());
      }
      spills += counters.pageWrites() > 0 ? 1 : 0;
    }
    assertThat(spills).isGreaterThan(CASES_PER_KIND / 20);
  }

  /** Fails one page read or write. The engine itself raises an alarm if a frame or file leaks. */
  private static void injectFault(
      PhysicalPlan plan, RunOptions options, Counters whole, Random random) {
    long pages = whole.pageReads() + whole.pageWrites();
    if (pages == 0 || options.bufferPages().isEmpty()) {
      return;
    }
    FailingMeters meters = new FailingMeters(random.nextLong(pages));
    Outcome outcome =
        Engine.execute(plan, options, new Cancellation(), random.nextBoolean(), meters);
    assertThat(outcome.error().orElseThrow().state()).isEqualTo(SqlState.IO_ERROR);
  }

  private static List<String> sorted(List<List<Object>> rows) {
    return rows.stream().map(Object::toString).sorted().toList();
  }

  /**
   * Rows are (key, second key, value). The residual is left value < right value. The test is that
   * too, or that the last two columns are equal.
   */
  private record Case(
      JoinKind kind,
      Type keyType,
      List<List<Object>> left,
      List<List<Object>> right,
      int keyCount,
      boolean nullSafe,
      boolean residual,
      boolean test,
      boolean testIsEquality,
      boolean nullAware) {

    static Case draw(JoinKind kind, Random random) {
      Type type = KEY_TYPES.get(random.nextInt(KEY_TYPES.size()));
      int keys = kind == JoinKind.SINGLE ? random.nextInt(20, 400) : random.nextInt(1, 30);
      List<List<Object>> left = rows(type, keys, random);
      List<List<Object>> right = rows(type, keys, random);
      if (kind == JoinKind.MARK && random.nextInt(3) == 0) {
        return new Case(kind, type, left, right, 1, false, false, false, false, true);
      }
      boolean test = kind == JoinKind.MARK && random.nextBoolean();
      boolean residual = random.nextInt(3) == 0;
      int keyCount = random.nextInt(6) == 0 ? 0 : random.nextInt(1, 3);
      return new Case(
          kind,
          type,
          left,
          right,
          keyCount,
          random.nextInt(4) == 0,
          residual,
          test,
          test && random.nextBoolean(),
          false);
    }

    private static List<List<Object>> rows(Type type, int keys, Random random) {
      double nulls = random.nextBoolean() ? 0 : 0.15;
      double hot = random.nextInt(4) == 0 ? 0.7 : 0;
      return Stream.generate(
              () ->
                  row(
                      random.nextDouble() < nulls
                          ? null
                          : key(type, random.nextDouble() < hot ? 0 : random.nextInt(-3, keys)),
                      random.nextDouble() < nulls ? null : random.nextLong(2),
                      random.nextDouble() < nulls ? null : random.nextLong(5)))
          .limit(random.nextInt(8) == 0 ? 0 : random.nextInt(60))
          .toList();
    }

    private static Object key(Type type, int key) {
      return switch (type.kind()) {
        case TEXT -> "ké".repeat(Math.abs(key) % 7) + key;
        case DOUBLE -> key / 4.0;
        case DECIMAL -> BigDecimal.valueOf(key).movePointRight(key % 5 == 0 ? 25 : 0).setScale(2);
        case INTERVAL -> new Interval(0, key, 7);
        default -> (long) key;
      };
    }

    PhysicalPlan plan(Random random) {
      List<Type> types = List.of(keyType, Type.BIGINT, Type.BIGINT);
      List<JoinSpec.Key> keys = new ArrayList<>();
      for (int i = 0; i < keyCount; i++) {
        Scalar column = new Scalar.Input(i, types.get(i));
        keys.add(new JoinSpec.Key(column, column, nullSafe));
      }
      Scalar less =
          Plans.predicate(
              Function.LESS, new Scalar.Input(2, Type.BIGINT), new Scalar.Input(5, Type.BIGINT));
      List<JoinSpec.Key> testKeys = new ArrayList<>();
      List<Scalar> equalities = new ArrayList<>();
      for (int i = 1; testIsEquality && i <= 2; i++) {
        Scalar column = new Scalar.Input(i, Type.BIGINT);
        testKeys.add(new JoinSpec.Key(column, column, false));
        equalities.add(
            Plans.predicate(Function.EQUAL, column, new Scalar.Input(i + 3, Type.BIGINT)));
      }
      Scalar marking =
          testIsEquality ? Plans.predicate(Function.AND, equalities.toArray(Scalar[]::new)) : less;
      if (testIsEquality && random.nextBoolean()) {
        testKeys.removeLast(); // as when it compares with a constant, or might fail
      }
      JoinSpec spec =
          new JoinSpec(
              kind, keys, residual ? less : null, test ? marking : null, nullAware, testKeys);
      PhysicalPlan l = input(types, left, random);
      PhysicalPlan r = input(types, right, random);
      if (!kind.tracks(Side.RIGHT) && !nullAware && random.nextInt(8) == 0) {
        return new PhysicalPlan.DependentJoin(
            Plans.header(Plans.joinTypes(l, r, kind)), l, r, spec, List.of(), null);
      }
      Side outer = random.nextBoolean() ? Side.LEFT : Side.RIGHT;
      List<Integer> searched = Plans.positions(random.nextInt(1, Math.max(1, keyCount) + 1));
      Index index =
          new Index(
              "i", Plans.positions(random.nextInt(searched.size(), 3)), false, OptionalInt.of(3));
      JoinMethod lookup = new JoinMethod.IndexNestedLoop(index, searched);
      if (keyCount > 0 && lookup.canServe(spec, outer) && random.nextInt(3) == 0) {
        return outer == Side.LEFT
            ? Plans.join(l, Plans.indexed(Plans.scan(types, right), index), spec, lookup, outer)
            : Plans.join(Plans.indexed(Plans.scan(types, left), index), r, spec, lookup, outer);
      }
      Set<Side> inOrder = EnumSet.noneOf(Side.class);
      if (keyCount > 0 && random.nextInt(4) == 0) {
        l = Plans.sorted(l, keyCount);
        inOrder.add(Side.LEFT);
      }
      if (keyCount > 0 && random.nextInt(4) == 0) {
        r = Plans.sorted(r, keyCount);
        inOrder.add(Side.RIGHT);
      }
      while (true) {
        JoinMethod method =
            switch (random.nextInt(8)) {
              case 0 -> new JoinMethod.NestedLoop();
              case 1 -> new JoinMethod.BlockNestedLoop();
              case 2, 3 -> new JoinMethod.SortMerge(inOrder, random.nextBoolean());
              default ->
                  new JoinMethod.Hash(
                      random.nextInt(3) == 0, random.nextInt(60), random.nextBoolean());
            };
        Side held = random.nextBoolean() ? Side.LEFT : Side.RIGHT;
        if (method.canServe(spec, held)) {
          return Plans.join(l, r, spec, method, held);
        }
      }
    }

    /** A table, or something that is not one and that starts with a short page. */
    private static PhysicalPlan input(List<Type> types, List<List<Object>> rows, Random random) {
      if (random.nextBoolean()) {
        return Plans.scan(types, rows);
      }
      List<List<Object>> padded = new ArrayList<>(rows);
      padded.addFirst(row(null, null, null));
      return new PhysicalPlan.Limit(
          Plans.header(types), Plans.scan(types, padded), null, Plans.number(1));
    }

    /** The rows, or null if a single join must fail. */
    List<List<Object>> model() {
      List<List<Object>> out = new ArrayList<>();
      List<Object> nulls = Collections.nCopies(3, null);
      for (List<Object> l : left) {
        List<List<Object>> matches = right.stream().filter(r -> matches(l, r)).toList();
        if (kind == JoinKind.SINGLE && matches.size() > 1) {
          return null;
        }
        switch (kind) {
          case SEMI, ANTI -> {
            if (matches.isEmpty() == (kind == JoinKind.ANTI)) {
              out.add(l);
            }
          }
          case MARK, EXISTENCE -> out.add(concat(l, Collections.singletonList(mark(l, matches))));
          default -> {
            matches.forEach(r -> out.add(concat(l, r)));
            if (matches.isEmpty() && kind != JoinKind.INNER && kind != JoinKind.RIGHT) {
              out.add(concat(l, nulls));
            }
          }
        }
      }
      if (kind == JoinKind.RIGHT || kind == JoinKind.FULL) {
        right.stream()
            .filter(r -> left.stream().noneMatch(l -> matches(l, r)))
            .forEach(r -> out.add(concat(nulls, r)));
      }
      return out;
    }

    private boolean matches(List<Object> l, List<Object> r) {
      for (int i = 0; i < keyCount; i++) {
        if (!Objects.equals(l.get(i), r.get(i)) || (l.get(i) == null && !nullSafe)) {
          return false;
        }
      }
      return !residual || Boolean.TRUE.equals(less(l, r));
    }

    private Boolean mark(List<Object> l, List<List<Object>> matches) {
      List<Boolean> truths = new ArrayList<>();
      if (nullAware) {
        Object key = l.getFirst();
        right.forEach(
            r -> truths.add((key == null || r.get(0) == null) ? null : key.equals(r.get(0))));
      } else {
        matches.forEach(r -> truths.add(test ? test(l, r) : Boolean.TRUE));
      }
      return truths.contains(true) ? Boolean.TRUE : truths.contains(null) ? null : Boolean.FALSE;
    }

    private Boolean test(List<Object> l, List<Object> r) {
      if (!testIsEquality) {
        return less(l, r);
      }
      Boolean all = true;
      for (int i = 1; i <= 2; i++) {
        if (l.get(i) == null || r.get(i) == null) {
          all = null;
        } else if (!l.get(i).equals(r.get(i))) {
          return false;
        }
      }
      return all;
    }

    private static Boolean less(List<Object> l, List<Object> r) {
      return (l.get(2) instanceof Long a && r.get(2) instanceof Long b) ? a < b : null;
    }

    private static List<Object> concat(List<Object> a, List<Object> b) {
      return Stream.concat(a.stream(), b.stream()).toList();
    }
  }
}
