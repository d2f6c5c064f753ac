package planwalk.visualizer.run.join;

import static planwalk.visualizer.run.fold.Words.bold;
import static planwalk.visualizer.run.fold.Words.code;
import static planwalk.visualizer.run.fold.Words.say;
import static planwalk.visualizer.story.Numbers.counted;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Gatherers;
import org.jspecify.annotations.Nullable;
import planwalk.executor.plan.PhysicalPlan;
import planwalk.executor.trace.Event;
import planwalk.visualizer.run.fold.ChipMaker;
import planwalk.visualizer.run.fold.Folder;
import planwalk.visualizer.run.fold.SpillFiles;
import planwalk.visualizer.run.fold.Storyboard;
import planwalk.visualizer.run.fold.Words;
import planwalk.visualizer.run.snapshot.Chips;
import planwalk.visualizer.run.snapshot.Disk;
import planwalk.visualizer.run.snapshot.JoinSnapshot.Flag;
import planwalk.visualizer.run.snapshot.JoinSnapshot.InputFrame;
import planwalk.visualizer.run.snapshot.Role;
import planwalk.visualizer.run.snapshot.Workspace;
import planwalk.visualizer.run.snapshot.Workspace.Chain;
import planwalk.visualizer.story.Narration;

/** The phases of a hash join or a block nested loop, in the orders that {@link Event} lists. */
public final class JoinFolder implements Folder {
  /** Pairs or blocks beyond this many share a chapter. */
  private static final int MOST_CHAPTERS = 6;

  private final JoinDesk desk;
  private final Storyboard board;
  private final SearchFolder search;

  private @Nullable PartitionFolder splitting;
  private List<Chips> frames = List.of();
  private boolean filling;
  private boolean inBlocks;
  private int block;
  private boolean probed;
  private boolean storing;
  private boolean manyPairs;

  public JoinFolder(PhysicalPlan.Join join, Storyboard board) {
    this.desk = new JoinDesk(join, board);
    this.board = board;
    this.search = new SearchFolder(desk);
    this.inBlocks = !desk.hashes();
  }

  @Override
  public void accept(Event event) {
    switch (event) {
      case Event.Held held -> hold(held);
      case Event.Built built -> build(built);
      case Event.BlockReady ready -> blockReady(ready);
      case Event.Probed page -> probe(page);
      case Event.Settled settled -> search.settle(settled);
      case Event.Overflowed overflowed -> overflow(overflowed);
      case Event.Routed routed -> {
        if (splitting != null) {
          splitting.route(routed);
        }
      }
      case Event.Written written -> write(written);
      case Event.Partitioned partitioned -> partitioned(partitioned);
      case Event.PairBegan pair -> beginPair(pair);
      case Event.Read read -> read(desk.role(read.side()));
      case Event.Skipped _ -> loseTrack();
      case Event.Started _, Event.Finished _, Event.Produced _, Event.Rerun _ -> {}
      default -> {} // TODO
    }
  }

  private void hold(Event.Held held) {
    if (!filling) {
      beginFilling();
    }
    Chips page = desk.chips(Role.HELD).of(held.page());
    frames = packed(frames, page);
    desk.load(page, page.shown().size());
    desk.workspace = new Workspace.Frames(workspaceName(), frames, held.framesHeld());
    Narration arrival =
        say(
            say(desk.pageName(Role.HELD), " is kept in memory, which now holds "),
            say(
                bold(counted(held.rowsHeld(), "row")),
                " in ",
                counted(held.framesHeld(), "frame"),
                "."));
    String why =
        inBlocks
            ? " A larger block means fewer passes over " + desk.name(Role.STREAMED) + "."
            : " The build side must be whole before any row can probe it.";
    desk.show(fillTitle(), board.isFresh("hold", inBlocks) ? say(arrival, why) : arrival, null);
  }

  private void beginFilling() {
    filling = true;
    frames = List.of();
    block++;
    desk.output.clear();
    search.reset();
    if (!inBlocks) {
      desk.chapter(Role.HELD, fillTitle());
    } else if (block <= MOST_CHAPTERS) {
      desk.chapter(Role.HELD, block < MOST_CHAPTERS ? "Block " + block : "Later blocks");
    }
  }

  /** Frames are packed full, which shows only if every row is known. */
  private List<Chips> packed(List<Chips> before, Chips page) {
    List<Chips> pages = new ArrayList<>(before);
    pages.add(page);
    if (pages.stream().anyMatch(chips -> chips.hidden() > 0)) {
      return List.copyOf(pages);
    }
    return pages.stream()
        .flatMap(chips -> chips.shown().stream())
        .gather(Gatherers.windowFixed(board.options().rowsPerPage()))
        .map(Chips::of)
        .toList();
  }

  private String workspaceName() {
    return inBlocks ? "Block " + block : "Build rows";
  }

  private String fillTitle() {
    return (inBlocks ? "Fill block " + block + " from " : "Build ") + desk.subject(Role.HELD);
  }

  private void endFilling() {
    if (!filling) {
      beginFilling();
    }
    filling = false;
    desk.load(Chips.NONE, 0);
    desk.files.rewind(desk.path, Role.STREAMED);
  }

  private void build(Event.Built built) {
    endFilling();
    ChipMaker chips = desk.chips(Role.HELD);
    Set<Flag> raised = EnumSet.noneOf(Flag.class);
    if (built.buildHasNull()) {
      raised.add(Flag.HAS_NULL);
    }
    if (built.buildIsEmpty()) {
      raised.add(Flag.IS_EMPTY);
    }
    desk.slotFormula = built.formula();
    desk.workspace =
        new Workspace.HashTable(
            built.slots(),
            built.shown().stream().map(s -> new Chain(s.number(), chips.of(s.chain()))).toList(),
            chips.of(built.nullKeys()),
            built.framesHeld(),
            desk.join.spec().nullAwareKey() ? List.of(Flag.values()) : List.of(),
            raised);
    desk.show(fillTitle(), buildSentence(built), null);
  }

  private Narration buildSentence(Event.Built built) {
    if (built.rowsHeld() == 0) {
      return say("There are no build rows here, so the hash table is ", bold("empty"), ".");
    }
    Narration chained =
        say(
            say(
                "The hash table chains ",
                bold(counted(built.rowsHeld() - built.nullKeys().count(), "row")),
                " into "),
            say(counted(built.slots(), "slot")));
    if (built.nullKeys().count() > 0) {
      String strays = counted(built.nullKeys().count(), "row");
      return say(chained, ", leaving out ", strays, " with a ", Words.NULL, " key.");
    }
    return board.isFresh("build")
        ? say(chained, " by ", code(built.formula()), ", so a probe need search only one chain.")
        : say(chained, ".");
  }

  private void blockReady(Event.BlockReady ready) {
    if (desk.hashes()) {
      return;
    }
    endFilling();
    block = ready.number() + 1;
    if (frames.isEmpty()) {
      frames = packed(frames, desk.chips(Role.HELD).of(ready.block()));
    }
    desk.workspace = new Workspace.Frames(workspaceName(), frames, ready.framesHeld());
    String again = ready.number() == 0 ? "" : " again";
    desk.show(
        fillTitle(),
        say(
            say(ready.last() ? "The last block has " : "Block " + block + " is full, with "),
            say(bold(counted(ready.block().count(), "row")), ". Now all of "),
            say(desk.name(Role.STREAMED), " streams past it", again, ".")),
        null);
  }

  private void probe(Event.Probed page) {
    String streamed = desk.subject(Role.STREAMED);
    if (!probed && !inBlocks) {
      desk.chapter(Role.STREAMED, "Probe " + streamed);
    }
    probed = true;
    search.probe(
        page, inBlocks ? "Stream " + streamed + " past block " + block : "Probe " + streamed);
  }

  private void overflow(Event.Overflowed overflowed) {
    Chips page = desk.chips(Role.HELD).of(overflowed.page());
    desk.input = new InputFrame(page, 0, true);
    Narration parts = bold(counted(overflowed.partitions(), "partition"));
    desk.show(
        "Out of frames",
        say(
            say("No frame is left for this page: ", desk.subject(Role.HELD), " does not fit. "),
            overflowed.path().isEmpty()
                ? say("Both sides will be split into ", parts, " on disk, to be joined in pairs.")
                : say("The pair is split again, into ", parts, ", with a new hash.")),
        null);
    List<Chips> waiting = new ArrayList<>(frames);
    waiting.add(page);
    splitting = new PartitionFolder(desk, overflowed, waiting);
    filling = false;
  }

  private void write(Event.Written written) {
    if (splitting != null) {
      splitting.write(written);
      return;
    }
    storing = true;
    desk.files.store();
    desk.files.write(List.of(), Role.STREAMED, desk.chips(Role.STREAMED).of(written.page()));
  }

  private void read(Role role) {
    if (storing) {
      storing = false;
      String name = desk.name(role);
      desk.show(
          "Store " + name,
          say("Every block needs the rows of ", name, ", so they are made once and kept on disk."),
          null);
    }
    desk.files.read(desk.path, role);
  }

  private void partitioned(Event.Partitioned done) {
    splitting = null;
    desk.files.describe(
        done.path(),
        done.shown().stream()
            .map(pair -> List.of(file(pair.build(), Role.HELD), file(pair.probe(), Role.STREAMED)))
            .toList(),
        done.partitions());
    clearMemory();
    desk.show(
        "Both sides are on disk",
        say(
            "Equal keys went to the same partition, so each of the ",
            bold(counted(done.partitions(), "pair")),
            " of files can be joined on its own."),
        null);
    if (done.path().isEmpty() && done.partitions() > MOST_CHAPTERS) {
      board.chapter(desk.join, "Join the pairs");
    }
    manyPairs |= done.partitions() > MOST_CHAPTERS;
  }

  private Disk.File file(Event.SpillFile file, Role role) {
    return new Disk.File(
        file.shown().stream().map(desk.chips(role)::of).toList(), file.pages(), true, 0);
  }

  private void beginPair(Event.PairBegan pair) {
    desk.path = pair.path();
    desk.splits
        .subList(Math.min(pair.path().size(), desk.splits.size()), desk.splits.size())
        .clear();
    desk.files.begin(pair.path());
    inBlocks = pair.oneKey() && needsSecondBlock();
    clearMemory();
    String name = "Pair " + SpillFiles.number(pair.path());
    if (pair.path().size() == 1 && !manyPairs) {
      board.chapter(desk.join, name);
    }
    desk.show(name, pairSentence(pair), null);
  }

  /** One key's rows that fit in a single block are joined like any other pair. */
  private boolean needsSecondBlock() {
    return board
        .tape()
        .upcoming()
        .filter(event -> event instanceof Event.BlockReady && event.node() == desk.join.id())
        .limit(1)
        .anyMatch(event -> !((Event.BlockReady) event).last());
  }

  private Narration pairSentence(Event.PairBegan pair) {
    Narration name = bold(desk.subject(Role.HELD));
    if (inBlocks) {
      return say(
          "Every build row of ",
          name,
          " has the same key, which no hash can split. They are joined a block at a time instead.");
    }
    Disk.File build = desk.files.file(pair.path(), Role.HELD);
    Disk.File probe = desk.files.file(pair.path(), Role.STREAMED);
    return build.exact()
        ? say(
            say(
                "Next is ",
                name,
                ": ",
                counted(build.pages(), "page"),
                " of ",
                desk.name(Role.HELD)),
            say(" to build on, and ", counted(probe.pages(), "page"), " of "),
            say(desk.name(Role.STREAMED), " to probe with."))
        : say("Next is ", name, ".");
  }

  private void clearMemory() {
    filling = false;
    block = 0;
    frames = List.of();
    desk.load(Chips.NONE, 0);
    desk.output.clear();
    desk.workspace = new Workspace.Frames("Build rows", frames, 0);
  }

  private void loseTrack() {
    frames = List.of();
    if (desk.workspace instanceof Workspace.Frames last) {
      desk.workspace = new Workspace.Frames("As last recorded", last.shown(), last.framesHeld());
    }
    desk.output.clear();
    desk.files.loseCount();
    if (splitting != null) {
      splitting.loseTrack();
    }
  }
}
