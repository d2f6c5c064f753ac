package planwalk.planner.schema;

import java.util.List;
import planwalk.executor.table.Table;

/**
 * Columns of one table that refer to a key of another.
 *
 * @param isDeclared whether it is a foreign key. The planner never relies on any other link
 */
public record Link(
    Table child, List<Integer> columns, Table parent, List<Integer> key, boolean isDeclared) {}
