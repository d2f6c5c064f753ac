package planwalk.executor.trace;

import java.util.List;
import java.util.Map;

/** A watched run's events, in the order in which they happened. It is bounded for any run. */
public record Recording(List<Entry> entries) {
  public static final Recording NONE = new Recording(List.of());

  /**
   * An event, the task that it is from, and that task's counters just after it. A gap has the place
   * of its first event.
   *
   * @param tick how many events came before it in the run, kept or not
   * @param number how many of those were its node's, in its task
   */
  public record Entry(
      Event event,
      Task task,
      long pageReads,
      long pageWrites,
      Map<Integer, Long> rowsByNode,
      long tick,
      long number) {
    public Address address() {
      return new Address(task, event.node(), number);
    }
  }
}
