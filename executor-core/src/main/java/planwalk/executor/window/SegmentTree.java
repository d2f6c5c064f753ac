package planwalk.executor.window;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import planwalk.executor.aggregate.Accumulator;
import planwalk.executor.page.Page;
import planwalk.executor.page.Positions;
import planwalk.executor.plan.AggregateCall;

/**
 * An aggregate's states for some leaves, for each pair of them, for each pair of pairs, and so on.
 * Any range of leaves is covered by at most two states of each level. Nothing is ever subtracted,
 * so it serves min and max as well as sum. See Leis and others, <i>Efficient Processing of Window
 * Functions in Analytical SQL Queries</i>.
 */
final class SegmentTree {
  private final List<Page> levels = new ArrayList<>();

  SegmentTree(AggregateCall call, Page leaves) {
    levels.add(leaves);
    for (int count = leaves.size() / 2; count > 0; count /= 2) {
      int[] parents = new int[2 * count];
      Arrays.setAll(parents, child -> child / 2);
      Accumulator level = Accumulator.of(call);
      level.resize(count);
      level.merge(parents, levels.getLast().slice(0, parents.length));
      levels.add(level.states(0, count));
    }
  }

  long bytes() {
    return levels.stream().mapToLong(Page::bytes).sum();
  }

  /**
   * Adds a range of leaves to each of some groups, left to right. The ranges climb the tree
   * together, and the arrays of their ends are used up.
   */
  void addRanges(Accumulator into, int[] groups, int[] from, int[] to) {
    Deque<Picks> rightEnds = new ArrayDeque<>();
    boolean climbing = true;
    for (int height = 0; climbing; height++) {
      Picks left = new Picks(levels.get(height), groups.length);
      Picks right = new Picks(levels.get(height), groups.length);
      climbing = false;
      for (int i = 0; i < groups.length; i++) {
        if (from[i] < to[i] && from[i] % 2 == 1) {
          left.add(groups[i], from[i]++);
        }
        if (from[i] < to[i] && to[i] % 2 == 1) {
          right.add(groups[i], --to[i]);
        }
        from[i] /= 2;
        to[i] /= 2;
        climbing |= from[i] < to[i];
      }
      left.mergeInto(into);
      rightEnds.push(right);
    }
    rightEnds.forEach(picks -> picks.mergeInto(into));
  }

  /** States of one level, and the group that each is for. */
  private static final class Picks {
    private final Page level;
    private final int[] groups;
    private final int[] states;
    private int count;

    Picks(Page level, int most) {
      this.level = level;
      this.groups = new int[most];
      this.states = new int[most];
    }

    void add(int group, int state) {
      groups[count] = group;
      states[count++] = state;
    }

    void mergeInto(Accumulator into) {
      into.merge(Positions.trim(groups, count), level.select(Positions.trim(states, count)));
    }
  }
}
