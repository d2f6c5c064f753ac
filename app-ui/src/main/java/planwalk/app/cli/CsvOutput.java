package planwalk.app.cli;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import de.siegmar.fastcsv.writer.QuoteStrategies;
import java.io.IOException;
import java.io.Writer;
import java.util.List;
import planwalk.executor.Result;
import planwalk.executor.type.Field;
import planwalk.executor.type.Values;
import planwalk.planner.session.Reply;

/** Prints results as CSV. As in PostgreSQL's COPY, NULL is nothing and empty text is "". */
final class CsvOutput {
  private CsvOutput() {}

  static void reply(Writer out, Reply reply) throws IOException {
    if (!(reply instanceof Reply.Rows rows)) {
      return;
    }
    Result result = rows.result();
    List<Field> fields = result.fields();
    CsvWriter csv =
        CsvWriter.builder()
            .lineDelimiter(LineDelimiter.LF)
            .quoteStrategy(QuoteStrategies.EMPTY)
            .build(out);
    csv.writeRecord(fields.stream().map(Field::name).toList());
    for (int row = 0; row < result.rowCount(); row++) {
      var values = result.row(row);
      CsvWriter.CsvWriterRecord record = csv.writeRecord();
      for (int i = 0; i < values.size(); i++) {
        Object value = values.get(i);
        record.writeField(value == null ? null : Values.format(value, fields.get(i).type()));
      }
      record.endRecord();
    }
    csv.flush();
  }
}
