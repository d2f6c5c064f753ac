package planwalk.planner.choose;

import planwalk.executor.plan.JoinAlgorithm;
import planwalk.executor.plan.JoinKind;
import planwalk.executor.plan.JoinMethod;
import planwalk.executor.plan.Side;
import planwalk.planner.cost.JoinCost;
import planwalk.planner.logical.Plan;

/** One way to run a join: a method, the side that it holds, and its reading of the condition. */
public record Way(JoinMethod method, Side held, JoinTerms terms, JoinCost cost) {
  JoinAlgorithm algorithm() {
    return method.algorithm();
  }

  /** The part of an input that is run. An index join tests the inner table's filter itself. */
  public Plan partToRun(Plan input, Side side) {
    boolean isLookedUp = side != held && method instanceof JoinMethod.IndexNestedLoop;
    return isLookedUp ? IndexWays.unfiltered(input) : input;
  }

  /** Other kinds emit their unmatched rows out of turn. */
  RowOrder order() {
    boolean onlyMatches = terms.kind() == JoinKind.INNER || terms.kind() == JoinKind.SEMI;
    return onlyMatches && method instanceof JoinMethod.SortMerge
        ? RowOrder.ofKeys(terms.keys())
        : RowOrder.NONE;
  }
}
