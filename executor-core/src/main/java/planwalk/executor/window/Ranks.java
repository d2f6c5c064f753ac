package planwalk.executor.window;

import planwalk.executor.error.SqlException;
import planwalk.executor.error.SqlState;
import planwalk.executor.expression.Evaluator;
import planwalk.executor.page.DoubleVector;
import planwalk.executor.page.LongVector;
import planwalk.executor.page.Vector;
import planwalk.executor.page.VectorBuilder;
import planwalk.executor.plan.WindowCall;
import planwalk.executor.runtime.Execution;
import planwalk.executor.type.Type;

/** The functions that need only a row's place in its partition. */
final class Ranks {
  private Ranks() {}

  static Vector rowNumber(Current current) {
    long[] starts = current.partitions().starts();
    long[] numbers = new long[current.size()];
    for (int row = 0; row < numbers.length; row++) {
      numbers[row] = current.first() + row - starts[row] + 1;
    }
    return new LongVector(Type.BIGINT, numbers, null);
  }

  /** The row number of the first peer. */
  static Vector rank(Current current) {
    long[] ranks = new long[current.size()];
    for (int row = 0; row < ranks.length; row++) {
      ranks[row] = rowsBefore(current, row) + 1;
    }
    return new LongVector(Type.BIGINT, ranks, null);
  }

  /** The share of the other rows that come before the peers. */
  static Vector percentRank(Current current) {
    double[] shares = new double[current.size()];
    for (int row = 0; row < shares.length; row++) {
      shares[row] = (double) rowsBefore(current, row) / Math.max(1, size(current, row) - 1);
    }
    return new DoubleVector(Type.DOUBLE, shares, null);
  }

  /** The share of the rows that come no later than the peers. */
  static Vector cumulativeShare(Current current) {
    long[] starts = current.partitions().starts();
    long[] peerEnds = current.peers().ends();
    double[] shares = new double[current.size()];
    for (int row = 0; row < shares.length; row++) {
      shares[row] = (double) (peerEnds[row] - starts[row]) / size(current, row);
    }
    return new DoubleVector(Type.DOUBLE, shares, null);
  }

  private static long rowsBefore(Current current, int row) {
    return current.peers().starts()[row] - current.partitions().starts()[row];
  }

  private static long size(Current current, int row) {
    return current.partitions().ends()[row] - current.partitions().starts()[row];
  }

  /** {@code dense_rank} counts the groups of peers so far. */
  static final class Dense implements WindowColumn {
    private long rank;

    @Override
    public Vector valuesFor(Current current) {
      long[] ranks = new long[current.size()];
      for (int row = 0; row < ranks.length; row++) {
        if (current.partitions().starts()[row] == current.first() + row) {
          rank = 1;
        } else if (current.peers().starts()[row] == current.first() + row) {
          rank++;
        }
        ranks[row] = rank;
      }
      return new LongVector(Type.BIGINT, ranks, null);
    }
  }

  /** {@code ntile} cuts a partition into tiles whose sizes differ by at most one, larger first. */
  static final class Tiles implements WindowColumn {
    private final WindowCall call;
    private final Evaluator argument;

    /** How many tiles this partition has, or 0 until a row says. */
    private long tiles;

    /** As in PostgreSQL, tiles start at the first row whose argument is not NULL. */
    private long start;

    Tiles(WindowCall call, Execution execution) {
      this.call = call;
      this.argument = execution.evaluator(call.arguments().getFirst());
    }

    @Override
    public Vector valuesFor(Current current) {
      LongVector counts = (LongVector) argument.evaluate(current.page());
      VectorBuilder values = new VectorBuilder(call.type(), current.size());
      for (int row = 0; row < current.size(); row++) {
        long position = current.first() + row;
        if (current.partitions().starts()[row] == position) {
          tiles = 0;
        }
        if (tiles == 0 && !counts.isNull(row)) {
          tiles = positive(counts.values()[row], call, SqlState.INVALID_ARGUMENT_FOR_NTILE);
          start = position;
        }
        if (tiles == 0) {
          values.appendNull();
        } else {
          values.appendLong(tileOf(position - start, size(current, row)) + 1);
        }
      }
      return values.build();
    }

    private long tileOf(long index, long rows) {
      long smallSize = rows / tiles;
      long largeTiles = rows % tiles;
      return index < largeTiles * (smallSize + 1)
          ? index / (smallSize + 1)
          : (index - largeTiles) / smallSize;
    }
  }

  /** Checks the count that ntile or nth_value is given. */
  static long positive(long count, WindowCall call, SqlState state) {
    if (count <= 0) {
      String message = "argument of " + call.function().sqlName() + " must be greater than zero";
      throw new SqlException(state, message).at(call.span());
    }
    return count;
  }
}
