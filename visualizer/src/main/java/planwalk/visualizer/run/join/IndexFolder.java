package planwalk.visualizer.run.join;

import static planwalk.planner.outline.Words.count;
import static planwalk.planner.outline.Words.number;
import static planwalk.visualizer.run.fold.Phrases.bold;
import static planwalk.visualizer.run.fold.Phrases.say;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import planwalk.executor.plan.JoinMethod;
import planwalk.executor.plan.PhysicalPlan;
import planwalk.executor.plan.Side;
import planwalk.executor.trace.Event;
import planwalk.executor.trace.Row;
import planwalk.executor.trace.Rows;
import planwalk.executor.type.Field;
import planwalk.executor.type.Type;
import planwalk.visualizer.run.fold.Act;
import planwalk.visualizer.run.fold.ChipMaker;
import planwalk.visualizer.run.fold.Folder;
import planwalk.visualizer.run.fold.Nodes;
import planwalk.visualizer.run.fold.Phrases;
import planwalk.visualizer.run.fold.Storyboard;
import planwalk.visualizer.run.snapshot.Chip;
import planwalk.visualizer.run.snapshot.Chips;
import planwalk.visualizer.run.snapshot.Disk;
import planwalk.visualizer.run.snapshot.Role;
import planwalk.visualizer.run.snapshot.Workspace;
import planwalk.visualizer.story.Narration;

/** An index nested loop: for each outer row, a descent of the tree and the data pages it names. */
public final class IndexFolder implements Folder {
  private final JoinDesk desk;
  private final Storyboard board;
  private final SearchFolder search;
  private final String index;
  private final List<Type> keyTypes;
  private final long tablePages;

  /** Every page that the run visits, so that the picture of the tree stays still. */
  private final Map<Disk.TreeAddress, Disk.TreePage> pages;

  private Event.@Nullable Descended lookup;
  private String title = "";
  private String arrival = "";
  private int depth;
  private int fetched;

  public IndexFolder(PhysicalPlan.Join join, JoinMethod.IndexNestedLoop method, Storyboard board) {
    this.desk = new JoinDesk(join, board);
    this.board = board;
    this.search = new SearchFolder(desk, (_, _, _) -> Trail.NONE);
    this.index = method.index().name();
    Side inner = join.held().other();
    this.keyTypes = Field.types(indexed((PhysicalPlan.Scan) join.input(inner), method));
    this.tablePages = desk.table(Role.STREAMED).map(Disk.TablePages::pages).orElse(0L);
    Map<Disk.TreeAddress, Disk.TreePage> visited = new HashMap<>();
    board
        .tape()
        .restOfRun(join, Event.Descended.class)
        .flatMap(descent -> descent.path().stream())
        .forEach(page -> visited.computeIfAbsent(address(page), _ -> describe(page)));
    this.pages = Map.copyOf(visited);
    desk.routine = desk.routines().indexLoop();
    desk.disk = this::tree;
  }

  private static List<Field> indexed(PhysicalPlan.Scan scan, JoinMethod.IndexNestedLoop method) {
    return method.index().columns().stream().map(scan.table().fields()::get).toList();
  }

  private static Disk.TreeAddress address(Event.TreePage page) {
    return new Disk.TreeAddress(page.level(), page.number());
  }

  private Disk.TreePage describe(Event.TreePage page) {
    List<String> keys = page.shown().stream().map(key -> ChipMaker.tuple(key, keyTypes)).toList();
    return new Disk.TreePage(keys, page.keys());
  }

  @Override
  public void receive(PhysicalPlan input, Rows page) {
    boolean outer = Nodes.has(desk.join.input(desk.held), input);
    if (outer && Nodes.origin(input) instanceof PhysicalPlan.Scan) {
      arrival = Phrases.pageName(input, board) + " is read. ";
    }
  }

  @Override
  public void accept(Event event) {
    if (event instanceof Event.Descended descended) {
      descend(descended);
    } else if (event instanceof Event.Probed page) {
      fetch(page);
    } else if (event instanceof Event.Settled settled) {
      search.settle(settled);
    }
  }

  private void descend(Event.Descended descent) {
    desk.chapter(Role.HELD, "Look up each row of " + desk.name(Role.HELD));
    Chip row = desk.chips(Role.HELD).of(descent.outer());
    lookup = descent;
    fetched = 0;
    title = "Look up " + Phrases.brief(row.label());
    search.reset();
    desk.output.clear();
    desk.load(Chips.NONE, 0);
    desk.workspace = new Workspace.OneRow(row);
    int height = descent.pagesPerLevel().size();
    boolean slowly = !descent.path().isEmpty() && board.isFresh("descent");
    for (depth = 1; slowly && depth < height; depth++) {
      board.tape().holdBack(descent.treePageCount() - depth);
      String page = depth == 1 ? "The root" : "The page below";
      Narration way = say(" is read. Its keys say which child covers ", Phrases.key(row), ".");
      tell(say(page, way, depth == 1 ? " No page stays cached, not even the root." : ""));
    }
    board.tape().holdBack(0);
    depth = descent.path().size();
    tell(descent.path().isEmpty() ? skipped() : found(descent, row));
  }

  private void tell(Narration sentence) {
    desk.show(Act.DESCEND, title, say(arrival, sentence));
    arrival = "";
  }

  private static Narration skipped() {
    return say(
        "This row's key is ", Phrases.NULL, ", which equals nothing, so the index is not read.");
  }

  private Narration found(Event.Descended descent, Chip row) {
    Narration cost = say("After ", bold(count(descent.treePageCount(), "index page")), ", ");
    if (descent.dataPageCount() == 0) {
      return say(cost, "key ", Phrases.key(row), " is not in its leaf, so no data page is read.");
    }
    Narration data = bold(count(descent.dataPageCount(), "data page"));
    return say(cost, "the entries for key ", Phrases.key(row), " point to ", data, ".");
  }

  private void fetch(Event.Probed page) {
    fetched++;
    Event.Descended descent = lookup;
    if (descent != null && fetched <= descent.dataPages().size() && board.isFresh("fetch")) {
      List<Row> rows = page.shown().stream().map(each -> each.fate().row()).toList();
      desk.load(desk.chips(Role.STREAMED).of(new Rows(rows, page.count())), 0);
      String name = "Page " + number(descent.dataPages().get(fetched - 1) + 1L) + " of ";
      Narration wanted = bold(count(page.count(), "row"));
      desk.show(
          Act.FETCH,
          title,
          say(
              name,
              desk.name(Role.STREAMED),
              " is read whole, for the ",
              wanted,
              " that the leaf names."));
    }
    search.probe(page, title);
  }

  private Disk tree() {
    Event.Descended descent = Objects.requireNonNull(lookup);
    boolean atLeaf = depth == descent.path().size();
    return new Disk.Tree(
        index,
        descent.pagesPerLevel(),
        pages,
        descent.path().stream().limit(depth).map(IndexFolder::address).toList(),
        desk.chips(Role.HELD).of(descent.outer()).key(),
        desk.name(Role.STREAMED),
        tablePages,
        atLeaf ? descent.dataPages() : List.of(),
        fetched);
  }
}
