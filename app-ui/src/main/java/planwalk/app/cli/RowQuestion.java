package planwalk.app.cli;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import planwalk.executor.Result;
import planwalk.executor.runtime.Cancellation;
import planwalk.executor.table.Catalog;
import planwalk.executor.table.Table;
import planwalk.planner.lineage.RowTracer;
import planwalk.planner.outline.Words;
import planwalk.planner.walk.Walk;
import planwalk.visualizer.debug.Answers;
import planwalk.visualizer.story.Exhibit;

/** The options of {@code export} that ask about one row. Rows count from 1, as in the grids. */
final class RowQuestion {
  private static final Pattern TABLE_AND_ROW = Pattern.compile("(.+):(\\d{1,10})");

  @Option(
      names = "--why-here",
      paramLabel = "ROW",
      description = "Show the table rows that made this row of the result. The first is 1.")
  private @Nullable Integer resultRow;

  @Option(
      names = "--why-missing",
      paramLabel = "TABLE:ROW",
      description = "Show what became of this row of a table, such as student:6.")
  private @Nullable String tableRow;

  void check(boolean somethingElseIsAsked) {
    long asked =
        Stream.of(resultRow != null, tableRow != null, somethingElseIsAsked)
            .filter(is -> is)
            .count();
    if (asked > 1) {
      throw new WrongCall(
          "--why-here and --why-missing each make the whole picture, and take no --at, --view or --compare, nor each other");
    }
  }

  boolean isAsked() {
    return resultRow != null || tableRow != null;
  }

  /** Empty if neither question was asked. */
  Optional<Exhibit> answer(Walk walk, Catalog catalog) {
    RowTracer tracer = new RowTracer(walk, new Cancellation());
    if (resultRow != null) {
      Result result = walk.outcome().orThrow().result();
      return Optional.of(
          Answers.whyHere(
              tracer.whyHere(position(resultRow, result.rowCount(), "the result")), result));
    }
    if (tableRow == null) {
      return Optional.empty();
    }
    Matcher parts = TABLE_AND_ROW.matcher(tableRow);
    if (!parts.matches()) {
      throw new WrongCall("\"" + tableRow + "\" is not a table and a row, such as student:6");
    }
    String name = parts.group(1);
    Table table =
        catalog.find(name).orElseThrow(() -> new WrongCall("there is no table \"" + name + "\""));
    int position = position(Long.parseLong(parts.group(2)), table.rowCount(), name);
    return Optional.of(
        Answers.whyMissing(tracer.whyMissing(table, position), walk.outcome().orThrow().result()));
  }

  private static int position(long row, int rows, String owner) {
    if (row < 1 || row > rows) {
      throw new WrongCall(
          "there is no row %s: %s has %s".formatted(row, owner, Words.count(rows, "row")));
    }
    return (int) row - 1;
  }
}
