package planwalk.visualizer.run.zoom;

import static planwalk.planner.outline.Words.count;
import static planwalk.planner.outline.Words.number;
import static planwalk.visualizer.run.fold.Phrases.bold;
import static planwalk.visualizer.run.fold.Phrases.say;

import java.util.Optional;
import planwalk.executor.trace.Event;
import planwalk.executor.trace.Fate;
import planwalk.visualizer.run.fold.Phrases;
import planwalk.visualizer.scene.Tone;
import planwalk.visualizer.story.Narration;
import planwalk.visualizer.story.WorkerNames;

/**
 * What became of one row of a page.
 *
 * @param cell a few words, for a column with this heading
 * @param clause the rest of a sentence that begins with the row
 */
record RowOutcome(String heading, String cell, Narration clause) {
  /** Nothing, if the event does the same to all its rows. */
  static Optional<RowOutcome> of(ReplayedEvent now, int row) {
    return Optional.ofNullable(
        switch (now.event()) {
          case Event.Routed routed -> route(now, routed.shown().get(row).partition());
          case Event.Probed probed -> search(probed.shown().get(row));
          case Event.Settled settled -> fate(settled.shown().get(row), "a match", say());
          case Event.Merged merged -> merge(merged.shown().get(row).partition());
          case Event.Grouped grouped -> group(grouped.shown().get(row).partition());
          case Event.Sent sent -> send(sent.shown().get(row).partition());
          default -> null;
        });
  }

  /** The rest of a sentence about one row of a page whose rows all fare alike. */
  static Optional<Narration> sharedClause(ReplayedEvent now, int row) {
    return Optional.ofNullable(
        switch (now.event()) {
          case Event.Produced out ->
              say(
                  " leaves ",
                  Phrases.code(now.run().title(out.node())),
                  ", which has then given ",
                  count(now.produced() - out.page().count() + row + 1, "row"),
                  ".");
          case Event.Held _ -> say(" is taken into the join's frames, to wait for its matches.");
          case Event.Deduplicated _ -> say(" is dropped, as the join holds its key already.");
          case Event.Written _ -> say(" goes to a spill file with the rest of its frame.");
          case Event.Read _ -> say(" comes back from a spill file with the rest of its page.");
          case Event.BlockReady _ -> say(" is in the block that the other side will stream past.");
          case Event.RunFormed run ->
              say(" takes this place once the frames are sorted into run ", run.run() + 1, ".");
          default -> null;
        });
  }

  private static RowOutcome merge(int run) {
    String input = "input " + number(run + 1);
    return new RowOutcome("from", input, say(" comes next, from ", bold(input), " of this merge."));
  }

  private static RowOutcome group(int position) {
    String group = "group " + number(position + 1);
    return new RowOutcome("joins", group, say(" belongs to ", bold(group), " of the table."));
  }

  private static RowOutcome send(int worker) {
    String receiver = WorkerNames.receiver(worker);
    return new RowOutcome("goes to", receiver, say(" goes to ", bold(receiver), "."));
  }

  private static RowOutcome route(ReplayedEvent now, int partition) {
    if (partition == Event.Route.DROPPED) {
      return new RowOutcome(
          "goes to",
          "nowhere",
          say(" has a ", Phrases.NULL, " key, which equals nothing, so it is dropped."));
    }
    String name = "partition " + now.partition(partition);
    return new RowOutcome(
        "goes to", name, say(" goes to ", bold(name), ", as does every row with its key."));
  }

  private static RowOutcome search(Event.Lookup lookup) {
    long matches = lookup.matches().count();
    String found = matches == 0 ? "" : matches == 1 ? "1 match" : number(matches) + " matches";
    Event.Slot slot = lookup.slot();
    Narration way =
        slot == null
            ? say()
            : say(
                " leads to slot ",
                number(slot.number()),
                slot.chain().count() == 0
                    ? ", which is empty"
                    : ", with " + count(slot.chain().count(), "row"),
                ", and");
    boolean matchedEarlier = matches == 0 && lookup.fate().reason() == Fate.Reason.MATCH;
    return fate(lookup.fate(), matchedEarlier ? "an earlier match" : found, way);
  }

  private static RowOutcome fate(Fate fate, String matches, Narration way) {
    Narration finding =
        switch (fate.reason()) {
          case MATCH -> say(" has ", bold(matches, Tone.MATCH));
          case NO_MATCH -> say(" has ", bold("no match"), " here");
          case WAITS_FOR_LATER_BLOCKS -> say(" has no match in this block, and waits for the next");
          case NULL_KEY -> say(" has a ", Phrases.NULL, " key, which equals nothing");
          case OTHER_SIDE_HAS_NULL ->
              say(" has no match, but the other side has a ", Phrases.NULL, " that might be one");
          case OTHER_SIDE_IS_EMPTY -> say(" has no match, as the other side is empty");
          case TEST_WAS_NULL ->
              say(" has no match, but its test was ", Phrases.NULL, " for some row");
          case SECOND_MATCH -> say(" has ", bold("one match too many", Tone.ERROR));
        };
    Narration outcome =
        switch (fate.emission()) {
          case NOTHING, PAIRS -> say(".");
          case ROW -> say(", so it is kept.");
          case PADDED -> say(", so it is padded with ", Phrases.NULL, ".");
          case MARK_TRUE -> say(", so the mark is ", Phrases.TRUE, ".");
          case MARK_FALSE -> say(", so the mark is ", Phrases.FALSE, ".");
          case MARK_NULL -> say(", so the mark is ", Phrases.NULL, ".");
        };
    return new RowOutcome("outcome", cell(fate, matches), say(way, finding, outcome));
  }

  private static String cell(Fate fate, String matches) {
    String finding =
        switch (fate.reason()) {
          case MATCH -> matches.replaceFirst("^an? ", "");
          case NULL_KEY -> "NULL key";
          case SECOND_MATCH -> "second match";
          case WAITS_FOR_LATER_BLOCKS -> "no match yet";
          case NO_MATCH, OTHER_SIDE_HAS_NULL, OTHER_SIDE_IS_EMPTY, TEST_WAS_NULL -> "no match";
        };
    return switch (fate.emission()) {
      case NOTHING, PAIRS -> finding;
      case ROW -> "kept";
      case PADDED -> "padded";
      case MARK_TRUE -> "mark TRUE";
      case MARK_FALSE -> "mark FALSE";
      case MARK_NULL -> "mark NULL";
    };
  }
}
