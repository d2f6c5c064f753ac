package planwalk.planner.sql.parse;

import java.util.List;
import planwalk.executor.error.Span;
import planwalk.executor.error.SqlException;
import planwalk.executor.error.SqlState;
import planwalk.planner.sql.Token;
import planwalk.planner.sql.Token.Kind;
import planwalk.planner.sql.TokenCursor;

/** Reads LIMIT, OFFSET and FETCH, and respells them as LIMIT or OFFSET with a plain number. */
final class RowCounts {
  private RowCounts() {}

  static List<Piece> read(TokenCursor in) {
    Token clause = in.next();
    String count;
    if (clause.is("fetch")) {
      if (!in.accept("first")) {
        in.expect("next");
      }
      count = in.peek().isAny("row", "rows") ? "1" : count(clause, in);
      if (!in.accept("row")) {
        in.expect("rows");
      }
      UnsupportedSyntax.check(in);
      in.expect("only");
    } else {
      count = count(clause, in);
      if (clause.is("offset") && !in.accept("row")) {
        in.accept("rows");
      }
    }
    Span span = in.spanFrom(clause);
    return List.of(
        Piece.of(Kind.WORD, clause.is("offset") ? "offset" : "limit", clause.span()),
        Piece.of(Kind.SYMBOL, count, span));
  }

  private static String count(Token clause, TokenCursor in) {
    boolean offset = clause.is("offset");
    String name = offset ? "OFFSET" : "LIMIT";
    if (in.accept("null") || (!offset && in.accept("all"))) {
      return offset ? "0" : "all";
    }
    Token first = in.peek();
    boolean bracketed = in.accept("(");
    boolean negative = in.accept("-");
    if (in.atEnd() || in.peek().isAny(")", ",", "limit", "offset", "fetch")) {
      throw in.syntaxError();
    }
    Token number = in.next();
    boolean whole = !number.isName() && number.value().matches("\\d+");
    if (!whole
        || (bracketed && !in.accept(")"))
        || in.peek().isAny("+", "-", "*", "/", "%", "^", "::")) {
      throw SqlException.unsupported(name + " with anything but a whole number")
          .at(in.spanFrom(first));
    }
    if (negative && !number.value().matches("0+")) {
      SqlState state =
          offset
              ? SqlState.INVALID_ROW_COUNT_IN_RESULT_OFFSET_CLAUSE
              : SqlState.INVALID_ROW_COUNT_IN_LIMIT_CLAUSE;
      throw new SqlException(state, name + " must not be negative").at(in.spanFrom(first));
    }
    try {
      return Long.toString(Long.parseLong(number.value()));
    } catch (NumberFormatException tooLarge) {
      throw new SqlException(SqlState.NUMERIC_VALUE_OUT_OF_RANGE, "bigint out of range")
          .at(number.span());
    }
  }
}
