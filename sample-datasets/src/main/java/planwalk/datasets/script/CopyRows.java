package planwalk.datasets.script;

import static java.nio.charset.StandardCharsets.UTF_8;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecordHandler;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import de.siegmar.fastcsv.reader.FieldModifier;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import planwalk.datasets.input.Input;
import planwalk.datasets.input.Progress;
import planwalk.executor.error.SqlException;
import planwalk.executor.error.SqlState;
import planwalk.executor.function.Casts;
import planwalk.executor.page.Page;
import planwalk.executor.page.VectorBuilder;
import planwalk.executor.table.Table;
import planwalk.executor.type.Type;

/** Reads the rows of one COPY, in PostgreSQL's text format or its CSV. */
final class CopyRows {
  private static final int ROWS_PER_CHECK = 1 << 10;
  private static final Pattern BYTE = Pattern.compile("\\\\(?:([0-7]{1,3})|x(\\p{XDigit}{1,2}))");

  /** Bytes are taken a run at a time, as one character may be several. */
  private static final Pattern ESCAPE = Pattern.compile("(?:" + BYTE + ")++|\\\\(?<letter>.)");

  /** No text holds NUL, so it can stand for NULL where a library wants a string. */
  private static final String NULL = "\0";

  private static final String NOT_UTF_8 = "\0\0";

  record Options(boolean isCsv, char delimiter, char quote, String nullText, boolean hasHeader) {}

  private record Row(long line, List<String> cells) {}

  private final Table empty;
  private final Options options;

  CopyRows(Table empty, Options options) {
    this.empty = empty;
    this.options = options;
  }

  Table read(Input input, String text, long firstLine, Progress progress) {
    double lines = Math.max(1, text.lines().count());
    Table table = empty;
    try {
      Iterator<Row> rows =
          (options.isCsv ? csv(text) : plain(text)).skip(options.hasHeader ? 1 : 0).iterator();
      while (rows.hasNext()) {
        List<VectorBuilder> columns =
            empty.fields().stream().map(field -> new VectorBuilder(field.type(), 0)).toList();
        int size = 0;
        for (; size < Table.SEGMENT_ROWS && rows.hasNext(); size++) {
          Row row = rows.next();
          if (size % ROWS_PER_CHECK == 0) {
            progress.reached(Math.min(1, row.line() / lines));
            input.requireRoom(0);
          }
          append(input, firstLine + row.line() - 1, row.cells(), columns);
        }
        table = table.append(Page.of(size, columns.stream().map(VectorBuilder::build).toList()));
      }
    } catch (CsvParseException e) {
      throw input.error(
          SqlState.BAD_COPY_FILE_FORMAT, firstLine, "a quote is broken in the rows from here on");
    }
    return table;
  }

  private void append(Input input, long line, List<String> cells, List<VectorBuilder> columns) {
    if (cells.size() != columns.size()) {
      throw input
          .error(
              SqlState.BAD_COPY_FILE_FORMAT,
              line,
              "COPY expects %d fields, but the row has %d".formatted(columns.size(), cells.size()))
          .withHint("Check the delimiter. An editor may have turned tabs into spaces.");
    }
    for (int i = 0; i < cells.size(); i++) {
      if (cells.get(i).contains(NOT_UTF_8)) {
        throw input.notUtf8(line);
      }
      try {
        Type type = empty.fields().get(i).type();
        columns.get(i).append(cells.get(i).equals(NULL) ? null : Casts.parse(cells.get(i), type));
      } catch (SqlException error) {
        throw input.error(line, error);
      }
    }
  }

  private Stream<Row> csv(String text) {
    FieldModifier nulls =
        new FieldModifier() {
          @Override
          public String modify(long line, int index, boolean quoted, String cell) {
            return !quoted && cell.equals(options.nullText) ? NULL : cell;
          }
        };
    return CsvReader.builder()
        .fieldSeparator(options.delimiter)
        .quoteCharacter(options.quote)
        .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
        .missingFieldStrategy(FieldMismatchStrategy.IGNORE)
        .allowUnclosedQuote(false)
        .skipEmptyLines(empty.fields().size() > 1)
        .build(CsvRecordHandler.of(handler -> handler.fieldModifier(nulls)), text)
        .stream()
        .map(record -> new Row(record.getStartingLineNumber(), record.getFields()));
  }

  private Stream<Row> plain(String text) {
    AtomicInteger line = new AtomicInteger();
    return text.lines().map(row -> new Row(line.incrementAndGet(), cells(row)));
  }

  private List<String> cells(String row) {
    List<String> cells = new ArrayList<>();
    int start = 0;
    int at = 0;
    while (at <= row.length()) {
      if (at == row.length() || row.charAt(at) == options.delimiter) {
        String cell = row.substring(start, at);
        cells.add(cell.equals(options.nullText) ? NULL : unescaped(cell));
        start = at + 1;
      }
      at += at + 1 < row.length() && row.charAt(at) == '\\' ? 2 : 1;
    }
    return cells;
  }

  private static String unescaped(String cell) {
    return cell.indexOf('\\') < 0
        ? cell
        : ESCAPE.matcher(cell).replaceAll(escape -> Matcher.quoteReplacement(meaning(escape)));
  }

  private static String meaning(MatchResult escape) {
    String letter = escape.group("letter");
    if (letter == null) {
      return decoded(escape.group());
    }
    int control = "bfnrtv".indexOf(letter);
    return control < 0 ? letter : "\b\f\n\r\t\013".substring(control, control + 1);
  }

  private static String decoded(String escapes) {
    ByteBuffer bytes = ByteBuffer.allocate(escapes.length());
    for (MatchResult one : BYTE.matcher(escapes).results().toList()) {
      boolean isOctal = one.group(1) != null;
      bytes.put(
          (byte)
              (isOctal ? Integer.parseInt(one.group(1), 8) : Integer.parseInt(one.group(2), 16)));
    }
    try {
      return UTF_8.newDecoder().decode(bytes.flip()).toString().replace(NULL, NOT_UTF_8);
    } catch (CharacterCodingException malformed) {
      return NOT_UTF_8;
    }
  }
}
