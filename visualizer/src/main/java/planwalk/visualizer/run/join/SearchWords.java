package planwalk.visualizer.run.join;

import static planwalk.visualizer.run.fold.Words.bold;
import static planwalk.visualizer.run.fold.Words.say;
import static planwalk.visualizer.story.Numbers.counted;

import planwalk.executor.trace.Fate;
import planwalk.visualizer.run.fold.Words;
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
      case SECOND_MATCH -> say(Words.row(chip), " finds a second match");
      case NO_MATCH -> miss(fresh);
      case WAITS_FOR_LATER_BLOCKS -> say(Words.row(chip), " has no match");
      case NULL_KEY ->
          fate.emission() == Fate.Emission.MARK_NULL
              ? say(
                  "The key of this row is ", Words.NULL, ", which might equal any ", other, " key")
              : say("The key of this row is ", Words.NULL, ", which equals nothing");
      case OTHER_SIDE_HAS_NULL ->
          say(
              say("No ", other, " row has key ", Words.key(chip), ". "),
              say("The ", other, " side held a NULL, which might be ", Words.brief(chip.key())));
      case OTHER_SIDE_IS_EMPTY ->
          say("The ", other, " side is empty. Whatever ", Words.key(chip), " is, it is not there");
      case TEST_WAS_NULL ->
          say("For ", Words.row(chip), " the test is never TRUE, but for some row it is unknown");
    };
  }

  private Narration match(boolean fresh) {
    if (matches.count() == 0) {
      boolean settled = chip.role() == Role.HELD;
      return say(
          Words.row(chip), settled ? " has had a match" : " had its match in an earlier pass");
    }
    Chip first = matches.shown().getFirst();
    boolean named = matches.count() == 1 && !first.label().equals(chip.key());
    String rows =
        matches.count() == 1
            ? Words.article(other) + " row"
            : counted(matches.count(), other + " row");
    Narration found = named ? Words.row(first) : bold(rows, Tone.MATCH);
    Narration hit = trail.hit();
    return say(fresh && hit != null ? hit : Words.row(chip), " matches ", found);
  }

  private Narration miss(boolean fresh) {
    Narration miss = trail.miss();
    if (!fresh) {
      return say(Words.row(chip), " has no match");
    }
    return miss == null ? say("No ", other, " row matches ", Words.row(chip)) : miss;
  }
}
