package planwalk.planner.logical;

import java.util.List;

/**
 * A query exactly as written, with its names resolved.
 *
 * @param columns the result, chosen from the plan's columns; one may repeat
 * @param names the result's headings
 */
public record BoundQuery(Plan plan, List<Column> columns, List<String> names, Ids ids) {
  /** The same result, from an equivalent plan whose ids came from this source. */
  public BoundQuery withPlan(Plan changed, Ids source) {
    return new BoundQuery(changed, columns, names, source);
  }
}
