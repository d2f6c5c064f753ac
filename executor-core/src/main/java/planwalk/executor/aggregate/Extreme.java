package planwalk.executor.aggregate;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import planwalk.executor.page.Page;
import planwalk.executor.page.Vector;
import planwalk.executor.page.VectorBuilder;
import planwalk.executor.page.Vectors;
import planwalk.executor.type.Type;

/** {@code min} and {@code max} of any type. A group points at its best row, so nothing is boxed. */
final class Extreme implements Accumulator {
  private final Type type;
  private final int direction;
  private @Nullable Vector[] bestVectors = {};
  private int[] bestRows = {};

  /** The direction is 1 for the greatest value and -1 for the least. */
  Extreme(Type type, int direction) {
    this.type = type;
    this.direction = direction;
  }

  @Override
  public void resize(int capacity) {
    bestVectors = Arrays.copyOf(bestVectors, capacity);
    bestRows = Arrays.copyOf(bestRows, capacity);
  }

  @Override
  public void add(int[] groups, Page arguments) {
    Vector values = arguments.column(0);
    for (int row = 0; row < groups.length; row++) {
      offer(groups[row], values, row);
    }
  }

  @Override
  public void merge(Accumulator other, int[] groups) {
    Extreme theirs = (Extreme) other;
    for (int i = 0; i < groups.length; i++) {
      Vector best = theirs.bestVectors[i];
      if (best != null) {
        offer(groups[i], best, theirs.bestRows[i]);
      }
    }
  }

  private void offer(int group, Vector values, int row) {
    Vector best = bestVectors[group];
    if (best == null || direction * Vectors.compare(values, row, best, bestRows[group]) > 0) {
      bestVectors[group] = values;
      bestRows[group] = row;
    }
  }

  @Override
  public Vector finish(int count) {
    VectorBuilder results = new VectorBuilder(type, count);
    for (int group = 0; group < count; group++) {
      Vector best = bestVectors[group];
      if (best == null) {
        results.appendNull();
      } else {
        results.appendFrom(best, bestRows[group]);
      }
    }
    return results.build();
  }
}
