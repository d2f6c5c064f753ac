package planwalk.planner.order;

import java.util.Set;
import java.util.function.Supplier;
import planwalk.executor.error.SqlException;

/**
 * Asks that some tables be joined with each other before any other, by a cross join if need be. A
 * fixed order is one of these for each of its joins.
 *
 * @param nodeIds the nodes that read those tables
 * @param ifImpossible what to throw if no valid order does so
 */
public record Together(Set<Integer> nodeIds, Supplier<SqlException> ifImpossible) {}
