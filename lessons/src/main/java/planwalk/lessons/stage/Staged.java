package planwalk.lessons.stage;

import java.util.List;
import planwalk.executor.error.SqlException;
import planwalk.executor.error.SqlState;
import planwalk.executor.runtime.Cancellation;
import planwalk.executor.table.Catalog;
import planwalk.executor.table.Table;
import planwalk.planner.logical.Plan;
import planwalk.planner.logical.Plans;
import planwalk.planner.session.Script;
import planwalk.planner.session.Session;
import planwalk.planner.session.Statement;
import planwalk.planner.settings.Circumstances;
import planwalk.planner.walk.Planning;
import planwalk.planner.walk.Walk;

/**
 * A walk with all that it takes to run it again.
 *
 * @param catalog the tables as its query found them. Nothing changes them
 * @param query the last statement of the walk's SQL
 */
public record Staged(Catalog catalog, Statement query, Walk walk) {
  /** Runs a script in a session, and walks its last statement. */
  public static Staged run(Session session, String script, Cancellation cancellation) {
    List<Statement> statements = Script.split(script);
    if (statements.isEmpty() || !session.isQuery(statements.getLast())) {
      throw new SqlException(SqlState.SYNTAX_ERROR, "the SQL must end with a query");
    }
    statements.subList(0, statements.size() - 1).forEach(it -> session.execute(it, cancellation));
    Statement query = Session.withoutExplain(statements.getLast());
    Circumstances circumstances = session.settings().circumstances().orElseGet(Circumstances::now);
    return of(
        session.catalog(), query, session.walk(query, circumstances, cancellation), cancellation);
  }

  /** A walk that has been made already, with the tables that it read. */
  public static Staged of(Catalog catalog, Statement query, Walk walk, Cancellation cancellation) {
    cancellation.check();
    walk.planning().describe(cancellation);
    return new Staged(catalog.copy(), Session.withoutExplain(query), walk);
  }

  /** A new session in which the query gives this walk again. */
  public Session session() {
    return new Session(catalog.copy(), walk.settings());
  }

  /** The tables that the query reads, through views too. */
  public List<Table> tables() {
    return tablesOf(walk.planning());
  }

  /** The same for another query over these tables. */
  public List<Table> tablesOf(Planning query) {
    return Plans.nodesWithSubqueries(query.query(0).plan())
        .filter(Plan.Scan.class::isInstance)
        .flatMap(scan -> catalog.find(((Plan.Scan) scan).table().name()).stream())
        .distinct()
        .toList();
  }
}
