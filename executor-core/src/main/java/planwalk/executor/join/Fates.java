package planwalk.executor.join;

import planwalk.executor.plan.Side;
import planwalk.executor.trace.Fate;
import planwalk.executor.trace.Fate.Emission;
import planwalk.executor.trace.Fate.Reason;
import planwalk.executor.trace.Row;

/** Names what the {@link Matcher} does with a row. */
final class Fates {
  private Fates() {}

  /** The fate of a row that has met all that it ever will. */
  static Fate settled(Matcher matcher, Side side, Row row, Reason reason) {
    boolean matched = reason == Reason.MATCH;
    boolean left = side == Side.LEFT;
    Emission emission =
        switch (matcher.kind()) {
          case INNER, LEFT, RIGHT, FULL, SINGLE -> {
            Emission otherwise =
                matcher.kind().keepsUnmatched(side) ? Emission.PADDED : Emission.NOTHING;
            yield matched ? Emission.PAIRS : otherwise;
          }
          case SEMI -> left && matched ? Emission.ROW : Emission.NOTHING;
          case ANTI -> left && !matched ? Emission.ROW : Emission.NOTHING;
          case MARK, EXISTENCE -> left ? mark(matcher, reason) : Emission.NOTHING;
        };
    return new Fate(row, reason, emission);
  }

  private static Emission mark(Matcher matcher, Reason reason) {
    if (reason == Reason.MATCH) {
      return Emission.MARK_TRUE;
    }
    return matcher.makesMarkNull(reason) ? Emission.MARK_NULL : Emission.MARK_FALSE;
  }
}
