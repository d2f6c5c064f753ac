package planwalk.planner.print.sql;

import static planwalk.planner.print.Doc.Break.NEW_LINE;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import planwalk.executor.error.SqlException;
import planwalk.planner.logical.BoundQuery;
import planwalk.planner.logical.Column;
import planwalk.planner.logical.Plans;
import planwalk.planner.print.Doc;
import planwalk.planner.print.Layout;
import planwalk.planner.print.Listing;
import planwalk.planner.print.Listing.Style;

/**
 * Writes any logical plan as SQL that gives the same rows in another engine. Comments at the top
 * say where that engine's errors or digits may differ.
 */
public final class SqlPrinter {
  private SqlPrinter() {}

  /** Raises SQLSTATE 0A000 if the plan holds something that the dialect cannot say. */
  public static Listing print(BoundQuery query, Dialect dialect) {
    return print(query, dialect, Layout.USUAL_WIDTH);
  }

  /** With lines of at most this many characters, where it can be done. */
  public static Listing print(BoundQuery query, Dialect dialect, int width) {
    Printing printing = new Printing(query, dialect);
    if (query.columns().isEmpty()) {
      printing.note("The query has no columns, so it selects 1.");
    }
    Scope scope = new Scope(printing);
    Block block = PlanSql.block(query.plan(), Set.copyOf(query.columns()), scope);
    Doc select = Select.of(block, query.columns(), query.names(), true);
    List<Doc> parts = new ArrayList<>();
    printing.notes().forEach(note -> parts.addAll(comment(note, width)));
    parts.add(scope.withDefinitions(select));
    return Layout.of(Doc.join(NEW_LINE, parts), width);
  }

  /**
   * The SQL for a shard, which is Planwalk and so needs no comments. A column that the plan reads
   * from outside is a bind variable, and is written as it is named.
   */
  public static Listing forShard(BoundQuery route, int width) {
    try {
      return withVariables(route, width);
    } catch (SqlException unprintable) {
      // The route still runs, and the rest of its plan is still worth explaining.
      return Layout.of(Doc.join(NEW_LINE, comment(unprintable.getMessage(), width)), width);
    }
  }

  private static Listing withVariables(BoundQuery route, int width) {
    Map<Column, Value> variables = new HashMap<>();
    Plans.outerColumns(route.plan())
        .forEach(column -> variables.put(column, Value.stored(Doc.text(column.name()))));
    Printing printing = new Printing(route, Dialect.POSTGRES);
    printing.creditsSelectLists = false;
    printing.writesConditionsOnce = true;
    Scope scope = new Scope(printing, variables);
    Block block = PlanSql.block(route.plan(), Set.copyOf(route.columns()), scope);
    Doc select = Select.of(block, route.columns(), Select.namesOf(route.columns()), true);
    return Layout.of(scope.withDefinitions(select), width);
  }

  private static List<Doc> comment(String note, int width) {
    List<String> lines = new ArrayList<>();
    for (String word : note.split(" ", -1)) {
      boolean fits = !lines.isEmpty() && lines.getLast().length() + word.length() < width;
      lines.add((fits ? lines.removeLast() : "--") + " " + word);
    }
    return lines.stream().<Doc>map(line -> new Doc.Text(line, Style.COMMENT)).toList();
  }
}
