package planwalk.planner.logical;

import java.util.List;

/**
 * A query exactly as written, with its names resolved.
 *
 * @param columns the result, chosen from the plan's columns; one may repeat
 * @param names the result's headings
 */
public record BoundQuery(Plan plan, List<Column> columns, List<String> names, Ids ids) {}
