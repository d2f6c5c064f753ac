package planwalk.planner.inspect;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import planwalk.executor.error.Span;
import planwalk.planner.inspect.PredicateHistory.Form;
import planwalk.planner.logical.Expr;
import planwalk.planner.logical.Exprs;
import planwalk.planner.logical.Plan;
import planwalk.planner.logical.Plans;
import planwalk.planner.outline.ExprText;
import planwalk.planner.outline.PlanText;
import planwalk.planner.walk.Planning;

/**
 * Follows a conjunct back through the steps. It keeps its span through every rewrite, so the span
 * is its identity. One that a rule made up has none, and is known by its node and first operand.
 */
final class Histories {
  private record Sighting(int step, Plan node, Expr conjunct) {
    Span span() {
      return conjunct.span();
    }
  }

  /** A conjunct's text, and where that stands in its node's. */
  private record Shown(Sighting sighting, String text, int position) {}

  private final String sql;
  private final Planning planning;
  private final SplitForms splits;
  private final Map<Integer, List<Sighting>> byStep = new ConcurrentHashMap<>();
  private final Map<List<Integer>, List<Shown>> byNode = new ConcurrentHashMap<>();

  Histories(String sql, Planning planning) {
    this.sql = sql;
    this.planning = planning;
    this.splits = new SplitForms(planning);
  }

  List<PredicateHistory> of(int step, int nodeId) {
    return at(step, nodeId).stream().map(it -> history(it.sighting)).toList();
  }

  List<String> texts(int step, int nodeId) {
    return at(step, nodeId).stream().map(Shown::text).toList();
  }

  private List<Shown> at(int step, int nodeId) {
    return byNode.computeIfAbsent(List.of(step, nodeId), _ -> inReadingOrder(step, nodeId));
  }

  private List<Shown> inReadingOrder(int step, int nodeId) {
    List<Sighting> own =
        sightings(step > planning.stepCount() ? placedStep() : step).stream()
            .filter(it -> it.node.id() == nodeId)
            .toList();
    String detail = own.isEmpty() ? "" : PlanText.detail(own.getFirst().node);
    List<Shown> shown = new ArrayList<>();
    for (Sighting it : own) {
      String text = ExprText.of(it.conjunct);
      shown.add(new Shown(it, text, detail.indexOf(text)));
    }
    shown.sort(Comparator.comparingInt(Shown::position));
    return shown;
  }

  /** The plan with its exchanges comes after the one whose joins are in order. */
  private int placedStep() {
    return planning.stepCount() + 2;
  }

  private PredicateHistory history(Sighting last) {
    Deque<Sighting> line = new ArrayDeque<>();
    for (Optional<Sighting> at = Optional.of(last); at.isPresent(); at = earlier(at.get())) {
      line.addFirst(at.get());
    }
    List<Form> forms = new ArrayList<>();
    for (Sighting it : line) {
      if (it.step == placedStep() && !forms.isEmpty()) {
        forms.addAll(splits.formsAfter(forms.getLast(), form(it)));
      } else if (forms.isEmpty() || !form(it).readsLike(forms.getLast())) {
        forms.add(form(it));
      }
    }
    Span span = line.getFirst().span();
    Optional<String> typed =
        span.isKnown() ? Optional.of(sql.substring(span.start(), span.end())) : Optional.empty();
    return new PredicateHistory(ExprText.of(last.conjunct), span, typed, List.copyOf(forms));
  }

  private Form form(Sighting it) {
    int step = Math.min(it.step, planning.stepCount() + 1);
    String when =
        step == 0 ? "As written" : step > planning.stepCount() ? "Choose" : "Step " + step;
    return new Form(
        step,
        when,
        title(it.step),
        ExprText.of(it.conjunct),
        it.node.id(),
        PlanText.title(it.node));
  }

  private Optional<Sighting> earlier(Sighting now) {
    if (now.step == 0) {
      return Optional.empty();
    }
    if (now.step == placedStep()) {
      Optional<Sighting> unsplit =
          sightings(now.step - 1).stream()
              .filter(it -> splits.isCopyOf(form(it), form(now)))
              .findFirst();
      if (unsplit.isPresent()) {
        return unsplit;
      }
    }
    Comparator<Sighting> likeliestFirst =
        Comparator.comparing((Sighting it) -> !it.conjunct.equals(now.conjunct))
            .thenComparingInt(it -> it.span().length())
            .thenComparing(it -> !firstOperand(it).equals(firstOperand(now)))
            .thenComparing(it -> it.node.id() != now.node.id());
    return sightings(now.step - 1).stream().filter(it -> mayBecome(it, now)).min(likeliestFirst);
  }

  /** A part of a conjunct, such as the test of an IN, descends from the whole. */
  private static boolean mayBecome(Sighting was, Sighting now) {
    if (now.span().isKnown()) {
      return was.span().isKnown() && was.span().union(now.span()).equals(was.span());
    }
    return was.conjunct.equals(now.conjunct)
        || (!was.span().isKnown()
            && was.node.id() == now.node.id()
            && firstOperand(was).equals(firstOperand(now)));
  }

  private static Expr firstOperand(Sighting it) {
    return Exprs.children(it.conjunct).stream().findFirst().orElse(it.conjunct);
  }

  private String title(int step) {
    if (step == 0) {
      return "As written";
    }
    if (step == placedStep()) {
      return "Place it on the workers";
    }
    return step > planning.stepCount()
        ? "Order the joins"
        : planning.steps().get(step - 1).shortTitle();
  }

  private List<Sighting> sightings(int step) {
    return byStep.computeIfAbsent(step, this::findSightings);
  }

  private List<Sighting> findSightings(int step) {
    Plan plan =
        step == placedStep()
            ? planning.placed()
            : (step > planning.stepCount() ? planning.chosen() : planning.query(step)).plan();
    return Plans.nodesWithSubqueries(plan)
        .filter(
            it ->
                it instanceof Plan.Filter
                    || it instanceof Plan.AnyJoin
                    || it instanceof Plan.Domain)
        .flatMap(
            node ->
                Exprs.conjuncts(Exprs.and(Plans.expressions(node))).stream()
                    .map(conjunct -> new Sighting(step, node, conjunct)))
        .toList();
  }
}
