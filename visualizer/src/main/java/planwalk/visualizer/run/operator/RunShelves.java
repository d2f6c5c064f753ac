package planwalk.visualizer.run.operator;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import planwalk.executor.trace.Event;
import planwalk.visualizer.run.fold.ChipMaker;
import planwalk.visualizer.run.snapshot.Chips;
import planwalk.visualizer.run.snapshot.Disk;
import planwalk.visualizer.run.snapshot.Role;
import planwalk.visualizer.run.snapshot.SortSnapshot;

/** A sort's runs, pass by pass, and how far the present merge has read each of its own. */
final class RunShelves {
  private final Role role;
  private final int rowsPerPage;
  private final List<Pass> passes = new ArrayList<>();
  private List<Run> merging = List.of();
  private @Nullable Run writing;

  RunShelves(Role role, int rowsPerPage) {
    this.role = role;
    this.rowsPerPage = rowsPerPage;
  }

  private final class Run {
    final int number;
    final long rows;
    final List<Chips> pages = new ArrayList<>();
    Disk.Status status = Disk.Status.FILLING;
    long taken;

    Run(int number, long rows) {
      this.number = number;
      this.rows = rows;
    }

    Disk.Run snapshot() {
      long size = status == Disk.Status.FILLING ? pages.size() : Math.ceilDiv(rows, rowsPerPage);
      long read = status == Disk.Status.IN_MEMORY ? Math.min(size, taken / rowsPerPage + 1) : 0;
      return new Disk.Run(new Disk.File(List.copyOf(pages), size, true, read), status);
    }

    SortSnapshot.Head head(boolean sampled) {
      String name = "Run " + number;
      long page = taken / rowsPerPage;
      if (taken == rows) {
        return new SortSnapshot.Head(name, Chips.NONE, 0);
      }
      return sampled || page >= pages.size()
          ? new SortSnapshot.Head(name, new Chips(List.of(), 1), 0)
          : new SortSnapshot.Head(name, pages.get((int) page), (int) (taken % rowsPerPage));
    }
  }

  /** The runs that one pass wrote. */
  private static final class Pass {
    final List<Run> runs = new ArrayList<>();

    /** How many more it wrote in a gap of the recording. */
    long unlisted;

    /** How many the next pass has taken. */
    int taken;
  }

  private Pass pass(int number) {
    while (passes.size() < number) {
      passes.add(new Pass());
    }
    return passes.get(number - 1);
  }

  /** Begins a run of this many rows. */
  void open(int pass, long rows) {
    List<Run> shelf = pass(pass).runs;
    Run run = new Run(shelf.size() + 1, rows);
    shelf.add(run);
    writing = run;
  }

  void addUnlisted(int pass, long count) {
    pass(pass).unlisted += count;
    if (pass > 1) {
      pass(pass - 1).runs.forEach(run -> run.status = Disk.Status.DONE);
    }
  }

  void append(Chips page) {
    Run run = writing;
    if (run != null) {
      run.pages.add(page);
      if ((long) run.pages.size() * rowsPerPage >= run.rows) {
        complete();
      }
    }
  }

  /** Says that the run being written is whole, whether or not all its pages were recorded. */
  void complete() {
    if (writing != null) {
      writing.status = Disk.Status.WAITING;
      writing = null;
    }
  }

  /** Takes the next runs of the pass before this one, of which the engine describes a few. */
  void beginMerge(Event.MergeBegan began, ChipMaker chips) {
    complete();
    endMerge();
    Pass before = pass(began.pass() - 1);
    List<Run> inputs =
        new ArrayList<>(
            before.runs.stream()
                .filter(run -> run.status == Disk.Status.WAITING)
                .limit(began.runs())
                .toList());
    for (int i = 0; i < began.shown().size(); i++) {
      Event.SpillFile file = began.shown().get(i);
      if (i == inputs.size()) {
        inputs.add(new Run(before.taken + i + 1, file.rows()));
        before.runs.add(inputs.getLast());
        before.unlisted = Math.max(0, before.unlisted - 1);
      }
      List<Chips> pages = inputs.get(i).pages;
      if (pages.size() < file.shown().size()) {
        pages.clear();
        pages.addAll(chips.of(file).shown());
      }
    }
    inputs.forEach(run -> run.status = Disk.Status.IN_MEMORY);
    before.taken += began.runs();
    merging = inputs;
  }

  void endMerge() {
    merging.forEach(run -> run.status = Disk.Status.DONE);
  }

  /** Takes a row from the merge's run at this position. */
  void advance(int position) {
    if (position < merging.size()) {
      merging.get(position).taken++;
    }
  }

  /** A head whose page went unrecorded has no rows to show. */
  List<SortSnapshot.Head> heads(int most, boolean sampled) {
    return merging.stream().limit(most).map(run -> run.head(sampled)).toList();
  }

  List<Disk.Shelf> shelves(String prefix, long pages) {
    long widest =
        passes.stream()
            .mapToLong(
                pass ->
                    pass.runs.stream().mapToLong(run -> Math.ceilDiv(run.rows, rowsPerPage)).sum())
            .reduce(pages, Math::max);
    return IntStream.range(0, passes.size())
        .mapToObj(
            i ->
                new Disk.Shelf(
                    prefix + (i + 1),
                    role,
                    passes.get(i).runs.stream().map(Run::snapshot).toList(),
                    passes.get(i).unlisted,
                    widest))
        .toList();
  }
}
