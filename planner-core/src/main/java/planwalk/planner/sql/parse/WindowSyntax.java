package planwalk.planner.sql.parse;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import planwalk.executor.error.Span;
import planwalk.executor.error.SqlException;
import planwalk.planner.sql.Token;
import planwalk.planner.sql.Token.Kind;
import planwalk.planner.sql.TokenCursor;

/**
 * Respells windows, whose words are keywords nowhere else. Calcite takes no subquery in PARTITION
 * BY, but does in a call, so the list travels as one: {@code PARTITION BY partition(a, b)}.
 *
 * @param expressions respells everything up to a token that ends it
 */
record WindowSyntax(TokenCursor in, List<Piece> out, Consumer<Predicate<Token>> expressions) {
  void over() {
    keywords("over");
    if (in.at("(")) {
      specification();
    } else {
      name();
    }
  }

  void windowClause() {
    keywords("window");
    do {
      name();
      require("as");
      specification();
    } while (keywords(","));
  }

  private void specification() {
    require("(");
    if (in.peek().isName() && !in.at("partition") && !isUnit(in.peek())) {
      name();
    }
    if (keywords("partition", "by")) {
      if (in.peek().isAny(")", "order")) {
        throw in.syntaxError();
      }
      out.add(Piece.of(Kind.QUOTED_NAME, "", Span.NONE));
      out.addAll(Piece.implied("("));
      expressions.accept(token -> token.is("order") || endsKeys(token));
      out.addAll(Piece.implied(")"));
    }
    if (keywords("order", "by")) {
      expressions.accept(this::endsKeys);
    }
    if (keywords("rows") || keywords("range")) {
      frame();
    }
    if (in.peek().isAny("groups", "exclude")) {
      throw SqlException.unsupported(in.at("groups") ? "a GROUPS frame" : "EXCLUDE in a frame")
          .at(in.peek().span());
    }
    require(")");
  }

  /** A column may be called rows, so the word starts a frame only after a whole expression. */
  private boolean endsKeys(Token token) {
    Token before = in.peek(-1);
    boolean awaitsOperand =
        before.kind() == Kind.SYMBOL
            ? !before.is(")")
            : before.isAny("by", "and", "or", "not", "case", "when", "then", "else", "from");
    return token.is(")") || (isUnit(token) && !awaitsOperand);
  }

  private static boolean isUnit(Token token) {
    return token.isAny("rows", "range", "groups");
  }

  private void frame() {
    if (keywords("between")) {
      bound();
      require("and");
      bound();
    } else {
      // Left to itself, Calcite would take a lone FOLLOWING bound for the end.
      out.addAll(Piece.implied("between"));
      bound();
      out.addAll(Piece.implied("and", "current", "row"));
    }
  }

  private void bound() {
    if (keywords("current", "row")) {
      return;
    }
    if (!keywords("unbounded")) {
      expressions.accept(token -> token.isAny("preceding", "following", ")"));
    }
    if (!keywords("preceding")) {
      require("following");
    }
  }

  private void name() {
    Token name = in.expectName();
    out.add(Piece.of(Kind.QUOTED_NAME, name.value(), name.span()));
  }

  private void require(String word) {
    out.add(new Piece(in.expect(word), null));
  }

  /** Copies these words if they come next. */
  private boolean keywords(String... words) {
    boolean found = in.at(words);
    if (found) {
      List.of(words).forEach(this::require);
    }
    return found;
  }
}
