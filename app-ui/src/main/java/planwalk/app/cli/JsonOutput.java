package planwalk.app.cli;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.Writer;
import org.jspecify.annotations.Nullable;
import planwalk.executor.Result;
import planwalk.executor.error.SqlException;
import planwalk.executor.type.Field;
import planwalk.executor.type.Type;
import planwalk.executor.type.Values;
import planwalk.planner.explain.JsonLine;
import planwalk.planner.explain.RunFacts;
import planwalk.planner.explain.Stats;
import planwalk.planner.session.Position;
import planwalk.planner.session.Reply;

/** Prints replies and errors as JSON, each an object on a line of its own. */
final class JsonOutput {
  private JsonOutput() {}

  static void reply(Writer out, Reply reply) throws IOException {
    JsonLine.write(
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
    JsonLine.write(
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

  private static void writeStats(JsonGenerator json, Stats stats) throws IOException {
    json.writeObjectFieldStart("stats");
    RunFacts.of(stats).writeFields(json);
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
