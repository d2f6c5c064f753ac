package planwalk.packaging.bench;

import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import planwalk.packaging.bench.Workload.Query;

/** Joins of 64 TPC-H tables, in each shape that is hard to order. They are planned, never run. */
final class WideJoins {
  private static final int TABLES = 64;
  private static final List<String> KINDS = List.of("", "LEFT", "", "FULL", "LEFT", "RIGHT");

  private WideJoins() {}

  static List<Query> all() {
    IntFunction<String> chain = i -> "t%d.o_custkey = t%d.o_orderkey".formatted(i - 1, i);
    IntFunction<String> star = i -> "t0.o_orderkey + %d = t%1$d.o_orderkey".formatted(i);
    IntFunction<String> oneKey = i -> "t%d.o_orderkey = t%d.o_orderkey".formatted(i - 1, i);
    IntFunction<String> clique =
        i ->
            IntStream.range(0, i)
                .mapToObj(j -> "t%d.o_custkey + %d = t%2$d.o_orderkey".formatted(j, i))
                .collect(Collectors.joining(" AND "));
    return List.of(
        query("chain", _ -> "", chain),
        query("star", _ -> "", star),
        query("one key", _ -> "", oneKey),
        query("clique", _ -> "", clique),
        query("outer chain", i -> KINDS.get(i % KINDS.size()), chain),
        query("outer star", i -> i % 2 == 0 ? "" : "LEFT", star),
        query("outer clique", i -> i < TABLES / 2 ? "" : "LEFT", clique));
  }

  private static Query query(String shape, IntFunction<String> kind, IntFunction<String> on) {
    return new Query(
        shape + " of " + TABLES,
        "SELECT count(*) FROM orders t0"
            + IntStream.range(1, TABLES)
                .mapToObj(i -> " %s JOIN orders t%d ON %s".formatted(kind.apply(i), i, on.apply(i)))
                .collect(Collectors.joining()));
  }
}
