package planwalk.visualizer.run.join;

import static planwalk.visualizer.run.fold.Phrases.say;

import java.util.Locale;
import planwalk.executor.plan.JoinKind;
import planwalk.executor.trace.Fate;
import planwalk.visualizer.run.fold.Phrases;
import planwalk.visualizer.story.Narration;

/**
 * The second half of a sentence about a row: what the join's kind makes of what was found. It is
 * the same for every algorithm.
 *
 * @param others whose columns a padded row lacks, as a possessive
 */
record FateWords(JoinKind kind, String others) {
  static final String ONLY_ONE =
      ". A subquery that stands for one value may give only one row, so the run fails.";

  /**
   * Continues a clause, and ends with a full stop.
   *
   * @param left whether the row is of the left side, whose rows a semi, anti or mark join judges
   */
  Narration outcome(Fate fate, boolean left, boolean fresh) {
    if (fate.reason() == Fate.Reason.SECOND_MATCH) {
      return say(ONLY_ONE);
    }
    boolean matched = fate.reason() == Fate.Reason.MATCH;
    return switch (fate.emission()) {
      case MARK_TRUE -> say(", so the mark is ", Phrases.TRUE, ".");
      case MARK_FALSE -> say(", so the mark is ", Phrases.FALSE, ".");
      case MARK_NULL -> say(", so the mark is ", Phrases.NULL, ", not FALSE.");
      case PAIRS -> say(fresh ? pairs() : ".");
      case PADDED ->
          fresh
              ? say(
                  ". ",
                  name(),
                  " still keeps it, with ",
                  Phrases.NULL,
                  " for ",
                  others,
                  " columns.")
              : say(", so it is padded with ", Phrases.NULL, ".");
      case ROW ->
          say(fresh ? say(". ", name(), " keeps such a row", once(matched)) : ", so it is kept.");
      case NOTHING -> say(nothing(matched, left, fresh));
    };
  }

  private String pairs() {
    return kind == JoinKind.SINGLE
        ? ", which supplies the value."
        : ", and each match makes one output row.";
  }

  private String nothing(boolean matched, boolean left, boolean fresh) {
    if (!left && !kind.emitsPairs()) {
      return matched && fresh ? ". A tick records the match, for the verdict at the end." : ".";
    }
    if (matched && kind != JoinKind.ANTI) {
      return fresh && !kind.emitsPairs()
          ? ". Its match bit is 1, for the verdict in the last pass."
          : ".";
    }
    return fresh ? ". " + name() + " drops such a row." : ", so it is dropped.";
  }

  private static String once(boolean matched) {
    return matched ? " once, however many matches it has." : ".";
  }

  private String name() {
    return "The " + kind.name().toLowerCase(Locale.ROOT) + " join";
  }
}
