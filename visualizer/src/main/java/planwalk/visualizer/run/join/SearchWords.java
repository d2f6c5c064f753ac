package planwalk.visualizer.run.join;

import static planwalk.visualizer.run.fold.Words.key;
import static planwalk.visualizer.run.fold.Words.row;
import static planwalk.visualizer.run.fold.Words.say;
import static planwalk.visualizer.story.Numbers.counted;

import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import planwalk.executor.trace.Fate;
import planwalk.visualizer.run.fold.Words;
import planwalk.visualizer.run.snapshot.Chip;
import planwalk.visualizer.run.snapshot.Chips;
import planwalk.visualizer.run.snapshot.Role;
import planwalk.visualizer.run.snapshot.Workspace.Chain;
import planwalk.visualizer.scene.Tone;
import planwalk.visualizer.story.Narration;
import planwalk.visualizer.story.Numbers;

/**
 * The first half of a sentence about a row: what its search found.
 *
 * @param other a word for the side that was searched, such as "build"
 * @param chain the chain that it walked, if it searched a hash table
 */
record SearchWords(Fate fate, Chip chip, String other, @Nullable Chain chain, Chips matches) {
  /** A clause without its full stop. */
  Narration finding(boolean fresh) {
    return switch (fate.reason()) {
      case MATCH -> match(fresh);
      case SECOND_MATCH -> say(row(chip), " finds a second match");
      case NO_MATCH -> miss(fresh);
      case WAITS_FOR_LATER_BLOCKS -> say(row(chip), " has no match");
      case NULL_KEY ->
          fate.emission() == Fate.Emission.MARK_NULL
              ? say(
                  "The key of this row is ", Words.NULL, ", which might equal any ", other, " key")
              : say("The key of this row is ", Words.NULL, ", which equals nothing");
      case OTHER_SIDE_HAS_NULL ->
          say(
              say("No ", other, " row has key ", key(chip), ". "),
              say("The ", other, " side held a NULL, which might be ", Words.brief(chip.key())));
      case OTHER_SIDE_IS_EMPTY ->
          say("The ", other, " side is empty. Whatever ", key(chip), " is, it is not there");
      case TEST_WAS_NULL ->
          say("For ", row(chip), " the test is never TRUE, but for some row it is unknown");
    };
  }

  private Narration match(boolean fresh) {
    if (matches.count() == 0) {
      boolean settled = chip.role() == Role.HELD;
      return say(row(chip), settled ? " has had a match" : " had its match in an earlier block");
    }
    Chip first = matches.shown().getFirst();
    boolean named = matches.count() == 1 && !first.label().equals(chip.key());
    String rows =
        matches.count() == 1
            ? Words.article(other) + " row"
            : counted(matches.count(), other + " row");
    Narration found = named ? row(first) : Words.bold(rows, Tone.MATCH);
    return fresh && chain != null
        ? say("Key ", key(chip), " leads to slot ", chain.slot(), ", where it matches ", found)
        : say(row(chip), " matches ", found);
  }

  private Narration miss(boolean fresh) {
    if (!fresh) {
      return say(row(chip), " has no match");
    }
    if (chain == null) {
      return say("No ", other, " row matches ", row(chip));
    }
    if (chainHasKey()) {
      return say("Slot ", chain.slot(), " has key ", key(chip), ", but the rest of the test fails");
    }
    String found = chain.rows().count() == 0 ? "is empty" : "holds only other keys";
    return say("Key ", key(chip), " could only be in slot ", chain.slot(), ", which ", found);
  }

  private boolean chainHasKey() {
    return chain != null && keys(chain).contains(chip.key());
  }

  private static List<String> keys(Chain chain) {
    return chain.rows().shown().stream().map(Chip::key).distinct().toList();
  }

  /** The comparison in a few characters, to stand beside the chain. */
  String remark() {
    if (chain == null) {
      return "";
    }
    if (matches.count() > 0) {
      return matches.count() == 1 ? "match" : Numbers.exact(matches.count()) + " matches";
    }
    if (chain.rows().count() == 0) {
      return "empty";
    }
    return chainHasKey()
        ? "no match"
        : keys(chain).stream().collect(Collectors.joining(", ", chip.key() + " ≠ ", ""));
  }
}
