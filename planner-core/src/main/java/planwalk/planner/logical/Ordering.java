package planwalk.planner.logical;

/** One thing to sort by. */
public record Ordering(Expr value, boolean descending, boolean nullsFirst) {}
