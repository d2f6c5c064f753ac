package planwalk.visualizer.run.join;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import planwalk.executor.plan.JoinAlgorithm;
import planwalk.executor.plan.PhysicalPlan;
import planwalk.executor.plan.Side;
import planwalk.visualizer.run.fold.ChipMaker;
import planwalk.visualizer.run.fold.Nodes;
import planwalk.visualizer.run.fold.SpillFiles;
import planwalk.visualizer.run.fold.Storyboard;
import planwalk.visualizer.run.fold.Words;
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

  /** The pair of spill files that is being read, and none while the inputs themselves are. */
  List<Integer> path = List.of();

  /** The formula of each split on the way to the files that are being read or written. */
  final List<String> splits = new ArrayList<>();

  String slotFormula = "";
  InputFrame input = InputFrame.EMPTY;
  Workspace workspace = new Workspace.Frames("Build rows", List.of(), 0);

  private final ChipMaker heldChips;
  private final ChipMaker streamedChips;
  private final String heldName;
  private final String streamedName;

  JoinDesk(PhysicalPlan.Join join, Storyboard board) {
    this.join = join;
    this.board = board;
    this.output = new JoinOutput(board.options().rowsPerPage());
    this.heldChips = chipMaker(join, join.held(), Role.HELD);
    this.streamedChips = chipMaker(join, join.held().other(), Role.STREAMED);
    this.heldName = board.nodes().rowsName(join.input(join.held()));
    this.streamedName = board.nodes().rowsName(join.input(join.held().other()));
  }

  private static ChipMaker chipMaker(PhysicalPlan.Join join, Side side, Role role) {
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
        role,
        join.input(side).fields(),
        join.spec().keys().stream().map(key -> key.of(side).type()).toList(),
        compared);
  }

  boolean hashes() {
    return join.algorithm() == JoinAlgorithm.HASH;
  }

  Role role(Side side) {
    return side == join.held() ? Role.HELD : Role.STREAMED;
  }

  Side side(Role role) {
    return role == Role.HELD ? join.held() : join.held().other();
  }

  ChipMaker chips(Role role) {
    return role == Role.HELD ? heldChips : streamedChips;
  }

  /** The user's name for a side. */
  String name(Role role) {
    return role == Role.HELD ? heldName : streamedName;
  }

  /** The textbook's name for a side. */
  String term(Role role) {
    if (hashes()) {
      return role == Role.HELD ? "build" : "probe";
    }
    return role == Role.HELD ? "outer" : "inner";
  }

  /** A side's name, or the partition's once the join is reading spill files. */
  String subject(Role role) {
    return path.isEmpty() ? name(role) : "partition " + SpillFiles.number(path);
  }

  /** Where the page in the input frame came from, to begin a sentence. */
  String pageName(Role role) {
    return path.isEmpty()
        ? Words.pageName(join.input(side(role)), board)
        : "A spilled page of " + name(role);
  }

  /** Begins a chapter for reading a side, unless another join is making its rows just then. */
  void chapter(Role role, String name) {
    if (path.isEmpty() && !Nodes.isJoin(Nodes.source(join.input(side(role))))) {
      board.chapter(join, name);
    }
  }

  void load(Chips page, int done) {
    input = new InputFrame(page, done, false);
  }

  void show(String title, Narration sentence, @Nullable Focus focus) {
    board.add(
        new Caption(title, String.join("     ", formulas()), sentence, join.id()),
        new JoinSnapshot(
            board.options().bufferPages(),
            board.options().rowsPerPage(),
            input,
            workspace,
            Set.copyOf(matched),
            focus,
            output.snapshot(),
            files.isEmpty() ? tables() : files.snapshot(label(Role.HELD), label(Role.STREAMED))));
  }

  private List<String> formulas() {
    if (!hashes()) {
      String condition = board.nodes().detail(join);
      return condition.isEmpty() ? List.of() : List.of(condition);
    }
    List<String> formulas = new ArrayList<>();
    if (!splits.isEmpty()) {
      formulas.add("partition = " + splits.getLast());
    }
    if (workspace instanceof Workspace.HashTable) {
      formulas.add("slot = " + slotFormula);
    }
    return formulas;
  }

  private String label(Role role) {
    return name(role) + " (" + term(role) + ")";
  }

  private Disk tables() {
    return new Disk.Tables(Stream.of(Role.values()).flatMap(this::table).toList());
  }

  private Stream<Disk.TablePages> table(Role role) {
    return Nodes.source(join.input(side(role))) instanceof PhysicalPlan.Scan scan
        ? Stream.of(
            new Disk.TablePages(
                label(role),
                role,
                board.options().pagesFor(scan.table().rowCount()),
                board.tape().pagesRead(scan)))
        : Stream.empty();
  }
}
