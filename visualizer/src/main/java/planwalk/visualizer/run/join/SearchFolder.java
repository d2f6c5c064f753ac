package planwalk.visualizer.run.join;

import static planwalk.planner.outline.Words.count;
import static planwalk.visualizer.run.fold.Phrases.bold;
import static planwalk.visualizer.run.fold.Phrases.say;

import java.util.List;
import planwalk.executor.plan.JoinAlgorithm;
import planwalk.executor.plan.JoinKind;
import planwalk.executor.plan.Side;
import planwalk.executor.trace.Event;
import planwalk.executor.trace.Fate;
import planwalk.visualizer.run.fold.Act;
import planwalk.visualizer.run.fold.ChipMaker;
import planwalk.visualizer.run.fold.Phrases;
import planwalk.visualizer.run.snapshot.Chip;
import planwalk.visualizer.run.snapshot.Chips;
import planwalk.visualizer.run.snapshot.JoinSnapshot.Flag;
import planwalk.visualizer.run.snapshot.JoinSnapshot.Focus;
import planwalk.visualizer.run.snapshot.Role;
import planwalk.visualizer.scene.Tone;
import planwalk.visualizer.story.Narration;

/** A join's decisions, row by row: each streamed row's search, and then the held rows' fates. */
final class SearchFolder {
  private final JoinDesk desk;
  private final Trail.Finder finder;
  private final JoinKind kind;
  private final SingleMatches singles;
  private boolean settling;
  private boolean missedMatches;

  SearchFolder(JoinDesk desk, Trail.Finder finder) {
    this.desk = desk;
    this.finder = finder;
    this.kind = desk.kind();
    this.singles = new SingleMatches(desk);
  }

  void probe(Event.Probed probed, String title) {
    ChipMaker chips = desk.chips(Role.STREAMED);
    var page =
        new Chips(
            probed.shown().stream().map(lookup -> chips.of(lookup.fate().row())).toList(),
            probed.count());
    desk.output.clear();
    for (int i = 0; i < page.shown().size(); i++) {
      lookUp(probed.shown().get(i), page, i, title);
    }
    desk.load(page, page.shown().size());
    desk.board.endPage();
  }

  /** Tells the search of the row at this position of the page in the input frame. */
  void lookUp(Event.Lookup lookup, Chips page, int position, String title) {
    if (singles.hasFailed()) {
      return;
    }
    Chip row = page.shown().get(position);
    Chips matches = desk.chips(Role.HELD).of(lookup.matches());
    missedMatches |= page.hidden() > 0 || matches.hidden() > 0;
    tick(matches.shown());
    if (page.isSample()) {
      desk.bits.reset(false);
    }
    desk.bits.note(row, lookup.fate());
    desk.load(page, position);
    Trail trail = finder.follow(lookup, row, matches);
    var words = new SearchWords(lookup.fate(), row, desk.term(Role.HELD), trail, matches);
    if (singles.findsSecond(lookup)) {
      Narration found =
          say(Phrases.row(row), " finds ", bold("one match too many", Tone.ERROR), ".");
      desk.show(Act.EMIT, title, found, focus(words));
      singles.show();
      return;
    }
    Narration lead = position == 0 ? sampleNote(page) : say();
    decide(act(lookup), title, lead, position > 0 && page.isSample(), words);
  }

  private Act act(Event.Lookup lookup) {
    Fate.Emission emission = lookup.fate().emission();
    if (emission == Fate.Emission.NOTHING) {
      return lookup.matches().count() > 0 ? Act.SET_BIT : Act.SEARCH;
    }
    return emission == Fate.Emission.PAIRS ? Act.EMIT : Act.SETTLE_STREAMED;
  }

  void settle(Event.Settled settled) {
    desk.load(Chips.NONE, 0);
    desk.output.clear();
    String title = "Settle " + desk.name(Role.HELD);
    String streamed = desk.term(Role.STREAMED);
    boolean sampled = settled.count() > settled.shown().size();
    boolean seesAll =
        desk.join.algorithm() != JoinAlgorithm.SORT_MERGE
            && desk.join.algorithm() != JoinAlgorithm.INDEX_NESTED_LOOP;
    for (Fate fate : settled.shown()) {
      Chip row = desk.chips(Role.HELD).of(fate.row());
      tick(fate.reason() == Fate.Reason.MATCH ? List.of(row) : List.of());
      // A matched row's pairs have been shown already.
      if (fate.emission() == Fate.Emission.PADDED || !kind.emitsPairs()) {
        finder.reveal(fate.row());
        Narration lead =
            settling || !seesAll ? say() : say("All ", streamed, " rows have passed. ");
        var words = new SearchWords(fate, row, streamed, Trail.NONE, Chips.NONE);
        decide(Act.SETTLE_HELD, title, lead, settling && sampled, words);
        settling = true;
      }
    }
    desk.board.endPage();
  }

  /** Ticks stay only while every match is known. Otherwise a row without one would mislead. */
  private void tick(List<Chip> rows) {
    if (missedMatches) {
      desk.matched.clear();
    }
    if (kind.tracks(desk.held)) {
      rows.forEach(row -> desk.matched.add(row.id()));
    }
  }

  /** Says that a new set of rows is held. */
  void reset() {
    desk.matched.clear();
    desk.bits.beginPass();
    missedMatches = false;
    settling = false;
  }

  private Narration sampleNote(Chips page) {
    return page.isSample() && desk.board.isFresh("sample")
        ? say("These few stand for a page of ", count(page.count(), "row"), ". ")
        : say();
  }

  /** Tells a row's fate. An optional one is a mere sample, told only while its idea is fresh. */
  private void decide(Act act, String title, Narration lead, boolean optional, SearchWords search) {
    Chip row = search.chip();
    Fate fate = search.fate();
    boolean left = row.side() == Side.LEFT;
    boolean fresh = desk.board.isFresh(desk.join.id(), act, fate.reason(), fate.emission());
    desk.output.emit(fate.emission(), row, left, search.matches());
    if (optional && !fresh) {
      desk.output.moveOn();
      return;
    }
    String others = desk.name(row.role() == Role.HELD ? Role.STREAMED : Role.HELD) + "'s";
    Narration outcome = new FateWords(kind, others).outcome(fate, left, fresh);
    String block = desk.oneOfSeveral;
    if (block != null && row.role() == Role.STREAMED && missesOnlyHere(fate)) {
      desk.show(act, title, say(lead, missIn(block, search, fresh)), focus(search));
      return;
    }
    Narration told =
        fresh && desk.bits.areKept() && act == Act.SETTLE_STREAMED
            ? say(
                "This is the last pass, and the match bit of ",
                Phrases.row(row),
                " is ",
                bitOf(fate),
                outcome)
            : say(lead, search.finding(fresh), outcome);
    desk.show(act, title, told, focus(search));
  }

  /** A row without a match bit is never judged: each block sees it afresh. */
  private boolean missesOnlyHere(Fate fate) {
    return fate.reason() == Fate.Reason.WAITS_FOR_LATER_BLOCKS
        || (fate.reason() == Fate.Reason.NO_MATCH && !kind.tracks(desk.held.other()));
  }

  private Narration missIn(String block, SearchWords search, boolean fresh) {
    boolean oneRow = desk.join.algorithm() == JoinAlgorithm.NESTED_LOOP;
    Narration miss =
        say(
            Phrases.row(search.chip()),
            oneRow ? " does not match " : " has no match in ",
            block,
            ".");
    if (!fresh) {
      return miss;
    }
    return search.fate().reason() == Fate.Reason.WAITS_FOR_LATER_BLOCKS
        ? say(miss, " A later pass may still find one, so its match bit stays 0.")
        : say(
            miss,
            " That says nothing of the other ",
            oneRow ? "outer rows" : "blocks",
            ", which it meets in their own passes.");
  }

  private static Narration bitOf(Fate fate) {
    return switch (fate.reason()) {
      case MATCH, SECOND_MATCH -> bold("1", Tone.MATCH);
      case NO_MATCH, OTHER_SIDE_IS_EMPTY, WAITS_FOR_LATER_BLOCKS -> say("still ", bold("0"));
      case NULL_KEY, OTHER_SIDE_HAS_NULL, TEST_WAS_NULL ->
          say("still ", bold("0"), ", though a ", Phrases.NULL, " was compared");
    };
  }

  private static Focus focus(SearchWords search) {
    Fate.Reason reason = search.fate().reason();
    Flag empty = reason == Fate.Reason.OTHER_SIDE_IS_EMPTY ? Flag.IS_EMPTY : null;
    return new Focus(
        search.chip(),
        search.trail().place(),
        search.matches().shown(),
        search.trail().remark(),
        reason == Fate.Reason.OTHER_SIDE_HAS_NULL ? Flag.HAS_NULL : empty);
  }
}
