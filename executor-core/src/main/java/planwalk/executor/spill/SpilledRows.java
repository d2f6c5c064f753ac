package planwalk.executor.spill;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import planwalk.executor.memory.Reservation;
import planwalk.executor.page.Page;
import planwalk.executor.trace.Event;
import planwalk.executor.trace.Rows;
import planwalk.executor.type.Type;

/**
 * A list of rows on disk, such as one partition or one run. Rows gather in one output frame, which
 * is written when it is full, or sooner only if the byte budget has no room for it.
 */
public final class SpilledRows {
  private static final int PAGES_DESCRIBED = 8;

  private record Stored(SpillFile.Address address, long firstRow) {}

  private final SpillFile file;
  private final List<Type> types;
  private final int rowsPerPage;
  private final Reservation memory;
  private final Consumer<Page> onWrite;
  private final List<Stored> pages = new ArrayList<>();
  private final List<Page> frame = new ArrayList<>();
  private int rowsInFrame;
  private long bytesInFrame;
  private long rowsWritten;

  SpilledRows(
      SpillFile file,
      List<Type> types,
      int rowsPerPage,
      Reservation memory,
      Consumer<Page> onWrite) {
    this.file = file;
    this.types = types;
    this.rowsPerPage = rowsPerPage;
    this.memory = memory;
    this.onWrite = onWrite;
  }

  public void add(Page rows) {
    for (int from = 0; from < rows.size(); ) {
      Page part = rows.slice(from, Math.min(rows.size() - from, rowsPerPage - rowsInFrame)).load();
      frame.add(part);
      from += part.size();
      rowsInFrame += part.size();
      if (rowsInFrame < rowsPerPage && memory.tryGrow(part.bytes())) {
        bytesInFrame += part.bytes();
      } else {
        flush();
      }
    }
  }

  /** Writes the output frame, full or not. */
  public void flush() {
    if (rowsInFrame > 0) {
      Page page = Page.concat(types, frame);
      pages.add(new Stored(file.write(page), rowsWritten));
      rowsWritten += rowsInFrame;
      memory.shrink(bytesInFrame);
      frame.clear();
      rowsInFrame = 0;
      bytesInFrame = 0;
      onWrite.accept(page);
    }
  }

  public long rowCount() {
    return rowsWritten + rowsInFrame;
  }

  public int pageCount() {
    return pages.size();
  }

  public Page read(int page) {
    return file.read(pages.get(page).address, types);
  }

  public long firstRowOf(int page) {
    return pages.get(page).firstRow;
  }

  /** The page that holds a row. */
  public int pageOf(long row) {
    int found =
        Collections.binarySearch(
            pages,
            new Stored(pages.getFirst().address, row),
            Comparator.comparingLong(Stored::firstRow));
    return found >= 0 ? found : -found - 2;
  }

  /** The first few pages, for a picture. Reading them is not counted. */
  public Event.SpillFile describe(Function<Page, Rows> sample) {
    List<Rows> shown =
        pages.stream()
            .limit(PAGES_DESCRIBED)
            .map(page -> sample.apply(file.inspect(page.address, types)))
            .toList();
    return new Event.SpillFile(shown, pageCount(), rowCount());
  }

  public long rowsOnDisk() {
    return rowsWritten;
  }

  /** Every page on disk. Reading them is not counted. */
  public List<Page> inspect() {
    return pages.stream().map(page -> file.inspect(page.address, types)).toList();
  }

  /** The rows that wait to be written. */
  public List<Page> frame() {
    return List.copyOf(frame);
  }

  public void whenClosed(Runnable action) {
    file.whenClosed(action);
  }
}
