package planwalk.datasets.csv;

import static java.util.Objects.requireNonNull;

import de.siegmar.fastcsv.reader.CsvParseException;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.CharBuffer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.ForkJoinTask;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import planwalk.datasets.input.Input;
import planwalk.datasets.typing.Block;
import planwalk.datasets.typing.Survey;
import planwalk.executor.error.SqlException;
import planwalk.executor.error.SqlState;
import planwalk.planner.session.Position;

/** Reads a file once. One thread parses it into blocks, and the others survey them meanwhile. */
public final class CsvScan {
  private static final int LOOK_AHEAD = 1 << 16;
  private static final char BYTE_ORDER_MARK = '\uFEFF';
  private static final int BLOCKS_IN_HAND = 2 * Runtime.getRuntime().availableProcessors();

  private static final Pattern TOTAL = Pattern.compile("(?i)(grand )?(totals?|sum):?");

  private record Surveyed(Block block, List<Survey> columns) {
    static Surveyed of(Block block) {
      return new Surveyed(
          block, IntStream.range(0, block.width()).mapToObj(i -> Survey.of(block, i)).toList());
    }
  }

  private final Input input;
  private final Header header;
  private final Deque<ForkJoinTask<Surveyed>> inHand = new ArrayDeque<>();
  private final List<Block> blocks = new ArrayList<>();
  private final List<Survey> surveys;

  private CsvScan(Input input, Header header) {
    this.input = input;
    this.header = header;
    this.surveys = new ArrayList<>(Collections.nCopies(header.names().size(), Survey.NO_ROWS));
  }

  /** Reads a file that is separated by commas, semicolons, tabs or bars. */
  public static CsvFile read(Input input, Reader text) throws IOException {
    return read(input, text, Dialect.ANY_SEPARATOR);
  }

  /** Reads text that is separated by one of these characters. */
  public static CsvFile read(Input input, Reader whole, String separators) throws IOException {
    BufferedReader text = new BufferedReader(whole);
    String start = peek(text);
    Dialect dialect = Dialect.of(start, separators);
    requireHeader(input, dialect, start);
    Header header = Header.find(input, dialect);
    CsvScan scan = new CsvScan(input, header);
    BlockFiller filler = new BlockFiller(input, header);
    scan.fill(filler, dialect.reader().build(filler, text).iterator());
    return new CsvFile(
        input, header, dialect.separator(), scan.blocks, scan.surveys, scan.notes(filler));
  }

  /** The start of the text, which is left to be read again, without any byte-order mark. */
  private static String peek(BufferedReader text) throws IOException {
    text.mark(1);
    if (text.read() != BYTE_ORDER_MARK) {
      text.reset();
    }
    CharBuffer start = CharBuffer.allocate(LOOK_AHEAD);
    text.mark(LOOK_AHEAD + 1);
    int count;
    do {
      count = text.read(start);
    } while (count > 0);
    text.reset();
    String all = start.flip().toString();
    int lastBreak = Math.max(all.lastIndexOf('\n'), all.lastIndexOf('\r'));
    return all.length() == LOOK_AHEAD && lastBreak > 0 ? all.substring(0, lastBreak) : all;
  }

  private static void requireHeader(Input input, Dialect dialect, String start) {
    int bad = start.indexOf(Input.BAD_BYTE);
    if (bad >= 0) {
      throw input.notUtf8(Position.of(start, bad).line());
    } else if (dialect.firstRows().isEmpty()) {
      String problem = start.contains("\"") ? "the header has a broken quote" : "the file is empty";
      throw input
          .error(SqlState.BAD_COPY_FILE_FORMAT, 1, problem)
          .withHint("Its first line must name the columns.");
    }
  }

  private void fill(BlockFiller filler, Iterator<Boolean> records) {
    try {
      while (records.hasNext()) {
        records.next();
        filler.endRow();
        if (filler.isFull()) {
          survey(filler.take());
          collect(BLOCKS_IN_HAND);
        }
      }
      survey(filler.take());
      collect(0);
    } catch (CsvParseException e) {
      // The parser wraps whatever its input throws, such as a cancellation.
      throw e.getCause() instanceof SqlException cause ? cause : brokenQuote(e);
    } catch (UncheckedIOException e) {
      throw input.unreadable(requireNonNull(e.getCause()));
    } finally {
      inHand.forEach(task -> task.cancel(false));
    }
  }

  private void survey(RawBlock raw) {
    input.requireRoom(2L * raw.text().length());
    int width = surveys.size();
    inHand.add(ForkJoinTask.adapt(() -> Surveyed.of(raw.encode(input, width))).fork());
  }

  private void collect(int toLeave) {
    while (inHand.size() > toLeave) {
      Surveyed done = inHand.remove().join();
      blocks.add(done.block());
      for (int i = 0; i < surveys.size(); i++) {
        surveys.set(i, surveys.get(i).and(done.columns().get(i)));
      }
    }
  }

  private SqlException brokenQuote(CsvParseException e) {
    String problem =
        e.getMessage() + (e.getCause() == null ? "" : ": " + e.getCause().getMessage());
    return new SqlException(SqlState.BAD_COPY_FILE_FORMAT, input.name() + ": " + problem)
        .withHint("A quoted value must end with a quote, and a quote inside it is written twice.");
  }

  private List<String> notes(BlockFiller filler) {
    List<String> notes = new ArrayList<>();
    if (!header.titles().isEmpty()) {
      notes.add(input.at(header.line(), "this is taken as the header, and all above it skipped"));
    }
    if (header.names().stream().anyMatch(Header::isValue)) {
      notes.add(input.at(header.line(), "this is taken as the header, though it looks like data"));
    }
    if (filler.emptyRows() > 0) {
      long others = filler.emptyRows() - 1;
      notes.add(
          input.at(
              filler.firstEmptyRow(),
              "the empty row is skipped" + (others == 0 ? "" : ", with " + others + " more")));
    }
    blocks.reversed().stream()
        .filter(block -> block.rows() > 0)
        .findFirst()
        .map(block -> block.cell(block.rows() - 1, 0))
        .filter(cell -> TOTAL.matcher(cell.text().strip()).matches())
        .ifPresent(
            cell ->
                notes.add(input.at(cell.line(), "this looks like a total, but is kept as a row")));
    return notes;
  }
}
