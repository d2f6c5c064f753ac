package planwalk.planner.sql.parse;

import java.util.Collections;
import java.util.List;
import planwalk.executor.error.Span;
import planwalk.planner.sql.Token;
import planwalk.planner.sql.Token.Kind;
import planwalk.planner.sql.TokenCursor;

/**
 * Turns the functions that have keywords between their arguments into ordinary calls.
 *
 * <pre>
 * EXTRACT(year FROM d)       extract('year', d)
 * SUBSTRING(s FROM 2 FOR 3)  substring(s, 2, 3)
 * POSITION(t IN s)           position(s, t)
 * TRIM(LEADING t FROM s)     ltrim(s, t)
 * </pre>
 */
final class SpecialCalls {
  private SpecialCalls() {}

  /** Reads what may stand before the first argument. The name and the bracket are already out. */
  static void start(Level call, TokenCursor in, List<Piece> out) {
    Token first = in.peek();
    if (call.function.equals("extract") && first.isName() && in.peek(1).is("from")) {
      out.add(Piece.of(Kind.STRING, in.next().value(), first.span()));
    } else if (call.function.equals("trim")) {
      String name = in.accept("leading") ? "ltrim" : in.accept("trailing") ? "rtrim" : "btrim";
      int named = out.size() - 2;
      out.set(named, Piece.of(Kind.QUOTED_NAME, name, out.get(named).token().span()));
      in.accept("both");
      in.accept("from");
    }
  }

  static boolean isSeparator(Level call, Token word) {
    return switch (call.function) {
      case "extract", "trim" -> word.is("from") && call.separator < 0;
      case "position" -> word.is("in") && call.separator < 0;
      case "substring" -> (word.is("from") && call.separator < 0) || word.is("for");
      default -> false;
    };
  }

  static void separate(Level call, Token word, List<Piece> out) {
    if (word.is("for") && call.separator < 0) {
      out.addAll(Piece.implied(","));
      out.add(Piece.of(Kind.NUMBER, "1", Span.NONE));
    }
    call.separator = out.size();
    out.add(Piece.of(Kind.SYMBOL, ",", word.span()));
  }

  /** Swaps the two arguments where the ordinary call takes them the other way round. */
  static void finish(Level call, int start, List<Piece> out) {
    if (call.separator >= 0 && (call.function.equals("trim") || call.function.equals("position"))) {
      out.add(start, out.remove(call.separator));
      Collections.rotate(out.subList(start, out.size()), out.size() - call.separator - 1);
    }
  }
}
