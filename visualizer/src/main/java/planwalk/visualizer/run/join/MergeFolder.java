package planwalk.visualizer.run.join;

import static planwalk.planner.outline.Words.count;
import static planwalk.visualizer.run.fold.Phrases.bold;
import static planwalk.visualizer.run.fold.Phrases.say;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import planwalk.executor.plan.JoinMethod;
import planwalk.executor.plan.PhysicalPlan;
import planwalk.executor.plan.Side;
import planwalk.executor.trace.Event;
import planwalk.executor.trace.Fate;
import planwalk.executor.trace.Row;
import planwalk.executor.trace.Rows;
import planwalk.visualizer.run.fold.Act;
import planwalk.visualizer.run.fold.Folder;
import planwalk.visualizer.run.fold.Phrases;
import planwalk.visualizer.run.fold.Storyboard;
import planwalk.visualizer.run.operator.RunFolder;
import planwalk.visualizer.run.snapshot.Chips;
import planwalk.visualizer.run.snapshot.Disk;
import planwalk.visualizer.run.snapshot.Role;
import planwalk.visualizer.story.Narration;

/**
 * A sort-merge join: the sort of each side, and then two cursors that move down the sorted rows.
 */
public final class MergeFolder implements Folder {
  private final JoinDesk desk;
  private final Storyboard board;
  private final JoinMethod.SortMerge method;
  private final Cursors cursors;
  private final SearchFolder search;
  private final RunFolder heldSort;
  private final RunFolder streamedSort;
  private boolean merging;
  private boolean introduced;
  private int lastRuns;

  /** The block of a group that is too large for one, counted from 1, or else 0. */
  private int block;

  /** The other side's rows with that group's key, which every block must meet. */
  private Disk.File stored = Disk.File.EMPTY;

  public MergeFolder(PhysicalPlan.Join join, JoinMethod.SortMerge method, Storyboard board) {
    this.desk = new JoinDesk(join, board);
    this.board = board;
    this.method = method;
    this.cursors = new Cursors(desk);
    this.search = new SearchFolder(desk, cursors);
    this.heldSort = sortOf(Role.HELD);
    this.streamedSort = sortOf(Role.STREAMED);
    desk.routine = desk.routines().merge(Act.SET_ASIDE);
    desk.disk = this::disk;
  }

  private RunFolder sortOf(Role role) {
    return new RunFolder(desk.join, board, desk.chips(role), desk.name(role), this::runs);
  }

  private RunFolder sort(Side side) {
    return side == desk.held ? heldSort : streamedSort;
  }

  private Disk.Runs runs() {
    List<Disk.Shelf> shelves = new ArrayList<>(heldSort.shelves());
    shelves.addAll(streamedSort.shelves());
    shelves.removeIf(shelf -> merging && shelf.isSpent());
    if (stored.pages() > 0) {
      var run = new Disk.Run(stored, Disk.Status.IN_MEMORY);
      shelves.add(new Disk.Shelf("Stored group", Role.STREAMED, List.of(run), 0, stored.pages()));
    }
    return new Disk.Runs(shelves);
  }

  private Disk disk() {
    Disk.Runs runs = runs();
    return runs.shelves().isEmpty() ? desk.filesOrTables() : runs;
  }

  @Override
  public void accept(Event event) {
    switch (event) {
      case Event.RunFormed run -> {
        sort(run.side()).form(run);
        if (!run.toDisk()) {
          cursors.add(run.side(), run.sorted());
        }
      }
      case Event.MergeBegan merge -> {
        sort(merge.side()).begin(merge, !merge.last());
        lastRuns += merge.last() ? merge.runs() : 0;
      }
      case Event.Merged merged -> merged(merged);
      case Event.Written written -> write(written);
      case Event.Read _ ->
          stored = stored.withRead(stored.read() % Math.max(1, stored.pages()) + 1);
      case Event.BlockReady ready -> ready(ready);
      case Event.Probed page -> probe(page);
      case Event.Settled settled -> {
        introduce();
        search.settle(settled);
        cursors.dropNullKeys();
      }
      case Event.Skipped gap -> {
        if (merging || heldSort.isStreaming() || streamedSort.isStreaming()) {
          cursors.loseTrack();
        }
        desk.loseTrack();
        heldSort.loseTrack(gap);
        streamedSort.loseTrack(gap);
      }
      default -> {}
    }
  }

  private void merged(Event.Merged merged) {
    RunFolder sort = sort(merged.side());
    sort.merge(merged);
    if (sort.isStreaming()) {
      List<Row> rows = merged.shown().stream().map(Event.Route::row).toList();
      cursors.add(merged.side(), new Rows(rows, merged.count()));
    }
  }

  private void write(Event.Written written) {
    if (merging) {
      stored = stored.plus(desk.chips(Role.STREAMED).of(written.page()));
    } else {
      sort(written.side()).write(written);
    }
  }

  private void ready(Event.BlockReady ready) {
    if (ready.number() == 0) {
      stored = Disk.File.EMPTY;
      desk.bits.reset(!ready.last() && desk.kind().tracks(desk.held.other()));
    }
    desk.bits.beginPass();
    block = ready.number() == 0 && ready.last() ? 0 : ready.number() + 1;
    desk.beginBlock(ready, "block " + block);
    stored = stored.withRead(0);
    desk.routine = desk.routines().merge(block > 0 ? Act.FALL_BACK : Act.SEARCH);
    merging = true;
    cursors.hold(ready.block(), block > 0);
    if (block > 0 && !ready.block().shown().isEmpty()) {
      introduce();
      cursors.reveal(ready.block().shown().getFirst());
      desk.load(Chips.NONE, 0);
      desk.output.clear();
      desk.show(Act.FALL_BACK, title(), blockSentence(ready));
    }
  }

  private Narration blockSentence(Event.BlockReady ready) {
    Narration key = Phrases.key(desk.chips(Role.HELD).of(ready.block().shown().getFirst()));
    String rows = count(ready.block().count(), "row");
    String other = desk.name(Role.STREAMED);
    return block == 1
        ? say(
            say("The group of key ", key, " outgrows its frames, so it is held ", rows),
            say(" at a time. The rows of ", other, " with that key are stored, to be read again."))
        : say(
            say("Block ", block, " has ", bold(rows), " more with key ", key, ". The ", other),
            " cursor goes back to the start of its stored group.");
  }

  /** Shows the cursors once both sides have rows in memory. */
  private void introduce() {
    if (!merging || introduced) {
      return;
    }
    introduced = true;
    board.chapter(desk.join, "Merge");
    cursors.show();
    desk.load(Chips.NONE, 0);
    desk.output.clear();
    desk.show(
        Act.BEGIN_MERGE, "Merge", say(orderSentence(), " A cursor starts at the top of each."));
  }

  private Narration orderSentence() {
    List<String> unsorted =
        Stream.of(Role.HELD, Role.STREAMED)
            .filter(
                role ->
                    !sort(desk.side(role)).hasRuns() && method.inOrder().contains(desk.side(role)))
            .map(desk::name)
            .toList();
    if (unsorted.size() == 2) {
      return say("Both sides come in key order already, so ", bold("neither is sorted"), ".");
    }
    if (unsorted.size() == 1) {
      return say("Both sides are in key order: ", bold(unsorted.getFirst()), " needed no sort.");
    }
    return lastRuns > 2
        ? say(
            say("There is a frame for each of the ", bold(count(lastRuns, "run"))),
            ", so the sorts' last merges feed the join and are never written.")
        : say("Both sides are in key order.");
  }

  private void probe(Event.Probed page) {
    List<Row> rows = page.shown().stream().map(lookup -> lookup.fate().row()).toList();
    cursors.add(desk.held.other(), new Rows(rows, page.count()));
    introduce();
    boolean onlyDrops =
        !merging
            && page.shown().stream()
                .allMatch(lookup -> lookup.fate().emission() == Fate.Emission.NOTHING);
    if (!onlyDrops || board.isFresh("set aside")) {
      search.probe(page, title());
    }
    cursors.dropNullKeys();
  }

  private String title() {
    if (block > 0) {
      return "A group too large: block " + block;
    }
    return merging ? "Merge" : "Settle " + desk.name(Role.STREAMED);
  }
}
