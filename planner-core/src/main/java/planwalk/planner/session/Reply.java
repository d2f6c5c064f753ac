package planwalk.planner.session;

import planwalk.executor.Result;
import planwalk.planner.explain.Stats;

/** What a statement that succeeded has to say. */
public sealed interface Reply {
  /** A statement without a result, and what it did, such as {@code INSERT 3}. */
  record Done(String message) implements Reply {}

  /** The result of a query or of SHOW. */
  record Rows(Result result, Stats stats) implements Reply {}
}
