package planwalk.app.cli;

import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import planwalk.executor.Result;
import planwalk.executor.error.SqlException;
import planwalk.executor.runtime.Cancellation;
import planwalk.executor.table.Catalog;
import planwalk.executor.table.Table;
import planwalk.planner.debug.RowSearch;
import planwalk.planner.debug.ViewRows;
import planwalk.planner.lineage.RowTracer;
import planwalk.planner.lineage.Whereabouts;
import planwalk.planner.outline.Words;
import planwalk.planner.session.Session;
import planwalk.planner.session.Statement;
import planwalk.planner.walk.Walk;
import planwalk.visualizer.debug.Answers;
import planwalk.visualizer.story.Exhibit;

/** The options of {@code export} that ask about one row. Rows count from 1, as in the grids. */
final class RowQuestion {
  private static final Pattern TABLE_AND_ROW = Pattern.compile("(.+?):(.+)", Pattern.DOTALL);
  private static final Pattern NUMBER = Pattern.compile("-?\\d{1,18}");

  @Option(
      names = "--why-here",
      paramLabel = "ROW",
      description =
          "Show the table rows that made this row of the result: its number from 1, or a SQL condition.")
  private @Nullable String resultRow;

  @Option(
      names = "--why-missing",
      paramLabel = "TABLE:ROW",
      description =
          "Show what became of this row of a table or view, such as student:6 or \"student:name = 'Ada'\".")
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
  Optional<Exhibit> answer(Walk walk, Statement query, Catalog catalog) {
    if (resultRow != null) {
      Result result = walk.outcome().orThrow().result();
      int position =
          position(resultRow, walk, it -> it.in(result), result.rowCount(), "the result");
      return Optional.of(
          Answers.whyHere(new RowTracer(walk, new Cancellation()).whyHere(position), result));
    }
    if (tableRow == null) {
      return Optional.empty();
    }
    Matcher parts = TABLE_AND_ROW.matcher(tableRow);
    if (!parts.matches()) {
      throw new WrongCall("\"" + tableRow + "\" is not a table and a row, such as student:6");
    }
    Result result = walk.outcome().orThrow().result();
    String name = parts.group(1);
    Cancellation never = new Cancellation();
    Optional<ViewRows> view =
        catalog
            .findView(name)
            .map(_ -> ViewRows.read(name, new Session(catalog, walk.settings()), never));
    Table table =
        view.map(ViewRows::table)
            .or(() -> catalog.find(name))
            .orElseThrow(() -> new WrongCall("there is no table or view \"" + name + "\""));
    int position = position(parts.group(2), walk, it -> it.in(table), table.rowCount(), name);
    Whereabouts found =
        view.map(it -> it.whyMissing(position, walk, query, catalog, never))
            .orElseGet(() -> new RowTracer(walk, never).whyMissing(table, position));
    return Optional.of(Answers.whyMissing(found, result));
  }

  /** A row is given by its number, or as the first for which a condition is TRUE. */
  private static int position(
      String row, Walk walk, Function<RowSearch, int[]> search, int rows, String owner) {
    if (NUMBER.matcher(row).matches()) {
      return position(Long.parseLong(row), rows, owner);
    }
    try {
      return IntStream.of(search.apply(new RowSearch(row, walk, new Cancellation())))
          .findFirst()
          .orElseThrow(() -> new WrongCall("no row of " + owner + " has " + row));
    } catch (SqlException error) {
      // Its span is in the condition, and would be shown in the query.
      throw new WrongCall("in the condition " + row + ": " + error.getMessage());
    }
  }

  private static int position(long row, int rows, String owner) {
    if (row < 1 || row > rows) {
      throw new WrongCall(
          "there is no row %s: %s has %s".formatted(row, owner, Words.count(rows, "row")));
    }
    return (int) row - 1;
  }
}
