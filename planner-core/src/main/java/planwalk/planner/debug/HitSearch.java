package planwalk.planner.debug;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import planwalk.executor.Replay;
import planwalk.executor.error.SqlException;
import planwalk.executor.error.SqlState;
import planwalk.executor.page.Page;
import planwalk.executor.plan.PhysicalPlan;
import planwalk.executor.runtime.Cancellation;
import planwalk.executor.trace.Task;
import planwalk.executor.watch.Point;
import planwalk.planner.walk.Walk;

/**
 * Replays a whole run and tests every event and every row. The recording is only a sample, so it is
 * never consulted.
 */
public final class HitSearch {
  /** How many hits are kept on each side of the spot. */
  private static final int KEPT = 10_000;

  private static final int LANDMARKS = 1024;

  private final List<Detector> detectors;
  private final List<BitSet> marked;
  private final long[] counts;
  private final Spot centre;
  private final int kept;
  private final long ticks;
  private final Deque<Hit> earlier = new ArrayDeque<>();
  private final List<Hit> later = new ArrayList<>();
  private final List<Long> landmarks = new ArrayList<>();
  private long total;

  private HitSearch(Walk walk, List<Breakpoint> breakpoints, Spot centre, int kept) {
    this.detectors =
        breakpoints.stream()
            .filter(Breakpoint::enabled)
            .map(Breakpoint::trigger)
            .distinct()
            .map(it -> new Detector(walk, it))
            .toList();
    this.marked = detectors.stream().map(_ -> new BitSet()).toList();
    this.counts = new long[detectors.size()];
    this.centre = centre;
    this.kept = kept;
    this.ticks = walk.outcome().replay().map(Replay::ticks).orElse(0L);
  }

  /** Counts the hits of the breakpoints that are on, and keeps those around a spot. */
  public static Hits around(
      Spot spot, Walk walk, List<Breakpoint> breakpoints, Cancellation cancellation) {
    return around(spot, KEPT, walk, breakpoints, cancellation);
  }

  static Hits around(
      Spot spot, int kept, Walk walk, List<Breakpoint> breakpoints, Cancellation cancellation) {
    var search = new HitSearch(walk, breakpoints, spot, kept);
    if (!search.detectors.isEmpty()) {
      walk.outcome().replay().ifPresent(replay -> replay.first(0, search::look, cancellation));
      walk.outcome().error().ifPresent(error -> search.end(error, walk.planning().physical()));
    }
    return search.hits();
  }

  /** It finds nothing, so that the replay goes on to the end. */
  private Optional<Void> look(Point point) {
    BitSet any = new BitSet(0);
    for (int i = 0; i < detectors.size(); i++) {
      BitSet rows = marked.get(i);
      rows.clear();
      detectors.get(i).mark(point, rows);
      counts[i] += rows.cardinality();
      any.or(rows);
    }
    int size = any.isEmpty() ? 0 : point.output().map(Page::size).orElse(0);
    for (int row = any.nextSetBit(0); row >= 0; row = any.nextSetBit(row + 1)) {
      int first = 0;
      while (!marked.get(first).get(row)) {
        first++;
      }
      Detector by = detectors.get(first);
      add(
          new Hit(
              new Spot(point.tick(), row),
              by.trigger,
              point.address().task(),
              point.address().node(),
              by.isAboutRows() ? size : 0,
              ++total));
    }
    return Optional.empty();
  }

  private void end(SqlException error, PhysicalPlan plan) {
    boolean isSecondMatch = error.state() == SqlState.CARDINALITY_VIOLATION;
    int node =
        RowCondition.reported(plan)
            .filter(
                it ->
                    isSecondMatch
                        && it.inputs().size() == 2
                        && error.span().equals(it.header().span()))
            .mapToInt(PhysicalPlan::id)
            .findFirst()
            .orElse(-1);
    boolean isAdded = false;
    for (int i = 0; i < detectors.size(); i++) {
      if (detectors.get(i).trigger instanceof Breakpoint.OnIncident it
          && (it.incident() == Incident.ERROR
              || (it.incident() == Incident.SECOND_MATCH && isSecondMatch))) {
        counts[i]++;
        if (!isAdded) {
          add(new Hit(new Spot(ticks, 0), it, Task.ROOT, node, 0, ++total));
          isAdded = true;
        }
      }
    }
  }

  private void add(Hit hit) {
    long tick = hit.spot().tick();
    if (landmarks.isEmpty() || part(landmarks.getLast()) != part(tick)) {
      landmarks.add(tick);
    }
    if (hit.spot().compareTo(centre) <= 0) {
      earlier.addLast(hit);
      if (earlier.size() > kept) {
        earlier.removeFirst();
      }
    } else if (later.size() < kept) {
      later.add(hit);
    }
  }

  private long part(long tick) {
    return tick * LANDMARKS / (ticks + 1);
  }

  private Hits hits() {
    Map<Breakpoint.Trigger, Hits.Tally> tallies = new HashMap<>();
    for (int i = 0; i < detectors.size(); i++) {
      tallies.put(detectors.get(i).trigger, new Hits.Tally(counts[i], detectors.get(i).problem()));
    }
    List<Hit> nearby = new ArrayList<>(earlier);
    nearby.addAll(later);
    return new Hits(total, List.copyOf(nearby), List.copyOf(landmarks), Map.copyOf(tallies));
  }
}
