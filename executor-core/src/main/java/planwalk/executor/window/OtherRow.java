package planwalk.executor.window;

import static planwalk.executor.window.SortedRows.NONE;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import planwalk.executor.error.SqlState;
import planwalk.executor.expression.Evaluator;
import planwalk.executor.page.LongVector;
import planwalk.executor.page.Vector;
import planwalk.executor.page.Vectors;
import planwalk.executor.plan.WindowCall;
import planwalk.executor.runtime.Execution;
import planwalk.executor.type.Type;

/**
 * The functions that give their first argument as some other row has it. A second argument counts
 * rows, and a third stands in where there is no such row.
 */
final class OtherRow {
  private final WindowCall call;
  private final SortedRows rows;
  private final List<Evaluator> arguments;

  OtherRow(WindowCall call, SortedRows rows, Execution execution) {
    this.call = call;
    this.rows = rows;
    this.arguments = call.arguments().stream().map(execution::evaluator).toList();
  }

  /** {@code lead} for the direction 1, and {@code lag} for -1. */
  WindowColumn shifted(int direction) {
    return current -> {
      LongVector counts = counts(current);
      long[] starts = current.partitions().starts();
      long[] positions = new long[current.size()];
      for (int row = 0; row < positions.length; row++) {
        long shift = direction * counts.values()[row];
        long position = current.first() + row + shift;
        boolean exists =
            !counts.isNull(row)
                && (shift <= 0
                    ? position >= starts[row]
                    : position < current.partitions().ends()[row]);
        positions[row] = exists ? position : NONE;
      }
      int[] standIns =
          IntStream.range(0, arguments.size() > 2 ? positions.length : 0)
              .filter(row -> positions[row] == NONE && !counts.isNull(row))
              .toArray();
      Gathered values = fetch(positions);
      values.add(standIns, arguments.getLast().evaluate(current.page().select(standIns)));
      return values.build();
    };
  }

  WindowColumn nthOf(FrameFinder finder) {
    return current -> {
      LongVector counts = counts(current);
      FrameFinder.Ranges frames = finder.find(current);
      long[] positions = new long[current.size()];
      Arrays.fill(positions, NONE);
      for (int row = 0; row < positions.length; row++) {
        if (!counts.isNull(row)) {
          long n =
              Ranks.positive(counts.values()[row], call, SqlState.INVALID_ARGUMENT_FOR_NTH_VALUE);
          positions[row] = n <= frames.size(row) ? frames.from()[row] + n - 1 : NONE;
        }
      }
      return fetch(positions).build();
    };
  }

  WindowColumn lastOf(FrameFinder finder) {
    return current -> {
      FrameFinder.Ranges frames = finder.find(current);
      long[] positions = new long[current.size()];
      for (int row = 0; row < positions.length; row++) {
        positions[row] = frames.size(row) > 0 ? frames.to()[row] - 1 : NONE;
      }
      return fetch(positions).build();
    };
  }

  private LongVector counts(Current current) {
    return (LongVector)
        (arguments.size() > 1
            ? arguments.get(1).evaluate(current.page())
            : Vector.constant(Type.INTEGER, 1L, current.size()));
  }

  private Gathered fetch(long[] positions) {
    Gathered values = new Gathered(call.type(), positions.length);
    rows.byPage(
        positions,
        (page, places) -> {
          int[] wanted = new int[places.length];
          for (int i = 0; i < wanted.length; i++) {
            wanted[i] = (int) (positions[places[i]] - rows.firstRowOf(page));
          }
          values.add(places, arguments.getFirst().evaluate(rows.page(page).select(wanted)));
        });
    return values;
  }

  /** A column that arrives in parts, in any order. A row that no part fills is NULL. */
  private static final class Gathered {
    private final Type type;
    private final List<Vector> parts = new ArrayList<>();
    private final int[] sources;
    private int count = 1;

    Gathered(Type type, int size) {
      this.type = type;
      this.sources = new int[size];
      parts.add(Vector.constant(type, null, 1));
    }

    void add(int[] places, Vector values) {
      if (places.length > 0) {
        parts.add(values);
      }
      for (int place : places) {
        sources[place] = count++;
      }
    }

    Vector build() {
      return Vectors.concat(type, parts).gather(sources);
    }
  }
}
