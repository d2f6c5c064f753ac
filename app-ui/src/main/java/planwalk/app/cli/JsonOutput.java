package planwalk.app.cli;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamWriteConstraints;
import com.fasterxml.jackson.core.StreamWriteFeature;
import java.io.IOException;
import java.io.Writer;
import org.jspecify.annotations.Nullable;
import planwalk.executor.Result;
import planwalk.executor.error.SqlException;
import planwalk.executor.type.Field;
import planwalk.executor.type.Type;
import planwalk.executor.type.Values;
import planwalk.planner.session.Position;
import planwalk.planner.session.Reply;
import planwalk.planner.session.Stats;

/** Prints replies and errors as JSON, each an object on a line of its own. */
final class JsonOutput {
  private static final JsonFactory JSON =
      JsonFactory.builder()
          .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
          .streamWriteConstraints(
              StreamWriteConstraints.builder().maxNestingDepth(Integer.MAX_VALUE).build())
          .build();

  private JsonOutput() {}

  /** Writes the fields of an object. */
  interface Fields {
    void write(JsonGenerator json) throws IOException;
  }

  static void line(Writer out, Fields fields) throws IOException {
    try (JsonGenerator json = JSON.createGenerator(out)) {
      json.writeStartObject();
      fields.write(json);
      json.writeEndObject();
      json.writeRaw('\n');
    }
  }

  static void reply(Writer out, Reply reply) throws IOException {
    line(
        out,
        json -> {
          switch (reply) {
            case Reply.Done _ -> json.writeBooleanField("ok", true);
            case Reply.Rows rows -> {
              writeResult(json, rows.result());
              writeStats(json, rows.stats());
            }
          }
        });
  }

  static void error(Writer out, SqlException error, String sql) throws IOException {
    line(
        out,
        json -> {
          json.writeObjectFieldStart("error");
          json.writeStringField("sqlstate", error.state().code());
          json.writeStringField("message", error.getMessage());
          if (error.span().isKnown()) {
            Position at = Position.of(sql, error.span().start());
            json.writeNumberField("line", at.line());
            json.writeNumberField("column", at.column());
          }
          if (error.hint().isPresent()) {
            json.writeStringField("hint", error.hint().get());
          }
          json.writeEndObject();
        });
  }

  static void writeStats(JsonGenerator json, Stats stats) throws IOException {
    json.writeObjectFieldStart("stats");
    json.writeNumberField("plan_ms", stats.planMs());
    json.writeNumberField("run_ms", stats.runMs());
    json.writeNumberField("rows_read", stats.rowsRead());
    json.writeNumberField("page_reads", stats.pageReads());
    json.writeNumberField("page_writes", stats.pageWrites());
    json.writeNumberField("peak_pages", stats.peakPages());
    json.writeNumberField("peak_bytes", stats.peakBytes());
    json.writeNumberField("rewrite_steps", stats.rewriteSteps());
    json.writeNumberField("subquery_runs", stats.subqueryRuns());
    json.writeNumberField("rows_exchanged", stats.rowsExchanged());
    json.writeEndObject();
  }

  private static void writeResult(JsonGenerator json, Result result) throws IOException {
    json.writeArrayFieldStart("columns");
    for (Field field : result.fields()) {
      json.writeString(field.name());
    }
    json.writeEndArray();
    json.writeArrayFieldStart("rows");
    for (int row = 0; row < result.rowCount(); row++) {
      var values = result.row(row);
      json.writeStartArray();
      for (int i = 0; i < values.size(); i++) {
        writeValue(json, values.get(i), result.fields().get(i).type());
      }
      json.writeEndArray();
    }
    json.writeEndArray();
  }

  private static void writeValue(JsonGenerator json, @Nullable Object value, Type type)
      throws IOException {
    switch (value) {
      case null -> json.writeNull();
      case Boolean truth -> json.writeBoolean(truth);
      // JSON has no number for NaN or an infinity.
      case Double number when !Double.isFinite(number) ->
          json.writeString(Values.format(value, type));
      case Number _ -> json.writeNumber(Values.format(value, type));
      default -> json.writeString(Values.format(value, type));
    }
  }
}
