package planwalk.datasets.csv;

import static java.nio.charset.StandardCharsets.UTF_8;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.charset.CodingErrorAction;
import java.util.Collections;
import java.util.Comparator;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import planwalk.executor.error.SqlException;
import planwalk.executor.error.SqlState;

/** The header and rows of a CSV file. Whatever is malformed is refused with its file and line. */
final class CsvRows {
  private static final int MAX_COLUMNS = 1600;

  /** No text holds NUL, so the decoder writes it for a bad byte, and the row shows the line. */
  private static final String BAD_BYTE = "\0";

  private static final char BYTE_ORDER_MARK = '\uFEFF';

  /** A tie goes to the earliest. */
  private static final List<Character> SEPARATORS = List.of(',', ';', '\t', '|');

  private static final int LOOK_AHEAD = 8192;
  private static final int LINES_TO_LOOK_AT = 10;

  private final String file;
  private final Iterator<CsvRecord> records;
  private final List<String> header;
  private long line = 1;

  CsvRows(String file, InputStream bytes) throws IOException {
    this.file = file;
    BufferedReader text =
        new BufferedReader(
            new InputStreamReader(
                bytes,
                UTF_8
                    .newDecoder()
                    .onMalformedInput(CodingErrorAction.REPLACE)
                    .replaceWith(BAD_BYTE)));
    text.mark(1);
    if (text.read() != BYTE_ORDER_MARK) {
      text.reset();
    }
    this.records =
        CsvReader.builder()
            .fieldSeparator(separatorOf(text))
            .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
            .missingFieldStrategy(FieldMismatchStrategy.IGNORE)
            .skipEmptyLines(false)
            .allowUnclosedQuote(false)
            .ofCsvRecord(text)
            .iterator();
    this.header = readHeader();
  }

  /** The column names, trimmed and in lower case. */
  List<String> header() {
    return header;
  }

  /** The next row, which is as wide as the header, or null at the end. */
  @Nullable List<String> next() {
    // In a file of one column, a blank line is how a NULL is written.
    List<String> row = nextRecord(/* keepsBlank= */ header.size() == 1);
    if (row != null && row.size() != header.size()) {
      throw malformed("the row has " + fields(row) + ", but the header has " + fields(header))
          .withHint(
              "The first line must name the columns, and a value that holds the separator must be"
                  + " in double quotes.");
    }
    return row;
  }

  /**
   * The separator that the first line has most of, outside quotes. If it has none, it may be a
   * title, so one that the lines below all have is taken: the rows are then refused as too wide,
   * and not read as one column.
   */
  private static char separatorOf(BufferedReader text) throws IOException {
    char[] start = new char[LOOK_AHEAD];
    text.mark(LOOK_AHEAD);
    int length = Math.max(0, text.read(start));
    text.reset();
    List<String> lines =
        new String(start, 0, length)
            .replaceAll("\"[^\"]*\"", "value")
            .lines()
            .filter(line -> !line.isBlank())
            .limit(LINES_TO_LOOK_AT)
            .toList();
    return Collections.max(
        SEPARATORS,
        Comparator.<Character>comparingLong(it -> fewest(it, lines.stream().limit(1)))
            .thenComparingLong(it -> Math.min(1, fewest(it, lines.stream().skip(1)))));
  }

  /** How often the separator occurs in the line that has it least. */
  private static long fewest(char separator, Stream<String> lines) {
    return lines
        .mapToLong(line -> line.chars().filter(c -> c == separator).count())
        .min()
        .orElse(0);
  }

  private List<String> readHeader() {
    List<String> written = nextRecord(/* keepsBlank= */ false);
    if (written == null) {
      throw malformed("the file is empty").withHint("Its first line must name the columns.");
    }
    if (written.size() > MAX_COLUMNS) {
      throw error(
          SqlState.PROGRAM_LIMIT_EXCEEDED, "a table has at most " + MAX_COLUMNS + " columns");
    }
    Set<String> names = new LinkedHashSet<>();
    for (String cell : written) {
      String name = FormulaGuard.remove(cell).strip().toLowerCase(Locale.ROOT);
      // R and pandas write row numbers under an empty first name.
      if (name.isEmpty() && !names.isEmpty()) {
        throw malformed("column " + (names.size() + 1) + " has no name")
            .withHint("The first line must name every column.");
      }
      if (!names.add(name.isEmpty() ? "column1" : name)) {
        throw error(SqlState.DUPLICATE_COLUMN, "column \"" + name + "\" is named more than once");
      }
    }
    return List.copyOf(names);
  }

  private @Nullable List<String> nextRecord(boolean keepsBlank) {
    try {
      while (records.hasNext()) {
        CsvRecord record = records.next();
        line = record.getStartingLineNumber();
        List<String> fields = record.getFields();
        fields.forEach(this::requireDecoded);
        if (keepsBlank || fields.size() > 1 || !fields.getFirst().isBlank()) {
          return fields;
        }
      }
      return null;
    } catch (CsvParseException e) {
      throw new SqlException(SqlState.BAD_COPY_FILE_FORMAT, file + ": " + describe(e))
          .withHint(
              "A quoted value must end with a quote, and a quote inside it is written twice.");
    }
  }

  private void requireDecoded(String field) {
    if (field.contains(BAD_BYTE)) {
      throw error(SqlState.CHARACTER_NOT_IN_REPERTOIRE, "the text is not UTF-8")
          .withHint("Save the file as CSV in UTF-8.");
    }
  }

  private static String describe(CsvParseException e) {
    return e.getMessage() + (e.getCause() == null ? "" : ": " + e.getCause().getMessage());
  }

  private static String fields(List<String> row) {
    return row.size() + (row.size() == 1 ? " field" : " fields");
  }

  private SqlException malformed(String problem) {
    return error(SqlState.BAD_COPY_FILE_FORMAT, problem);
  }

  private SqlException error(SqlState state, String problem) {
    return new SqlException(state, file + ", line " + line + ": " + problem);
  }
}
