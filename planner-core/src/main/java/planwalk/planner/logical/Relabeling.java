package planwalk.planner.logical;

import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.function.UnaryOperator;
import planwalk.executor.error.Span;

/**
 * Gives a node another id, other columns to make, or another place in the text. Its inputs and its
 * expressions stay as they are.
 */
public record Relabeling(
    IntUnaryOperator ids, UnaryOperator<Column> columns, UnaryOperator<Span> spans) {
  public Plan of(Plan node) {
    int id = ids.applyAsInt(node.id());
    Span span = spans.apply(node.span());
    return switch (node) {
      case Plan.Scan it ->
          new Plan.Scan(id, span, it.table(), it.alias(), of(it.columns()), it.positions());
      case Plan.Values it -> new Plan.Values(id, span, of(it.columns()), it.rows());
      case Plan.Series it ->
          new Plan.Series(id, span, of(it.column()), it.start(), it.stop(), it.step());
      case Plan.SharedScan it ->
          new Plan.SharedScan(
              id, span, ids.applyAsInt(it.owner()), it.name(), of(it.columns()), it.sources());
      case Plan.Domain it ->
          new Plan.Domain(
              id, span, ids.applyAsInt(it.owner()), of(it.columns()), it.sources(), it.guard());
      case Plan.ForWorkers it -> throw it.unexpected();
      case Plan.Filter it -> new Plan.Filter(id, span, it.input(), it.predicate());
      case Plan.Project it -> new Plan.Project(id, span, it.input(), it.items());
      case Plan.Aggregate it ->
          new Plan.Aggregate(
              id, span, it.input(), it.keys(), it.measures().stream().map(this::of).toList());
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
        of(it.column()),
        it.function(),
        it.arguments(),
        it.filter(),
        it.frame(),
        spans.apply(it.span()));
  }

  private Measure of(Measure it) {
    return new Measure(
        of(it.column()),
        it.function(),
        it.arguments(),
        it.distinct(),
        it.filter(),
        spans.apply(it.span()));
  }

  private List<Column> of(List<Column> originals) {
    return originals.stream().map(columns).toList();
  }

  private Column of(Column original) {
    return columns.apply(original);
  }
}
