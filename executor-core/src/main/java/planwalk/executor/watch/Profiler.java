package planwalk.executor.watch;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import planwalk.executor.trace.Profile;
import planwalk.executor.trace.Task;

/** Gathers a run's {@link Profile}. One stopwatch is passed from node to node with the pages. */
public final class Profiler {
  /** The account for time that is no operator's, such as that spent on watching. */
  static final int NOBODY = 0;

  private static final int MOST_MARKS = 256;
  private static final int TABLES_LOOKED_AT = 128;

  private record Mark(long tick, long pageReads, long pageWrites, long[] nanos) {}

  private record Owner(Task task, int node) {}

  /** The lengths of the chains that some of a table's rows are in, and how many rows it has. */
  public record ChainSample(int[] lengths, long rows) {}

  private final Meters meters;
  private final Map<Integer, Integer> accounts = new LinkedHashMap<>();
  private final List<Mark> marks = new ArrayList<>();
  private final Map<Owner, SplitNotes> splits = new LinkedHashMap<>();
  private final Map<Integer, ChainNotes> chains = new LinkedHashMap<>();
  private long[] nanos = new long[1];
  private int running = NOBODY;
  private long since = System.nanoTime();
  private long stride = 1;

  Profiler(Meters meters) {
    this.meters = meters;
  }

  int accountOf(int node) {
    return accounts.computeIfAbsent(
        node,
        _ -> {
          nanos = Arrays.copyOf(nanos, nanos.length + 1);
          return nanos.length - 1;
        });
  }

  /** Charges the time from now on to an account, and returns the one that was running. */
  int charge(int account) {
    int before = running;
    long now = System.nanoTime();
    nanos[before] += now - since;
    since = now;
    running = account;
    return before;
  }

  /** When the marks fill up, every other one goes, and they are made half as often. */
  void reached(long tick) {
    if (tick % stride != 0) {
      return;
    }
    mark(tick);
    if (marks.size() > MOST_MARKS) {
      stride *= 2;
      marks.removeIf(mark -> mark.tick % stride != 0);
    }
  }

  private void mark(long tick) {
    charge(running);
    marks.add(new Mark(tick, meters.pageReads(), meters.pageWrites(), nanos.clone()));
  }

  void split(Task task, int node, int count, IntFunction<Profile.Partition> partition) {
    splits.computeIfAbsent(new Owner(task, node), _ -> new SplitNotes(count, partition)).times++;
  }

  void pairBegan(Task task, int node, int partition, long tick) {
    SplitNotes split = splits.get(new Owner(task, node));
    if (split != null && split.times == 1 && partition < split.partitions.size()) {
      split.ticks.put(partition, tick);
    }
  }

  void chained(int node, Supplier<ChainSample> sample) {
    ChainNotes notes = chains.computeIfAbsent(node, _ -> new ChainNotes());
    if (notes.tablesBuilt++ < TABLES_LOOKED_AT) {
      int before = charge(NOBODY);
      notes.add(sample.get());
      charge(before);
    }
  }

  Profile finish(long ticks) {
    mark(ticks);
    List<Profile.Split> allSplits = new ArrayList<>();
    splits.forEach((owner, notes) -> allSplits.add(notes.describe(owner)));
    List<Profile.Chains> allChains = new ArrayList<>();
    chains.forEach((node, notes) -> allChains.add(notes.describe(node)));
    return new Profile(
        List.copyOf(accounts.keySet()),
        marks.stream().map(this::describe).toList(),
        List.copyOf(allSplits),
        List.copyOf(allChains));
  }

  private Profile.Mark describe(Mark mark) {
    long[] all = Arrays.copyOf(mark.nanos, nanos.length);
    List<Long> byNode = Arrays.stream(all, NOBODY + 1, all.length).boxed().toList();
    return new Profile.Mark(mark.tick, mark.pageReads, mark.pageWrites, byNode);
  }

  private static final class SplitNotes {
    final int count;
    final List<Profile.Partition> partitions;
    final Map<Integer, Long> ticks = new HashMap<>();
    long times;

    SplitNotes(int count, IntFunction<Profile.Partition> partition) {
      this.count = count;
      this.partitions =
          IntStream.range(0, Math.min(count, Profile.Split.MOST_LISTED))
              .mapToObj(partition)
              .toList();
    }

    Profile.Split describe(Owner owner) {
      List<Profile.Partition> dated = new ArrayList<>();
      for (Profile.Partition each : partitions) {
        long tick = ticks.getOrDefault(dated.size(), -1L);
        dated.add(new Profile.Partition(each.buildPages(), each.probePages(), each.kept(), tick));
      }
      return new Profile.Split(owner.task, owner.node, List.copyOf(dated), count);
    }
  }

  private static final class ChainNotes {
    final long[] rowsByLength = new long[Integer.SIZE];
    int longest;
    long rows;
    long tablesBuilt;

    static int band(int length) {
      return Integer.SIZE - Integer.numberOfLeadingZeros(length - 1);
    }

    void add(ChainSample sample) {
      rows += sample.rows;
      for (int length : sample.lengths) {
        rowsByLength[band(length)]++;
        longest = Math.max(longest, length);
      }
    }

    Profile.Chains describe(int node) {
      int bands = longest == 0 ? 0 : band(longest) + 1;
      return new Profile.Chains(
          node,
          Arrays.stream(rowsByLength, 0, bands).boxed().toList(),
          longest,
          rows,
          Math.min(tablesBuilt, TABLES_LOOKED_AT),
          tablesBuilt);
    }
  }
}
