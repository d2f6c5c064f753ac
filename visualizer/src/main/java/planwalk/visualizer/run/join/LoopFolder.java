package planwalk.visualizer.run.join;

import static planwalk.planner.outline.Words.count;
import static planwalk.visualizer.run.fold.Phrases.bold;
import static planwalk.visualizer.run.fold.Phrases.say;

import java.util.List;
import planwalk.executor.plan.JoinMethod;
import planwalk.executor.plan.PhysicalPlan;
import planwalk.executor.trace.Event;
import planwalk.planner.outline.Words;
import planwalk.visualizer.run.fold.Act;
import planwalk.visualizer.run.fold.Folder;
import planwalk.visualizer.run.fold.Nodes;
import planwalk.visualizer.run.fold.Phrases;
import planwalk.visualizer.run.fold.Storyboard;
import planwalk.visualizer.run.snapshot.Chip;
import planwalk.visualizer.run.snapshot.Chips;
import planwalk.visualizer.run.snapshot.Role;
import planwalk.visualizer.run.snapshot.Workspace;
import planwalk.visualizer.story.Narration;

/** A nested loop, whose blocks are of B − 2 pages or, in the simple one, of one row. */
public final class LoopFolder implements Folder {
  /** Blocks beyond this many share a chapter. */
  private static final int MOST_CHAPTERS = 6;

  private final JoinDesk desk;
  private final Storyboard board;
  private final HeldRows outer;
  private final SearchFolder search;
  private final boolean simple;
  private int block;
  private String blockName = "";
  private boolean storing;

  public LoopFolder(PhysicalPlan.Join join, Storyboard board) {
    this.desk = new JoinDesk(join, board);
    this.board = board;
    this.outer = new HeldRows(desk);
    this.search = new SearchFolder(desk, (_, _, _) -> Trail.NONE);
    this.simple = join.method() instanceof JoinMethod.NestedLoop;
    boolean several = needsSecondBlock(desk);
    desk.routine = simple ? desk.routines().simpleLoop() : desk.routines().blockLoop(several);
    desk.bits.reset(several && desk.kind().tracks(desk.held.other()));
  }

  /** Whether the next block that the join fills will be followed by another. */
  static boolean needsSecondBlock(JoinDesk desk) {
    return desk.board
        .tape()
        .restOfRun(desk.join, Event.BlockReady.class)
        .limit(1)
        .anyMatch(ready -> !ready.last());
  }

  @Override
  public void accept(Event event) {
    switch (event) {
      case Event.Held held -> hold(held);
      case Event.BlockReady ready -> ready(ready);
      case Event.Probed page ->
          search.probe(page, "Stream " + desk.name(Role.STREAMED) + " past " + blockName);
      case Event.Settled settled -> search.settle(settled);
      case Event.Written written -> {
        storing = true;
        desk.files.store();
        desk.files.write(List.of(), written.side(), desk.chips(Role.STREAMED).of(written.page()));
      }
      case Event.Read read -> read(read);
      case Event.Skipped _ -> {
        outer.loseTrack();
        desk.loseTrack();
      }
      default -> {}
    }
  }

  private void open() {
    if (!outer.open()) {
      return;
    }
    search.reset();
    block++;
    if (block <= MOST_CHAPTERS) {
      String noun = simple ? "row" : "block";
      String one = simple ? "Row " + block : "Block " + block;
      boolean onlyJoin = Nodes.descendants(board.nodes().root()).filter(Nodes::isJoin).count() == 1;
      String whose = onlyJoin ? "" : " of " + desk.name(Role.HELD);
      desk.chapter(Role.HELD, (block < MOST_CHAPTERS ? one : "Later " + noun + "s") + whose);
    }
  }

  private void hold(Event.Held held) {
    open();
    desk.readAhead = false;
    Narration arrival = outer.hold(held, "Block " + block);
    if (!simple) {
      String why = " A larger block means fewer passes over " + desk.name(Role.STREAMED) + ".";
      desk.show(Act.HOLD, fillTitle(), board.isFresh("block") ? say(arrival, why) : arrival);
    }
  }

  private String fillTitle() {
    return "Fill block " + block + " from " + desk.name(Role.HELD);
  }

  private void ready(Event.BlockReady ready) {
    open();
    outer.close();
    block = ready.number() + 1;
    Chips rows = desk.chips(Role.HELD).of(ready.block());
    desk.readAhead =
        !ready.last()
            && Nodes.origin(desk.join.input(desk.held)) instanceof PhysicalPlan.Scan
            && (!simple || block % board.options().rowsPerPage() == 0);
    String inner = desk.name(Role.STREAMED);
    String again = ready.number() == 0 ? "" : " again";
    if (simple && !rows.shown().isEmpty()) {
      Chip row = rows.shown().getFirst();
      blockName = Phrases.brief(row.label());
      desk.beginBlock(ready, blockName);
      desk.workspace = new Workspace.OneRow(row);
      String why = board.isFresh("simple") ? ", however many frames stand idle." : ".";
      desk.show(
          Act.READY,
          "Row " + Words.number(block) + " of " + desk.name(Role.HELD),
          say("For the one row ", Phrases.row(row), ", all of ", inner, " is read", again, why));
      return;
    }
    blockName = "block " + block;
    desk.beginBlock(ready, blockName);
    String waiting =
        ready.last()
            ? ""
            : " The rows that found no room were read ahead, and wait outside the frames.";
    List<Chips> frames =
        outer.frames().isEmpty()
            ? HeldRows.packed(List.of(), rows, board.options().rowsPerPage())
            : outer.frames();
    desk.workspace = new Workspace.Frames("Block " + block, frames, ready.framesHeld());
    desk.show(
        Act.READY,
        fillTitle(),
        say(
            say(ready.last() ? "The last block has " : "Block " + block + " is full, with "),
            say(bold(count(rows.count(), "row")), ".", waiting, " Now all of ", inner),
            say(" streams past it", again, ".")));
  }

  private void read(Event.Read read) {
    if (storing) {
      storing = false;
      String name = desk.name(Role.STREAMED);
      desk.show(
          Act.STORE,
          "Store " + name,
          say("Every pass needs the rows of ", name, ", so they are made once and kept on disk."));
    }
    desk.files.read(List.of(), read.side());
  }
}
