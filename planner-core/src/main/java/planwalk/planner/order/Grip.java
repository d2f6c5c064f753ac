package planwalk.planner.order;

import planwalk.executor.plan.JoinKind;
import planwalk.executor.plan.Side;
import planwalk.planner.logical.Plan;
import planwalk.planner.logical.property.Nulls;

/**
 * How a join treats one of its inputs. Two joins that share an input can be done in either order if
 * their grips on it allow, which sums up the textbook's tables of associativity.
 *
 * <p>A condition is <em>strict</em> on an input if it is never TRUE of a row of NULLs from there.
 */
enum Grip {
  /** It decides each row by itself, and never pads this side: any join but those below. */
  KEEPS,
  /** The side that a left join keeps, with a strict condition: a row of NULLs only gains more. */
  KEEPS_STRICTLY,
  /** The side that a left join pads. */
  PADS,
  FULL,
  FULL_STRICTLY,
  /** The right side of a semi, anti or mark join, whose columns go no further. */
  HIDES;

  static Grip of(Plan.Join join, Side side) {
    JoinKind kind = join.kind();
    if (!kind.emitsPairs()) {
      return side == Side.LEFT ? KEEPS : HIDES;
    }
    boolean isPadded = kind.keepsUnmatched(side.other());
    if (!kind.keepsUnmatched(side)) {
      return isPadded ? PADS : KEEPS;
    }
    if (Nulls.rejects(join.condition(), join.input(side).columns())) {
      return isPadded ? FULL_STRICTLY : KEEPS_STRICTLY;
    }
    return isPadded ? FULL : KEEPS;
  }

  boolean keeps() {
    return this == KEEPS || this == KEEPS_STRICTLY;
  }

  boolean commutesWith(Grip other) {
    return switch (this) {
      case KEEPS -> other.keeps();
      case KEEPS_STRICTLY -> other != HIDES;
      case PADS, FULL -> other == KEEPS_STRICTLY;
      case FULL_STRICTLY -> other == KEEPS_STRICTLY || other == FULL_STRICTLY;
      case HIDES -> false;
    };
  }
}
