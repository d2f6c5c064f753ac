package planwalk.planner.sql.bind;

import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.List;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.SqlSelect;
import planwalk.executor.error.Span;
import planwalk.executor.error.SqlException;
import planwalk.executor.error.SqlState;
import planwalk.executor.runtime.Cancellation;
import planwalk.executor.table.Catalog;
import planwalk.planner.logical.BoundQuery;
import planwalk.planner.logical.Column;
import planwalk.planner.logical.Expr;
import planwalk.planner.logical.property.Effects;
import planwalk.planner.sql.Token;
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

  /**
   * Binds a text that is one condition on a row of these columns, and has no subquery and no
   * random(). Errors call its place {@code clause}.
   */
  public static Expr bindCondition(
      String text, String clause, List<Column> columns, LocalDateTime now) {
    var never = new Cancellation();
    Context context =
        new Context(new ParsedQuery(asSelectList(text), never), new Catalog(List.of()), now, never);
    SqlNode item = onlyItem(context.parsed.root(), text);
    var names =
        new Namespace(
            columns.stream().map(Column::qualifier).distinct().toList(),
            columns.stream()
                .map(it -> new Namespace.Entry(it.qualifier(), it.name(), it, false))
                .toList());
    Expr condition =
        new ExpressionBinder(context, Scope.EMPTY.inner(names, clause)).condition(item, clause);
    if (Effects.isVolatile(condition)) {
      throw SqlException.unsupported("random() in " + clause).at(condition.span());
    }
    return condition;
  }

  /** The parser reads only whole queries, so a condition is put after a SELECT. */
  private static TokenCursor asSelectList(String text) {
    TokenCursor typed = new TokenCursor(text, 0);
    if (typed.atEnd()) {
      throw typed.syntaxError();
    }
    List<Token> tokens = new ArrayList<>();
    tokens.add(new Token(Token.Kind.WORD, "select", typed.peek().span(), true));
    while (!typed.atEnd()) {
      Token token = typed.next();
      if (token.isAny("select", "table", "values")) {
        throw SqlException.unsupported("a subquery in this condition").at(token.span());
      }
      tokens.add(token);
    }
    return typed.over(tokens);
  }

  private static SqlNode onlyItem(SqlNode query, String text) {
    if (!(query instanceof SqlSelect select)
        || select.getSelectList().size() != 1
        || select.getSelectList().getFirst().getKind() == SqlKind.AS
        || select.getFrom() != null
        || select.getWhere() != null
        || select.getGroup() != null
        || select.getHaving() != null) {
      throw new SqlException(SqlState.SYNTAX_ERROR, "this is not one condition")
          .at(new Span(0, text.length()))
          .withHint("Write it as you would after WHERE.");
    }
    return select.getSelectList().getFirst();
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
