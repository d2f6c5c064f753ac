package planwalk.executor.watch;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import planwalk.executor.page.Page;
import planwalk.executor.page.Positions;
import planwalk.executor.trace.Address;
import planwalk.executor.trace.Counters;
import planwalk.executor.trace.Event;
import planwalk.executor.trace.Recording;

/**
 * An event of a replayed run, as it happens. The engine waits while it is looked at, and it must
 * not be kept for later. Its event is built only if it is asked for.
 */
public final class Point {
  private final Recorder recorder;
  private final long tick;
  private final Address address;
  private final Supplier<Event> event;
  private final @Nullable Page output;

  Point(
      Recorder recorder, long tick, Address address, Supplier<Event> event, @Nullable Page output) {
    this.recorder = recorder;
    this.tick = tick;
    this.address = address;
    this.event = event;
    this.output = output;
  }

  /** How many events of all nodes came before this one. */
  public long tick() {
    return tick;
  }

  public Address address() {
    return address;
  }

  /**
   * The event, with a sample of its rows. A probe is reported before it searches, so a {@link
   * Event.Probed} has no lookups here.
   */
  public Event event() {
    return recorder.aside(false, event);
  }

  /** All the rows of an {@link Event.Produced}. Reading them leaves the engine's page as it was. */
  public Optional<Page> output() {
    return Optional.ofNullable(output).map(page -> page.select(Positions.range(0, page.size())));
  }

  /** The event with its task's counters. */
  public Recording.Entry entry() {
    return recorder.entry(tick, address.event()).apply(event());
  }

  /** The counters of the whole run so far. */
  public Counters counters() {
    return recorder.countersOfWholeRun();
  }

  /** The open stores of every operator in every task, oldest first. */
  public List<Inventory.Item> stores() {
    return recorder.inventory().items();
  }

  /** The operators that have turned to the disk since this was last asked. Some have no event. */
  public List<Inventory.Owner> takeSpillsBegun() {
    return recorder.inventory().takeSpillsBegun();
  }
}
