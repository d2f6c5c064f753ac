package planwalk.executor.join.range;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import planwalk.executor.join.CandidateFinder;
import planwalk.executor.join.JoinSteps;
import planwalk.executor.join.KeyedRows;
import planwalk.executor.join.Pairs;
import planwalk.executor.join.Probe;
import planwalk.executor.runtime.CrewJobs;
import planwalk.executor.runtime.Frames;
import planwalk.executor.shortcut.Shortcut;
import planwalk.executor.trace.Event;

/**
 * A shortcut for range and band joins. It sorts the held rows, and offers each streamed row only
 * the range of them that the join's inequalities leave.
 */
public final class SortedSearch implements CandidateFinder {
  /** A search costs about as much as comparing this many rows, and a sort as this many passes. */
  private static final int WORTH_SEARCHING = 64;

  /** A row that one match decides is looked at again after this many candidates. */
  private static final int STRIDE = 512;

  private final JoinSteps join;
  private final KeyedRows held;
  private final Bounds bounds;
  private final KeySearch unsorted;
  private long streamedRows;
  private @Nullable SortedGroups sorted;

  private SortedSearch(JoinSteps join, KeyedRows held, Bounds bounds, KeySearch unsorted) {
    this.join = join;
    this.held = held;
    this.bounds = bounds;
    this.unsorted = unsorted;
  }

  /** The search, if the join has an inequality and a streamed row meets enough rows to repay it. */
  public static Optional<CandidateFinder> of(
      KeySearch unsorted, KeyedRows held, JoinSteps join, Frames frames) {
    if (!join.execution.options().shortcuts() || held.size() < WORTH_SEARCHING) {
      return Optional.empty();
    }
    List<Bound> bounds = Bound.of(join.node, join.held);
    boolean pays = !bounds.isEmpty() && unsorted.rowsPerKey() >= WORTH_SEARCHING;
    return pays && frames.tryGrow(SortedGroups.bytesFor(held.size(), bounds.size()))
        ? Optional.of(new SortedSearch(join, held, new Bounds(bounds, join.execution), unsorted))
        : Optional.empty();
  }

  @Override
  public void findCandidates(Probe probe) {
    SortedGroups rows = sortedOnceWorthIt(probe.rows().size());
    Optional<Bounds.Ranked> limits =
        rows == null ? Optional.empty() : bounds.ofStreamed(probe.rows());
    if (rows != null && limits.isPresent()) {
      search(probe, rows, limits.get());
    } else {
      unsorted.findCandidates(probe);
    }
  }

  private synchronized @Nullable SortedGroups sortedOnceWorthIt(int moreRows) {
    boolean wasTried = streamedRows >= WORTH_SEARCHING;
    streamedRows += moreRows;
    if (!wasTried && streamedRows >= WORTH_SEARCHING) {
      sorted =
          bounds
              .ofHeld(held)
              .map(
                  ranks ->
                      new SortedGroups(
                          unsorted.firstRowsOfHeld(),
                          ranks,
                          CrewJobs.forRows(join.execution, held.size())))
              .orElse(null);
    }
    return sorted;
  }

  private void search(Probe probe, SortedGroups rows, Bounds.Ranked limits) {
    Pairs found = unsorted.firstRows(probe.rows());
    long inRange = 0;
    long inGroup = 0;
    for (int i = 0; i < found.size(); i++) {
      int streamed = found.streamed()[i];
      if (limits.canMatch(streamed)) {
        SortedGroups.Range group = rows.groupOf(found.held()[i]);
        SortedGroups.Range range = rows.within(group, limits.byBound(), streamed);
        for (int at = range.from(); at < range.to() && !probe.isDecided(streamed); at += STRIDE) {
          probe.offerRange(streamed, rows.order(), at, Math.min(at + STRIDE, range.to()));
        }
        inRange += range.size();
        inGroup += group.size();
      }
    }
    join.execution.meters().saved(join.node.id(), Shortcut.SORTED_SEARCH, inRange, inGroup);
  }

  @Override
  public Event.@Nullable Slot slotOf(KeyedRows streamed, int row) {
    return unsorted.slotOf(streamed, row);
  }
}
