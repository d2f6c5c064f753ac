package planwalk.planner.lineage;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import planwalk.executor.Result;
import planwalk.executor.runtime.Cancellation;
import planwalk.planner.inspect.RowKeys;
import planwalk.planner.logical.Expr;
import planwalk.planner.logical.Exprs;
import planwalk.planner.logical.Plan;

/** Matches the rows of a rerun with those of the result on show. */
final class ResultRows {
  private static final int ROWS_BETWEEN_CHECKS = 4096;

  private final Result shown;
  private final Reruns reruns;
  private final Cancellation cancellation;

  /**
   * @param firsts for each row sought, the first position that has its values; ascending
   * @param total how many positions have the values of any of them
   */
  record Found(List<Integer> firsts, int total) {}

  /** A row is the one at this index, from 0, among so many equal rows. */
  record Rank(int index, int among) {}

  ResultRows(Result shown, Reruns reruns, Cancellation cancellation) {
    this.shown = shown;
    this.reruns = reruns;
    this.cancellation = cancellation;
  }

  Found find(List<List<@Nullable Object>> rows) {
    Set<String> sought = rows.stream().map(RowKeys::of).collect(Collectors.toSet());
    Map<String, Integer> firsts = new HashMap<>();
    // Floats are rounded only if they must be, as that may confuse rows that differ.
    Set<List<@Nullable Object>> exact = new HashSet<>(rows);
    int[] found = positions(shown, exact::contains);
    if (found.length == 0) {
      found = positions(shown, row -> sought.contains(RowKeys.of(row)));
    }
    for (int position : found) {
      if (firsts.size() < sought.size()) {
        firsts.putIfAbsent(RowKeys.of(shown, position), position);
      }
    }
    if (firsts.isEmpty()) {
      throw Untraceable.ofDisagreement();
    }
    return new Found(firsts.values().stream().sorted().toList(), found.length);
  }

  Rank rank(int position) {
    int[] equal = positions(shown, shown.row(position)::equals);
    return new Rank(Arrays.binarySearch(equal, position), equal.length);
  }

  /** The row of the numbered plan that stands for this one of the result. */
  RowSet numbered(int position, Rank rank) {
    RowSet row = withValues(shown.row(position), rank);
    if (row.isEmpty() && reruns.hasPinned()) {
      // The last digits of a sum of floats depend on the order in which it was added up.
      Result again = reruns.result();
      String key = RowKeys.of(shown, position);
      int[] alike = positions(again, it -> RowKeys.of(it).equals(key));
      if (alike.length == 1) {
        row = withValues(again.row(alike[0]), rank);
      }
    }
    if (row.isEmpty()) {
      throw Untraceable.ofDisagreement();
    }
    return row;
  }

  private RowSet withValues(List<@Nullable Object> values, Rank rank) {
    List<Expr> tests = new ArrayList<>();
    reruns.resultColumns().forEach(it -> tests.add(Derive.has(it, values.get(tests.size()))));
    Derive derive = reruns.derive();
    Plan equal = derive.filter(reruns.all(reruns.numbered().root()), Exprs.and(tests));
    return reruns.rows(derive.limit(equal, 1, rank.index));
  }

  private int[] positions(Result result, Predicate<List<@Nullable Object>> sought) {
    IntStream.Builder found = IntStream.builder();
    for (int row = 0; row < result.rowCount(); row++) {
      if (row % ROWS_BETWEEN_CHECKS == 0) {
        cancellation.check();
      }
      if (sought.test(result.row(row))) {
        found.add(row);
      }
    }
    return found.build().toArray();
  }
}
