package planwalk.executor;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import planwalk.executor.error.Span;
import planwalk.executor.expression.Scalar;
import planwalk.executor.function.Function;
import planwalk.executor.page.Page;
import planwalk.executor.page.Vector;
import planwalk.executor.plan.HashFunction;
import planwalk.executor.plan.JoinAlgorithm;
import planwalk.executor.plan.JoinKind;
import planwalk.executor.plan.JoinMethod;
import planwalk.executor.plan.JoinSpec;
import planwalk.executor.plan.PhysicalPlan;
import planwalk.executor.plan.RunOptions;
import planwalk.executor.plan.Side;
import planwalk.executor.plan.SortKey;
import planwalk.executor.runtime.Cancellation;
import planwalk.executor.table.Index;
import planwalk.executor.table.Table;
import planwalk.executor.type.Field;
import planwalk.executor.type.Type;

/** Builds physical plans by hand. */
final class Plans {
  private static final AtomicInteger IDS = new AtomicInteger();

  private Plans() {}

  static PhysicalPlan.Header header(List<Type> types) {
    return new PhysicalPlan.Header(IDS.incrementAndGet(), Span.NONE, fields(types));
  }

  static List<Field> fields(List<Type> types) {
    return IntStream.range(0, types.size())
        .mapToObj(i -> new Field("c" + i, types.get(i)))
        .toList();
  }

  static Page page(List<Type> types, List<List<Object>> rows) {
    return Page.of(
        rows.size(),
        IntStream.range(0, types.size())
            .mapToObj(i -> Vector.of(types.get(i), rows.stream().map(row -> row.get(i)).toArray()))
            .toList());
  }

  static PhysicalPlan scan(List<Type> types, List<List<Object>> rows) {
    Table table = Table.empty("t", fields(types)).append(page(types, rows));
    return new PhysicalPlan.Scan(header(types), table, positions(types.size()));
  }

  /** A one-column table of integers. */
  static PhysicalPlan scan(IntStream keys) {
    return scan(List.of(Type.BIGINT), keys.mapToObj(key -> row((long) key)).toList());
  }

  /** The same scan, of a table that has this index. */
  static PhysicalPlan indexed(PhysicalPlan scan, Index index) {
    Table table = ((PhysicalPlan.Scan) scan).table();
    return new PhysicalPlan.Scan(
        scan.header(), table.with(table.definition().with(index)), positions(scan.fields().size()));
  }

  static PhysicalPlan series(long count) {
    return new PhysicalPlan.Series(
        header(List.of(Type.BIGINT)), number(1), number(count), number(1));
  }

  static PhysicalPlan join(
      PhysicalPlan left, PhysicalPlan right, JoinSpec spec, JoinMethod method, Side held) {
    List<Type> types = joinTypes(left, right, spec.kind());
    return new PhysicalPlan.Join(
        header(types), left, right, spec, method, held, positions(types.size()));
  }

  static JoinMethod method(JoinAlgorithm algorithm, long buildRows) {
    return switch (algorithm) {
      case NESTED_LOOP -> new JoinMethod.NestedLoop();
      case BLOCK_NESTED_LOOP, INDEX_NESTED_LOOP -> new JoinMethod.BlockNestedLoop();
      case SORT_MERGE -> new JoinMethod.SortMerge(Set.of(), true);
      case HASH -> new JoinMethod.Hash(false, buildRows, false);
      case GRACE_HASH -> new JoinMethod.Hash(true, buildRows, false);
    };
  }

  static PhysicalPlan sorted(PhysicalPlan input, int keyColumns) {
    List<SortKey> keys =
        positions(keyColumns).stream()
            .map(i -> new SortKey(new Scalar.Input(i, input.types().get(i)), false, false))
            .toList();
    return new PhysicalPlan.Sort(header(input.types()), input, keys);
  }

  static List<Type> joinTypes(PhysicalPlan left, PhysicalPlan right, JoinKind kind) {
    List<Type> types = new ArrayList<>(left.types());
    types.addAll(kind.emitsPairs() ? right.types() : List.of());
    types.addAll(kind.marks() ? List.of(Type.BOOLEAN) : List.of());
    return types;
  }

  /** A join on each side's first column, which is a BIGINT. */
  static JoinSpec onFirstColumn(JoinKind kind) {
    Scalar key = new Scalar.Input(0, Type.BIGINT);
    return new JoinSpec(kind, List.of(new JoinSpec.Key(key, key, false)), null, null, false);
  }

  static Scalar number(long value) {
    return new Scalar.Constant(value, Type.BIGINT);
  }

  static Scalar predicate(Function function, Scalar... arguments) {
    return new Scalar.Call(function, List.of(arguments), Type.BOOLEAN, Span.NONE);
  }

  static List<Integer> positions(int count) {
    return IntStream.range(0, count).boxed().toList();
  }

  static List<Object> row(Object... values) {
    return Arrays.asList(values);
  }

  static RunOptions classroom(int rowsPerPage, int frames) {
    return new RunOptions(
        rowsPerPage,
        OptionalInt.of(frames),
        1L << 30,
        1L << 30,
        1,
        false,
        HashFunction.MODULO,
        Optional.empty());
  }

  static RunOptions auto(int rowsPerPage, long memoryLimit, int threads) {
    return new RunOptions(
        rowsPerPage,
        OptionalInt.empty(),
        memoryLimit,
        1L << 30,
        threads,
        true,
        HashFunction.MIX,
        Optional.empty());
  }

  static Outcome run(PhysicalPlan plan, RunOptions options) {
    return Engine.run(plan, options, new Cancellation());
  }

  static List<List<Object>> rows(Outcome outcome) {
    Result result = outcome.orThrow().result();
    return IntStream.range(0, result.rowCount()).mapToObj(result::row).toList();
  }
}
