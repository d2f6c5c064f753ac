package planwalk.planner.print.sql;

import java.util.Set;
import java.util.regex.Pattern;
import planwalk.executor.error.Span;
import planwalk.executor.error.SqlException;
import planwalk.executor.error.SqlState;
import planwalk.executor.type.Type;
import planwalk.planner.print.Doc;
import planwalk.planner.sql.Keywords;

/** An engine to write SQL for, and how it spells names, types and orders. */
public enum Dialect {
  POSTGRES("PostgreSQL"),
  DUCKDB("DuckDB"),
  /** Spark 4, in its default ANSI mode. */
  SPARK("Spark");

  private static final Pattern PLAIN_NAME = Pattern.compile("[a-z_][a-z0-9_]*");

  /** Words that Planwalk takes as names, but that one of the engines does not. */
  private static final Set<String> RESERVED_ELSEWHERE =
      Keywords.words(
          """
          analyse anti asof at authorization binary collation concurrently current_catalog
          current_role current_schema describe freeze glob lambda minus pivot pivot_longer
          pivot_wider positional qualify semi summarize system_user unpack unpivot verbose""");

  private final String engine;

  Dialect(String engine) {
    this.engine = engine;
  }

  /** The engine's name in a sentence. */
  String engine() {
    return engine;
  }

  SqlException lacks(String feature, Span span) {
    return new SqlException(
            SqlState.FEATURE_NOT_SUPPORTED, feature + " cannot be written for " + engine)
        .at(span);
  }

  /** A name as this engine must be given it, in quotes if need be. */
  public String name(String name) {
    if (PLAIN_NAME.matcher(name).matches()
        && !Keywords.isKeyword(name)
        && !RESERVED_ELSEWHERE.contains(name)) {
      return name;
    }
    String quote = this == SPARK ? "`" : "\"";
    return quote + name.replace(quote, quote + quote) + quote;
  }

  /** Only PostgreSQL has a decimal whose values keep their own scale. A double comes nearest. */
  String type(Type type) {
    return switch (type.kind()) {
      case DECIMAL ->
          type.isFixedDecimal()
              ? "decimal(" + type.precision() + ", " + type.scale() + ")"
              : this == POSTGRES ? "numeric" : "double";
      case DOUBLE -> this == POSTGRES ? "double precision" : "double";
      case TEXT, UNKNOWN -> this == SPARK ? "string" : "text";
      case TIMESTAMP -> this == SPARK ? "timestamp_ntz" : "timestamp";
      case BOOLEAN, SMALLINT, INTEGER, BIGINT, REAL, DATE, INTERVAL -> type.toString();
    };
  }

  /** What follows a sort key. The place of NULLs is said only if it is not the engine's own. */
  Doc direction(boolean descending, boolean nullsFirst) {
    boolean firstByDefault =
        switch (this) {
          case POSTGRES -> descending;
          case DUCKDB -> false;
          case SPARK -> !descending;
        };
    String nulls = nullsFirst ? " NULLS FIRST" : " NULLS LAST";
    return Doc.keyword((descending ? " DESC" : "") + (nullsFirst == firstByDefault ? "" : nulls));
  }
}
