package planwalk.planner.print.sql;

import static planwalk.planner.print.Doc.keyword;

import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import planwalk.executor.type.Interval;
import planwalk.executor.type.Type;
import planwalk.executor.type.Values;
import planwalk.planner.logical.Binding;
import planwalk.planner.logical.Expr;
import planwalk.planner.print.Doc;
import planwalk.planner.print.Listing.Style;

/** Constants, as each engine reads them. */
final class LiteralSql {
  private static final Pattern CONTROL_OR_OTHERS = Pattern.compile("(\\p{Cc})|\\P{Cc}+");

  private LiteralSql() {}

  /** The constant with its type, which is cast unless its spelling gives it. */
  static Term typed(Expr.Literal literal, Dialect dialect) {
    Term bare = bare(literal, dialect);
    return showsItsType(literal) ? bare : CastSql.plain(bare, literal.type(), dialect);
  }

  static boolean showsItsType(Expr.Literal literal) {
    return switch (literal.value()) {
      case null -> literal.type().kind() == Type.Kind.UNKNOWN;
      case Long n -> literal.type().equals(n == n.intValue() ? Type.INTEGER : Type.BIGINT);
      case BigDecimal decimal -> decimal.scale() > 0;
      case Double _ -> false;
      default -> true;
    };
  }

  /** The constant for a place where its neighbours give it its type. */
  static Term bare(Expr.Literal literal, Dialect dialect) {
    String text = Values.format(literal.value(), literal.type());
    return switch (literal.value()) {
      case null -> Term.atom(keyword("NULL"));
      case Boolean truth -> Term.atom(keyword(truth ? "TRUE" : "FALSE"));
      case Double number when !Double.isFinite(number) -> Term.atom(quoted(text, dialect));
      case Number _ -> new Term(styled(text), text.startsWith("-") ? Binding.SIGN : Binding.ATOM);
      case String string -> string(string, dialect);
      case Interval interval when dialect == Dialect.SPARK -> sparkInterval(interval);
      case Interval _ when dialect == Dialect.DUCKDB ->
          Term.atom(keyword("INTERVAL "), quoted(text.replace("+", ""), dialect));
      default -> {
        String type = dialect.type(literal.type()).toUpperCase(Locale.ROOT);
        yield Term.atom(keyword(type + " "), quoted(text, dialect));
      }
    };
  }

  /** Control characters are spelt out, so that a string stays on its line. */
  private static Term string(String string, Dialect dialect) {
    if (string.chars().noneMatch(Character::isISOControl)) {
      return Term.atom(quoted(string, dialect));
    }
    List<Doc> parts =
        CONTROL_OR_OTHERS
            .matcher(string)
            .results()
            .map(
                part ->
                    part.group(1) == null
                        ? quoted(part.group(), dialect)
                        : Doc.text("chr(" + (int) part.group().charAt(0) + ")"))
            .toList();
    return new Term(Doc.join(Doc.text(" || "), parts), Binding.CONCATENATION);
  }

  /** Spark escapes with backslashes, and would put a variable's value in place of ${name}. */
  private static Doc quoted(String text, Dialect dialect) {
    String escaped =
        dialect == Dialect.SPARK
            ? text.replace("\\", "\\\\").replace("'", "\\'").replace("${", "$\\{")
            : text.replace("'", "''");
    return styled("'" + escaped + "'");
  }

  private static Term sparkInterval(Interval interval) {
    if (interval.micros() == 0 && (interval.months() == 0 || interval.days() == 0)) {
      return Term.atom(
          keyword("INTERVAL "),
          styled("'" + (interval.months() + interval.days()) + "'"),
          keyword(interval.months() == 0 ? " DAY" : " MONTH"));
    }
    String seconds = BigDecimal.valueOf(interval.micros(), 6).stripTrailingZeros().toPlainString();
    return Term.atom(
        Doc.text(
            "make_interval(0, %s, 0, %s, 0, 0, %s)"
                .formatted(interval.months(), interval.days(), seconds)));
  }

  private static Doc styled(String text) {
    return new Doc.Text(text, Style.LITERAL);
  }
}
