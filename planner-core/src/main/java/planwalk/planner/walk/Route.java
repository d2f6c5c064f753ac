package planwalk.planner.walk;

import java.util.List;
import java.util.function.IntFunction;
import planwalk.planner.outline.Outline;
import planwalk.planner.print.Listing;

/**
 * A part of a plan that shards can run alone.
 *
 * @param name such as "student ⋈ enrolled"
 * @param shards who gets its SQL, such as "every shard"
 * @param note where its rows are, or what becomes of them
 * @param columns the labels of the plan's columns that it selects
 * @param variables its bind variables, such as ":s_id"
 * @param printer gives its SQL for lines of about this many characters
 */
public record Route(
    int nodeId,
    String name,
    String shards,
    String note,
    List<String> columns,
    List<String> variables,
    Outline plan,
    IntFunction<Listing> printer) {
  private static final int USUAL_WIDTH = 80;

  public String sql() {
    return printer.apply(USUAL_WIDTH).text();
  }
}
