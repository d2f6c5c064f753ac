package planwalk.visualizer.run.operator;

import static planwalk.planner.outline.Words.count;
import static planwalk.visualizer.run.fold.Phrases.bold;
import static planwalk.visualizer.run.fold.Phrases.code;
import static planwalk.visualizer.run.fold.Phrases.say;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import planwalk.executor.plan.PhysicalPlan;
import planwalk.executor.plan.Side;
import planwalk.executor.trace.Event;
import planwalk.executor.trace.Row;
import planwalk.executor.trace.Rows;
import planwalk.executor.type.Field;
import planwalk.visualizer.run.fold.Act;
import planwalk.visualizer.run.fold.ChipMaker;
import planwalk.visualizer.run.fold.Folder;
import planwalk.visualizer.run.fold.Grids;
import planwalk.visualizer.run.fold.Nodes;
import planwalk.visualizer.run.fold.PartitionFrames;
import planwalk.visualizer.run.fold.Phrases;
import planwalk.visualizer.run.fold.SpillFiles;
import planwalk.visualizer.run.fold.Storyboard;
import planwalk.visualizer.run.snapshot.Disk;
import planwalk.visualizer.run.snapshot.Grid;
import planwalk.visualizer.run.snapshot.GroupSnapshot;
import planwalk.visualizer.run.snapshot.Role;
import planwalk.visualizer.story.Caption;
import planwalk.visualizer.story.Narration;

/**
 * An aggregate or a set operation: rows joining their groups, and groups going to disk and back.
 */
public final class GroupFolder implements Folder {
  private final PhysicalPlan node;
  private final Storyboard board;
  private final Nodes nodes;
  private final Grouping grouping;
  private final ChipMaker chips;
  private final SpillFiles files = new SpillFiles();
  private PartitionFrames frames = new PartitionFrames(0);
  private PhysicalPlan source;
  private List<Integer> path = List.of();
  private Event.@Nullable Overflowed split;
  private Rows groups = Rows.NONE;

  /** How many of the table's groups have gone to their partitions. */
  private int routed;

  public GroupFolder(PhysicalPlan.Aggregate node, Storyboard board) {
    this(node, Grouping.of(node, board.nodes()), board);
  }

  public GroupFolder(PhysicalPlan.SetOperation node, Storyboard board) {
    this(node, Grouping.of(node), board);
  }

  private GroupFolder(PhysicalPlan node, Grouping grouping, Storyboard board) {
    this.node = node;
    this.board = board;
    this.nodes = board.nodes();
    this.grouping = grouping;
    List<Field> keys = grouping.keyFields();
    this.chips = new ChipMaker(Side.LEFT, Role.NONE, keys, Field.types(keys), List.of());
    this.source = node.inputs().getFirst();
  }

  @Override
  public void receive(PhysicalPlan input, Rows page) {
    source =
        nodes.isWithin(input, node.inputs().getFirst())
            ? node.inputs().getFirst()
            : node.inputs().getLast();
  }

  @Override
  public void accept(Event event) {
    switch (event) {
      case Event.Grouped grouped -> group(grouped);
      case Event.Overflowed overflowed -> overflow(overflowed);
      case Event.Routed page -> route(page);
      case Event.Written written -> write(written);
      case Event.Partitioned done -> {
        files.describe(done, Side.LEFT, _ -> chips);
        split = null;
        frames = new PartitionFrames(0);
      }
      case Event.PairBegan partition -> begin(partition);
      case Event.Read _ -> files.read(path, Side.LEFT);
      case Event.Produced produced -> give(produced.page());
      case Event.Finished finished when finished.rows() == 0 -> give(Rows.NONE);
      case Event.Skipped _ -> {
        files.loseCount();
        frames.empty();
        groups = Rows.NONE;
      }
      default -> {}
    }
  }

  private void group(Event.Grouped grouped) {
    List<Row> rows = grouped.shown().stream().map(Event.Route::row).toList();
    // Groups that come back from disk, and a DISTINCT call's values, are reported by key alone.
    boolean whole = !rows.isEmpty() && rows.getFirst().id() >= 0;
    if (whole && source.source().inputs().isEmpty()) {
      board.chapter(node, "Group " + nodes.rowsName(source));
    }
    String origin =
        path.isEmpty() ? "Distinct values" : "A page of partition " + SpillFiles.number(path);
    Grid input =
        Grids.of(
            whole ? Phrases.pageName(source, board) : origin,
            whole ? source.fields() : grouping.keyFields(),
            new Rows(rows, grouped.count()));
    groups = grouped.groups();
    routed = 0;
    // A count above a join would otherwise break into the join's picture for every page.
    if (grouping.keys() == 0
        && Nodes.isJoin(source.source())
        && !board.isFresh(node.id(), "running total")) {
      return;
    }
    List<Integer> routes = grouped.shown().stream().map(Event.Route::partition).toList();
    show(Act.GROUP, groupSentence(grouped, input.caption()), input, routes, null, List.of());
  }

  private Narration groupSentence(Event.Grouped grouped, String page) {
    boolean fresh = board.isFresh(node.id(), path.isEmpty(), split == null);
    Narration rows = bold(count(grouped.count(), "row"));
    if (grouping.keys() == 0) {
      String wait = fresh ? " Nothing can come out before the last row is in." : "";
      return say("The aggregate folds ", rows, " into its running results.", wait);
    }
    Narration count = bold(count(groups.count(), "group"));
    Narration joined = say(page, " goes in, and the table now has ", count, ".");
    if (!fresh) {
      return joined;
    }
    if (split != null) {
      return say(joined, " Since it spilled, it holds only this page's groups.");
    }
    return path.isEmpty()
        ? say(joined, " A row joins the group that has its key, or starts one.")
        : say(joined, " Pieces of one group are put together again.");
  }

  private void overflow(Event.Overflowed overflowed) {
    show(
        Act.OVERFLOW,
        say(
            say("The groups no longer fit in memory. They are split into "),
            say(
                bold(count(overflowed.partitions(), "partition")),
                " by ",
                code(overflowed.formula())),
            ", so that all the pieces of a group end up in one file."));
    split = overflowed;
    files.split(overflowed.path(), overflowed.partitions());
    frames = new PartitionFrames(overflowed.partitions());
  }

  private void route(Event.Routed page) {
    List<Integer> targets = new ArrayList<>(Collections.nCopies(routed, Event.Route.DROPPED));
    if (page.shown().size() < page.count()) {
      frames.empty();
    }
    for (Event.Route route : page.shown()) {
      targets.add(route.partition());
      frames.add(route.partition(), chips.of(route.row()));
    }
    routed += (int) page.count();
    Narration count = bold(count(page.count(), "group"));
    String verb = page.count() == 1 ? " goes" : " go";
    Narration sentence = say(count, verb, " to the partitions' frames, with the results so far.");
    show(Act.SPILL_GROUPS, sentence, null, List.of(), null, targets);
    if (routed >= groups.count()) {
      groups = Rows.NONE;
    }
  }

  private void write(Event.Written first) {
    int pages = 1;
    store(first);
    while (board.tape().nextIs(next -> next instanceof Event.Written && next.node() == node.id())) {
      store((Event.Written) board.tape().next());
      pages++;
    }
    boolean full = first.page().count() == board.options().rowsPerPage();
    String why =
        full
            ? "Full frames go to disk: "
            : "No rows are left, so partly filled frames go to disk too: ";
    show(Act.SPILL_GROUPS, say(why, bold(count(pages, "page write")), "."));
  }

  private void store(Event.Written written) {
    frames.remove(written);
    files.write(SpillFiles.child(path, written.partition()), Side.LEFT, chips.of(written.page()));
  }

  private void begin(Event.PairBegan partition) {
    path = partition.path();
    groups = Rows.NONE;
    files.begin(path);
    if (path.size() == 1 && !Nodes.isJoin(nodes.sink(node))) {
      board.chapter(node, "Group each partition");
    }
    Narration name = bold("partition " + SpillFiles.number(path));
    String why = board.isFresh("regroup") ? " No other file has any of its keys." : "";
    show(Act.NEXT_PARTITION, say("Next is ", name, ", with an empty table.", why));
  }

  private void give(Rows page) {
    if (path.isEmpty() && !Nodes.isJoin(nodes.sink(node))) {
      board.chapter(node, nodes.title(node));
    }
    String rows = page.count() == 0 ? "no rows" : count(page.count(), "row");
    Narration out = say("Out ", page.count() == 1 ? "goes " : "go ", bold(rows), ".");
    boolean first = board.tape().output(node).count() == page.count();
    Narration sentence = first ? say(grouping.rule(), ". ", out) : out;
    show(Act.GIVE, sentence, null, List.of(), Grids.of("Out", node.fields(), page), List.of());
  }

  private void show(Act act, Narration sentence) {
    show(act, sentence, null, List.of(), null, List.of());
  }

  private void show(
      Act act,
      Narration sentence,
      @Nullable Grid input,
      List<Integer> routes,
      @Nullable Grid output,
      List<Integer> targets) {
    String caption = "Group table · " + count(groups.count(), "group");
    var snapshot =
        new GroupSnapshot(
            board.options().bufferPages(),
            board.options().rowsPerPage(),
            input,
            routes,
            Grids.of(grouping.keys() == 0 ? "Results so far" : caption, grouping.table(), groups),
            act == Act.OVERFLOW,
            output,
            frames.all(),
            targets,
            files.isEmpty()
                ? tables()
                : files.snapshot(List.of(new Disk.Column("groups", Side.LEFT, Role.NONE))));
    String note = split == null ? nodes.detail(node) : "partition = " + split.formula();
    board.add(
        new Caption(nodes.title(node), note, sentence, node.id()),
        snapshot,
        grouping.routine(),
        act);
  }

  private Disk tables() {
    return new Disk.Tables(
        node.inputs().stream()
            .flatMap(
                input -> board.tablePages(input, nodes.rowsName(input), Role.NONE, false).stream())
            .toList());
  }
}
