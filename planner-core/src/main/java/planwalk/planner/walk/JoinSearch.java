package planwalk.planner.walk;

import java.util.List;
import planwalk.executor.plan.JoinKind;
import planwalk.planner.outline.PlanText;

/**
 * The search for the order of some joins: their graph, and what was tried at each level.
 *
 * @param countsCpu whether a cost in pages includes the work on rows
 */
public record JoinSearch(
    Method method,
    boolean countsCpu,
    List<Relation> relations,
    List<Link> links,
    List<Level> levels) {
  /** What an edge is called: its predicate or, if it is not inner, such as "s left join e". */
  public String title(Link link) {
    return link.kind == JoinKind.INNER
        ? link.predicate
        : String.join(" ", labels(link.left), PlanText.of(link.kind), labels(link.right));
  }

  /** Such as "s, e". */
  private String labels(List<Integer> numbers) {
    return String.join(", ", numbers.stream().map(it -> relations.get(it).label).toList());
  }

  /** How the order was found. */
  public enum Method {
    /** By dynamic programming. A level has the sets of one size, with their costs in pages. */
    CHEAPEST("page"),
    /** A level has one join, which beat the others by the rows of its result. */
    GREEDY("row");

    private final String unit;

    Method(String unit) {
      this.unit = unit;
    }

    /** What a pairing's amount counts. */
    public String unit() {
      return unit;
    }
  }

  /**
   * A table, or a part of the plan that is joined as one.
   *
   * @param name such as "student s"
   * @param label what pairings call it, such as "s"
   * @param limit why the joins inside it stay there, if it has any
   */
  public record Relation(int nodeId, String name, String label, long rows, String limit) {}

  /**
   * An edge of the graph.
   *
   * @param left the relations that it reads on its left, by number
   * @param right those on its right, or none if it is only a filter that must wait for a join
   * @param isInferred whether it only follows from equalities that the query has
   * @param limit why it cannot move freely, if it cannot
   */
  public record Link(
      List<Integer> left,
      List<Integer> right,
      JoinKind kind,
      String predicate,
      boolean isInferred,
      String limit) {}

  /**
   * One step of the search.
   *
   * @param name such as "3 tables" or "Join 2"
   * @param plans the plans that were kept, or the most telling of them
   * @param kept how many were kept
   * @param tried how many joins were compared
   */
  public record Level(String name, List<Kept> plans, int kept, int tried) {}

  /**
   * A plan that was kept for a set of tables.
   *
   * @param tables such as "s, e, c"
   * @param beaten the best of its rivals
   * @param rivals how many it beat
   * @param order the columns that its rows are sorted by, if it is only kept for that
   * @param isUsed whether it is a part of the plan that won
   */
  public record Kept(
      String tables,
      long rows,
      Pairing pairing,
      List<Pairing> beaten,
      int rivals,
      String order,
      boolean isUsed) {}

  /** A possible join, such as "{s, e} ⋈ c", and what it was compared by. */
  public record Pairing(String label, String arithmetic, long amount) {}
}
