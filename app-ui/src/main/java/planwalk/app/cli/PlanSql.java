package planwalk.app.cli;

import java.util.ArrayList;
import planwalk.planner.print.Dialect;
import java.io.IOException;
import java.util.List;
import planwalk.planner.walk.Planning;
import planwalk.executor.error.SqlException;
import planwalk.planner.print.SqlPrinter;
import java.io.Writer;

/** What {@code explain --sql} prints: a script for another engine. */
final class PlanSql {
  private PlanSql() {}

  static void write(Writer out, Planning planning, Dialect dialect, boolean withSteps, boolean asJson)
      throws IOException {
    String rewritten = statement(planning, planning.stepCount(), dialect);
    String script = withSteps ? everyStep(planning, dialect) : rewritten;
    if (asJson) {
      JsonOutput.line(out, json -> json.writeStringField("sql", script));
    } else {
      out.write(script);
    }
  }

  private static String everyStep(Planning planning, Dialect dialect) {
    List<String> parts = new ArrayList<>();
    for (int step = 0; step <= planning.stepCount(); step++) {
      String title = step == 0 ? "As written" : "Rewrite " + step + ": " + planning.steps().get(step - 1).title();
      String sql;
      try {
        sql = statement(planning, step, dialect);
      } catch (SqlException refusal) {
        // A later step may do without whatever the dialect lacks.
        sql = comment(refusal.getMessage());
      }
      parts.add(comment(title) + sql);
    }
    return String.join("\n", parts);
  }

  private static String statement(Planning planning, int step, Dialect dialect) {
    return SqlPrinter.print(planning.query(step), dialect).text() + ";\n";
  }

  /** A line break in a user's name must not end the comment. */
  private static String comment(String text) {
    return "-- " + TerminalText.visible(text) + "\n";
  }
}
