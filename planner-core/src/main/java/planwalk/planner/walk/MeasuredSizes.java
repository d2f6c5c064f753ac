package planwalk.planner.walk;

import static planwalk.planner.outline.Words.count;
import static planwalk.planner.outline.Words.number;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import planwalk.executor.error.Span;
import planwalk.executor.shortcut.Saving;
import planwalk.executor.trace.Counters;
import planwalk.planner.outline.Outline;
import planwalk.planner.outline.Outline.Category;
import planwalk.planner.outline.Thinning;
import planwalk.planner.walk.Choice.SizeEstimate;

/** The rows that a run counted, set against the estimates. */
public final class MeasuredSizes {
  /** An estimate that is out by this factor is likely to have led to another plan. */
  public static final int FAR_OUT = 10;

  /** A node is not blamed if it is within this factor once its inputs' errors are taken out. */
  private static final int OWN_ERROR = 3;

  /** How a count relates to the one whole run that an estimate is for. */
  public enum Extent {
    WHOLE,
    /** The node may have been stopped before its end, so the whole is this or more. */
    AT_LEAST,
    /** A join filter took rows away below it, so the whole is this or more. */
    THINNED,
    /** The sum over several runs or look-ups. */
    SUMMED
  }

  public record Count(long rows, Extent extent) {}

  /**
   * A node whose estimate was far out.
   *
   * @param sentence says by how much, and which assumption failed. It marks emphasis as **bold**
   */
  public record Miss(int nodeId, Span span, long estimated, long measured, String sentence) {}

  private final Outline plan;
  private final List<SizeEstimate> estimates;
  private final Map<Integer, Long> rowsByNode;
  private final Set<Integer> thinned;
  private final Set<Integer> topN;
  private final Map<Integer, Count> counts = new HashMap<>();

  /** Takes the counts of a run that came to its end. With none, nothing is measured. */
  public MeasuredSizes(Planning planning, Map<Integer, Long> rowsByNode, List<Saving> savings) {
    this.plan = planning.outline();
    this.thinned = Thinning.nodes(plan, savings);
    this.topN = Thinning.topN(savings);
    this.estimates =
        planning.choices().stream()
            .filter(Choice.Sizes.class::isInstance)
            .flatMap(sizes -> ((Choice.Sizes) sizes).estimates().stream())
            .toList();
    this.rowsByNode = rowsByNode;
    classify(plan, Extent.WHOLE);
  }

  /** A run that failed counted only a part of each output. */
  public static MeasuredSizes of(Walk walk) {
    boolean failed = walk.outcome().error().isPresent();
    Counters counters = walk.outcome().counters();
    return new MeasuredSizes(
        walk.planning(), failed ? Map.of() : counters.rowsByNode(), counters.savings());
  }

  /** Empty if the node never ran. */
  public Optional<Count> of(int nodeId) {
    return Optional.ofNullable(counts.get(nodeId));
  }

  /** The first node, inputs first, whose count is ten times its estimate or a tenth of it. */
  public Optional<Miss> firstMiss() {
    return estimates.stream().filter(this::isFarOut).findFirst().map(this::describe);
  }

  private void classify(Outline node, Extent above) {
    Long rows = rowsByNode.get(node.id());
    Extent extent = above == Extent.SUMMED ? above : byItsTable(node).orElse(above);
    if (rows != null) {
      boolean isThinned = extent != Extent.SUMMED && thinned.contains(node.id());
      Extent own = extent == Extent.WHOLE && endsInTopN(node) ? Extent.AT_LEAST : extent;
      counts.put(node.id(), new Count(rows, isThinned ? Extent.THINNED : own));
    }
    for (int i = 0; i < node.children().size(); i++) {
      classify(node.children().get(i), ofInput(node, i, extent));
    }
  }

  private boolean endsInTopN(Outline node) {
    return topN.contains(node.id())
        || (node.category() == Category.PROJECT && endsInTopN(node.children().getFirst()));
  }

  /** A table's estimate is exact, so any other count shows that it was read again, or in part. */
  private Optional<Extent> byItsTable(Outline node) {
    if (node.category() == Category.FILTER || node.category() == Category.PROJECT) {
      return byItsTable(node.children().getFirst());
    }
    Long rows = rowsByNode.get(node.id());
    if (node.category() != Category.SCAN || !node.title().startsWith("Scan") || rows == null) {
      return Optional.empty();
    }
    if (node.size().filter(Outline.Size::isOneShard).isPresent()) {
      // One shard's size is only a guess.
      return Optional.of(Extent.SUMMED).filter(_ -> node.role() == Outline.Role.INNER);
    }
    long read = Counters.rowsRead(rowsByNode, node.id());
    long all = node.size().map(Outline.Size::rows).orElse(read);
    if (read == all) {
      return Optional.of(Extent.WHOLE);
    }
    return Optional.of(
        read > all || node.role() == Outline.Role.INNER ? Extent.SUMMED : Extent.AT_LEAST);
  }

  private static Extent ofInput(Outline parent, int input, Extent ofParent) {
    boolean isRerun =
        parent.category() == Category.DEPENDENT_JOIN || parent.title().startsWith("Recursive");
    if (ofParent == Extent.SUMMED || (isRerun && input == 1)) {
      return Extent.SUMMED;
    }
    boolean isReadToItsEnd =
        parent.category() == Category.SORT
            || parent.category() == Category.AGGREGATE
            || parent.children().get(input).role() == Outline.Role.BUILD;
    if (isReadToItsEnd) {
      return Extent.WHOLE;
    }
    return parent.category() == Category.LIMIT ? Extent.AT_LEAST : ofParent;
  }

  private boolean isFarOut(SizeEstimate estimate) {
    double ratio = ratio(estimate);
    return ratio >= FAR_OUT || ratio * FAR_OUT <= 1;
  }

  /** The count over the estimate, as far as the count can tell. No rows count as one. */
  private double ratio(SizeEstimate estimate) {
    Count count = counts.get(estimate.nodeId());
    if (count == null) {
      return 1;
    }
    double ratio = (double) Math.max(1, count.rows) / (double) Math.max(1, estimate.rows());
    return switch (count.extent) {
      case WHOLE -> ratio;
      case AT_LEAST, THINNED -> Math.max(1, ratio);
      case SUMMED -> 1;
    };
  }

  private Miss describe(SizeEstimate estimate) {
    int id = estimate.nodeId();
    Count count = of(id).orElseThrow();
    double ratio = ratio(estimate);
    String margin =
        count.rows == 0
            ? "none"
            : "%s%s, **%s× %s**"
                .formatted(
                    count.extent == Extent.WHOLE ? "" : "at least ",
                    number(count.rows),
                    number(Math.max(ratio, 1 / ratio)),
                    ratio > 1 ? "more" : "fewer");
    String sentence =
        "The first estimate that is far out is the **%s**: it expected %s and gave %s. %s"
            .formatted(
                estimate.label(), count(estimate.rows(), "row"), margin, cause(estimate, ratio));
    Span span = plan.find(id).map(Outline::span).orElse(Span.NONE);
    return new Miss(id, span, estimate.rows(), count.rows, sentence);
  }

  private String cause(SizeEstimate estimate, double ratio) {
    double inherited =
        estimates.stream()
            .filter(input -> estimate.factors().contains(input.nodeId()))
            .mapToDouble(this::ratio)
            .reduce(1, (a, b) -> a * b);
    double own = ratio / inherited;
    if (own < OWN_ERROR && own * OWN_ERROR > 1) {
      return "Its own assumptions roughly held, but errors multiply, and its input was already %s× out."
          .formatted(number(Math.max(inherited, 1 / inherited)));
    }
    return own > 1 ? estimate.grounds().ifMore() : estimate.grounds().ifFewer();
  }
}
