package planwalk.visualizer.run.snapshot;

import java.util.List;
import java.util.OptionalLong;

/** The pages that a join has outside its frames. */
public sealed interface Disk {
  /** Before anything spills: the inputs that come straight from a table, if any do. */
  record Tables(List<TablePages> tables) implements Disk {}

  /** A table's size, and how far the current pass over it has come, if that is known. */
  record TablePages(String name, Role role, long pages, OptionalLong read) {}

  /**
   * Spill files, two to a line.
   *
   * @param unlisted the partitions that have no line
   */
  record Spill(String heldName, String streamedName, List<Pair> pairs, int unlisted)
      implements Disk {}

  /** The two files of one partition. */
  record Pair(String name, File held, File streamed, Status status) {
    public File file(Role role) {
      return role == Role.HELD ? held : streamed;
    }

    public Pair with(Role role, File file) {
      return role == Role.HELD
          ? new Pair(name, file, streamed, status)
          : new Pair(name, held, file, status);
    }

    public Pair with(Status next) {
      return new Pair(name, held, streamed, next);
    }
  }

  /**
   * A spill file.
   *
   * @param shown its first few pages
   * @param exact whether it has just this many pages, and not more that went unrecorded
   * @param read how many of them have been read back
   */
  record File(List<Chips> shown, long pages, boolean exact, long read) {
    public static final File EMPTY = new File(List.of(), 0, true, 0);

    public File withRead(long count) {
      return new File(shown, pages, exact, count);
    }
  }

  enum Status {
    FILLING,
    /** It has just been written to. */
    WRITTEN,
    WAITING,
    IN_MEMORY,
    SPLITTING,
    /** A block loop reads it once for each block. */
    REREAD,
    DONE;

    /** Whether both files have all the rows that they ever will. */
    public boolean isWhole() {
      return this != FILLING && this != WRITTEN && this != REREAD;
    }
  }
}
