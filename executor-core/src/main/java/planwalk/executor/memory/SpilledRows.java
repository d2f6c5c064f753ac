package planwalk.executor.memory;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import planwalk.executor.page.Page;
import planwalk.executor.type.Type;

/**
 * A list of rows on disk, such as one partition. Rows gather in one output frame, which is written
 * when it is full, so every page but the last is a full one.
 */
public final class SpilledRows {
  private final SpillFile file;
  private final List<Type> types;
  private final int rowsPerPage;
  private final Reservation memory;
  private final Consumer<Page> onWrite;
  private final List<SpillFile.Address> pages = new ArrayList<>();
  private final List<Page> frame = new ArrayList<>();
  private int rowsInFrame;
  private long rowCount;

  /** The output frame is charged to {@code memory}, and each page written is shown to onWrite. */
  public SpilledRows(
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
      memory.insist(part.bytes());
      frame.add(part);
      from += part.size();
      rowsInFrame += part.size();
      if (rowsInFrame == rowsPerPage) {
        flush();
      }
    }
    rowCount += rows.size();
  }

  /** Writes the output frame, full or not. */
  public void flush() {
    if (rowsInFrame > 0) {
      Page page = Page.concat(types, frame);
      pages.add(file.write(page));
      memory.shrink(frame.stream().mapToLong(Page::bytes).sum());
      frame.clear();
      rowsInFrame = 0;
      onWrite.accept(page);
    }
  }

  public long rowCount() {
    return rowCount;
  }

  public int pageCount() {
    return pages.size();
  }

  public Page read(int page) {
    return file.read(pages.get(page), types);
  }

  /** Reads a page for a picture, without counting it. */
  public Page inspect(int page) {
    return file.inspect(pages.get(page), types);
  }
}
