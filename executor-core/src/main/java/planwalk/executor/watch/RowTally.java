package planwalk.executor.watch;

import java.util.AbstractMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.LongAdder;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The rows that each node has produced. Every kept event has a reading of all the counts, so a
 * reading shares with the one before each block of counts that has not moved.
 */
final class RowTally {
  private static final int BLOCK = 32;

  private final Map<Integer, Integer> places = new ConcurrentHashMap<>();
  private final Map<Integer, LongAdder> byNode = new ConcurrentHashMap<>();
  private final List<LongAdder> byPlace = new ArrayList<>();
  private long[][] lastRead = {};

  LongAdder of(int node) {
    return byNode.computeIfAbsent(node, this::enter);
  }

  /** A node with a negative id is plumbing, and is left out of the readings. */
  private synchronized LongAdder enter(int node) {
    LongAdder counter = new LongAdder();
    if (node >= 0) {
      places.put(node, byPlace.size());
      byPlace.add(counter);
    }
    return counter;
  }

  synchronized Map<Integer, Long> read() {
    long[][] blocks = Arrays.copyOf(lastRead, Math.ceilDiv(byPlace.size(), BLOCK));
    long[] now = new long[BLOCK];
    for (int block = 0; block < blocks.length; block++) {
      for (int i = 0, place = block * BLOCK; i < BLOCK; i++, place++) {
        now[i] = place < byPlace.size() ? byPlace.get(place).sum() : 0;
      }
      if (!Arrays.equals(blocks[block], now)) {
        blocks[block] = now.clone();
      }
    }
    lastRead = blocks;
    return new Reading(places, byPlace.size(), blocks);
  }

  /** The counts of the nodes that had been entered by then. */
  private static final class Reading extends AbstractMap<Integer, Long> {
    private final Map<Integer, Integer> places;
    private final int entered;
    private final long[][] blocks;

    Reading(Map<Integer, Integer> places, int entered, long[][] blocks) {
      this.places = places;
      this.entered = entered;
      this.blocks = blocks;
    }

    @Override
    public @Nullable Long get(Object node) {
      int place = places.getOrDefault(node, entered);
      return place < entered ? countAt(place) : null;
    }

    @Override
    public boolean containsKey(Object node) {
      return get(node) != null;
    }

    @Override
    public Set<Entry<Integer, Long>> entrySet() {
      return places.entrySet().stream()
          .filter(node -> node.getValue() < entered)
          .map(node -> Map.entry(node.getKey(), countAt(node.getValue())))
          .collect(Collectors.toUnmodifiableSet());
    }

    private long countAt(int place) {
      return blocks[place / BLOCK][place % BLOCK];
    }
  }
}
