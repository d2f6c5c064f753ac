package planwalk.planner.explain;

import static java.util.Objects.requireNonNull;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import planwalk.executor.plan.JoinMethod;
import planwalk.executor.plan.PhysicalPlan;
import planwalk.executor.plan.RunOptions;
import planwalk.executor.trace.Counters;
import planwalk.planner.walk.Choice;

/** The pages that a run counted for each operator, as its formula counts them. */
public final class NodePages {
  private final PhysicalPlan root;
  private final Counters counters;
  private final RunOptions options;
  private final Map<Integer, PhysicalPlan> definitions = new HashMap<>();

  public NodePages(PhysicalPlan root, Counters counters, RunOptions options) {
    this.root = root;
    this.counters = counters;
    this.options = options;
    inputsFirst(root)
        .forEach(
            node -> {
              if (node instanceof PhysicalPlan.Share share) {
                definitions.put(share.key(), share.definition());
              } else if (node instanceof PhysicalPlan.Recursive recursive) {
                definitions.put(recursive.key(), recursive);
              }
            });
  }

  /** Nothing for a node that never ran. On workers it is the busiest's, as a formula is for one. */
  public Optional<Long> of(int nodeId) {
    boolean isCounted = counters.runsByNode().containsKey(nodeId);
    return inputsFirst(root)
        .filter(node -> isCounted && node.id() == nodeId)
        .findFirst()
        .map(node -> byWorker(node).stream().max(Long::compare).orElseGet(() -> of(node)));
  }

  /** The pages of each worker that ran a node, in their order. The coordinator is not one. */
  List<Long> byWorker(PhysicalPlan node) {
    return counters.byTask().entrySet().stream()
        .filter(task -> task.getKey().onWorker())
        .filter(task -> task.getValue().runsByNode().containsKey(node.id()))
        .sorted(Comparator.comparingInt(task -> task.getKey().worker()))
        .map(task -> new NodePages(root, task.getValue(), options).of(node))
        .toList();
  }

  static Stream<PhysicalPlan> inputsFirst(PhysicalPlan node) {
    return Stream.concat(node.inputs().stream().flatMap(NodePages::inputsFirst), Stream.of(node));
  }

  /** Counted as a {@link Choice.Prediction} is. */
  long of(PhysicalPlan node) {
    List<Long> shares = byWorker(node);
    if (!shares.isEmpty()) {
      return shares.stream().mapToLong(Long::longValue).sum();
    }
    List<PhysicalPlan> read =
        node instanceof PhysicalPlan.Join join
                && join.method() instanceof JoinMethod.IndexNestedLoop
            ? List.of(join.input(join.held()))
            : node.inputs();
    return ownPages(node) + read.stream().mapToLong(this::pagesRead).sum();
  }

  private long ownPages(PhysicalPlan node) {
    return counters.pagesByNode().getOrDefault(node.id(), 0L);
  }

  /** The pages read of an input's table, or else those that its rows fill. */
  private long pagesRead(PhysicalPlan input) {
    return input.source() instanceof PhysicalPlan.Scan scan
        ? ownPages(scan)
        : options.pagesFor(rows(input));
  }

  /** A node that only lowering made is not counted, and hands on the rows of another. */
  private long rows(PhysicalPlan node) {
    if (node.id() >= 0) {
      return counters.rowsByNode().getOrDefault(node.id(), 0L);
    }
    return rows(
        node instanceof PhysicalPlan.SharedScan scan
            ? requireNonNull(definitions.get(scan.key()))
            : node.inputs().getLast());
  }
}
