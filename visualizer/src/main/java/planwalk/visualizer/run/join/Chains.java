package planwalk.visualizer.run.join;

import static planwalk.planner.outline.Words.count;
import static planwalk.visualizer.run.fold.Phrases.bold;
import static planwalk.visualizer.run.fold.Phrases.code;
import static planwalk.visualizer.run.fold.Phrases.say;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Stream;
import planwalk.executor.plan.PhysicalPlan;
import planwalk.executor.trace.Event;
import planwalk.executor.trace.Fate;
import planwalk.visualizer.run.fold.ChipMaker;
import planwalk.visualizer.run.fold.Phrases;
import planwalk.visualizer.run.snapshot.Chip;
import planwalk.visualizer.run.snapshot.Chips;
import planwalk.visualizer.run.snapshot.JoinSnapshot.Flag;
import planwalk.visualizer.run.snapshot.Role;
import planwalk.visualizer.run.snapshot.Workspace;
import planwalk.visualizer.story.Narration;

/** A hash table, and each probe's walk along one of its chains. */
final class Chains implements Trail.Finder {
  private final JoinDesk desk;
  private String formula = "";

  Chains(JoinDesk desk) {
    this.desk = desk;
  }

  /** How a key finds its slot. */
  String formula() {
    return formula;
  }

  /** Puts the table on the desk, and gives the sentence that says so. */
  Narration build(Event.Built built) {
    ChipMaker chips = desk.chips(Role.HELD);
    Set<Flag> raised = EnumSet.noneOf(Flag.class);
    if (built.buildHasNull()) {
      raised.add(Flag.HAS_NULL);
    }
    if (built.buildIsEmpty()) {
      raised.add(Flag.IS_EMPTY);
    }
    formula = built.formula();
    desk.workspace =
        new Workspace.HashTable(
            built.slots(),
            built.layout(),
            built.shown().stream()
                .map(s -> new Workspace.Chain(s.number(), chips.of(s.chain())))
                .toList(),
            chips.of(built.nullKeys()),
            built.framesHeld(),
            desk.join.spec().nullAwareKey() ? List.of(Flag.values()) : List.of(),
            raised);
    return sentence(built);
  }

  private Narration sentence(Event.Built built) {
    if (built.rowsHeld() == 0) {
      return say("There are no build rows here, so the hash table is ", bold("empty"), ".");
    }
    long strays = built.nullKeys().count();
    Narration rows = bold(count(built.rowsHeld() - strays, "row"));
    String slots = count(built.slots(), "slot");
    Narration chained =
        built.layout() == Event.Layout.CHAINED
            ? say("The hash table chains ", rows, " into ", slots)
            : say("Each key gets a slot of its own, so the table has ", rows, " in ", slots);
    if (strays > 0) {
      return say(
          chained, ", leaving out ", count(strays, "row"), " with a ", Phrases.NULL, " key.");
    }
    boolean toldByOthers =
        desk.join.right() instanceof PhysicalPlan.Exchange right && right.markKey() != null;
    if (toldByOthers && built.buildHasNull() && desk.files.isEmpty()) {
      return say(
          chained, ". None of them is ", Phrases.NULL, ", but another worker has reported one.");
    }
    return desk.board.isFresh("build") ? say(chained, gain(built)) : say(chained, ".");
  }

  private static Narration gain(Event.Built built) {
    Narration formula = code(built.formula());
    return switch (built.layout()) {
      case CHAINED -> say(" by ", formula, ", so a probe need search only one chain.");
      case DENSE -> say(". The keys lie so close together that ", formula, " will do for a hash.");
      case RANKED -> say(". A bitmap marks the keys, and a key's slot is how many come before it.");
    };
  }

  @Override
  public Trail follow(Event.Lookup lookup, Chip row, Chips matches) {
    Event.Slot slot = lookup.slot();
    if (!(desk.workspace instanceof Workspace.HashTable table)) {
      return Trail.NONE;
    }
    if (slot == null) {
      boolean mayBeNull =
          lookup.fate().reason() == Fate.Reason.NULL_KEY || !desk.join.spec().testKeys().isEmpty();
      return mayBeNull ? Trail.NONE : withoutSlot(table.layout(), Phrases.key(row));
    }
    // The table's picture may be only a sample, so the chain that was walked joins it.
    Chips recorded = desk.chips(Role.HELD).of(slot.chain());
    List<Chip> rows =
        Stream.concat(recorded.shown().stream(), matches.shown().stream()).distinct().toList();
    List<Workspace.Chain> chains = new ArrayList<>(table.shown());
    chains.removeIf(other -> other.slot() == slot.number());
    chains.add(new Workspace.Chain(slot.number(), new Chips(rows, recorded.count())));
    chains.sort(Comparator.comparingInt(Workspace.Chain::slot));
    desk.workspace = table.withChains(List.copyOf(chains));

    List<String> keys = rows.stream().map(Chip::key).distinct().toList();
    Narration key = Phrases.key(row);
    Narration hit = say("Key ", key, " leads to slot ", slot.number(), ", where it");
    OptionalInt place = OptionalInt.of(slot.number());
    if (keys.contains(row.key()) || matches.count() > 0) {
      Narration miss =
          say("Slot ", slot.number(), " has key ", key, ", but the rest of the test fails");
      return new Trail(place, hit, miss, matches.count() > 0 ? Trail.matches(matches) : "no match");
    }
    String found = keys.isEmpty() ? "is empty" : "holds only other keys";
    return new Trail(
        place,
        hit,
        say("Key ", key, " could only be in slot ", slot.number(), ", which ", found),
        keys.isEmpty() ? "empty" : row.key() + " ≠ " + String.join(", ", keys));
  }

  private static Trail withoutSlot(Event.Layout layout, Narration key) {
    return switch (layout) {
      case CHAINED -> Trail.NONE;
      case DENSE -> missed(say("Key ", key, " lies outside the table's range, so it has no slot"));
      case RANKED -> missed(say("Key ", key, " is not in the bitmap, so it has no slot"));
    };
  }

  private static Trail missed(Narration why) {
    return new Trail(OptionalInt.empty(), null, why, "no slot");
  }
}
