package planwalk.planner.sql.parse;

import java.util.List;
import planwalk.planner.sql.Token;
import planwalk.planner.sql.Token.Kind;
import planwalk.planner.sql.TokenCursor;

/**
 * Respells LIMIT, OFFSET and FETCH. Calcite takes only a number there and PostgreSQL any
 * expression, so each travels as a last sort key: {@code ORDER BY k, limit(1 + 1)}.
 */
final class RowCounts {
  private RowCounts() {}

  /** Reads one clause, with the help of something that respells the count itself. */
  static void respell(TokenCursor in, Level level, List<Piece> out, Runnable count) {
    Token clause = in.next();
    String name = clause.is("offset") ? "offset" : "limit";
    if (!level.rowCounts.add(name)) {
      throw in.syntaxErrorAt(clause.span().start());
    }
    out.addAll(level.sorts ? Piece.implied(",") : Piece.implied("order", "by"));
    level.sorts = true;
    out.add(Piece.marker(name, clause.span()));
    out.addAll(Piece.implied("("));
    if (clause.is("fetch") && !in.accept("first")) {
      in.expect("next");
    }
    if (clause.is("fetch") && in.peek().isAny("row", "rows")) {
      out.add(Piece.of(Kind.NUMBER, "1", in.peek().span()));
    } else if (clause.is("limit") && in.at("all")) {
      out.add(Piece.of(Kind.WORD, "null", in.next().span()));
    } else if (endsCount(in.peek())) {
      throw in.syntaxError();
    } else {
      count.run();
    }
    finish(clause, in);
    out.add(Piece.of(Kind.SYMBOL, ")", in.peek(-1).span()));
  }

  private static void finish(Token clause, TokenCursor in) {
    boolean saysRows = !clause.is("limit") && (in.accept("row") || in.accept("rows"));
    UnsupportedSyntax.check(in);
    if (clause.is("fetch") && !(saysRows && in.accept("only"))) {
      throw in.syntaxError();
    }
    UnsupportedSyntax.check(in);
    if (!in.atEnd() && !in.peek().isAny(")", "limit", "offset", "fetch")) {
      throw in.syntaxError();
    }
  }

  static boolean endsCount(Token token) {
    return token.kind() == Kind.END
        || token.isAny(")", ",", "limit", "offset", "fetch", "row", "rows", "order", "distinct");
  }
}
