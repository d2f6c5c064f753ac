package planwalk.executor.shortcut;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.LongAdder;

/** Adds up a run's savings, from any thread. */
public final class Savings {
  private record Key(int node, Shortcut shortcut, int cause) {}

  private record Totals(LongAdder done, LongAdder without) {}

  private final Map<Key, Totals> totals = new ConcurrentHashMap<>();

  public void add(int node, Shortcut shortcut, int cause, long done, long without) {
    Totals sums =
        totals.computeIfAbsent(
            new Key(node, shortcut, cause), _ -> new Totals(new LongAdder(), new LongAdder()));
    sums.done.add(done);
    sums.without.add(without);
  }

  /** The shortcuts that saved something, by node. */
  public List<Saving> read() {
    return totals.entrySet().stream()
        .map(it -> saving(it.getKey(), it.getValue()))
        .filter(it -> it.done() < it.without())
        .sorted(
            Comparator.comparingInt(Saving::node)
                .thenComparing(Saving::without, Comparator.reverseOrder())
                .thenComparing(Saving::shortcut)
                .thenComparingInt(Saving::cause))
        .toList();
  }

  private static Saving saving(Key key, Totals sums) {
    return new Saving(key.node, key.shortcut, key.cause, sums.done.sum(), sums.without.sum());
  }
}
