package planwalk.executor.trace;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import planwalk.executor.page.LongVector;
import planwalk.executor.page.Vector;
import planwalk.executor.type.Type;

/** Collects a run's events from its nodes' {@link Tracer}s. A recorded run has only one thread. */
public final class Recorder {
  private record Place(
      Supplier<Event> event, Task task, long pageReads, long pageWrites, Map<Integer, Long> rows) {}

  private final boolean on;
  private final Meters meters;
  private final List<Place> places;
  private final Task task;
  private final Map<Integer, Tracer> tracers = new ConcurrentHashMap<>();
  private final AtomicLong nextRowId;

  public Recorder(boolean on, Meters meters) {
    this(on, Task.ROOT, meters, new ArrayList<>(), new AtomicLong());
  }

  private Recorder(boolean on, Task task, Meters meters, List<Place> places, AtomicLong nextRowId) {
    this.on = on;
    this.task = task;
    this.meters = meters;
    this.places = places;
    this.nextRowId = nextRowId;
  }

  /** Adds to the same recording for another task, whose nodes have allowances of their own. */
  public Recorder forTask(Task other, Meters its) {
    return new Recorder(on, other, its, places, nextRowId);
  }

  public boolean isOn() {
    return on;
  }

  public Tracer tracer(int node) {
    return tracers.computeIfAbsent(node, _ -> new Tracer(node, this));
  }

  public Recording finish() {
    return new Recording(
        places.stream()
            .map(
                place ->
                    new Recording.Entry(
                        place.event.get(),
                        place.task,
                        place.pageReads,
                        place.pageWrites,
                        place.rows))
            .toList());
  }

  /** Keeps the next place for an event that is not read until the run has ended. */
  void add(Supplier<Event> event) {
    places.add(
        new Place(event, task, meters.pageReads(), meters.pageWrites(), meters.rowsByNode()));
  }

  Vector freshRowIds(int count) {
    long[] ids = new long[count];
    long first = nextRowId.getAndAdd(count);
    Arrays.setAll(ids, i -> first + i);
    return new LongVector(Type.BIGINT, ids, null);
  }
}
