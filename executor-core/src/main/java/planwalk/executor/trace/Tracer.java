package planwalk.executor.trace;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import planwalk.executor.page.Page;
import planwalk.executor.plan.Side;

/**
 * Takes one node's events. It builds an event only if it will keep it, so an unwatched run pays one
 * test a page. Two allowances, counted in rows shown, keep the recording of any run small: one for
 * each kind of {@link Phase}, and one for each single phase or part of one.
 */
public final class Tracer {
  private static final int ROWS_PER_PART = 400;
  private static final Phase PLAIN = Phase.of(Phase.Kind.PLAIN);

  private final int node;
  private final Recorder recorder;
  private final boolean on;
  private final Map<Phase, Integer> spent = new HashMap<>();
  private Phase phase = PLAIN;
  private int leftInPart = ROWS_PER_PART;
  private boolean exhausted;
  private @Nullable Side splitSide;
  private @Nullable Gap gap;

  Tracer(int node, Recorder recorder) {
    this.node = node;
    this.recorder = recorder;
    this.on = recorder.isOn() && node >= 0;
  }

  /** The page with a hidden id on each row, if the run is watched. */
  public Page identify(Page page) {
    boolean needsIds = recorder.isOn() && page.rowIds() == null;
    return needsIds ? page.withRowIds(recorder.freshRowIds(page.size())) : page;
  }

  /** Reports the start or end of a run of the node, or of a step that it repeats. */
  public void phase(Supplier<Event> event) {
    phase(PLAIN, event);
  }

  /** Reports the start of a phase, which is kept if others of its kind have left room for it. */
  public void phase(Phase next, Supplier<Event> event) {
    if (!on) {
      return;
    }
    turnTo(next);
    // What follows an unrecorded start would be taken for part of the run before.
    exhausted |= next.equals(PLAIN) && !hasRoom();
    part(event);
    if (gap != null) {
      gap.phases.merge(next, 1L, Long::sum);
    }
  }

  /** Reports the start of a part of the present phase, such as the probing of a pair's table. */
  public void part(Supplier<Event> event) {
    if (on) {
      leftInPart = ROWS_PER_PART;
      page(Sampler.ROWS_OF_A_LONG_PAGE, event);
    }
  }

  /** Says whose rows are being partitioned. The second side's begin a part of their own. */
  public void splitting(Side side) {
    if (on && side != splitSide) {
      splitSide = side;
      leftInPart = ROWS_PER_PART;
      if (phase.kind() == Phase.Kind.SPLIT) {
        turnTo(new Phase(Phase.Kind.SPLIT, side, 0));
      }
    }
  }

  /** Goes on in another phase, which has no event to begin it. */
  public void turnTo(Phase next) {
    if (on) {
      phase = next;
    }
  }

  private boolean hasRoom() {
    return !exhausted && spent.getOrDefault(phase, 0) < phase.kind().allowance;
  }

  /** Reports something that happened to a page of this many rows. */
  public void page(int rows, Supplier<Event> event) {
    if (admit(rows)) {
      keep(event.get());
    }
  }

  /** Reports a page of output, whose rows are still counted if the event is not kept. */
  public void output(int rows, Supplier<Event> event) {
    page(rows, event);
    if (gap != null) {
      gap.rowsProduced += rows;
    }
  }

  /** Whether an event about this many rows is wanted. If so, follow with {@link #keepLater}. */
  public boolean admit(int rows) {
    if (!on) {
      return false;
    }
    if (leftInPart > 0 && hasRoom()) {
      int cost = Math.max(1, Sampler.shownOf(rows));
      leftInPart -= cost;
      spent.merge(phase, cost, Integer::sum);
      gap = null;
      return true;
    }
    if (gap == null) {
      Gap opened = new Gap();
      recorder.add(
          () ->
              new Event.Skipped(
                  node, opened.events, opened.rowsProduced, Map.copyOf(opened.phases)));
      gap = opened;
    }
    gap.events++;
    return false;
  }

  /** Keeps the present place in the recording for an event that will be known only later. */
  public void keepLater(Supplier<Event> event) {
    recorder.add(event);
  }

  private void keep(Event event) {
    recorder.add(() -> event);
  }

  /** A stretch of events that were not kept. */
  private static final class Gap {
    final Map<Phase, Long> phases = new HashMap<>();
    long events;
    long rowsProduced;
  }
}
