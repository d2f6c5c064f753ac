package planwalk.datasets.csv;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import de.siegmar.fastcsv.writer.QuoteStrategy;
import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.Objects;
import planwalk.executor.Result;
import planwalk.executor.runtime.Cancellation;
import planwalk.executor.type.Field;
import planwalk.executor.type.Values;

/** Writes a result as CSV. As in PostgreSQL's COPY, NULL is nothing and empty text is "". */
public enum ResultCsv {
  /** No cell is a formula to a spreadsheet. */
  GUARDED,
  /** Every value as it is, for a program to read. */
  RAW;

  private static final String NULL_MARK = "\\N";

  /** A reader that guesses the separator must not find one inside a value. */
  private static final QuoteStrategy QUOTES =
      new QuoteStrategy() {
        @Override
        public boolean quoteEmpty(int line, int field) {
          return true;
        }

        @Override
        public boolean quoteValue(int line, int field, String value) {
          return value.isBlank()
              || value.equals(NULL_MARK)
              || value.chars().anyMatch(c -> c == ';' || c == '\t' || c == '|');
        }
      };

  public void write(Result result, Writer out, Cancellation cancellation) throws IOException {
    List<Field> fields = result.fields();
    CsvWriter csv =
        CsvWriter.builder().lineDelimiter(LineDelimiter.LF).quoteStrategy(QUOTES).build(out);
    csv.writeRecord(fields.stream().map(field -> cell(field.name())).toList());
    for (int row = 0; row < result.rowCount(); row++) {
      cancellation.check();
      var values = result.row(row);
      if (this == GUARDED && values.size() > 1 && values.stream().allMatch(Objects::isNull)) {
        // Separators alone are a spreadsheet's empty row, which readers skip.
        csv.flush();
        out.write(NULL_MARK);
      }
      CsvWriter.CsvWriterRecord record = csv.writeRecord();
      for (int i = 0; i < values.size(); i++) {
        Object value = values.get(i);
        record.writeField(value == null ? null : cell(Values.format(value, fields.get(i).type())));
      }
      record.endRecord();
    }
    csv.flush();
  }

  private String cell(String value) {
    return this == GUARDED ? FormulaGuard.put(value) : value;
  }
}
