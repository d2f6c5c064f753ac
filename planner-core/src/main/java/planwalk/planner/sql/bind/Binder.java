package planwalk.planner.sql.bind;

import java.time.LocalDateTime;
import java.util.List;
import planwalk.executor.runtime.Cancellation;
import planwalk.executor.table.Catalog;
import planwalk.planner.logical.BoundQuery;
import planwalk.planner.sql.TokenCursor;
import planwalk.planner.sql.parse.ParsedQuery;
import planwalk.planner.sql.typing.InsertTarget;

/** Turns the text of a query into its plan as written. */
public final class Binder {
  private Binder() {}

  /**
   * Binds the rest of a statement as a query.
   *
   * @param now what {@code now()} and {@code current_date} say throughout
   */
  public static BoundQuery bind(
      TokenCursor query, Catalog catalog, LocalDateTime now, Cancellation cancellation) {
    Context context = new Context(new ParsedQuery(query, cancellation), catalog, now, cancellation);
    return finish(context, context.query(context.parsed.root(), Scope.EMPTY));
  }

  /** Binds the source of an INSERT, whose first columns are converted to the target's types. */
  public static BoundQuery bindRowsFor(
      InsertTarget target,
      TokenCursor query,
      Catalog catalog,
      LocalDateTime now,
      Cancellation cancellation) {
    Context context = new Context(new ParsedQuery(query, cancellation), catalog, now, cancellation);
    return finish(
        context, new QueryBinder(context, null).bindRowsFor(target, context.parsed.root()));
  }

  private static BoundQuery finish(Context context, Relation result) {
    return new BoundQuery(
        result.plan(),
        result.columns(),
        List.copyOf(result.names()),
        context.ids,
        context.hints.finish(result.plan()));
  }
}
