package planwalk.visualizer.run.snapshot;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that one moment's picture shows.
 *
 * @param scopes the subqueries and recursions that the operator is running inside, outermost first
 */
public record View(Snapshot snapshot, Pseudocode code, List<Scope> scopes) {
  /** An algorithm's lines, and the position of the one that is being carried out. */
  public record Pseudocode(String name, List<String> lines, int lit) {
    public static final Pseudocode NONE = new Pseudocode("", List.of(), -1);
  }

  /**
   * One turn of something that runs a plan again and again.
   *
   * @param row the outer row, if there is one
   * @param passed what the plan is run with, such as {@code s.id = 21}
   * @param turn such as "subquery, run 2"
   */
  public record Scope(String source, @Nullable Chip row, List<String> passed, String turn) {}
}
