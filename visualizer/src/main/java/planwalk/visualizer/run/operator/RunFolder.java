package planwalk.visualizer.run.operator;

import static planwalk.planner.outline.Words.count;
import static planwalk.visualizer.run.fold.Phrases.bold;
import static planwalk.visualizer.run.fold.Phrases.say;

import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import planwalk.executor.plan.PhysicalPlan;
import planwalk.executor.trace.Event;
import planwalk.executor.trace.Phase;
import planwalk.visualizer.run.fold.Act;
import planwalk.visualizer.run.fold.ChipMaker;
import planwalk.visualizer.run.fold.Phrases;
import planwalk.visualizer.run.fold.Routine;
import planwalk.visualizer.run.fold.Storyboard;
import planwalk.visualizer.run.snapshot.Chip;
import planwalk.visualizer.run.snapshot.Chips;
import planwalk.visualizer.run.snapshot.Disk;
import planwalk.visualizer.run.snapshot.Role;
import planwalk.visualizer.run.snapshot.SortSnapshot;
import planwalk.visualizer.run.snapshot.SortSnapshot.Forming;
import planwalk.visualizer.run.snapshot.SortSnapshot.Merging;
import planwalk.visualizer.story.Caption;
import planwalk.visualizer.story.Narration;

/** One external merge sort, for ORDER BY or for a side of a merge join. */
public final class RunFolder {
  private static final Routine ROUTINE =
      Routine.named("EXTERNAL MERGE SORT")
          .line("until the input runs out:")
          .line("  fill the B frames", Act.HOLD)
          .line("  sort them", Act.SORT)
          .line("  write them out as a run, if need be", Act.WRITE_RUN)
          .line("until one run is left:")
          .line("  take up to B − 1 runs", Act.BEGIN_MERGE)
          .line("  move the first row at any cursor", Act.TAKE_LEAST)
          .line("    to the output frame")
          .line("  write it when full, or hand it on", Act.WRITE_MERGED);

  /** More cursors than any picture has room for. */
  private static final int MOST_HEADS = 16;

  private final PhysicalPlan node;
  private final Storyboard board;
  private final ChipMaker chips;
  private final String name;
  private final Supplier<Disk.Runs> disk;
  private final RunShelves runs;
  private final int rowsPerPage;
  private Event.@Nullable MergeBegan merge;
  private boolean shown;
  private boolean sampled;
  private long pages;

  /** The disk may have the runs of another sort on it too. */
  public RunFolder(
      PhysicalPlan node, Storyboard board, ChipMaker chips, String name, Supplier<Disk.Runs> disk) {
    this.node = node;
    this.board = board;
    this.chips = chips;
    this.name = name;
    this.disk = disk;
    this.rowsPerPage = board.options().rowsPerPage();
    this.runs = new RunShelves(chips.role(), rowsPerPage);
  }

  public List<Disk.Shelf> shelves() {
    return runs.shelves(chips.role() == Role.NONE ? "Pass " : name + " · pass ", pages);
  }

  public boolean hasRuns() {
    return !shelves().isEmpty();
  }

  /** Whether it is in its last merge, whose pages go to its reader. */
  public boolean isStreaming() {
    return merge != null && merge.last();
  }

  public void form(Event.RunFormed run) {
    if (run.run() == 0) {
      pages =
          Stream.concat(Stream.of(run), laterRuns())
              .mapToLong(each -> board.options().pagesFor(each.sorted().count()))
              .sum();
    }
    board.chapter(node, "Sort " + name);
    Chips unsorted = chips.of(run.unsorted());
    Chips sorted = chips.of(run.sorted());
    String title = run.toDisk() ? "Form run " + (run.run() + 1) + " of " + name : "Sort " + name;
    Narration rows = bold(count(sorted.count(), "row"));
    if (sorted.count() == 0) {
      show(
          Act.SORT,
          title,
          say("There are no rows to sort."),
          new Forming(unsorted, sorted, run.toDisk(), false));
      return;
    }
    String waiting =
        laterRuns().findAny().isPresent()
            ? " The rows that found no room were read ahead, and wait."
            : "";
    Narration filled =
        run.toDisk()
            ? say(
                "The frames take ",
                rows,
                " of ",
                name,
                ", in the order in which they come.",
                waiting)
            : say(
                "The input, ",
                rows,
                " of ",
                name,
                ", fits in memory, so nothing is written. The formula counts only the pages that come in.");
    if (board.isTopN(node)) {
      filled =
          say(
              "Only the first few in the order are wanted, so rows of ",
              name,
              " that are already beaten are dropped as they come. The frames take ",
              rows,
              ".");
    }
    show(Act.HOLD, title, filled, new Forming(unsorted, Chips.NONE, run.toDisk(), false));
    Narration first = Phrases.row(sorted.shown().getFirst());
    Narration order =
        say("Sorted in memory, with no further read or write, they begin with ", first, ".");
    show(Act.SORT, title, order, new Forming(unsorted, sorted, run.toDisk(), false));
    if (run.toDisk()) {
      runs.open(1, sorted.count());
      long writes = board.options().pagesFor(sorted.count());
      board.tape().countWritesUpTo(board.tape().progress().pageWrites() + writes);
      while (board
          .tape()
          .nextIs(next -> next instanceof Event.Written && next.node() == node.id())) {
        runs.append(chips.of(((Event.Written) board.tape().next()).page()));
      }
      if (board.tape().nextIs(this::hidesOnlyWrites)) {
        board.tape().next();
      }
      runs.complete();
      Narration cost = bold(count(writes, "page write"));
      String freed = board.isFresh("run") ? " The frames are free for the next rows." : "";
      Narration written = say("They go to disk as run ", run.run() + 1, ": ", cost, ".", freed);
      show(Act.WRITE_RUN, title, written, new Forming(unsorted, sorted, run.toDisk(), true));
    }
  }

  /** The moment for a run's writes covers those that were not recorded too. */
  private boolean hidesOnlyWrites(Event event) {
    return event instanceof Event.Skipped gap
        && gap.node() == node.id()
        && gap.phases().isEmpty()
        && gap.rowsProduced() == 0;
  }

  private Stream<Event.RunFormed> laterRuns() {
    return board
        .tape()
        .restOfRun(node, Event.RunFormed.class)
        .filter(run -> run.side() == chips.side());
  }

  /** Begins a merge. One that is not shown only moves the cursors on disk. */
  public void begin(Event.MergeBegan began, boolean toShow) {
    merge = began;
    shown = toShow;
    sampled = false;
    runs.beginMerge(began, chips);
    if (!began.last()) {
      runs.open(began.pass(), began.rows());
    }
    if (shown) {
      board.chapter(node, "Merge " + name + ", pass " + began.pass());
      show(Act.BEGIN_MERGE, mergeTitle(began), beginSentence(began), merging(Chips.NONE, null));
    }
  }

  private Narration beginSentence(Event.MergeBegan began) {
    if (began.runs() == 1) {
      return say(
          "This run is alone, and ",
          began.last() ? "is read back as it is." : "is copied into pass " + began.pass() + ".");
    }
    Narration count = bold(count(began.runs(), "run"));
    return began.last()
        ? say("The last ", count, " have a frame each. Their merge is handed on, and not written.")
        : say(
            "Pass ",
            began.pass(),
            " merges ",
            count,
            " into one, with a frame for each and one for the output.");
  }

  private String mergeTitle(Event.MergeBegan began) {
    return "Merge the runs of " + name + ": pass " + began.pass();
  }

  public void merge(Event.Merged merged) {
    Event.MergeBegan began = merge;
    if (began == null) {
      return;
    }
    List<Chip> rows = merged.shown().stream().map(route -> chips.of(route.row())).toList();
    sampled |= rows.size() < merged.count();
    boolean byRow = shown && !sampled && began.runs() > 1;
    for (int i = 0; i < rows.size() && !sampled; i++) {
      int from = merged.shown().get(i).partition();
      if (byRow) {
        Merging work = merging(Chips.of(rows.subList(0, i + 1)), rows.get(i));
        show(Act.TAKE_LEAST, mergeTitle(began), takeSentence(rows.get(i), work), work);
      }
      runs.advance(from);
    }
    if (shown && !byRow) {
      Narration count = bold(count(merged.count(), "row"));
      Narration filled = say("The output frame takes the next ", count, " in order.");
      show(
          Act.TAKE_LEAST,
          mergeTitle(began),
          filled,
          merging(new Chips(rows, merged.count()), null));
    }
    if (shown) {
      board.endPage();
    }
  }

  private Narration takeSentence(Chip taken, Merging work) {
    List<String> rivals =
        work.heads().stream()
            .filter(head -> head.cursor() < head.page().shown().size())
            .map(head -> Phrases.brief(head.page().shown().get(head.cursor()).key()))
            .toList();
    String list = String.join(", ", rivals);
    return rivals.size() > 1
            && rivals.size() == work.runs()
            && list.length() < 80
            && board.isFresh("take")
        ? say(
            say("The cursors are at ", list, ". Each run is in order, so ", Phrases.row(taken)),
            " comes first of all that is left, and moves to the output.")
        : say(Phrases.row(taken), " comes next.");
  }

  public void write(Event.Written written) {
    Event.MergeBegan began = merge;
    if (began == null || began.last()) {
      return;
    }
    runs.append(chips.of(written.page()));
    String state = written.page().count() == rowsPerPage ? "is full" : "has the last rows";
    show(
        Act.WRITE_MERGED,
        mergeTitle(began),
        say(
            "The output frame ",
            state,
            ", and joins run ",
            written.partition() + 1,
            " of pass ",
            began.pass(),
            "."),
        merging(Chips.NONE, null));
  }

  /** A gap finishes the run being written, and may hide further runs of its pass. */
  public void loseTrack(Event.Skipped gap) {
    sampled = true;
    if (!isStreaming()) {
      runs.complete();
      runs.endMerge();
    }
    gap.phases()
        .forEach(
            (phase, count) -> {
              boolean makesRuns =
                  phase.kind() == Phase.Kind.RUN || phase.kind() == Phase.Kind.MERGE;
              if (makesRuns && phase.side() == chips.side()) {
                runs.addUnlisted(phase.pass(), count);
              }
            });
  }

  private Merging merging(Chips output, @Nullable Chip taken) {
    int count = merge == null ? 0 : merge.runs();
    return new Merging(runs.heads(MOST_HEADS, sampled), count, output, taken);
  }

  private void show(Act act, String title, Narration sentence, SortSnapshot.Work work) {
    board.add(
        new Caption(title, board.nodes().detail(node), sentence, node.id()),
        new SortSnapshot(board.options().bufferPages(), rowsPerPage, work, disk.get()),
        ROUTINE,
        act);
  }
}
