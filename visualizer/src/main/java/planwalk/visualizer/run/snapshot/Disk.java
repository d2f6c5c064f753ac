package planwalk.visualizer.run.snapshot;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import planwalk.executor.plan.Side;

/** The pages that an operator has outside its frames. */
public sealed interface Disk {
  /** Before anything spills: the inputs that come straight from a table, if any do. */
  record Tables(List<TablePages> tables) implements Disk {}

  /**
   * A table's size, and how far the current pass over it has come.
   *
   * @param readAhead whether the last page read is in no frame yet, and waits for the next block
   */
  record TablePages(String name, Role role, long pages, long read, boolean readAhead) {}

  /**
   * Spill files: a line for each partition, and a column for each side that has files. The side
   * that was held first comes first, even while a pair swaps their roles.
   *
   * @param unlisted the partitions that have no line
   */
  record Spill(List<Column> columns, List<Pair> pairs, int unlisted) implements Disk {}

  record Column(String name, Side side, Role role) {}

  /** The two files of one partition, which is named by its number. */
  record Pair(String name, File left, File right, Status status) {
    public File file(Side side) {
      return side == Side.LEFT ? left : right;
    }

    public Pair with(Side side, File file) {
      return side == Side.LEFT
          ? new Pair(name, file, right, status)
          : new Pair(name, left, file, status);
    }

    public Pair with(Status next) {
      return new Pair(name, left, right, next);
    }
  }

  /** Sorted runs, on a shelf for each pass. */
  record Runs(List<Shelf> shelves) implements Disk {}

  /**
   * The runs of one pass, and how many pages they will come to.
   *
   * @param unlisted the runs that went unrecorded, and are only counted
   */
  record Shelf(String name, Role role, List<Run> runs, long unlisted, long pages) {
    /** Whether all its runs have been merged into others. */
    public boolean isSpent() {
      return runs.stream().allMatch(run -> run.status() == Status.DONE);
    }
  }

  record Run(File file, Status status) {}

  /**
   * An index, its table, and one lookup.
   *
   * @param pages the pages of the tree whose keys are known
   * @param path those that the lookup has read
   * @param dataPages the table's pages that it leads to, counted from 0
   * @param fetched how many of those it has read
   */
  record Tree(
      String name,
      List<Integer> pagesPerLevel,
      Map<TreeAddress, TreePage> pages,
      List<TreeAddress> path,
      String key,
      String table,
      long tablePages,
      List<Integer> dataPages,
      int fetched)
      implements Disk {}

  /** The root is at level 0. */
  record TreeAddress(int level, int number) {}

  record TreePage(List<String> shown, int keys) {}

  /**
   * A spill file.
   *
   * @param shown its first few pages
   * @param exact whether it has just this many pages, and not more that went unrecorded
   * @param read how many of them have been read back
   */
  record File(List<Chips> shown, long pages, boolean exact, long read) {
    public static final File EMPTY = new File(List.of(), 0, true, 0);

    /** More pages than any picture has room for. */
    private static final int MOST_SHOWN = 32;

    public File withRead(long count) {
      return new File(shown, pages, exact, count);
    }

    public File plus(Chips page) {
      boolean listed = exact && shown.size() == pages && pages < MOST_SHOWN;
      List<Chips> more = listed ? Stream.concat(shown.stream(), Stream.of(page)).toList() : shown;
      return new File(more, pages + 1, exact, 0);
    }
  }

  enum Status {
    FILLING,
    /** It has just been written to. */
    WRITTEN,
    /** A hybrid join keeps it in memory, so its files stay empty. */
    KEPT,
    WAITING,
    IN_MEMORY,
    SPLITTING,
    /** A block loop reads it once for each block. */
    REREAD,
    DONE;

    /** Whether its files have all the rows that they ever will. */
    public boolean isWhole() {
      return this != FILLING && this != WRITTEN && this != REREAD && this != KEPT;
    }
  }
}
