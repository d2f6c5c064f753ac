package planwalk.planner.inspect;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import planwalk.planner.inspect.PredicateHistory.Form;
import planwalk.planner.walk.Choice;
import planwalk.planner.walk.Planning;
import planwalk.planner.walk.Routes;

/** The forms that a join's predicate takes in Choose, when it is pushed into a route. */
record SplitForms(Planning planning) {
  /** Whether the one was split, and the other is among its copies. */
  boolean isCopyOf(Form inJoin, Form other) {
    return copies(inJoin).stream().anyMatch(copy -> isAt(copy, other));
  }

  /** What lies between a predicate of the ordered plan and its form in the one that runs. */
  List<Form> formsAfter(Form ordered, Form placed) {
    List<Form> forms = new ArrayList<>(copies(ordered));
    if (forms.isEmpty()) {
      return placed.readsLike(ordered) ? List.of() : List.of(placed);
    }
    forms.sort(Comparator.comparing(copy -> isAt(copy, placed)));
    forms.subList(1, forms.size()).replaceAll(SplitForms::asSibling);
    if (!isCopyOf(ordered, placed)) {
      forms.add(
          at(restoring(ordered.nodeId()), placed.text(), placed.nodeId(), placed.nodeTitle()));
    }
    return forms;
  }

  /** The copies are made together, and none comes from the one before it. */
  private static Form asSibling(Form copy) {
    return new Form(
        copy.step(), copy.when(), "Another copy", copy.text(), copy.nodeId(), copy.nodeTitle());
  }

  private static boolean isAt(Form copy, Form other) {
    return copy.nodeId() == other.nodeId() && copy.text().equals(other.text());
  }

  private List<Form> copies(Form inJoin) {
    List<Form> forms = new ArrayList<>();
    for (int index : choicesOf(inJoin.nodeId())) {
      if (planning.choices().get(index) instanceof Choice.Routing step
          && step.routes().phase() == Routes.Phase.SPLIT) {
        step.routes().predicates().stream()
            .filter(predicate -> predicate.first().equals(inJoin.text()))
            .limit(1)
            .flatMap(predicate -> predicate.copies().stream())
            .filter(copy -> copy.nodeId() != inJoin.nodeId())
            .forEach(copy -> forms.add(at(index, copy.text(), copy.nodeId(), copy.place())));
      }
    }
    return forms;
  }

  /** A predicate returns to its join when the routes merge, or else when apply loses. */
  private int restoring(int joinId) {
    return choicesOf(joinId).stream()
        .filter(
            index ->
                switch (planning.choices().get(index)) {
                  case Choice.Routing step -> step.routes().phase() == Routes.Phase.MERGED;
                  case Choice.Distribution _ -> true;
                  default -> false;
                })
        .findFirst()
        .orElseThrow();
  }

  private List<Integer> choicesOf(int nodeId) {
    List<Choice> choices = planning.choices();
    return IntStream.range(0, choices.size())
        .filter(index -> choices.get(index).nodeId() == nodeId)
        .boxed()
        .toList();
  }

  private Form at(int choice, String text, int nodeId, String place) {
    String title = planning.choices().get(choice).shortTitle();
    return new Form(planning.stepCount() + 1, "Choose " + (choice + 1), title, text, nodeId, place);
  }
}
