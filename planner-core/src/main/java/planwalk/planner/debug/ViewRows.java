package planwalk.planner.debug;

import java.util.List;
import planwalk.executor.Result;
import planwalk.executor.error.SqlException;
import planwalk.executor.page.Page;
import planwalk.executor.runtime.Cancellation;
import planwalk.executor.table.Catalog;
import planwalk.executor.table.Table;
import planwalk.planner.inspect.RowKeys;
import planwalk.planner.lineage.RowTracer;
import planwalk.planner.lineage.Whereabouts;
import planwalk.planner.session.Reply;
import planwalk.planner.session.Session;
import planwalk.planner.session.Statement;
import planwalk.planner.sql.Keywords;
import planwalk.planner.walk.Walk;

/**
 * A view's rows, kept as a table of its name. The planner dissolves a view into the query, so its
 * rows may exist nowhere in the plan. They are followed through a rerun that reads this table.
 */
public record ViewRows(Table table) {
  public static ViewRows read(String view, Session session, Cancellation cancellation) {
    Statement query = Statement.of("SELECT * FROM " + Keywords.quoted(view));
    try {
      Result rows = ((Reply.Rows) session.execute(query, cancellation)).result();
      Table table = Table.empty(view, rows.fields());
      for (Page page : rows.pages()) {
        table = table.append(page);
      }
      return new ViewRows(table);
    } catch (SqlException error) {
      // Its span would point into this query, which the user never wrote.
      throw new SqlException(error.state(), "view " + view + ": " + error.getMessage());
    }
  }

  /** What became of the row at this position, from 0, in the walk of a query over a catalog. */
  public Whereabouts whyMissing(
      int position, Walk walk, Statement query, Catalog catalog, Cancellation cancellation) {
    if (walk.outcome().error().isPresent()) {
      return new RowTracer(walk, cancellation).whyMissing(table, position);
    }
    Catalog copy = new Catalog(List.of());
    copy.copyFrom(catalog);
    copy.remove(table.name());
    copy.put(table);
    Walk rerun;
    try {
      rerun = new Session(copy, walk.settings()).walk(query, cancellation);
      rerun.outcome().orThrow();
    } catch (SqlException error) {
      cancellation.check();
      return unanswered(position, "fails: " + error.getMessage());
    }
    Result shown = walk.outcome().result();
    if (!RowKeys.digest(rerun.outcome().result()).equals(RowKeys.digest(shown))) {
      return unanswered(position, "gives another result");
    }
    Whereabouts found = new RowTracer(rerun, cancellation).whyMissing(table, position, shown);
    return new Whereabouts(
        table, position, found.columnsRead(), found.trails(), found.obstacle(), true);
  }

  private Whereabouts unanswered(int position, String outcome) {
    String reason =
        "Run again over these rows of %s, the query %s. Ask about a row of a table under the view."
            .formatted(table.name(), outcome);
    return new Whereabouts(table, position, List.of(), List.of(), reason, false);
  }
}
