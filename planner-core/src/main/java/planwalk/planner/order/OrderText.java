package planwalk.planner.order;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import planwalk.executor.error.Span;
import planwalk.executor.plan.JoinKind;
import planwalk.planner.estimate.Estimator;
import planwalk.planner.logical.Column;
import planwalk.planner.logical.Exprs;
import planwalk.planner.logical.Plan;
import planwalk.planner.outline.PlanText;
import planwalk.planner.walk.Choice.JoinOrder;
import planwalk.planner.walk.JoinSearch;
import planwalk.planner.walk.JoinSearch.Level;
import planwalk.planner.walk.JoinSearch.Link;

/** What the tellings of both searches share: names for sets and joins, and the run of moments. */
final class OrderText {
  private static final int MOST_TABLES_NAMED = 6;

  /** Of a long search, these first levels and the last have a moment each. The rest share one. */
  private static final int LEVELS_TOLD_SINGLY = 3;

  final Parts parts;
  final Estimator estimator;
  final boolean countsCpu;

  private final boolean isHinted;
  private final List<String> labels = new ArrayList<>();

  OrderText(Parts parts, Estimator estimator, boolean isHinted, boolean countsCpu) {
    this.countsCpu = countsCpu;
    this.parts = parts;
    this.estimator = estimator;
    this.isHinted = isHinted;
  }

  /** The levels from one place up to another. */
  record Stretch(int from, int to) {}

  /** The graph, the levels a stretch at a time, and the result. Two relations have no order. */
  List<JoinOrder> moments(
      Plan plan,
      JoinSearch.Method method,
      List<Level> levels,
      Function<Stretch, String> question,
      Function<Stretch, String> why,
      String verdict) {
    GraphText graph = new GraphText(this, parts.graph);
    JoinSearch search = new JoinSearch(method, countsCpu, graph.relations(), graph.links(), levels);
    List<JoinOrder> moments = new ArrayList<>();
    String title = "In which order should the %d tables be joined?".formatted(parts.leaves.size());
    moments.add(moment(title, introduce(search), plan, search, JoinOrder.View.GRAPH, 0, 0));
    int from = 0;
    while (from < levels.size()) {
      int to = from < LEVELS_TOLD_SINGLY ? from + 1 : Math.max(from + 1, levels.size() - 1);
      Stretch stretch = new Stretch(from, to);
      moments.add(
          moment(
              question.apply(stretch),
              why.apply(stretch),
              plan,
              search,
              JoinOrder.View.TABLE,
              from,
              to));
      from = to;
    }
    moments.add(
        moment("The order of the joins", verdict, plan, search, JoinOrder.View.PLAN, from, from));
    return moments;
  }

  private JoinOrder moment(
      String title,
      String why,
      Plan plan,
      JoinSearch search,
      JoinOrder.View view,
      int from,
      int to) {
    Span written =
        parts.graph.operators.reversed().stream()
            .map(JoinGraph.Operator::node)
            .filter(node -> node instanceof Plan.Join join && join.kind().emitsPairs())
            .findFirst()
            .orElse(plan)
            .span();
    return new JoinOrder(title, why, plan.id(), written, search, view, from, to);
  }

  private String introduce(JoinSearch search) {
    List<String> sentences = new ArrayList<>();
    sentences.add("Each edge is a condition, and the search joins tables along the edges.");
    List<Link> inferred = search.links().stream().filter(Link::isInferred).toList();
    if (!inferred.isEmpty()) {
      sentences.add(
          "**%s** follows from the other equalities, and so is an edge too."
              .formatted(inferred.getFirst().predicate()));
    }
    List<Link> bound = search.links().stream().filter(it -> it.kind() != JoinKind.INNER).toList();
    if (bound.size() == 1) {
      sentences.add(
          "The **%s** moves only where that changes no row."
              .formatted(PlanText.of(bound.getFirst().kind())));
    } else if (bound.size() > 1) {
      sentences.add(
          "The **%d joins that are not inner** move only where that changes no row."
              .formatted(bound.size()));
    }
    if (isHinted) {
      sentences.add("A **hint** rules out the orders that do not follow it.");
    }
    return String.join(" ", sentences);
  }

  long rows(Part part) {
    return estimator.of(part.plan).wholeRows();
  }

  /** Such as "s, e, c". */
  String tables(RelationSet set) {
    if (labels.isEmpty()) {
      parts.graph.relations.forEach(relation -> labels.add(unused(label(relation))));
    }
    List<String> names = set.stream().mapToObj(labels::get).toList();
    return names.size() <= MOST_TABLES_NAMED
        ? String.join(", ", names)
        : "%s, %s and %d more".formatted(names.get(0), names.get(1), names.size() - 2);
  }

  private String unused(String label) {
    return IntStream.iterate(1, n -> n + 1)
        .mapToObj(n -> n == 1 ? label : label + " #" + n)
        .filter(it -> !labels.contains(it))
        .findFirst()
        .orElseThrow();
  }

  /** The name that the query's conditions know a table by. */
  private static String alias(Plan.Scan scan) {
    return scan.columns().stream()
        .map(Column::qualifier)
        .filter(it -> !it.isEmpty())
        .findFirst()
        .orElse(scan.alias());
  }

  private static String label(Plan relation) {
    return switch (relation) {
      case Plan.Scan scan -> alias(scan);
      case Plan.Unary node -> label(node.input());
      case Plan.AnyJoin _ -> "(" + PlanText.name(relation) + ")";
      default -> PlanText.name(relation);
    };
  }

  /** A part's last join, such as "{s, e} ⋈ c". */
  String split(Part part) {
    return joined(
        part, it -> it.inputs.isEmpty() ? tables(it.relations) : "{" + tables(it.relations) + "}");
  }

  /** All its joins, such as "(s ⋈ e) ⋈ c", unless they are too many. */
  String tree(Part part) {
    return part.relations.size() > MOST_TABLES_NAMED
        ? split(part)
        : joined(part, it -> it.inputs.isEmpty() ? tables(it.relations) : "(" + tree(it) + ")");
  }

  private static String joined(Part part, Function<Part, String> operand) {
    Plan.Join join = part.join();
    String operator =
        join.kind() != JoinKind.INNER
            ? PlanText.of(join.kind())
            : Exprs.isTrue(join.condition()) ? "×" : "⋈";
    return String.join(
        " ", operand.apply(part.inputs.getFirst()), operator, operand.apply(part.inputs.getLast()));
  }
}
