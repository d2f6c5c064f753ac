package planwalk.visualizer.run.operator;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import planwalk.visualizer.run.snapshot.Chips;
import planwalk.visualizer.run.snapshot.Disk;
import planwalk.visualizer.run.snapshot.Role;
import planwalk.visualizer.run.snapshot.SortSnapshot;

/** A sort's runs, pass by pass, and how far the present merge has read each of its own. */
final class RunShelves {
  private final Role role;
  private final int rowsPerPage;
  private final List<List<Run>> passes = new ArrayList<>();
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

  /** Begins a run of this many rows. */
  void open(int pass, long rows) {
    while (passes.size() < pass) {
      passes.add(new ArrayList<>());
    }
    List<Run> shelf = passes.get(pass - 1);
    Run run = new Run(shelf.size() + 1, rows);
    shelf.add(run);
    writing = run;
  }

  void openMerged(int pass) {
    open(pass, merging.stream().mapToLong(run -> run.rows).sum());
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
  void beginMerge(int pass, int count, List<Disk.File> described) {
    complete();
    merging.forEach(run -> run.status = Disk.Status.DONE);
    List<Run> shelf = pass - 2 < passes.size() ? passes.get(pass - 2) : List.of();
    merging = shelf.stream().filter(run -> run.status == Disk.Status.WAITING).limit(count).toList();
    for (int i = 0; i < merging.size(); i++) {
      Run run = merging.get(i);
      run.status = Disk.Status.IN_MEMORY;
      if (i < described.size() && run.pages.size() < described.get(i).shown().size()) {
        run.pages.clear();
        run.pages.addAll(described.get(i).shown());
      }
    }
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
    return IntStream.range(0, passes.size())
        .mapToObj(
            i ->
                new Disk.Shelf(
                    prefix + (i + 1),
                    role,
                    passes.get(i).stream().map(Run::snapshot).toList(),
                    pages))
        .toList();
  }
}
