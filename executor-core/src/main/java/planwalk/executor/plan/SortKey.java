package planwalk.executor.plan;

import planwalk.executor.expression.Scalar;

/** One thing to sort by. */
public record SortKey(Scalar value, boolean descending, boolean nullsFirst) {}
