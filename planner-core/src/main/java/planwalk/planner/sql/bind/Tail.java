package planwalk.planner.sql.bind;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.calcite.sql.SqlCall;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.SqlOrderBy;
import org.jspecify.annotations.Nullable;
import planwalk.executor.error.Span;
import planwalk.planner.logical.Expr;
import planwalk.planner.logical.Plan;
import planwalk.planner.sql.parse.ParsedQuery;
import planwalk.planner.sql.typing.Typing;

/**
 * A query's ORDER BY, LIMIT and OFFSET. Calcite puts them round the query, but the sort keys see
 * the names inside it.
 *
 * @param allowsExpressions false after a set operation, which sorts only by its own columns
 */
record Tail(
    List<SqlNode> sortKeys,
    @Nullable SqlCall count,
    @Nullable SqlCall offset,
    boolean allowsExpressions) {
  static final Tail NONE = new Tail(List.of(), null, null, true);

  static Tail of(SqlOrderBy node, ParsedQuery parsed) {
    List<SqlNode> sortKeys = new ArrayList<>();
    Map<String, SqlCall> counts = new HashMap<>();
    for (SqlNode key : node.orderList) {
      parsed
          .carriedClause(key)
          .ifPresentOrElse(clause -> counts.put(clause, (SqlCall) key), () -> sortKeys.add(key));
    }
    return new Tail(sortKeys, counts.get("limit"), counts.get("offset"), true);
  }

  boolean isEmpty() {
    return sortKeys.isEmpty() && count == null && offset == null;
  }

  Tail onlyByOutputs() {
    return new Tail(sortKeys, count, offset, false);
  }

  /** Adds LIMIT and OFFSET to a query that has this scope. */
  Plan limit(Plan input, Context context, Scope scope) {
    Span span =
        Stream.concat(Stream.ofNullable(count), Stream.ofNullable(offset))
            .map(context::span)
            .reduce(Span.NONE, Span::union);
    if (!span.isKnown()) {
      return input;
    }
    return new Plan.Limit(
        context.ids.node(),
        span,
        input,
        rows(count, "LIMIT", context, scope),
        rows(offset, "OFFSET", context, scope));
  }

  private static @Nullable Expr rows(
      @Nullable SqlCall clause, String name, Context context, Scope scope) {
    if (clause == null) {
      return null;
    }
    Expr value = new ExpressionBinder(context, scope).withoutVariables(clause.operand(0), name);
    return Typing.rowCount(value, name);
  }
}
