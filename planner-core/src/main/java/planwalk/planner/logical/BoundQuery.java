package planwalk.planner.logical;

import java.util.List;
import planwalk.planner.hint.Hints;

/**
 * A query exactly as written, with its names resolved.
 *
 * @param columns the result, chosen from the plan's columns; one may repeat
 * @param names the result's headings
 */
public record BoundQuery(
    Plan plan, List<Column> columns, List<String> names, Ids ids, Hints hints) {
  /** A query that has no hints. */
  public BoundQuery(Plan plan, List<Column> columns, List<String> names, Ids ids) {
    this(plan, columns, names, ids, Hints.NONE);
  }

  /** A query for these columns of a plan, each under its label. */
  public static BoundQuery of(Plan plan, List<Column> columns, Ids ids) {
    return new BoundQuery(plan, columns, columns.stream().map(Column::label).toList(), ids);
  }

  /** The same result, from an equivalent plan whose ids came from this source. */
  public BoundQuery withPlan(Plan changed, Ids source) {
    return new BoundQuery(changed, columns, names, source, hints);
  }

  public BoundQuery withHints(Hints changed) {
    return new BoundQuery(plan, columns, names, ids, changed);
  }

  /** Hints are about the joins that rewriting ends with, which a part or an early step may lack. */
  public BoundQuery withoutHints() {
    return withHints(Hints.NONE);
  }
}
