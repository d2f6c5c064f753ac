package planwalk.executor.aggregate;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import planwalk.executor.order.OrderCodes;
import planwalk.executor.page.Page;
import planwalk.executor.page.Positions;
import planwalk.executor.page.TextVector;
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
    int[] leaders = new int[groups.length];
    int count = 0;
    for (int row = 0; row < groups.length; row++) {
      if (!values.isNull(row) && beats(values, row, groups[row])) {
        bestVectors[groups[row]] = values;
        bestRows[groups[row]] = row;
        leaders[count++] = row;
      }
    }
    // The winners are copied out, or each of them would keep this whole page alive.
    int kept = 0;
    for (int i = 0; i < count; i++) {
      leaders[kept] = leaders[i];
      kept += bestRows[groups[leaders[i]]] == leaders[i] ? 1 : 0;
    }
    if (kept == 0) {
      return;
    }
    int[] winners = Positions.trim(leaders, kept);
    Vector copied = Page.of(values).select(winners).compact().column(0);
    for (int i = 0; i < winners.length; i++) {
      bestVectors[groups[winners[i]]] = copied;
      bestRows[groups[winners[i]]] = i;
    }
  }

  /** With one group, the page's best string is found first, in a loop that knows its type. */
  @Override
  public void add(Clusters clusters, Page arguments) {
    if (clusters.groupCount() > 1
        || !(arguments.column(0) instanceof TextVector text)
        || text.size() == 0) {
      add(clusters.groupOfRow(), arguments);
      return;
    }
    int best = OrderCodes.extreme(text, direction);
    add(new int[1], arguments.select(new int[] {best}));
  }

  private boolean beats(Vector values, int row, int group) {
    Vector best = bestVectors[group];
    if (values instanceof TextVector a && best instanceof TextVector b) {
      int order = OrderCodes.compare(a.heap(), a.ids()[row], b.heap(), b.ids()[bestRows[group]]);
      return direction * order > 0;
    }
    return best == null || direction * Vectors.compare(values, row, best, bestRows[group]) > 0;
  }

  @Override
  public Page states(int from, int count) {
    return Page.of(finish(from, count));
  }

  @Override
  public void merge(int[] groups, Page states) {
    add(groups, states);
  }

  @Override
  public Vector finish(int from, int count) {
    VectorBuilder results = new VectorBuilder(type, count);
    for (int group = from; group < from + count; group++) {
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
