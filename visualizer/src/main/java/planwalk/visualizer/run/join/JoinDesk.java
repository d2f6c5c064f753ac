package planwalk.visualizer.run.join;

import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import planwalk.executor.plan.JoinAlgorithm;
import planwalk.executor.plan.JoinKind;
import planwalk.executor.plan.JoinMethod;
import planwalk.executor.plan.PhysicalPlan;
import planwalk.executor.plan.Side;
import planwalk.executor.trace.Event;
import planwalk.visualizer.run.fold.Act;
import planwalk.visualizer.run.fold.ChipMaker;
import planwalk.visualizer.run.fold.Nodes;
import planwalk.visualizer.run.fold.Phrases;
import planwalk.visualizer.run.fold.Routine;
import planwalk.visualizer.run.fold.SpillFiles;
import planwalk.visualizer.run.fold.Storyboard;
import planwalk.visualizer.run.snapshot.Chips;
import planwalk.visualizer.run.snapshot.Disk;
import planwalk.visualizer.run.snapshot.JoinSnapshot;
import planwalk.visualizer.run.snapshot.JoinSnapshot.Focus;
import planwalk.visualizer.run.snapshot.JoinSnapshot.InputFrame;
import planwalk.visualizer.run.snapshot.Role;
import planwalk.visualizer.run.snapshot.Workspace;
import planwalk.visualizer.story.Caption;
import planwalk.visualizer.story.Narration;

/** What one join has in front of it. Its folders change this, and then show it as a step. */
final class JoinDesk {
  final PhysicalPlan.Join join;
  final Storyboard board;
  final SpillFiles files = new SpillFiles();
  final JoinOutput output;
  final Set<Long> matched = new HashSet<>();
  final MatchBits bits = new MatchBits();

  /** A hash join may hold the other side for a pair of spill files. */
  Side held;

  /** The pair of spill files that is being read, and none while the inputs themselves are. */
  List<Integer> path = List.of();

  /** The name of what is held, if it is only one of several blocks that the streamed rows meet. */
  @Nullable String oneOfSeveral;

  /** Whether a whole page of the held side's table has been read, and waits for the next block. */
  boolean readAhead;

  Routine routine = Routine.NONE;
  Supplier<String> note;
  Supplier<Disk> disk = this::filesOrTables;
  InputFrame input = InputFrame.EMPTY;
  Workspace workspace = new Workspace.Frames("Build rows", List.of(), 0);

  /** The frames of the partitions that go to disk while a hybrid join probes partition 0. */
  Workspace.@Nullable Partitions bypass;

  private final Map<Side, ChipMaker> chips = new EnumMap<>(Side.class);
  private final Map<Side, String> names = new EnumMap<>(Side.class);

  JoinDesk(PhysicalPlan.Join join, Storyboard board) {
    this.join = join;
    this.board = board;
    this.held = join.held();
    this.output = new JoinOutput(board.options().rowsPerPage());
    this.note = () -> board.nodes().detail(join);
    for (Side side : Side.values()) {
      chips.put(side, chipMaker(join, side));
      names.put(side, board.nodes().inputName(join, join.input(side)));
    }
  }

  private static ChipMaker chipMaker(PhysicalPlan.Join join, Side side) {
    int first = side == Side.LEFT ? 0 : join.left().fields().size();
    List<Integer> compared =
        IntStream.concat(
                Nodes.columnsRead(join.spec().residual()), Nodes.columnsRead(join.spec().test()))
            .map(column -> column - first)
            .filter(column -> column >= 0 && column < join.input(side).fields().size())
            .distinct()
            .boxed()
            .toList();
    return new ChipMaker(
        side,
        Role.NONE,
        join.input(side).fields(),
        join.spec().keys().stream().map(key -> key.of(side).type()).toList(),
        compared);
  }

  JoinKind kind() {
    return join.spec().kind();
  }

  JoinRoutines routines() {
    return new JoinRoutines(kind(), held);
  }

  Role role(Side side) {
    return side == held ? Role.HELD : Role.STREAMED;
  }

  Side side(Role role) {
    return role == Role.HELD ? held : held.other();
  }

  ChipMaker chips(Role role) {
    return Objects.requireNonNull(chips.get(side(role))).as(role);
  }

  /** The user's name for a side. */
  String name(Role role) {
    return Objects.requireNonNull(names.get(side(role)));
  }

  /** The textbook's name for a side. */
  String term(Role role) {
    return switch (join.algorithm()) {
      case HASH, GRACE_HASH -> role == Role.HELD ? "build" : "probe";
      case NESTED_LOOP, BLOCK_NESTED_LOOP, INDEX_NESTED_LOOP ->
          role == Role.HELD ? "outer" : "inner";
      case SORT_MERGE -> name(role);
    };
  }

  String label(Role role) {
    // On its own, "outer" could be taken for the query around a subquery.
    String side = term(role).replaceFirst("^(outer|inner)$", "$1 loop");
    return term(role).equals(name(role)) ? name(role) : name(role) + " (" + side + ")";
  }

  /** A side's name, or the partition's once the join is reading spill files. */
  String subject(Role role) {
    return path.isEmpty() ? name(role) : "partition " + SpillFiles.number(path);
  }

  /** Where the page in the input frame came from, to begin a sentence. */
  String pageName(Role role) {
    return path.isEmpty()
        ? Phrases.pageName(join.input(side(role)), board)
        : "A spilled page of " + name(role);
  }

  /** Begins a chapter for reading a side, unless another join is making its rows just then. */
  void chapter(Role role, String name) {
    if (path.isEmpty() && !Nodes.isJoin(join.input(side(role)).source())) {
      board.chapter(join, name);
    }
  }

  /** Notes whether a miss in this block leaves others to be searched. */
  void beginBlock(Event.BlockReady ready, String name) {
    oneOfSeveral = ready.number() > 0 || !ready.last() ? name : null;
  }

  /** The pseudocode of a split that keeps no partition in memory. */
  Routine fullSplit() {
    return routines().fullSplit(join.algorithm() == JoinAlgorithm.HASH);
  }

  void load(Chips page, int done) {
    input = new InputFrame(page, done, false, Set.of());
  }

  void show(Act act, String title, Narration sentence) {
    show(act, title, sentence, null);
  }

  void show(Act act, String title, Narration sentence, @Nullable Focus focus) {
    var snapshot =
        new JoinSnapshot(
            board.options().bufferPages(),
            board.options().rowsPerPage(),
            input,
            workspace,
            bypass,
            Set.copyOf(matched),
            bits.snapshot(),
            focus,
            output.snapshot(),
            disk.get());
    board.add(new Caption(title, note.get(), sentence, join.id()), snapshot, routine, act);
  }

  Disk filesOrTables() {
    if (files.isEmpty()) {
      return new Disk.Tables(
          Stream.of(Role.HELD, Role.STREAMED).flatMap(role -> table(role).stream()).toList());
    }
    boolean hashes = join.method() instanceof JoinMethod.Hash;
    List<Side> sides = hashes ? List.of(join.held(), join.held().other()) : List.of(held.other());
    return files.snapshot(
        sides.stream().map(side -> new Disk.Column(label(role(side)), side, role(side))).toList());
  }

  Optional<Disk.TablePages> table(Role role) {
    return board.tablePages(
        join.input(side(role)), label(role), role, readAhead && role == Role.HELD);
  }

  /** After a gap in the recording, what the join has made and written is no longer known. */
  void loseTrack() {
    output.clear();
    bits.reset(false);
    files.loseCount();
  }
}
