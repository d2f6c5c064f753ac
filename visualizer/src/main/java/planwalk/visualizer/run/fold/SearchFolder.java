package planwalk.visualizer.run.fold;

import static planwalk.visualizer.run.fold.Words.say;
import static planwalk.visualizer.story.Numbers.counted;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import planwalk.executor.plan.JoinKind;
import planwalk.executor.plan.Side;
import planwalk.executor.trace.Event;
import planwalk.executor.trace.Fate;
import planwalk.visualizer.run.snapshot.Chip;
import planwalk.visualizer.run.snapshot.Chips;
import planwalk.visualizer.run.snapshot.JoinSnapshot.Flag;
import planwalk.visualizer.run.snapshot.JoinSnapshot.Focus;
import planwalk.visualizer.run.snapshot.Role;
import planwalk.visualizer.run.snapshot.Workspace.Chain;
import planwalk.visualizer.run.snapshot.Workspace.HashTable;
import planwalk.visualizer.story.Narration;

/** A join's decisions, row by row: each streamed row's search, and then the held rows' fates. */
final class SearchFolder {
  private final JoinDesk desk;
  private final JoinKind kind;

  SearchFolder(JoinDesk desk) {
    this.desk = desk;
    this.kind = desk.join.spec().kind();
  }

  void probe(Event.Probed probed, String title) {
    ChipMaker chips = desk.chips(Role.STREAMED);
    var page =
        new Chips(
            probed.shown().stream().map(lookup -> chips.of(lookup.fate().row())).toList(),
            probed.count());
    desk.output.clear();
    for (int i = 0; i < page.shown().size(); i++) {
      Event.Lookup lookup = probed.shown().get(i);
      Chips matches = desk.chips(Role.HELD).of(lookup.matches());
      if (kind.tracks(desk.join.held())) {
        matches.shown().forEach(match -> desk.matched.add(match.id()));
      }
      desk.load(page, i);
      Narration lead = i == 0 ? sampleNote(page) : say();
      Chain chain = chain(lookup.slot(), matches);
      decide(title, lead, lookup.fate(), page.shown().get(i), chain, matches);
    }
    desk.load(page, page.shown().size());
  }

  void settle(Event.Settled settled) {
    desk.load(Chips.NONE, 0);
    desk.output.clear();
    String title = "Settle " + desk.name(Role.HELD);
    Narration lead = say("The ", desk.term(Role.STREAMED), " rows have all passed. ");
    for (Fate fate : settled.shown()) {
      // A matched row's pairs have been shown already.
      if (fate.emission() == Fate.Emission.PADDED || !kind.emitsPairs()) {
        decide(title, lead, fate, desk.chips(Role.HELD).of(fate.row()), null, Chips.NONE);
        lead = say();
      }
    }
  }

  private static Narration sampleNote(Chips page) {
    return page.hidden() > 0 ? say("Of ", counted(page.count(), "row"), ", here is one. ") : say();
  }

  private void decide(
      String title, Narration lead, Fate fate, Chip row, @Nullable Chain chain, Chips matches) {
    Role otherRole = row.role() == Role.HELD ? Role.STREAMED : Role.HELD;
    boolean left = desk.side(row.role()) == Side.LEFT;
    boolean fresh = desk.board.isFresh(desk.join.id(), row.role(), fate.reason(), fate.emission());
    var search = new SearchWords(fate, row, desk.term(otherRole), chain, matches);
    Narration outcome = new FateWords(kind, desk.name(otherRole) + "'s").outcome(fate, left, fresh);
    desk.output.emit(fate.emission(), row, left, matches);
    OptionalInt slot = chain == null ? OptionalInt.empty() : OptionalInt.of(chain.slot());
    desk.show(
        title,
        say(lead, search.finding(fresh), outcome),
        new Focus(row, slot, matches.shown(), search.remark(), cause(fate)));
  }

  private static @Nullable Flag cause(Fate fate) {
    if (fate.reason() == Fate.Reason.OTHER_SIDE_HAS_NULL) {
      return Flag.HAS_NULL;
    }
    return fate.reason() == Fate.Reason.OTHER_SIDE_IS_EMPTY ? Flag.IS_EMPTY : null;
  }

  /** The chain that a row walked. It joins the table's picture, which may be only a sample. */
  private @Nullable Chain chain(Event.@Nullable Slot slot, Chips matches) {
    if (slot == null || !(desk.workspace instanceof HashTable table)) {
      return null;
    }
    Chips recorded = desk.chips(Role.HELD).of(slot.chain());
    List<Chip> rows =
        Stream.concat(recorded.shown().stream(), matches.shown().stream()).distinct().toList();
    var chain = new Chain(slot.number(), new Chips(rows, recorded.count()));
    List<Chain> chains = new ArrayList<>(table.shown());
    chains.removeIf(other -> other.slot() == chain.slot());
    chains.add(chain);
    chains.sort(Comparator.comparingInt(Chain::slot));
    desk.workspace = table.withChains(List.copyOf(chains));
    return chain;
  }
}
