package planwalk.planner.order;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import planwalk.executor.plan.JoinKind;
import planwalk.executor.plan.Side;
import planwalk.planner.logical.Column;
import planwalk.planner.logical.Expr;
import planwalk.planner.logical.Exprs;
import planwalk.planner.logical.Plan;
import planwalk.planner.logical.Plans;
import planwalk.planner.order.JoinGraph.Conjunct;
import planwalk.planner.order.JoinGraph.Operator;
import planwalk.planner.order.Moves.EqualSet;
import planwalk.planner.outline.ExprText;
import planwalk.planner.outline.PlanText;
import planwalk.planner.outline.Words;
import planwalk.planner.walk.JoinSearch.Link;
import planwalk.planner.walk.JoinSearch.Relation;

/** Describes a join graph: its relations, its edges, and why some of them cannot move. */
record GraphText(OrderText text, JoinGraph graph) {
  List<Relation> relations() {
    List<Relation> relations = new ArrayList<>();
    for (Part leaf : text.parts.leaves) {
      Plan plan = graph.relations.get(relations.size());
      String name = PlanText.rowsName(leaf.plan);
      String label = text.tables(leaf.relations);
      boolean isNamed = name.endsWith(" " + label) || name.equals(label) || label.contains(" ");
      relations.add(
          new Relation(
              leaf.plan.id(),
              isNamed ? name : name + " " + label,
              label,
              text.rows(leaf),
              limit(plan)));
    }
    return relations;
  }

  private static String limit(Plan relation) {
    if (Plans.nodes(relation).noneMatch(Plan.AnyJoin.class::isInstance)) {
      return "";
    }
    String reason =
        switch (relation) {
          case Plan.Join join when Plans.ownsDomain(join) ->
              "its right side is computed for just the values that its left side has";
          case Plan.Join join when join.kind() == JoinKind.SINGLE ->
              "its single join fails on a second match, so it must see the same rows";
          case Plan.DependentJoin _ -> "its right side is rerun for each row of its left";
          default -> reason(relation);
        };
    return "It is joined as one table, because " + reason + ".";
  }

  private static String reason(Plan relation) {
    if (!JoinGraph.isSafe(relation)) {
      return "it computes something that can fail or vary, so it must see the same rows";
    }
    return JoinGraph.startsAt(relation)
        ? "only the join that tests it can see its columns"
        : "no join moves across its " + PlanText.title(relation);
  }

  List<Link> links() {
    List<Link> links = new ArrayList<>();
    Set<RelationSet> linked = new HashSet<>();
    for (Conjunct conjunct : graph.conjuncts) {
      if (conjunct.needs().size() > 1) {
        links.add(link(conjunct));
      }
    }
    for (EqualSet set : text.parts.moves.equalSets) {
      linked.clear();
      graph.conjuncts.stream()
          .filter(it -> Moves.isFree(it) && set.columns().containsAll(Exprs.columns(it.test())))
          .forEach(it -> linked.add(it.reads()));
      addInferred(set.columns(), linked, links);
    }
    graph.operators.stream().filter(Operator::isWhole).map(this::link).forEach(links::add);
    for (Expr test : graph.last) {
      String limit = "It can fail or vary, so it is tested after every join.";
      links.add(link(test, graph.relationsOf(Exprs.columns(test)), limit));
    }
    return links;
  }

  private void addInferred(List<Column> equal, Set<RelationSet> linked, List<Link> links) {
    for (int i = 0; i < equal.size(); i++) {
      for (Column other : equal.subList(i + 1, equal.size())) {
        RelationSet ends = graph.relationsOf(List.of(equal.get(i), other));
        if (ends.size() == 2 && linked.add(ends)) {
          List<Integer> numbers = numbers(ends);
          String predicate = equal.get(i).label() + " = " + other.label();
          links.add(
              new Link(
                  numbers.subList(0, 1),
                  numbers.subList(1, 2),
                  JoinKind.INNER,
                  predicate,
                  true,
                  ""));
        }
      }
    }
  }

  private Link link(Conjunct conjunct) {
    String limit =
        graph.operators.reversed().stream()
            .filter(it -> it.isWhole() && it.needs().isWithin(conjunct.needs()))
            .findFirst()
            .map(
                it ->
                    "It waits for the %s of %s, whose %s it must see."
                        .formatted(
                            PlanText.of(it.join().kind()),
                            list(it.needs()),
                            it.join().kind().marks() ? "mark" : "padded rows"))
            .orElse("");
    return link(conjunct.test(), conjunct.reads(), limit);
  }

  private static Link link(Expr test, RelationSet reads, String limit) {
    List<Integer> ends = numbers(reads);
    int left = Math.min(1, ends.size());
    return new Link(
        ends.subList(0, left),
        ends.subList(left, ends.size()),
        JoinKind.INNER,
        ExprText.of(test),
        false,
        limit);
  }

  private Link link(Operator operator) {
    RelationSet left = within(operator.needs(), operator.side(Side.LEFT));
    RelationSet right = within(operator.needs(), operator.side(Side.RIGHT));
    String limit =
        switch (operator.join().kind()) {
          case LEFT -> padding(right, left);
          case RIGHT -> padding(left, right);
          case FULL ->
              "It pads both %s and %s with NULLs, so no inner join crosses it."
                  .formatted(list(left), list(right));
          case SEMI, ANTI ->
              "It only filters %s, so it can go early or late, but no other table can join %s."
                  .formatted(list(left), list(right));
          case MARK, EXISTENCE ->
              "It only marks the rows of %s, so it can go anywhere before its mark is read."
                  .formatted(list(left));
          case INNER, SINGLE -> throw new IllegalStateException("not an edge that moves whole");
        };
    return new Link(
        ends(operator, left),
        ends(operator, right),
        operator.join().kind(),
        PlanText.detail(operator.node()),
        false,
        limit);
  }

  private String padding(RelationSet padded, RelationSet kept) {
    return "It keeps each row of %s and pads %s with NULLs, so no inner join enters or leaves that side."
        .formatted(list(kept), list(padded));
  }

  /** Of what a join needs on one side, that which it reads. */
  private static List<Integer> ends(Operator operator, RelationSet needs) {
    return numbers(operator.reads().overlaps(needs) ? within(operator.reads(), needs) : needs);
  }

  private static RelationSet within(RelationSet some, RelationSet side) {
    return some.stream()
        .filter(side::has)
        .mapToObj(RelationSet::of)
        .reduce(RelationSet.NONE, RelationSet::union);
  }

  private static List<Integer> numbers(RelationSet set) {
    return set.stream().boxed().toList();
  }

  private String list(RelationSet set) {
    return Words.list(set.stream().mapToObj(it -> text.tables(RelationSet.of(it))).toList());
  }
}
