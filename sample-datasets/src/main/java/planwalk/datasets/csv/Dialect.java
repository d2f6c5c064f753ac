package planwalk.datasets.csv;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;

/** Works out how a file separates its cells, from its first lines. */
final class Dialect {
  /** A tie goes to the earliest. */
  static final String ANY_SEPARATOR = ",;\t|";

  private static final int ROWS_TO_LOOK_AT = 100;

  private final char separator;
  private final List<CsvRecord> rows = new ArrayList<>();

  private Dialect(char separator, String start) {
    this.separator = separator;
    try {
      Iterator<CsvRecord> records = reader().allowUnclosedQuote(true).ofCsvRecord(start).iterator();
      while (rows.size() < ROWS_TO_LOOK_AT && records.hasNext()) {
        CsvRecord row = records.next();
        if (filled(row) > 0) {
          rows.add(row);
        }
      }
    } catch (CsvParseException broken) {
      // The rows so far must do. If this separator wins, reading the file reports the fault.
    }
  }

  /** The dialect under which most rows have the same number of cells, and more than one. */
  static Dialect of(String start, String separators) {
    return Collections.max(
        separators.chars().mapToObj(it -> new Dialect((char) it, start)).toList(),
        Comparator.comparingLong(Dialect::regularity)
            .thenComparingLong(it -> it.rows.stream().limit(1).mapToLong(Dialect::filled).sum())
            .thenComparingInt(it -> it.rows.size()));
  }

  char separator() {
    return separator;
  }

  /** The first rows that are not empty. The last may be cut short. */
  List<CsvRecord> firstRows() {
    return rows;
  }

  CsvReader.CsvReaderBuilder reader() {
    return CsvReader.builder()
        .fieldSeparator(separator)
        .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
        .missingFieldStrategy(FieldMismatchStrategy.IGNORE)
        .skipEmptyLines(false)
        .allowUnclosedQuote(false);
  }

  /** The number of cells that most rows have. A tie goes to the widest, as titles are narrow. */
  int usualWidth() {
    return rows.stream()
        .map(CsvRecord::getFieldCount)
        .distinct()
        .max(Comparator.comparingLong(this::rowsOfWidth).thenComparingInt(width -> width))
        .orElse(0);
  }

  static long filled(CsvRecord row) {
    return row.getFields().stream().filter(cell -> !cell.isBlank()).count();
  }

  private long regularity() {
    return rows.stream()
        .filter(row -> row.getFieldCount() > 1)
        .mapToLong(row -> rowsOfWidth(row.getFieldCount()))
        .max()
        .orElse(0);
  }

  private long rowsOfWidth(int width) {
    return rows.stream().filter(row -> row.getFieldCount() == width).count();
  }
}
