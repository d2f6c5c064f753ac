package planwalk.visualizer.run.join;

import static planwalk.planner.outline.Words.count;
import static planwalk.visualizer.run.fold.Phrases.bold;
import static planwalk.visualizer.run.fold.Phrases.say;

import planwalk.executor.trace.Fate;
import planwalk.visualizer.run.fold.Phrases;
import planwalk.visualizer.run.snapshot.Chip;
import planwalk.visualizer.run.snapshot.Chips;
import planwalk.visualizer.run.snapshot.Role;
import planwalk.visualizer.scene.Tone;
import planwalk.visualizer.story.Narration;

/**
 * The first half of a sentence about a row: what its search found.
 *
 * @param other a word for the side that was searched, such as "build"
 */
record SearchWords(Fate fate, Chip chip, String other, Trail trail, Chips matches) {
  /** A clause without its full stop. */
  Narration finding(boolean fresh) {
    return switch (fate.reason()) {
      case MATCH -> match(fresh);
      case SECOND_MATCH -> say(Phrases.row(chip), " finds a second match");
      case NO_MATCH -> miss(fresh);
      case WAITS_FOR_LATER_BLOCKS -> say(Phrases.row(chip), " has no match");
      case NULL_KEY ->
          fate.emission() == Fate.Emission.MARK_NULL
              ? say(
                  "The key of this row is ",
                  Phrases.NULL,
                  ", which might equal any ",
                  other,
                  " key")
              : say("The key of this row is ", Phrases.NULL, ", which equals nothing");
      case OTHER_SIDE_HAS_NULL ->
          say(
              say("No ", other, " row has key ", Phrases.key(chip), ". "),
              say("The ", other, " side held a NULL, which might be ", Phrases.brief(chip.key())));
      case OTHER_SIDE_IS_EMPTY ->
          say(
              "The ",
              other,
              " side is empty. Whatever ",
              Phrases.key(chip),
              " is, it is not there");
      case TEST_WAS_NULL ->
          say("For ", Phrases.row(chip), " the test is never TRUE, but for some row it is unknown");
    };
  }

  private Narration match(boolean fresh) {
    if (matches.count() == 0) {
      boolean settled = chip.role() == Role.HELD;
      return say(
          Phrases.row(chip), settled ? " has had a match" : " had its match in an earlier pass");
    }
    Chip first = matches.shown().getFirst();
    boolean named = matches.count() == 1 && !first.label().equals(chip.key());
    String rows =
        matches.count() == 1
            ? Phrases.article(other) + " row"
            : count(matches.count(), other + " row");
    Narration found = named ? Phrases.row(first) : bold(rows, Tone.MATCH);
    Narration hit = trail.hit();
    return say(fresh && hit != null ? hit : Phrases.row(chip), " matches ", found);
  }

  private Narration miss(boolean fresh) {
    Narration miss = trail.miss();
    if (!fresh) {
      return say(Phrases.row(chip), " has no match");
    }
    return miss == null ? say("No ", other, " row matches ", Phrases.row(chip)) : miss;
  }
}
