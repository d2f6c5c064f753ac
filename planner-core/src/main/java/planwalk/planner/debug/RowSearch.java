package planwalk.planner.debug;

import java.time.LocalDateTime;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import planwalk.executor.Result;
import planwalk.executor.expression.Bindings;
import planwalk.executor.expression.Evaluator;
import planwalk.executor.page.Page;
import planwalk.executor.runtime.Cancellation;
import planwalk.executor.table.Table;
import planwalk.executor.type.Field;
import planwalk.planner.logical.Column;
import planwalk.planner.logical.Expr;
import planwalk.planner.logical.Scalars;
import planwalk.planner.sql.bind.Binder;
import planwalk.planner.walk.Walk;

/**
 * Finds the positions, from 0, of the rows for which a SQL condition is TRUE, so that one row among
 * millions can be asked about. An error's span points into the condition.
 */
public final class RowSearch {
  private static final int ROWS_AT_A_TIME = 4096;

  private final String condition;
  private final LocalDateTime now;
  private final Cancellation cancellation;

  /** The condition sees the walk's clock. */
  public RowSearch(String condition, Walk walk, Cancellation cancellation) {
    this.condition = condition;
    this.now = walk.settings().clock();
    this.cancellation = cancellation;
  }

  public int[] in(Table table) {
    int rows = table.rowCount();
    Stream<Page> pages =
        IntStream.iterate(0, from -> from < rows, from -> from + ROWS_AT_A_TIME)
            .mapToObj(from -> table.rows(from, Math.min(ROWS_AT_A_TIME, rows - from)));
    return in(pages, bind(table.name(), table.fields()));
  }

  public int[] in(Result result) {
    return in(result.pages().stream(), bind("", result.fields()));
  }

  private int[] in(Stream<Page> pages, Evaluator test) {
    IntStream.Builder found = IntStream.builder();
    int first = 0;
    for (var rest = pages.iterator(); rest.hasNext(); ) {
      cancellation.check();
      Page page = rest.next();
      for (int row : test.select(page)) {
        found.add(first + row);
      }
      first += page.size();
    }
    return found.build().toArray();
  }

  private Evaluator bind(String table, List<Field> fields) {
    List<Column> columns =
        IntStream.range(0, fields.size())
            .mapToObj(i -> new Column(i, fields.get(i).name(), table, fields.get(i).type()))
            .toList();
    Expr bound = Binder.bindCondition(condition, "a search", columns, now);

    return Evaluator.of(Scalars.of(bound, columns), new Bindings());
  }
}
