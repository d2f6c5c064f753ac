package planwalk.visualizer.run.fold;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import planwalk.executor.plan.JoinAlgorithm;
import planwalk.executor.plan.PhysicalPlan;
import planwalk.executor.plan.RunOptions;
import planwalk.executor.trace.Counters;
import planwalk.executor.trace.Event;
import planwalk.executor.trace.Recording;
import planwalk.planner.walk.Choice;
import planwalk.planner.walk.Walk;
import planwalk.visualizer.story.Progress;
import planwalk.visualizer.story.Tally;

/**
 * Shares out the run's page counters among its operators, so that each can be set beside its
 * formula.
 */
public final class Ledger {
  private final Nodes nodes;
  private final RunOptions options;
  private final List<Choice> choices;
  private final Counters end;
  private final List<PhysicalPlan.Scan> scans;

  /** The nodes that may read or write more than their inputs. */
  private final Set<Integer> spillers = new HashSet<>();

  private final Set<Integer> withGaps = new HashSet<>();
  private final Map<Integer, Long> recordedPages = new HashMap<>();
  private final Map<Integer, Long> recordedWrites = new HashMap<>();
  private long readsBefore;

  Ledger(Nodes nodes, Walk walk, Recording recording) {
    this.nodes = nodes;
    this.options = walk.settings().runOptions();
    this.choices = walk.planning().choices();
    this.end = walk.outcome().counters();
    this.scans =
        Nodes.descendants(nodes.root())
            .filter(PhysicalPlan.Scan.class::isInstance)
            .map(PhysicalPlan.Scan.class::cast)
            .toList();
    Nodes.descendants(nodes.root()).filter(Nodes::spillsUnseen).forEach(n -> spillers.add(n.id()));
    for (Recording.Entry entry : recording.entries()) {
      Event event = entry.event();
      if (event instanceof Event.Skipped) {
        withGaps.add(event.node());
      } else if (event instanceof Event.Overflowed
          || event instanceof Event.BlockReady
          || event instanceof Event.Descended
          || (event instanceof Event.Received inbox && inbox.pagesOnDisk() > 0)
          || (event instanceof Event.RunFormed run && run.toDisk())) {
        spillers.add(event.node());
      }
    }
  }

  void hear(Event event, long pageReads) {
    if (event instanceof Event.Written) {
      recordedWrites.merge(event.node(), 1L, Long::sum);
    }
    if (event instanceof Event.Descended lookup) {
      recordedPages.merge(
          event.node(), (long) lookup.treePageCount() + lookup.dataPageCount(), Long::sum);
    } else if (event instanceof Event.Written || event instanceof Event.Read) {
      recordedPages.merge(event.node(), 1L, Long::sum);
    } else if (event instanceof Event.Merged) {
      // A merge reports its output, and the pages that it read show only in the counter.
      recordedPages.merge(event.node(), pageReads - readsBefore, Long::sum);
    }
    readsBefore = pageReads;
  }

  /** A node's formula and count, if it has a formula and its pages can be told from the others'. */
  public Optional<Tally> tally(PhysicalPlan node, Progress progress) {
    boolean mixedUp =
        spillers.size() > 1 && spillers.contains(node.id()) && withGaps.contains(node.id());
    if (mixedUp || nodes.isRerun(node)) {
      return Optional.empty();
    }
    long counted =
        ownPages(node, progress)
            + node.inputs().stream().mapToLong(input -> inputPages(input, progress)).sum();
    return prediction(node).map(it -> new Tally(it.symbols(), it.formula(), it.pageIo(), counted));
  }

  public Optional<Choice.Prediction> prediction(PhysicalPlan node) {
    return Choice.prediction(choices, node.id());
  }

  /** Whether this is the inner side of an index join, whose pages count as the join's own. */
  public boolean isReadByIndex(PhysicalPlan input) {
    return input.id() >= 0
        && nodes.consumer(input) instanceof PhysicalPlan.Join join
        && join.algorithm() == JoinAlgorithm.INDEX_NESTED_LOOP
        && join.input(join.held().other()).id() == input.id();
  }

  public long ownWrites(PhysicalPlan node, Progress progress) {
    return spillers.equals(Set.of(node.id()))
        ? progress.pageWrites()
        : recordedWrites.getOrDefault(node.id(), 0L);
  }

  /** The pages that a node has read and written beyond its inputs. */
  public long ownPages(PhysicalPlan node, Progress progress) {
    // Events can miss a page that a merge read, so the end takes the engine's own count.
    if (end.byTask().isEmpty()
        && progress.pageReads() == end.pageReads()
        && progress.pageWrites() == end.pageWrites()
        && !(node instanceof PhysicalPlan.Scan)) {
      return end.pagesByNode().getOrDefault(node.id(), 0L);
    }
    if (!spillers.equals(Set.of(node.id()))) {
      return recordedPages.getOrDefault(node.id(), 0L);
    }
    long tables = scans.stream().mapToLong(scan -> inputPages(scan, progress)).sum();
    return progress.pageIo() - tables;
  }

  /** The pages read of an input's table, or else those that its rows fill. */
  public long inputPages(PhysicalPlan input, Progress progress) {
    if (isReadByIndex(input)) {
      return 0;
    }
    if (input.source() instanceof PhysicalPlan.Scan scan) {
      long rows = rowsRead(scan, progress);
      long size = Math.max(1, nodes.rowCount(scan));
      return rows / size * options.pagesFor(size) + options.pagesFor(rows % size);
    }
    return options.pagesFor(rows(input, progress));
  }

  public long rowsRead(PhysicalPlan.Scan scan, Progress progress) {
    return Counters.rowsRead(progress.rowsByNode(), scan.id());
  }

  public long rows(PhysicalPlan input, Progress progress) {
    return progress.rowsByNode().getOrDefault(nodes.reporter(input).id(), 0L);
  }
}
