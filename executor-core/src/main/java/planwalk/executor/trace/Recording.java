package planwalk.executor.trace;

import java.util.List;
import java.util.Map;

/** A watched run's events, in the order in which they happened. It is bounded for any run. */
public record Recording(List<Entry> entries) {
  public static final Recording NONE = new Recording(List.of());

  /** An event, the task that it is from, and that task's counters just after it. */
  public record Entry(
      Event event, Task task, long pageReads, long pageWrites, Map<Integer, Long> rowsByNode) {}
}
