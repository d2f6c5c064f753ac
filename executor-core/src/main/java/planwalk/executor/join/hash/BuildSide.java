package planwalk.executor.join.hash;

import static planwalk.executor.plan.RunOptions.INPUT_AND_OUTPUT_FRAMES;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import planwalk.executor.join.Block;
import planwalk.executor.join.BuildFacts;
import planwalk.executor.join.CandidateFinder;
import planwalk.executor.join.JoinSteps;
import planwalk.executor.join.KeyedRows;
import planwalk.executor.join.range.SortedSearch;
import planwalk.executor.page.Page;
import planwalk.executor.page.Positions;
import planwalk.executor.plan.HashInput;
import planwalk.executor.plan.HybridSplit;
import planwalk.executor.plan.JoinMethod;
import planwalk.executor.plan.RunOptions;
import planwalk.executor.plan.Side;
import planwalk.executor.runtime.Frames;
import planwalk.executor.runtime.Operator;
import planwalk.executor.spill.Spread;
import planwalk.executor.type.Type;

/** The build rows of a hash join as they arrive: in frames while they fit, then in partitions. */
final class BuildSide implements AutoCloseable {
  /**
   * A byte budget has no exact rule, so partitions are planned this much smaller than would fit.
   */
  private static final int SAFETY_FACTOR = 2;

  private final JoinSteps join;
  private final JoinMethod.Hash method;
  private final Spread spread;
  private final long expectedRows;
  private final boolean isWholeInput;
  private BuildFacts facts;
  private Frames frames;
  private volatile @Nullable KeysSeen keysSeen;
  private @Nullable Partitions partitions;
  private boolean keepsFirst;

  /** The facts are about the whole build side, so a partition is given them. */
  BuildSide(
      JoinSteps join,
      JoinMethod.Hash method,
      Spread spread,
      long expectedRows,
      @Nullable BuildFacts known) {
    this.join = join;
    this.method = method;
    this.spread = spread;
    this.expectedRows = expectedRows;
    this.isWholeInput = known == null;
    this.facts = known == null ? BuildFacts.EMPTY : known;
    this.frames = join.newFrames();
    if (method.distinctBuild()) {
      keysSeen = new KeysSeen(expectedRows, join.memory);
    }
  }

  JoinSteps join() {
    return join;
  }

  BuildFacts facts() {
    return facts;
  }

  /** False for one partition of a side that was split. */
  boolean isWholeInput() {
    return isWholeInput;
  }

  /** The partitions, or null if all the rows are in memory. */
  @Nullable Partitions partitions() {
    return partitions;
  }

  /** Whether the frames hold partition 0. */
  boolean keepsFirst() {
    return keepsFirst;
  }

  void read(Operator rows) {
    if (method.grace() && isWholeInput) {
      split(Page.concat(join.matcher.types(join.held), List.of()));
    }
    rows.run(() -> page -> add(withoutRepeats(page).load()));
    if (partitions != null) {
      partitions.finish();
      facts = facts.with(partitions.facts());
    }
  }

  private synchronized void add(Page page) {
    if (partitions == null) {
      Page rest = join.hold(page, frames);
      if (rest.size() > 0) {
        split(rest);
      }
    } else if (keepsFirst) {
      Page rest = frames.fill(partitions.addAllButFirst(page));
      if (rest.size() > 0) {
        evictFirst(partitions, rest);
      }
    } else {
      partitions.add(page);
    }
  }

  private Page withoutRepeats(Page page) {
    if (keysSeen == null) {
      return page;
    }
    KeyedRows rows = join.keys.of(join.held, page);
    return page.select(firstSeen(rows, rows.keys().load()));
  }

  private synchronized int[] firstSeen(KeyedRows rows, Page keys) {
    KeysSeen seen = keysSeen;
    if (seen == null) {
      return Positions.all(rows.size());
    }
    int[] fresh = seen.firstSeen(keys);
    HashReporter.deduplicated(join, rows, fresh);
    if (!seen.tryReserve()) {
      stopDeduplicating();
    }
    return fresh;
  }

  /** Repeats that get through do no harm, and each pair of partitions weeds them out again. */
  private void stopDeduplicating() {
    KeysSeen seen = keysSeen;
    if (seen != null) {
      seen.close();
      keysSeen = null;
    }
  }

  private void split(Page overflow) {
    stopDeduplicating();
    HybridSplit plan = planSplit(overflow);
    int count = plan.partitions();
    HashReporter.overflowed(join, spread, plan, overflow);
    partitions = new Partitions(join, join.held, spread, count);
    keepsFirst = plan.keepsFirst();
    List<Page> held = new ArrayList<>();
    frames.drainTo(held::add);
    held.add(overflow);
    if (keepsFirst) {
      int otherFrames = INPUT_AND_OUTPUT_FRAMES + count - 1;
      frames = new Frames(join.store(join.held), otherFrames, join.memory, join.execution);
    }
    for (int i = 0; i < held.size(); i++) {
      add(held.set(i, Page.ONE_EMPTY_ROW)); // each page is let go as soon as it is routed
    }
  }

  private HybridSplit planSplit(Page overflow) {
    RunOptions options = join.execution.options();
    long fitted = frames.rowCount();
    long rows = Math.max(expectedRows, fitted + overflow.size());
    if (options.bufferPages().isPresent()) {
      int b = options.bufferPages().getAsInt();
      double rowsPerKey = method.repeats().of(join.held);
      return method.grace()
          ? new HybridSplit(b - 1, false)
          : HybridSplit.of(
              new HashInput((double) rows, rowsPerKey, spread.modulo(), options.rowsPerPage()), b);
    }
    long bytesPerRow = Math.max(rowBytes(join.held), rowBytes(join.streamed));
    int most = join.execution.mostPartitions(join.memory, bytesPerRow);
    // Grace splits before it has held a row. More ways than it needs would only write part-filled
    // pages.
    long fitting = fitted > 0 ? fitted : Frames.rowsPromised(join.memory, rowBytes(join.held));
    long needed = Math.max(1, Math.ceilDiv(rows, fitting)) * SAFETY_FACTOR;
    return new HybridSplit((int) Math.min(needed, most), needed <= most && !method.grace());
  }

  private long rowBytes(Side side) {
    return join.matcher.types(side).stream().mapToLong(Type::typicalBytes).sum();
  }

  /** Partition 0 has outgrown its frames too, so it goes to disk like the others. */
  private void evictFirst(Partitions spilled, Page overflow) {
    keepsFirst = false;
    HashReporter.evicted(join);
    frames.drainTo(spilled::addToFirst);
    spilled.addToFirst(overflow);
  }

  /** Chains the rows in the frames, be they the whole side or partition 0, into a hash table. */
  Block hashRowsInMemory() {
    stopDeduplicating();
    KeyedRows rows = join.takeRows(frames);
    facts = facts.with(rows);
    Spread level = partitions == null ? spread : spread.inside(0, partitions.count());
    if (!join.node.spec().testKeys().isEmpty()) {
      return join.block(rows, hash(join, rows, level, frames, facts), facts);
    }
    HashTable table = new HashTable(rows, level, join, frames);
    // Under modulo, the first row that a search finds need not have the key that it seeks.
    Optional<CandidateFinder> sorted =
        level.modulo() ? Optional.empty() : SortedSearch.of(table, rows, join, frames);
    if (sorted.isEmpty()
        && join.execution.options().shortcuts()
        && !join.node.spec().needsOnlyPresence()) {
      table.bringKeysTogether(rowBytes(join.held));
    }
    announced(join, table, frames, join.onAllWorkers(facts));
    return join.block(table.rows(), sorted.orElse(table), facts);
  }

  /** A table over these rows, which stay in their order. */
  static CandidateFinder hash(
      JoinSteps join, KeyedRows rows, Spread spread, Frames frames, BuildFacts facts) {
    if (join.node.spec().testKeys().isEmpty()) {
      return announced(
          join, new HashTable(rows, spread, join, frames), frames, join.onAllWorkers(facts));
    }
    NullAwareTable table =
        new NullAwareTable(
            join, rows, keyed -> new HashTable(keyed, spread, join, frames), frames::tryGrow);
    announced(join, table.withoutNulls(), frames, facts);
    return table;
  }

  /** Tells whoever is watching of a new table. */
  private static HashTable announced(
      JoinSteps join, HashTable table, Frames frames, BuildFacts facts) {
    frames.listHashTable("Hash table", table.rows()::keyedCount, new ChainView(table)::chains);
    HashReporter.built(join, table, facts);
    return table;
  }

  void freeFrames() {
    frames.close();
  }

  @Override
  public void close() {
    stopDeduplicating();
    frames.close();
    if (partitions != null) {
      partitions.close();
    }
  }
}
