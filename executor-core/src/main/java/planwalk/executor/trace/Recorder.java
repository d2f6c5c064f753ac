package planwalk.executor.trace;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import planwalk.executor.page.LongVector;
import planwalk.executor.page.Vector;
import planwalk.executor.type.Type;

/** Collects a run's events from its nodes' {@link Tracer}s. A recorded run has only one thread. */
public final class Recorder {
  private record Place(
      Supplier<Event> event, long pageReads, long pageWrites, Map<Integer, Long> rows) {}

  private final boolean on;
  private final Meters meters;
  private final List<Place> places = new ArrayList<>();
  private final Map<Integer, Tracer> tracers = new ConcurrentHashMap<>();
  private long nextRowId;

  public Recorder(boolean on, Meters meters) {
    this.on = on;
    this.meters = meters;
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
                        place.event.get(), place.pageReads, place.pageWrites, place.rows))
            .toList());
  }

  /** Keeps the next place for an event that is not read until the run has ended. */
  void add(Supplier<Event> event) {
    places.add(new Place(event, meters.pageReads(), meters.pageWrites(), meters.rowsByNode()));
  }

  Vector freshRowIds(int count) {
    long[] ids = new long[count];
    for (int i = 0; i < count; i++) {
      ids[i] = nextRowId++;
    }
    return new LongVector(Type.BIGINT, ids, null);
  }
}
