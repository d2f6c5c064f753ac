package planwalk.planner.sql.typing;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import planwalk.executor.page.Page;
import planwalk.executor.page.VectorBuilder;
import planwalk.executor.type.Type;
import planwalk.planner.logical.Expr;
import planwalk.planner.sql.Token;
import planwalk.planner.sql.TokenCursor;
import planwalk.planner.sql.TypeNames;

/** Reads an INSERT's VALUES straight into a page when all are literals, as those of a dump are. */
public final class LiteralRows {
  private LiteralRows() {}

  /** The rest of the statement as rows. If it is anything else, the cursor is left where it was. */
  public static Optional<Page> read(TokenCursor in, InsertTarget target) {
    int start = in.position();
    Page rows = in.accept("values") ? rows(in, target) : null;
    if (rows == null) {
      in.seek(start);
    }
    return Optional.ofNullable(rows);
  }

  private static @Nullable Page rows(TokenCursor in, InsertTarget target) {
    List<VectorBuilder> columns = new ArrayList<>();
    do {
      Token open = in.peek();
      List<Expr> written = row(in);
      if (written == null || (!columns.isEmpty() && written.size() != columns.size())) {
        return null;
      }
      List<Expr> row = target.assign(written, in.spanFrom(open));
      for (int i = 0; i < row.size(); i++) {
        if (i == columns.size()) {
          columns.add(new VectorBuilder(row.get(i).type(), 1));
        }
        columns.get(i).append(((Expr.Literal) row.get(i)).value());
      }
    } while (in.accept(","));
    return in.atEnd()
        ? Page.of(columns.getFirst().size(), columns.stream().map(VectorBuilder::build).toList())
        : null;
  }

  private static @Nullable List<Expr> row(TokenCursor in) {
    if (!in.accept("(")) {
      return null;
    }
    List<Expr> row = new ArrayList<>();
    do {
      Expr value = literal(in);
      if (value == null) {
        return null;
      }
      row.add(value);
    } while (in.accept(","));
    return in.accept(")") ? row : null;
  }

  private static @Nullable Expr literal(TokenCursor in) {
    Token first = in.peek();
    if (first.isAny("date", "timestamp") && in.peek(1).kind() == Token.Kind.STRING) {
      Type type = TypeNames.read(in);
      return Typing.cast(Literals.of(in.next()), type, in.spanFrom(first));
    }
    in.next();
    if (first.kind() == Token.Kind.STRING || first.kind() == Token.Kind.NUMBER) {
      return Literals.of(first);
    } else if (first.is("-") && in.peek().kind() == Token.Kind.NUMBER) {
      return Literals.negative(in.next(), in.spanFrom(first));
    } else if (first.isAny("true", "false")) {
      return new Expr.Literal(first.is("true"), Type.BOOLEAN, first.span());
    }
    return first.is("null") ? new Expr.Literal(null, Type.UNKNOWN, first.span()) : null;
  }
}
