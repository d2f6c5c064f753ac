package planwalk.planner.sql.parse;

import java.util.List;
import planwalk.planner.sql.TokenCursor;

/**
 * Pairs each JOIN with its condition, as Calcite needs the brackets in {@code a JOIN (b JOIN c ON
 * x) ON y}.
 */
final class JoinSyntax {
  private JoinSyntax() {}

  /** Reads the word JOIN. */
  static void join(TokenCursor in, Level level, List<Piece> out) {
    int back = -1;
    while (in.peek(back).isAny("outer", "inner", "left", "right", "full")) {
      back--;
    }
    boolean takesCondition = !in.peek(back).isAny("cross", "natural");
    out.add(new Piece(in.next(), null));
    level.joins++;
    if (takesCondition) {
      level.openJoins.push(new Level.OpenJoin(out.size(), level.joins));
    }
  }

  /** Reads the word ON or USING. */
  static void condition(TokenCursor in, Level level, List<Piece> out) {
    Level.OpenJoin join = level.openJoins.poll();
    if (join == null) {
      throw in.syntaxError();
    }
    if (join.joins() < level.joins) {
      out.addAll(join.rightSide(), Piece.implied("("));
      out.addAll(Piece.implied(")"));
    }
    level.operators = 0;
    out.add(new Piece(in.next(), null));
  }
}
