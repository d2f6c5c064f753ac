package planwalk.planner.debug;

import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import planwalk.executor.error.SqlException;
import planwalk.executor.expression.Bindings;
import planwalk.executor.expression.Evaluator;
import planwalk.executor.page.Page;
import planwalk.executor.plan.JoinKind;
import planwalk.executor.plan.PhysicalPlan;
import planwalk.executor.trace.Event;
import planwalk.executor.watch.Inventory.Owner;
import planwalk.executor.watch.Point;
import planwalk.planner.outline.Outline;
import planwalk.planner.walk.Walk;

/**
 * Tells whether one breakpoint is hit at each point of one replay. It must see them all in turn.
 */
final class Detector {
  private interface Test {
    /**
     * Sets the bit of each row of the point's page that is a hit, or bit 0 for the point itself.
     */
    void mark(Point point, BitSet hits);
  }

  final Breakpoint.Trigger trigger;
  private final PhysicalPlan plan;
  private final Test test;
  private Optional<String> problem = Optional.empty();

  /** The operators whose spill an event has told of, and which have yet to open its file. */
  private final Set<Owner> announced = new HashSet<>();

  Detector(Walk walk, Breakpoint.Trigger trigger) {
    this.trigger = trigger;
    this.plan = walk.planning().physical();
    this.test =
        switch (trigger) {
          case Breakpoint.OnOperator(OperatorName name) ->
              operator(name.in(walk.planning().outline()));
          case Breakpoint.OnIncident(Incident incident) -> incident(incident);
          case Breakpoint.OnRows rows -> rows(walk, rows);
        };
  }

  void mark(Point point, BitSet hits) {
    test.mark(point, hits);
  }

  boolean isAboutRows() {
    return trigger instanceof Breakpoint.OnRows
        || trigger.equals(new Breakpoint.OnIncident(Incident.NULL_MARK));
  }

  Optional<String> problem() {
    return problem;
  }

  private Test operator(Optional<Outline> found) {
    int id = found.map(Outline::id).orElse(-1);
    if (RowCondition.reported(plan).noneMatch(node -> node.id() == id)) {
      return never(RowCondition.NO_SUCH_OPERATOR);
    }
    return when(
        point ->
            point.address().node() == id
                && (point.output().isPresent() || point.event() instanceof Event.Started));
  }

  private Test incident(Incident incident) {
    return switch (incident) {
      case SPILL -> spill();
      case REPARTITION, SKEW_FALLBACK -> onEvent(incident::canBefall, incident::isToldBy);
      case NULL_MARK -> nullMarks();
      // These end the run, so they come after its last point.
      case SECOND_MATCH, ERROR -> (_, _) -> {};
    };
  }

  /**
   * A workspace or an inbox turns to the disk with no event, so there the next point is the hit.
   */
  private Test spill() {
    Test told = onEvent(Incident.SPILL::canBefall, Incident.SPILL::isToldBy);
    return (point, hits) -> {
      boolean untold = false;
      for (Owner owner : point.takeSpillsBegun()) {
        untold |= !announced.remove(owner);
      }
      told.mark(point, hits);
      if (hits.get(0)) {
        announced.add(new Owner(point.address().task(), point.address().node()));
      } else if (untold) {
        hits.set(0);
      }
    };
  }

  private Test nullMarks() {
    Map<Integer, Integer> marks = new HashMap<>();
    for (PhysicalPlan node : RowCondition.reported(plan).toList()) {
      if (node instanceof PhysicalPlan.Join join && join.spec().kind() == JoinKind.MARK) {
        marks.put(node.id(), join.outputs().indexOf(join.left().fields().size()));
      } else if (node instanceof PhysicalPlan.DependentJoin join
          && join.spec().kind() == JoinKind.MARK) {
        marks.put(node.id(), join.left().fields().size());
      }
    }
    return (point, hits) -> {
      int column = marks.getOrDefault(point.address().node(), -1);
      Page page = column < 0 ? null : point.output().orElse(null);
      boolean[] nulls = page == null ? null : page.column(column).nulls();
      for (int row = 0; nulls != null && row < nulls.length; row++) {
        hits.set(row, nulls[row]);
      }
    };
  }

  private Test rows(Walk walk, Breakpoint.OnRows rows) {
    Map<Integer, Evaluator> conditions = new HashMap<>();
    try {
      RowCondition.bind(walk, rows)
          .forEach((node, it) -> conditions.put(node, Evaluator.of(it, new Bindings())));
    } catch (SqlException error) {
      return never(String.valueOf(error.getMessage()));
    }
    return (point, hits) -> {
      Evaluator condition = conditions.get(point.address().node());
      if (condition != null) {
        point.output().ifPresent(page -> select(condition, page, 0, hits));
      }
    };
  }

  /** A row on which the condition fails must not hide the others of its page. */
  private void select(Evaluator condition, Page page, int first, BitSet hits) {
    try {
      for (int row : condition.select(page)) {
        hits.set(first + row);
      }
    } catch (SqlException error) {
      problem = problem.or(() -> Optional.of("it fails on some rows: " + error.getMessage()));
      for (int row = 0; page.size() > 1 && row < page.size(); row++) {
        select(condition, page.slice(row, 1), row, hits);
      }
    }
  }

  /** An event is costly to build, so only those of the nodes in question are. */
  private Test onEvent(Predicate<PhysicalPlan> where, Predicate<Event> what) {
    Set<Integer> nodes =
        RowCondition.reported(plan).filter(where).map(PhysicalPlan::id).collect(Collectors.toSet());
    return when(
        point ->
            nodes.contains(point.address().node())
                && point.output().isEmpty()
                && what.test(point.event()));
  }

  private static Test when(Predicate<Point> condition) {
    return (point, hits) -> hits.set(0, condition.test(point));
  }

  private Test never(String why) {
    problem = Optional.of(why);
    return (_, _) -> {};
  }
}
