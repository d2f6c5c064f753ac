package planwalk.datasets.csv;

import de.siegmar.fastcsv.reader.CsvRecord;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import planwalk.datasets.input.Input;
import planwalk.datasets.input.Names;
import planwalk.datasets.typing.Typist;
import planwalk.executor.error.SqlState;

/**
 * The row that names a file's columns.
 *
 * @param names one for each cell of a row. A column may have none
 * @param titles the rows above it
 * @param isSpaced whether a space follows each separator, and so is no part of the next cell
 */
record Header(long line, List<String> names, List<CsvRecord> titles, boolean isSpaced) {
  private static final Pattern YEAR = Pattern.compile("[12]\\d{3}");

  static Header find(Input input, Dialect dialect) {
    List<CsvRecord> rows = dialect.firstRows();
    int width = dialect.usualWidth();
    int at = position(rows, width);
    CsvRecord row = rows.get(at);
    List<String> names = new ArrayList<>();
    row.getFields().forEach(cell -> names.add(Names.of(FormulaGuard.remove(cell))));
    List<CsvRecord> below = rows.subList(at + 1, rows.size());
    // Some programs end the header with a separator and not the rows, or the other way round.
    if (names.size() == width + 1 && names.getLast().isEmpty()) {
      names.removeLast();
    } else if (names.size() == width - 1 && below.stream().allMatch(it -> lastIsEmpty(it, width))) {
      names.add("");
    }
    boolean isSpaced = isSpaced(row) && below.stream().limit(1).allMatch(Header::isSpaced);
    Header header = new Header(row.getStartingLineNumber(), names, rows.subList(0, at), isSpaced);
    header.check(input);
    return header;
  }

  /**
   * The first row that is about as full as the table, if those above it pass for titles. Otherwise
   * it is the very first, so that a file whose header is too short is refused and not misread.
   */
  private static int position(List<CsvRecord> rows, int width) {
    long fullest =
        rows.stream()
            .filter(row -> row.getFieldCount() == width)
            .mapToLong(Dialect::filled)
            .max()
            .orElse(0);
    for (int at = 0; at < rows.size(); at++) {
      CsvRecord row = rows.get(at);
      boolean isWide = Math.abs(row.getFieldCount() - width) <= 1 && isFull(row, fullest, width);
      if (isWide && !isLabel(row) && !standsApart(rows, at)) {
        boolean titled = rows.subList(0, at).stream().allMatch(it -> isTitle(it, fullest));
        return (titled || followsGap(rows, at)) && holdsNames(row) ? at : 0;
      }
    }
    return 0;
  }

  private static boolean isFull(CsvRecord row, long fullest, int width) {
    // R and pandas write row numbers under an empty first name.
    long filled = Dialect.filled(row) + (row.getField(0).isBlank() ? 1 : 0);
    return filled >= fullest || (row.getFieldCount() == width && filled > Math.max(2, fullest / 2));
  }

  private static boolean isTitle(CsvRecord row, long fullest) {
    return Dialect.filled(row) <= Math.max(1, fullest / 2)
        || row.getField(0).startsWith("#")
        || isLabel(row);
  }

  /** Such as {@code Exported:,2024-01-31}. */
  private static boolean isLabel(CsvRecord row) {
    return row.getFields().stream()
        .filter(cell -> cell.strip().endsWith(":"))
        .toList()
        .equals(List.of(row.getField(0)));
  }

  /** Whether this row has a value, and after a gap come names and then a row with values. */
  private static boolean standsApart(List<CsvRecord> rows, int at) {
    return at + 2 < rows.size()
        && followsGap(rows, at + 1)
        && holdsNames(rows.get(at + 1))
        && Dialect.filled(rows.get(at + 1)) == rows.get(at + 1).getFieldCount()
        && !followsGap(rows, at + 2)
        && !holdsNames(rows.get(at + 2))
        && !holdsNames(rows.get(at));
  }

  private static boolean followsGap(List<CsvRecord> rows, int at) {
    return at > 0
        && rows.get(at).getStartingLineNumber() > rows.get(at - 1).getStartingLineNumber() + 1;
  }

  private static boolean holdsNames(CsvRecord row) {
    return !Typist.isValue(row.getField(0)) && row.getFields().stream().noneMatch(Header::isValue);
  }

  /** A year makes a fair name. Other numbers and dates suggest a row of data. */
  static boolean isValue(String cell) {
    return Typist.isValue(cell) && !YEAR.matcher(cell.strip()).matches();
  }

  private static boolean lastIsEmpty(CsvRecord row, int width) {
    return row.getFieldCount() != width || row.getField(width - 1).isBlank();
  }

  private static boolean isSpaced(CsvRecord row) {
    return row.getFieldCount() > 1
        && row.getFields().stream().skip(1).allMatch(it -> it.isEmpty() || it.startsWith(" "))
        && row.getFields().stream().anyMatch(it -> it.startsWith(" "));
  }

  private void check(Input input) {
    if (names.size() > Input.MAX_COLUMNS) {
      throw input.error(
          SqlState.PROGRAM_LIMIT_EXCEEDED,
          line,
          "a table has at most " + Input.MAX_COLUMNS + " columns");
    }
    Set<String> seen = new HashSet<>();
    for (int column = 0; column < names.size(); column++) {
      if (!seen.add(name(column))) {
        throw input
            .error(
                SqlState.DUPLICATE_COLUMN,
                line,
                "column \"" + name(column) + "\" is named more than once")
            .withHint("The header must be one row, with a different name for each column.");
      }
    }
  }

  String name(int column) {
    return names.get(column).isEmpty() ? "column" + (column + 1) : names.get(column);
  }
}
