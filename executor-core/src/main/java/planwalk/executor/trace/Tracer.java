package planwalk.executor.trace;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import planwalk.executor.page.Page;

/**
 * Takes one node's events. It builds an event only if it will keep it, so an unwatched run pays one
 * test a page. Two allowances, counted in rows shown, keep the recording of any run small: one for
 * each phase, and one for the node.
 */
public final class Tracer {
  private static final int ROWS_PER_PHASE = 400;
  private static final int ROWS_PER_NODE = 4000;

  private final int node;
  private final Recorder recorder;
  private final boolean on;
  private int leftInPhase = ROWS_PER_PHASE;
  private int leftInNode = ROWS_PER_NODE;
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

  /** Reports the start of a phase, which renews the phase's allowance. */
  public void phase(Supplier<Event> event) {
    if (on && leftInNode > 0) {
      leftInPhase = ROWS_PER_PHASE;
    }
    page(Sampler.ROWS_OF_A_LONG_PAGE, event);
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
    if (leftInPhase > 0 && leftInNode > 0) {
      int cost = Math.max(1, Sampler.shownOf(rows));
      leftInPhase -= cost;
      leftInNode -= cost;
      gap = null;
      return true;
    }
    if (gap == null) {
      Gap opened = new Gap();
      recorder.add(() -> new Event.Skipped(node, opened.events, opened.rowsProduced));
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
    long events;
    long rowsProduced;
  }
}
