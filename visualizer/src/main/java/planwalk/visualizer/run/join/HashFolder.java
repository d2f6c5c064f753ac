package planwalk.visualizer.run.join;

import static planwalk.planner.outline.Words.count;
import static planwalk.visualizer.run.fold.Phrases.bold;
import static planwalk.visualizer.run.fold.Phrases.say;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import planwalk.executor.plan.JoinMethod;
import planwalk.executor.plan.PhysicalPlan;
import planwalk.executor.trace.Event;
import planwalk.visualizer.run.fold.Act;
import planwalk.visualizer.run.fold.Folder;
import planwalk.visualizer.run.fold.Phrases;
import planwalk.visualizer.run.fold.Routine;
import planwalk.visualizer.run.fold.SpillFiles;
import planwalk.visualizer.run.fold.Storyboard;
import planwalk.visualizer.run.snapshot.Chip;
import planwalk.visualizer.run.snapshot.Chips;
import planwalk.visualizer.run.snapshot.Disk;
import planwalk.visualizer.run.snapshot.JoinSnapshot.InputFrame;
import planwalk.visualizer.run.snapshot.Role;
import planwalk.visualizer.run.snapshot.Workspace;
import planwalk.visualizer.scene.Tone;
import planwalk.visualizer.story.Narration;

/** The phases of a hash join, in the orders that {@link Event} lists. */
public final class HashFolder implements Folder {
  /** Pairs beyond this many share a chapter. */
  private static final int MOST_CHAPTERS = 6;

  private final JoinDesk desk;
  private final Storyboard board;
  private final HeldRows build;
  private final Chains chains;
  private final SearchFolder search;

  /** The formula of each split on the way to the files that are being read or written. */
  private final List<String> splits = new ArrayList<>();

  private @Nullable PartitionFolder splitting;
  private Chips repeats = Chips.NONE;
  private boolean inBlocks;
  private int block;
  private boolean probed;
  private boolean manyPairs;
  private boolean keptFirst;

  public HashFolder(PhysicalPlan.Join join, JoinMethod.Hash method, Storyboard board) {
    this.desk = new JoinDesk(join, board);
    this.board = board;
    this.build = new HeldRows(desk);
    this.chains = new Chains(desk);
    this.search = new SearchFolder(desk, chains);
    desk.routine = desk.routines().hash(method.distinctBuild());
    desk.note = this::formulas;
    if (join.spec().keys().isEmpty() && LoopFolder.needsSecondBlock(desk)) {
      useBlocks(desk.routines().blockLoop(true));
    }
  }

  private String formulas() {
    List<String> formulas = new ArrayList<>();
    if (!splits.isEmpty()) {
      formulas.add("partition = " + splits.getLast());
    }
    if (desk.workspace instanceof Workspace.HashTable) {
      formulas.add("slot = " + chains.formula());
    }
    return String.join("     ", formulas);
  }

  @Override
  public void accept(Event event) {
    PartitionFolder split = splitting;
    switch (event) {
      case Event.Held held -> hold(held);
      case Event.Deduplicated dropped -> deduplicate(dropped);
      case Event.BlockReady ready -> desk.beginBlock(ready, "block " + (ready.number() + 1));
      case Event.Built built -> build(built);
      case Event.Probed page -> probe(page);
      case Event.Settled settled -> search.settle(settled);
      case Event.Overflowed overflowed -> overflow(overflowed);
      case Event.Partitioned partitioned -> partitioned(partitioned);
      case Event.PairBegan pair -> beginPair(pair);
      case Event.Read read -> desk.files.read(desk.path, read.side());
      case Event.Skipped _ -> {
        build.loseTrack();
        desk.loseTrack();
      }
      case Event.Written written when split == null -> {
        desk.files.store();
        desk.files.write(List.of(), written.side(), desk.chips(Role.STREAMED).of(written.page()));
      }
      default -> {}
    }
    if (split != null) {
      split.accept(event);
    }
  }

  private void open() {
    if (build.open()) {
      block++;
      search.reset();
      desk.chapter(Role.HELD, fillTitle());
    }
  }

  private String fillTitle() {
    return (inBlocks ? "Fill block " + block + " from " : "Build ") + desk.subject(Role.HELD);
  }

  private void hold(Event.Held held) {
    open();
    Narration arrival = build.hold(held, inBlocks ? "Block " + block : "Build rows");
    if (repeats.count() > 0) {
      showRepeats(desk.input.page());
      return;
    }
    String why = " The build side must be whole before any row can probe it.";
    desk.show(
        Act.HOLD, fillTitle(), !inBlocks && board.isFresh("hold") ? say(arrival, why) : arrival);
  }

  /** A page's repeats are reported before the rest of it is held, and are shown beside the rest. */
  private void deduplicate(Event.Deduplicated dropped) {
    open();
    repeats = desk.chips(Role.HELD).of(dropped.repeats());
    if (!board.tape().nextIs(next -> next instanceof Event.Held && next.node() == dropped.node())) {
      showRepeats(Chips.NONE);
    }
  }

  private void showRepeats(Chips kept) {
    List<Chip> rows =
        Stream.concat(kept.shown().stream(), repeats.shown().stream())
            .sorted(Comparator.comparingLong(Chip::id))
            .toList();
    Set<Long> dropped = repeats.shown().stream().map(Chip::id).collect(Collectors.toSet());
    var page = new Chips(rows, kept.count() + repeats.count());
    desk.input = new InputFrame(page, rows.size(), false, dropped);
    Narration first = Phrases.key(repeats.shown().getFirst());
    Narration what =
        repeats.count() == 1
            ? say("Key ", first, " is held already, so this row is dropped.")
            : say(
                bold(count(repeats.count(), "row")),
                " repeat keys that are held already, such as ",
                first,
                ", and are dropped.");
    String why = " This join asks only whether a key is there, so once is enough.";
    desk.show(Act.DROP_REPEATS, fillTitle(), board.isFresh("repeat") ? say(what, why) : what);
    repeats = Chips.NONE;
  }

  private void build(Event.Built built) {
    String title = "Build partition " + SpillFiles.number(SpillFiles.child(desk.path, 0));
    if (splitting == null) {
      open();
      title = fillTitle();
    } else {
      search.reset();
      splitting.beginProbing();
    }
    build.close();
    desk.show(Act.READY, title, chains.build(built));
  }

  private void probe(Event.Probed page) {
    if (splitting != null && splitting.hasTold(page)) {
      return;
    }
    String streamed = desk.subject(Role.STREAMED);
    if (!probed && splitting == null) {
      desk.chapter(Role.STREAMED, "Probe " + streamed);
    }
    probed = true;
    search.probe(
        page, inBlocks ? "Stream " + streamed + " past block " + block : "Probe " + streamed);
  }

  private void overflow(Event.Overflowed split) {
    boolean hybrid = board.tape().nextIs(Event.FirstKept.class::isInstance);
    Chips page = desk.chips(Role.HELD).of(split.page());
    List<Chips> waiting = new ArrayList<>(build.frames());
    Narration parts = bold(count(split.partitions(), "partition"));
    if (page.count() > 0) {
      waiting.add(page);
      desk.input = new InputFrame(page, 0, true, Set.of());
      String name = desk.subject(Role.HELD);
      desk.show(
          Act.OVERFLOW,
          "Out of frames",
          say("No frame is left for this page: ", name, " does not fit. ", plan(parts, hybrid)));
    }
    build.clear();
    splits.add(split.formula());
    desk.routine = hybrid ? desk.routines().hybrid() : desk.fullSplit();
    splitting = new PartitionFolder(desk, search, split, waiting, hybrid);
    if (page.count() == 0) {
      splitting.announce(
          say(
              say("Grace does not try to build. It first splits both sides into ", parts),
              ", with one frame to read and all the others to write."));
    }
  }

  private Narration plan(Narration parts, boolean hybrid) {
    Narration split =
        desk.path.isEmpty()
            ? say("Both sides will be split into ", parts)
            : say("The pair is split again, with a new hash, into ", parts);
    if (hybrid) {
      return say(split, ". That leaves room to keep partition 0 in memory.");
    }
    String none = " on disk. Each needs a frame to write from, so none can stay in memory.";
    return say(split, desk.path.isEmpty() ? none : ".");
  }

  private void partitioned(Event.Partitioned done) {
    boolean kept = splitting != null && splitting.keepsFirst();
    keptFirst |= kept;
    splitting = null;
    desk.files.describe(done, desk.held, side -> desk.chips(desk.role(side)));
    clearMemory();
    Narration pairs = bold(count(done.partitions() - (kept ? 1 : 0), "pair"));
    desk.show(
        Act.NEXT_PARTITION,
        kept ? "The rest is on disk" : "Both sides are on disk",
        kept
            ? say("Partition 0 is joined, and was never written. That leaves ", pairs, " of files.")
            : say(
                "Equal keys went to the same partition, so each of the ",
                pairs,
                " of files can be joined on its own."));
    if (done.path().isEmpty() && done.partitions() > MOST_CHAPTERS) {
      board.chapter(desk.join, "Join the pairs");
    }
    manyPairs |= done.partitions() > MOST_CHAPTERS;
  }

  private void beginPair(Event.PairBegan pair) {
    splitting = null;
    desk.path = pair.path();
    desk.held = pair.build();
    splits.subList(Math.min(pair.path().size(), splits.size()), splits.size()).clear();
    desk.files.begin(pair.path());
    clearMemory();
    desk.routine = keptFirst ? desk.routines().hybridPairs() : desk.fullSplit();
    if (pair.oneKey() && fillsSeveralBlocks()) {
      useBlocks(desk.routines().hotKeyLoop());
    }
    String name = "Pair " + SpillFiles.number(pair.path());
    if (pair.path().size() == 1 && !manyPairs) {
      board.chapter(desk.join, name);
    }
    desk.show(inBlocks ? Act.FALL_BACK : Act.NEXT_PARTITION, name, pairSentence());
  }

  /** One key's rows that fit in a single block are joined like any other pair. */
  private boolean fillsSeveralBlocks() {
    return board
        .tape()
        .upcoming(desk.join)
        .takeWhile(event -> !(event instanceof Event.PairBegan))
        .anyMatch(event -> event instanceof Event.BlockReady ready && !ready.last());
  }

  private void useBlocks(Routine routine) {
    inBlocks = true;
    desk.routine = routine;
    desk.bits.reset(desk.kind().tracks(desk.held.other()));
  }

  private Narration pairSentence() {
    Narration name = bold(desk.subject(Role.HELD));
    if (inBlocks) {
      return say(
          say("Every build row of ", name, " has the same key, which no hash can split. "),
          "They are joined a block at a time instead.");
    }
    Disk.File builds = desk.files.file(desk.path, desk.held);
    Disk.File probes = desk.files.file(desk.path, desk.held.other());
    if (!builds.exact()) {
      return say("Next is ", name, ".");
    }
    String few = count(builds.pages(), "page") + " of " + desk.name(Role.HELD);
    String many = count(probes.pages(), "page") + " of " + desk.name(Role.STREAMED);
    return desk.held != desk.join.held() && builds.pages() < probes.pages()
        ? say(
            say("In ", name, " the sides swap roles: ", bold(few, Tone.BUILD)),
            say(" against ", many, ", and the smaller side builds."))
        : say("Next is ", name, ": ", few, " to build on, and ", many, " to probe with.");
  }

  private void clearMemory() {
    build.clear();
    block = 0;
    inBlocks = false;
    desk.oneOfSeveral = null;
    desk.bits.reset(false);
    desk.bypass = null;
    desk.load(Chips.NONE, 0);
    desk.workspace = new Workspace.Frames("Build rows", List.of(), 0);
  }
}
