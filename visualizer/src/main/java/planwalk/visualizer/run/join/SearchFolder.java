package planwalk.visualizer.run.join;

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
import planwalk.visualizer.run.fold.ChipMaker;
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
  private boolean settling;
  private boolean missedMatches;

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
      missedMatches |= page.hidden() > 0 || matches.hidden() > 0;
      tick(matches.shown());
      desk.load(page, i);
      Narration lead = i == 0 ? sampleNote(page) : say();
      boolean optional = i > 0 && page.isSample();
      Chain chain = chain(lookup.slot(), matches);
      decide(
          title,
          lead,
          optional,
          new SearchWords(
              lookup.fate(), page.shown().get(i), desk.term(Role.HELD), chain, matches));
    }
    desk.load(page, page.shown().size());
  }

  void settle(Event.Settled settled) {
    desk.load(Chips.NONE, 0);
    desk.output.clear();
    String title = "Settle " + desk.name(Role.HELD);
    String streamed = desk.term(Role.STREAMED);
    boolean sampled = settled.count() > settled.shown().size();
    for (Fate fate : settled.shown()) {
      Chip row = desk.chips(Role.HELD).of(fate.row());
      tick(fate.reason() == Fate.Reason.MATCH ? List.of(row) : List.of());
      // A matched row's pairs have been shown already.
      if (fate.emission() == Fate.Emission.PADDED || !kind.emitsPairs()) {
        Narration lead = settling ? say() : say("All ", streamed, " rows have passed. ");
        decide(
            title,
            lead,
            settling && sampled,
            new SearchWords(fate, row, streamed, null, Chips.NONE));
        settling = true;
      }
    }
  }

  /** Ticks stay only while every match is known. Otherwise a row without one would mislead. */
  private void tick(List<Chip> rows) {
    if (missedMatches) {
      desk.matched.clear();
    }
    if (kind.tracks(desk.join.held())) {
      rows.forEach(row -> desk.matched.add(row.id()));
    }
  }

  /** Says that a new set of rows is held. */
  void reset() {
    desk.matched.clear();
    missedMatches = false;
    settling = false;
  }

  private Narration sampleNote(Chips page) {
    return page.isSample() && desk.board.isFresh("sample")
        ? say("These few stand for a page of ", counted(page.count(), "row"), ". ")
        : say();
  }

  /** Tells a row's fate. An optional one is a mere sample, told only while its idea is fresh. */
  private void decide(String title, Narration lead, boolean optional, SearchWords search) {
    Chip row = search.chip();
    Fate fate = search.fate();
    Chain chain = search.chain();
    boolean left = desk.side(row.role()) == Side.LEFT;
    boolean fresh = desk.board.isFresh(desk.join.id(), row.role(), fate.reason(), fate.emission());
    desk.output.emit(fate.emission(), row, left, search.matches());
    if (optional && !fresh && fate.reason() != Fate.Reason.SECOND_MATCH) {
      desk.output.moveOn();
      return;
    }
    String others = desk.name(row.role() == Role.HELD ? Role.STREAMED : Role.HELD) + "'s";
    OptionalInt slot = chain == null ? OptionalInt.empty() : OptionalInt.of(chain.slot());
    desk.show(
        title,
        say(lead, search.finding(fresh), new FateWords(kind, others).outcome(fate, left, fresh)),
        new Focus(row, slot, search.matches().shown(), search.remark(), cause(fate)));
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
