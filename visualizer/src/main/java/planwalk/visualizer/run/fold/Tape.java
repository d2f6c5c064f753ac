package planwalk.visualizer.run.fold;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import planwalk.executor.plan.PhysicalPlan;
import planwalk.executor.trace.Counters;
import planwalk.executor.trace.Event;
import planwalk.executor.trace.Recording;
import planwalk.executor.trace.Row;
import planwalk.executor.trace.Rows;
import planwalk.visualizer.story.Progress;

/** A recording being played: what comes next, and what has been counted up to here. */
public final class Tape {
  private final Nodes nodes;
  private final List<Recording.Entry> entries;
  private final List<Event> events;
  private final BiConsumer<Event, Long> listener;
  private int position;
  private long readsAhead;
  private long writesTold;

  private final Map<Integer, Long> rowsAtStart = new HashMap<>();
  private final Map<Integer, Rows> outputs = new HashMap<>();

  /** A gap is reported where it opens, and lasts until the node is heard again. */
  private final Set<Integer> gaps = new HashSet<>();

  Tape(Recording recording, Nodes nodes, BiConsumer<Event, Long> listener) {
    this.listener = listener;
    this.nodes = nodes;
    this.entries = recording.entries();
    this.events = new ArrayList<>(entries.stream().map(Recording.Entry::event).toList());
  }

  public boolean hasNext() {
    return position < events.size();
  }

  public Event next() {
    Event event = events.get(position++);
    gaps.remove(event.node());
    if (event instanceof Event.Started) {
      Nodes.descendants(nodes.get(event.node())).forEach(this::forget);
    } else if (event instanceof Event.Produced produced) {
      outputs.merge(event.node(), produced.page(), Tape::concat);
    } else if (event instanceof Event.Skipped skipped) {
      gaps.add(event.node());
      outputs.merge(event.node(), new Rows(List.of(), skipped.rowsProduced()), Tape::concat);
    }
    listener.accept(event, entries.get(position - 1).pageReads());
    return event;
  }

  private void forget(PhysicalPlan node) {
    rowsAtStart.put(node.id(), rows(node));
    outputs.remove(node.id());
  }

  /** The first rows of both, stopping at any gap so that the shown rows stay a true prefix. */
  public static Rows concat(Rows first, Rows second) {
    List<Row> shown =
        first.hidden() > 0
            ? first.shown()
            : Stream.concat(first.shown().stream(), second.shown().stream())
                .limit(Grids.MOST_LINES)
                .toList();
    return new Rows(shown, first.count() + second.count());
  }

  /** All that a reported node has given in its current run. */
  public Rows output(PhysicalPlan node) {
    return outputs.getOrDefault(node.id(), Rows.NONE);
  }

  private long rows(PhysicalPlan node) {
    return Counters.rowsRead(entries.get(position - 1).rowsByNode(), node.id());
  }

  public Stream<Event> upcoming() {
    return events.subList(position, events.size()).stream();
  }

  public Stream<Event> upcoming(PhysicalPlan node) {
    return upcoming().filter(event -> event.node() == node.id());
  }

  /** A node's coming events of one kind, up to the next time that it starts. */
  public <E extends Event> Stream<E> restOfRun(PhysicalPlan node, Class<E> kind) {
    return upcoming(node)
        .takeWhile(event -> !(event instanceof Event.Started))
        .filter(kind::isInstance)
        .map(kind::cast);
  }

  public boolean nextIs(Predicate<Event> kind) {
    return hasNext() && kind.test(events.get(position));
  }

  /** Takes one event ahead of others of its kind. The counters still rise in their own order. */
  public Optional<Event> takeEarly(Predicate<Event> wanted, Predicate<Event> kind) {
    for (int i = position; i < events.size() && kind.test(events.get(i)); i++) {
      if (wanted.test(events.get(i))) {
        Collections.rotate(events.subList(position, i + 1), 1);
        return Optional.of(next());
      }
    }
    return Optional.empty();
  }

  /** Whether the node is working unrecorded, so that its silence means nothing. */
  public boolean inGap(PhysicalPlan node) {
    return gaps.contains(node.id());
  }

  /** How many rows a scan has read in its current pass, whose start may have gone unrecorded. */
  long rowsRead(PhysicalPlan.Scan scan) {
    long rows = rows(scan) - rowsAtStart.getOrDefault(scan.id(), 0L);
    return rows == 0 ? 0 : (rows - 1) % nodes.rowCount(scan) + 1;
  }

  /** Runs the counter on to this many writes, for a moment that tells of unrecorded ones. */
  public void countWritesUpTo(long writes) {
    writesTold = writes;
  }

  /** Takes this many pages off the counter, for an event whose reads are told one at a time. */
  public void holdBack(long reads) {
    readsAhead = reads;
  }

  /** The event that was played last, or the first of its gap. */
  long tick() {
    return entries.get(position - 1).tick();
  }

  public Progress progress() {
    Recording.Entry last = entries.get(position - 1);
    return new Progress(
        last.pageReads() - readsAhead, Math.max(last.pageWrites(), writesTold), last.rowsByNode());
  }
}
