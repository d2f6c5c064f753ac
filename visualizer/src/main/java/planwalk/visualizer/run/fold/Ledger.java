package planwalk.visualizer.run.fold;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import planwalk.executor.plan.PhysicalPlan;
import planwalk.executor.plan.RunOptions;
import planwalk.executor.trace.Event;
import planwalk.executor.trace.Recording;
import planwalk.planner.walk.Choice;
import planwalk.planner.walk.Walk;
import planwalk.visualizer.run.gauge.Tally;
import planwalk.visualizer.story.Progress;

/**
 * Shares out the run's page counters among its operators, so that each can be set beside its
 * formula.
 */
public final class Ledger {
  private final Nodes nodes;
  private final RunOptions options;
  private final List<Choice> choices;
  private final List<PhysicalPlan.Scan> scans;

  /** The nodes that may read or write more than their inputs. */
  private final Set<Integer> spillers = new HashSet<>();

  private final Set<Integer> withGaps = new HashSet<>();
  private final Map<Integer, Long> recordedPages = new HashMap<>();
  private long readsBefore;

  Ledger(Nodes nodes, Walk walk) {
    this.nodes = nodes;
    this.options = walk.settings().runOptions();
    this.choices = walk.planning().choices();
    this.scans =
        Nodes.descendants(nodes.root())
            .filter(PhysicalPlan.Scan.class::isInstance)
            .map(PhysicalPlan.Scan.class::cast)
            .toList();
    Nodes.descendants(nodes.root()).filter(Nodes::spillsUnseen).forEach(n -> spillers.add(n.id()));
    for (Recording.Entry entry : walk.outcome().recording().entries()) {
      Event event = entry.event();
      if (event instanceof Event.Skipped) {
        withGaps.add(event.node());
      } else if (event instanceof Event.Overflowed
          || event instanceof Event.BlockReady
          || (event instanceof Event.RunFormed run && run.toDisk())) {
        spillers.add(event.node());
      }
    }
  }

  void hear(Event event, long pageReads) {
    if (event instanceof Event.Written || event instanceof Event.Read) {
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
    return choices.stream()
        .filter(choice -> choice instanceof Choice.Algorithm && choice.nodeId() == node.id())
        .flatMap(choice -> ((Choice.Algorithm) choice).winner().cost().stream())
        .findFirst()
        .map(cost -> new Tally(node.id(), cost.symbols(), cost.formula(), cost.pageIo(), counted));
  }

  /** The pages that a node has read and written beyond its inputs. */
  public long ownPages(PhysicalPlan node, Progress progress) {
    if (!spillers.equals(Set.of(node.id()))) {
      return recordedPages.getOrDefault(node.id(), 0L);
    }
    long tables = scans.stream().mapToLong(scan -> inputPages(scan, progress)).sum();
    return progress.pageReads() + progress.pageWrites() - tables;
  }

  /** The pages that an input has given. Each pass over a table ends on a page of its own. */
  public long inputPages(PhysicalPlan input, Progress progress) {
    long rows = rows(input, progress);
    if (Nodes.origin(input) instanceof PhysicalPlan.Scan scan && scan.table().rowCount() > 0) {
      long size = scan.table().rowCount();
      return rows / size * options.pagesFor(size) + options.pagesFor(rows % size);
    }
    return options.pagesFor(rows);
  }

  public long rows(PhysicalPlan input, Progress progress) {
    return progress.rowsByNode().getOrDefault(nodes.reporter(Nodes.origin(input)).id(), 0L);
  }
}
