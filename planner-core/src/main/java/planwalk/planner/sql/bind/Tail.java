package planwalk.planner.sql.bind;

import java.util.List;
import org.apache.calcite.sql.SqlLiteral;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.SqlOrderBy;
import org.jspecify.annotations.Nullable;
import planwalk.executor.error.Span;
import planwalk.executor.type.Type;
import planwalk.planner.logical.Expr;
import planwalk.planner.logical.Ids;
import planwalk.planner.logical.Plan;
import planwalk.planner.sql.parse.ParsedQuery;

/**
 * A query's ORDER BY, LIMIT and OFFSET. Calcite puts them round the query, but the sort keys see
 * the names inside it.
 *
 * @param allowsExpressions false after a set operation, which sorts only by its own columns
 */
record Tail(
    List<SqlNode> sortKeys,
    @Nullable Expr count,
    @Nullable Expr offset,
    boolean allowsExpressions) {
  static final Tail NONE = new Tail(List.of(), null, null, true);

  static Tail of(SqlOrderBy node, ParsedQuery parsed) {
    return new Tail(node.orderList, rows(node.fetch, parsed), rows(node.offset, parsed), true);
  }

  private static @Nullable Expr rows(@Nullable SqlNode number, ParsedQuery parsed) {
    return number instanceof SqlLiteral literal
        ? new Expr.Literal(literal.getValueAs(Long.class), Type.BIGINT, parsed.span(literal))
        : null;
  }

  Tail onlyByOutputs() {
    return new Tail(sortKeys, count, offset, false);
  }

  Plan limit(Plan input, Ids ids) {
    if (count == null && offset == null) {
      return input;
    }
    Span span =
        (count == null ? Span.NONE : count.span())
            .union(offset == null ? Span.NONE : offset.span());
    return new Plan.Limit(ids.node(), span, input, count, offset);
  }
}
