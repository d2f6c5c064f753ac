package planwalk.datasets.csv;

import de.siegmar.fastcsv.reader.CsvCallbackHandler;
import de.siegmar.fastcsv.reader.RecordType;
import java.util.Arrays;
import planwalk.datasets.input.Input;
import planwalk.executor.error.SqlException;
import planwalk.executor.error.SqlState;
import planwalk.executor.table.Table;

/**
 * Takes cells from the CSV parser and copies them into blocks. This is the one step that cannot run
 * in parallel, so it does little else.
 */
final class BlockFiller extends CsvCallbackHandler<Boolean> {
  /** Small enough to be converted in the processor's cache, and to notice a full heap in time. */
  static final int BLOCK_CHARACTERS = 4 << 20;

  private final Input input;
  private final Header header;
  private final int width;

  private char[] text = new char[1 << 12];
  private int[] offsets = new int[1 << 8];
  private boolean[] nulls = new boolean[offsets.length];
  private long[] lines = new long[1 << 8];
  private int rows;
  private int cells;

  private long line;
  private boolean isBlank;
  private boolean quotesEverything = true;
  private long emptyRows;
  private long firstEmptyRow;

  BlockFiller(Input input, Header header) {
    this.input = input;
    this.header = header;
    this.width = header.names().size();
  }

  /** How many rows had separators and nothing else. */
  long emptyRows() {
    return emptyRows;
  }

  long firstEmptyRow() {
    return firstEmptyRow;
  }

  @Override
  protected void beginRecord(long startingLine) {
    line = startingLine;
    isBlank = true;
  }

  @Override
  protected void addField(char[] buffer, int offset, int length, boolean quoted) {
    if (line == header.line()) {
      quotesEverything &= quoted || length == 0;
    }
    int from = offset;
    int to = offset + length;
    if (header.isSpaced() && !quoted && from < to && buffer[from] == ' ' && getFieldCount() > 0) {
      from++;
    }
    for (int at = from; isBlank && at < to; at++) {
      isBlank = buffer[at] == ' ';
    }
    // As in PostgreSQL, quotes tell empty text from NULL, unless they are around everything.
    boolean isLiteral = quoted && !quotesEverything;
    boolean isNullMark = to - from == 2 && buffer[from] == '\\' && buffer[from + 1] == 'N';
    boolean isNull = !isLiteral && (from == to || isNullMark);
    isBlank &= !isLiteral;
    add(buffer, from, isNull ? from : to, isNull);
  }

  private void add(char[] buffer, int from, int to, boolean isNull) {
    int start = offsets[cells];
    if (start + to - from > text.length) {
      text = Arrays.copyOf(text, 2 * (start + to - from));
    }
    if (cells + 1 == offsets.length) {
      offsets = Arrays.copyOf(offsets, 2 * offsets.length);
      nulls = Arrays.copyOf(nulls, offsets.length);
    }
    System.arraycopy(buffer, from, text, start, to - from);
    nulls[cells] = isNull;
    offsets[++cells] = start + to - from;
  }

  @Override
  protected void setEmpty() {
    add(text, 0, 0, true);
  }

  @Override
  protected void setComment(char[] buffer, int offset, int length) {
    throw new IllegalStateException("the parser was not asked to find comments");
  }

  @Override
  protected RecordType getRecordType() {
    return RecordType.DATA;
  }

  @Override
  protected int getFieldCount() {
    return cells - rows * width;
  }

  @Override
  protected Boolean buildRecord() {
    return true;
  }

  /** Keeps the latest row, skips it or refuses it. */
  void endRow() {
    int found = getFieldCount();
    // In a file of one column, a blank line is how a NULL is written.
    if (line <= header.line() || (isBlank && (width > 1 || found > 1))) {
      if (line > header.line() && found > 1 && emptyRows++ == 0) {
        firstEmptyRow = line;
      }
      cells -= found;
      return;
    } else if (found != width) {
      throw ragged(found);
    }
    if (rows == lines.length) {
      lines = Arrays.copyOf(lines, 2 * rows);
    }
    lines[rows++] = line;
  }

  private SqlException ragged(int found) {
    int start = offsets[cells - found];
    if (new String(text, start, offsets[cells] - start).indexOf(Input.BAD_BYTE) >= 0) {
      return input.notUtf8(line);
    }
    return input
        .error(
            SqlState.BAD_COPY_FILE_FORMAT,
            line,
            "the row has %d field%s, but the header on line %d has %d"
                .formatted(found, found == 1 ? "" : "s", header.line(), width))
        .withHint(
            found > width
                ? "Put double quotes around a value that holds the separator, or name the column."
                : "Add the missing separators, or delete the line if it is not a row.");
  }

  boolean isFull() {
    return rows == Table.SEGMENT_ROWS || offsets[cells] + cells >= BLOCK_CHARACTERS;
  }

  /** Hands over the rows so far, and starts again. */
  RawBlock take() {
    RawBlock block =
        new RawBlock(
            new String(text, 0, offsets[cells]),
            Arrays.copyOf(offsets, cells + 1),
            Arrays.copyOf(nulls, cells),
            Arrays.copyOf(lines, rows));
    rows = 0;
    cells = 0;
    return block;
  }
}
