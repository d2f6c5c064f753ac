package planwalk.planner.sql;

import java.util.Locale;
import planwalk.executor.error.Span;
import planwalk.executor.error.SqlException;
import planwalk.executor.error.SqlState;

/**
 * How large a statement may be. Every later stage recurses over the plan, so these keep a statement
 * within an ordinary thread's stack, and the parser within a second or two.
 */
public enum Limits {
  CHARACTERS(32_000_000, "characters in a statement", SqlState.PROGRAM_LIMIT_EXCEEDED),
  TOKENS(4_000_000, "tokens in a statement", SqlState.PROGRAM_LIMIT_EXCEEDED),
  QUERY_TOKENS(1_000_000, "tokens in a query", SqlState.PROGRAM_LIMIT_EXCEEDED),
  COLUMNS(1_600, "columns", SqlState.PROGRAM_LIMIT_EXCEEDED),
  BRACKETS(100, "levels of brackets or CASE", SqlState.STATEMENT_TOO_COMPLEX),
  OPERATORS(5_000, "operators in one expression", SqlState.STATEMENT_TOO_COMPLEX),
  DEPTH(300, "levels of nested operators", SqlState.STATEMENT_TOO_COMPLEX),
  EXPRESSIONS(1_000_000, "values and operators in a query", SqlState.STATEMENT_TOO_COMPLEX),
  BRANCHES(10_000, "branches in one CASE", SqlState.STATEMENT_TOO_COMPLEX),
  WINDOWS(100, "different windows in one SELECT", SqlState.STATEMENT_TOO_COMPLEX),
  GROUPING_SETS(4_096, "grouping sets", SqlState.STATEMENT_TOO_COMPLEX),
  GROUPING_ARGUMENTS(31, "arguments of GROUPING", SqlState.PROGRAM_LIMIT_EXCEEDED),
  QUERY_PARTS(500, "tables and SELECTs in a query", SqlState.STATEMENT_TOO_COMPLEX);

  private final int most;
  private final String what;
  private final SqlState state;

  Limits(int most, String what, SqlState state) {
    this.most = most;
    this.what = what;
    this.state = state;
  }

  /** Refuses the statement if the count is past this limit. */
  public void check(int count, Span place) {
    if (count > most) {
      String message = String.format(Locale.ROOT, "more than %,d %s", most, what);
      throw new SqlException(state, message).at(place);
    }
  }
}
