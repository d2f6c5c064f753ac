package planwalk.planner.print.sql;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import planwalk.executor.function.Function;
import planwalk.planner.logical.Expr;
import planwalk.planner.logical.Exprs;
import planwalk.planner.sql.Keywords;

/**
 * Named functions in DuckDB and Spark. One that is not known to mean there what it means in
 * PostgreSQL is refused. The templates are those of {@link Term#fill}.
 */
final class FunctionSql {
  private static final Set<String> SAME_EVERYWHERE =
      Keywords.words(
          """
          coalesce nullif least greatest abs sign floor ceil power sqrt exp ln pi random length
          lower upper replace repeat reverse concat_ws split_part ascii make_date sin cos tan asin
          acos atan atan2 radians degrees cbrt translate""");
  private static final Set<String> TRUNCATED_ALIKE =
      Keywords.words("year quarter month week day hour minute second");
  private static final Set<String> EXTRACTED_ALIKE =
      Keywords.words("year quarter month week day hour minute doy");

  private FunctionSql() {}

  static Term call(Expr.Call call, List<Term> arguments, Dialect dialect) {
    String name = call.function().spelling();
    if (dialect == Dialect.POSTGRES && call.function() == Function.EXTRACT) {
      return field(call)
          .map(field -> Term.fill("EXTRACT(" + field + " FROM $1)", arguments))
          .orElseGet(() -> Term.call("pg_catalog.extract", arguments));
    } else if (dialect == Dialect.POSTGRES || SAME_EVERYWHERE.contains(name)) {
      return Term.call(name, arguments);
    }
    String form = dialect == Dialect.DUCKDB ? duckDb(call) : spark(call);
    if (form == null) {
      String field = field(call).map(it -> " of " + it).orElse("()");
      throw dialect.lacks(name.toLowerCase(Locale.ROOT) + field, call.span());
    }
    return form.contains("$") ? Term.fill(form, arguments) : Term.call(form, arguments);
  }

  /** The function's name or a template, or null if there is neither. */
  private static @Nullable String duckDb(Expr.Call call) {
    String name = call.function().spelling();
    return switch (call.function()) {
      case ROUND -> call.type().isFloat() ? "round_even($0, 0)" : name;
      case BTRIM -> "trim";
      case REGEXP_LIKE -> "regexp_matches";
      case LPAD, RPAD -> call.arguments().size() == 2 ? name + "($0, $1, ' ')" : name;
      case TRUNC, STRPOS, LTRIM, RTRIM, LEFT, RIGHT, CONCAT, STARTS_WITH, CHR, AGE -> name;
      case EXTRACT, DATE_PART ->
          switch (field(call).orElse("")) {
            case "second" -> "(EXTRACT(microseconds FROM $1) / 1000000)";
            case "milliseconds" -> "(EXTRACT(microseconds FROM $1) / 1000)";
            case "microseconds", "dow", "isodow", "isoyear", "decade", "century", "millennium" ->
                extract(call);
            default -> eitherEngine(call);
          };
      default -> eitherEngine(call);
    };
  }

  private static @Nullable String spark(Expr.Call call) {
    String name = call.function().spelling();
    boolean alone = call.arguments().size() == 1;
    return switch (call.function()) {
      case ROUND -> call.type().isFloat() ? "rint" : name;
      case TRUNC ->
          "CASE WHEN @0 < 0 THEN ceil(%1$s) ELSE floor(%1$s) END"
              .formatted(alone ? "$0" : "$0, $1");
      case STRPOS -> "instr";
      case STARTS_WITH -> "startswith";
      case BTRIM, LPAD, RPAD -> name;
      case LTRIM -> alone ? name : "trim(LEADING $1 FROM $0)";
      case RTRIM -> alone ? name : "trim(TRAILING $1 FROM $0)";
      case LEFT, RIGHT ->
          isAtLeast(0, call.argument(1))
              ? name
              : name + "($0, CASE WHEN @1 < 0 THEN length($0) + @1 ELSE $1 END)";
      case REGEXP_LIKE -> call.arguments().size() == 2 ? name : null;
      case EXTRACT, DATE_PART ->
          switch (field(call).orElse("")) {
            case "second" -> extract(call);
            case "dow" -> "(dayofweek($1) - 1)";
            case "isodow" -> "(weekday($1) + 1)";
            case "isoyear" -> "EXTRACT(yearofweek FROM $1)";
            default -> eitherEngine(call);
          };
      default -> eitherEngine(call);
    };
  }

  private static @Nullable String eitherEngine(Expr.Call call) {
    boolean few = call.arguments().size() < 3;
    return switch (call.function()) {
      case LOG -> call.arguments().size() == 1 ? "log10" : "log";
      case EXTRACT, DATE_PART ->
          field(call).filter(EXTRACTED_ALIKE::contains).isPresent() ? extract(call) : null;
      case DATE_TRUNC ->
          field(call).filter(TRUNCATED_ALIKE::contains).isPresent() ? "date_trunc" : null;
      case SUBSTRING -> {
        if (!call.argument(1).type().isInteger()) {
          yield null;
        } else if (isAtLeast(1, call.argument(1))) {
          yield "substring";
        }
        // Both engines count a start below 1 from the end of the text.
        yield few
            ? "substring($0, CASE WHEN @1 < 1 THEN 1 ELSE $1 END)"
            : "CASE WHEN @1 >= 1 THEN substring($0, $1, $2)"
                + " ELSE left($0, CASE WHEN @1 + @2 < 1 THEN 0 ELSE @1 + @2 - 1 END) END";
      }
      default -> null;
    };
  }

  private static String extract(Expr.Call call) {
    return "EXTRACT(" + field(call).orElseThrow() + " FROM $1)";
  }

  /** The field of a time function, if it is a constant word. */
  private static Optional<String> field(Expr.Call call) {
    return switch (call.function()) {
      case EXTRACT, DATE_PART, DATE_TRUNC ->
          call.argument(0) instanceof Expr.Literal literal
                  && literal.value() instanceof String word
                  && word.matches("[a-zA-Z]+")
              ? Optional.of(word.toLowerCase(Locale.ROOT))
              : Optional.empty();
      default -> Optional.empty();
    };
  }

  private static boolean isAtLeast(long least, Expr expr) {
    return Exprs.integer(expr).filter(n -> n >= least).isPresent();
  }
}
