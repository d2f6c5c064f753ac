package planwalk.planner.order;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import planwalk.executor.plan.Side;
import planwalk.planner.logical.Column;
import planwalk.planner.logical.property.EqualColumns;
import planwalk.planner.order.JoinGraph.Conjunct;
import planwalk.planner.order.JoinGraph.Operator;

/** Says whether two sets of a graph's relations may be joined, and what that join then does. */
final class Moves {
  /**
   * A valid join of two sets.
   *
   * @param whole the outer, semi, anti or mark join that it is, if it is not an inner join
   * @param due the conjuncts that can be tested for the first time
   * @param isCross whether no edge links the sets
   */
  record Move(
      RelationSet left,
      RelationSet right,
      @Nullable Operator whole,
      List<Conjunct> due,
      boolean isCross) {
    RelationSet both() {
      return left.union(right);
    }
  }

  /** Three or more columns that are all equal, so that any two of their relations can be joined. */
  record EqualSet(List<Column> columns, RelationSet relations) {}

  final JoinGraph graph;
  final List<EqualSet> equalSets = new ArrayList<>();

  private final List<Operator> wholes;
  private final List<RelationSet> groups;

  /** For each region, its anchors in the lots that conjuncts link. */
  private final List<List<List<RelationSet>>> islands = new ArrayList<>();

  /** For each relation, those that it might be joined with. */
  private final List<RelationSet> neighbours = new ArrayList<>();

  /** Each group is joined before any of it meets another relation. */
  Moves(JoinGraph graph, Collection<RelationSet> groups) {
    this.graph = graph;
    this.groups = List.copyOf(groups);
    this.wholes = graph.operators.stream().filter(Operator::isWhole).toList();
    EqualColumns equal = new EqualColumns();
    graph.conjuncts.stream().filter(Moves::isFree).forEach(it -> equal.add(it.test()));
    equal.sets().stream()
        .filter(columns -> columns.size() > 2)
        .forEach(columns -> equalSets.add(new EqualSet(columns, graph.relationsOf(columns))));
    graph.regions.forEach(region -> islands.add(islands(region)));

    graph.relations.forEach(_ -> neighbours.add(RelationSet.NONE));
    graph.conjuncts.forEach(it -> link(it.needs()));
    wholes.forEach(it -> link(it.needs()));
    equalSets.forEach(it -> link(it.relations));
    groups.forEach(this::link);
    islands.stream()
        .filter(region -> region.size() > 1)
        .forEach(
            it ->
                link(
                    it.stream()
                        .flatMap(List::stream)
                        .reduce(RelationSet.NONE, RelationSet::union)));
  }

  /** Whether it links two relations and waits for no join, so that neither can be padded. */
  static boolean isFree(Conjunct conjunct) {
    return conjunct.reads().size() == 2 && conjunct.needs().equals(conjunct.reads());
  }

  private void link(RelationSet set) {
    set.stream().forEach(it -> neighbours.set(it, neighbours.get(it).union(set)));
  }

  private List<List<RelationSet>> islands(JoinGraph.Subtree region) {
    List<RelationSet> anchors = region.anchors();
    List<List<RelationSet>> lots = new ArrayList<>();
    anchors.forEach(anchor -> lots.add(new ArrayList<>(List.of(anchor))));
    for (int i = 0; i < graph.conjuncts.size() && lots.size() > 1; i++) {
      RelationSet needs = graph.conjuncts.get(i).needs();
      List<List<RelationSet>> linked =
          lots.stream().filter(lot -> lot.stream().anyMatch(needs::overlaps)).toList();
      if (linked.size() == 2
          && needs.isWithin(region.relations())
          && anchors.stream().filter(needs::overlaps).count() == 2) {
        lots.remove(linked.getLast());
        linked.getFirst().addAll(linked.getLast());
      }
    }
    return lots;
  }

  /** No set that has none of these can be joined with this one. */
  RelationSet neighbours(RelationSet set) {
    return set.stream().mapToObj(neighbours::get).reduce(RelationSet.NONE, RelationSet::union);
  }

  /** The join of two sets that do not overlap, if it is valid and is no needless cross join. */
  Optional<Move> between(RelationSet a, RelationSet b) {
    RelationSet both = a.union(b);
    for (RelationSet group : groups) {
      if (group.overlaps(both) && !group.isWithin(both) && !both.isWithin(group)) {
        return Optional.empty();
      }
      if (group.meetAt(a, b) && !group.equals(both)) {
        return Optional.empty();
      }
    }
    return valid(a, b).filter(move -> !move.isCross || mayCross(a, b));
  }

  /** The same, for a join that the query itself has. */
  Move written(RelationSet a, RelationSet b) {
    return valid(a, b).orElseThrow();
  }

  /** In an inner join, what was written first stays on the left. */
  private Optional<Move> valid(RelationSet a, RelationSet b) {
    List<Conjunct> due = new ArrayList<>();
    for (Conjunct conjunct : graph.conjuncts) {
      if (conjunct.needs().meetAt(a, b)) {
        due.add(conjunct);
      }
    }
    List<Operator> met = wholes.stream().filter(it -> it.needs().meetAt(a, b)).toList();
    if (met.isEmpty()) {
      boolean isCross =
          due.isEmpty()
              && equalSets.stream()
                  .noneMatch(it -> it.relations.overlaps(a) && it.relations.overlaps(b));
      boolean isFirst = a.first() < b.first();
      return Optional.of(new Move(isFirst ? a : b, isFirst ? b : a, null, due, isCross));
    }
    Operator whole = met.getFirst();
    return met.size() > 1
        ? Optional.empty()
        : oriented(a, b, whole, due).or(() -> oriented(b, a, whole, due));
  }

  private static Optional<Move> oriented(
      RelationSet left, RelationSet right, Operator whole, List<Conjunct> due) {
    RelationSet writtenLeft = whole.side(Side.LEFT);
    return whole.needs().stream().allMatch(it -> (writtenLeft.has(it) ? left : right).has(it))
        ? Optional.of(new Move(left, right, whole, due, false))
        : Optional.empty();
  }

  /** Only islands that nothing links are crossed, unless a group asks for it. */
  private boolean mayCross(RelationSet a, RelationSet b) {
    boolean isAsked = groups.contains(a.union(b));
    for (List<List<RelationSet>> region : islands) {
      List<List<RelationSet>> ofA = region.stream().filter(lot -> hasAnchor(a, lot)).toList();
      if (!ofA.isEmpty()
          && region.stream().anyMatch(lot -> hasAnchor(b, lot))
          && (isAsked || ofA.stream().noneMatch(lot -> hasAnchor(b, lot)))) {
        return true;
      }
    }
    return false;
  }

  private static boolean hasAnchor(RelationSet set, List<RelationSet> anchors) {
    return anchors.stream().anyMatch(anchor -> anchor.isWithin(set));
  }
}
