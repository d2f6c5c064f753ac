package planwalk.planner.walk;

import java.util.List;

/**
 * The routes as one step of Choose leaves them.
 *
 * @param checks the ways in which two routes can merge, at the attempt
 * @param predicates the conjuncts of the join's condition
 */
public record Routes(
    Phase phase, List<Route> routes, List<Check> checks, List<Predicate> predicates) {

  /** A join goes through the first two, and then one of the next two. */
  public enum Phase {
    SPLIT("Split the predicate"),
    ATTEMPT("Try to merge the routes"),
    MERGED("Merge the routes"),
    UNDONE("Undo the merge"),
    /** Every route of the plan that runs. */
    SENT("What the shards get");

    private final String title;

    Phase(String title) {
      this.title = title;
    }

    String title() {
      return title;
    }
  }

  /** One ground for a merge. The reason is a clause that says why it holds, or why not. */
  public record Check(String name, boolean holds, String reason) {}

  /**
   * One conjunct, whatever it has become.
   *
   * @param first its text in the join, before it was split
   * @param copies where it is tested at this step
   */
  public record Predicate(String first, List<Copy> copies) {}

  /** A predicate as one node reads it. The place is such as "Filter on enrolled". */
  public record Copy(String text, int nodeId, String place) {}
}
