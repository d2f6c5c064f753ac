package planwalk.planner.logical;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import planwalk.executor.error.Span;

/** A second use of a plan, whose nodes and columns have ids of their own. */
public final class PlanCopy {
  private final Map<Integer, Integer> nodeIds = new HashMap<>();
  private final Map<Column, Column> columns = new HashMap<>();

  /** A read of a part outside the plan keeps its sources, even if it gives them under their ids. */
  private final Map<Integer, List<Column>> outsideSources = new HashMap<>();

  private final Plan plan;

  /** Copies a plan whose subqueries have become joins. */
  public PlanCopy(Plan original, Ids ids) {
    for (Plan node : Plans.nodes(original).toList()) {
      nodeIds.put(node.id(), ids.copyOfNode(node.id()));
      node.columns().forEach(column -> columns.computeIfAbsent(column, ids::copyOf));
      if (node instanceof Plan.SharedScan scan && !nodeIds.containsKey(scan.owner())) {
        outsideSources.put(scan.id(), scan.sources());
      }
    }
    this.plan = Plans.transform(Renames.in(original, columns), this::renumber);
  }

  public Plan plan() {
    return plan;
  }

  /** What stands for these columns of the original. */
  public List<Column> of(List<Column> originals) {
    return originals.stream().map(this::of).toList();
  }

  private Column of(Column original) {
    return columns.getOrDefault(original, original);
  }

  private int of(int nodeId) {
    return nodeIds.getOrDefault(nodeId, nodeId);
  }

  /** What the node reads is renamed already, so this sees to its id and the columns it makes. */
  private Plan renumber(Plan node) {
    int id = of(node.id());
    Span span = node.span();
    return switch (node) {
      case Plan.Scan it ->
          new Plan.Scan(id, span, it.table(), it.alias(), of(it.columns()), it.positions());
      case Plan.Values it -> new Plan.Values(id, span, of(it.columns()), it.rows());
      case Plan.Series it ->
          new Plan.Series(id, span, of(it.column()), it.start(), it.stop(), it.step());
      case Plan.SharedScan it ->
          new Plan.SharedScan(
              id,
              span,
              of(it.owner()),
              it.name(),
              of(it.columns()),
              outsideSources.getOrDefault(it.id(), it.sources()));
      case Plan.Domain it ->
          new Plan.Domain(id, span, of(it.owner()), of(it.columns()), it.sources(), it.guard());
      case Plan.ForWorkers it -> throw it.unexpected();
      case Plan.Filter it -> new Plan.Filter(id, span, it.input(), it.predicate());
      case Plan.Project it -> new Plan.Project(id, span, it.input(), it.items());
      case Plan.Aggregate it ->
          new Plan.Aggregate(
              id,
              span,
              it.input(),
              it.keys(),
              it.measures().stream().map(one -> one.withColumn(of(one.column()))).toList());
      case Plan.Window it ->
          new Plan.Window(
              id,
              span,
              it.input(),
              it.partition(),
              it.order(),
              it.items().stream().map(this::of).toList());
      case Plan.Sort it -> new Plan.Sort(id, span, it.input(), it.keys());
      case Plan.Limit it -> new Plan.Limit(id, span, it.input(), it.count(), it.offset());
      case Plan.Join it -> new Plan.Join(id, span, it.left(), it.right(), of(it.match()));
      case Plan.DependentJoin it ->
          new Plan.DependentJoin(id, span, it.left(), it.right(), of(it.match()), it.guard());
      case Plan.With it -> new Plan.With(id, span, it.name(), it.definition(), it.body());
      case Plan.SetOperation it ->
          new Plan.SetOperation(
              id,
              span,
              it.operator(),
              it.all(),
              it.left(),
              it.right(),
              of(it.columns()),
              it.leftColumns(),
              it.rightColumns());
      case Plan.Recursive it ->
          new Plan.Recursive(
              id,
              span,
              it.name(),
              it.all(),
              it.seed(),
              it.step(),
              of(it.columns()),
              it.seedColumns(),
              it.stepColumns());
    };
  }

  private Match of(Match match) {
    return match.kind().marks()
        ? new Match(match.kind(), match.condition(), of(match.markColumn()), match.test())
        : match;
  }

  private WindowItem of(WindowItem it) {
    return new WindowItem(
        of(it.column()), it.function(), it.arguments(), it.filter(), it.frame(), it.span());
  }
}
