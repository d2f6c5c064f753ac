package planwalk.planner.sql.clause;

import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import planwalk.planner.logical.Expr;
import planwalk.planner.sql.parse.ParsedQuery;

/** Whether two expressions of one query say the same, as GROUP BY and ORDER BY need to know. */
public final class Sameness {
  private Sameness() {}

  public static boolean same(@Nullable Expr a, @Nullable Expr b, ParsedQuery parsed) {
    if (a == null || b == null) {
      return a == null && b == null;
    }
    if (!a.type().equals(b.type()) || a.getClass() != b.getClass()) {
      return false;
    }
    return switch (a) {
      case Expr.ColumnRef ref -> ref.column().equals(((Expr.ColumnRef) b).column());
      case Expr.Literal literal -> Objects.equals(literal.value(), ((Expr.Literal) b).value());
      case Expr.Call call ->
          call.function() == ((Expr.Call) b).function()
              && same(call.arguments(), ((Expr.Call) b).arguments(), parsed);
      // Each binding of a subquery has its own ids, so it is the text that is compared.
      case Expr.Subquery _ -> parsed.sameTokens(a.span(), b.span());
    };
  }

  public static boolean same(List<Expr> a, List<Expr> b, ParsedQuery parsed) {
    return a.size() == b.size()
        && IntStream.range(0, a.size()).allMatch(i -> same(a.get(i), b.get(i), parsed));
  }
}
