package planwalk.app.cli;

import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import planwalk.executor.error.SqlException;
import planwalk.planner.explain.JsonLine;
import planwalk.planner.logical.BoundQuery;
import planwalk.planner.print.sql.Dialect;
import planwalk.planner.print.sql.SqlPrinter;
import planwalk.planner.walk.Planning;

/** What {@code explain --sql} prints: a script for another engine. */
final class PlanSql {
  private PlanSql() {}

  static void write(
      Writer out, Planning planning, Dialect dialect, boolean withSteps, boolean asJson)
      throws IOException {
    // Its joins are in order, which matters to an engine that will not reorder many.
    String script =
        withSteps ? everyStep(planning, dialect) : statement(planning.chosen(), dialect);
    if (asJson) {
      JsonLine.write(out, json -> json.writeStringField("sql", script));
    } else {
      out.write(script);
    }
  }

  private static String everyStep(Planning planning, Dialect dialect) {
    List<String> parts = new ArrayList<>();
    for (int step = 0; step <= planning.stepCount(); step++) {
      String title =
          step == 0
              ? "As written"
              : "Rewrite " + step + ": " + planning.steps().get(step - 1).title();
      String sql;
      try {
        sql = statement(planning.query(step), dialect);
      } catch (SqlException refusal) {
        // A later step may do without whatever the dialect lacks.
        sql = comment(refusal.getMessage());
      }
      parts.add(comment(title) + sql);
    }
    return String.join("\n", parts);
  }

  private static String statement(BoundQuery query, Dialect dialect) {
    return SqlPrinter.print(query, dialect).text() + ";\n";
  }

  /** A line break in a user's name must not end the comment. */
  private static String comment(String text) {
    return "-- " + TerminalText.visible(text) + "\n";
  }
}
