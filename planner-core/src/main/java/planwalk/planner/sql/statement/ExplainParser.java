package planwalk.planner.sql.statement;

import java.util.Locale;
import java.util.Set;
import planwalk.executor.error.Span;
import planwalk.executor.error.SqlException;
import planwalk.executor.error.SqlState;
import planwalk.planner.sql.Keywords;
import planwalk.planner.sql.Token;
import planwalk.planner.sql.Token.Kind;
import planwalk.planner.sql.TokenCursor;

/** Parses what follows EXPLAIN, in both of PostgreSQL's forms. */
final class ExplainParser {
  private static final String OPTIONS = "The options are ANALYZE, VERBOSE and FORMAT TEXT or JSON.";
  private static final Set<String> OTHER_OPTIONS =
      Keywords.words("costs settings generic_plan buffers serialize wal timing summary memory");

  private final TokenCursor in;
  private boolean analyze;
  private boolean verbose;
  private boolean json;

  ExplainParser(TokenCursor in) {
    this.in = in;
  }

  Command.Explain explain() {
    if (in.at("(") && !Phrases.beginsQuery(in.peek(1))) {
      new Phrases(in).bracketed(this::option);
    } else {
      analyze = in.accept("analyze") || in.accept("analyse");
      verbose = in.accept("verbose");
    }
    Token first = in.peek();
    if (first.isAny("insert", "update", "delete", "merge", "create")) {
      throw SqlException.unsupported("EXPLAIN of " + Phrases.upper(first))
          .withHint("Only a query has a plan. Explain the SELECT that finds the rows.")
          .at(first.span());
    }
    new Phrases(in).query();
    in.seek(in.position() + in.remaining());
    Span query = in.spanFrom(first);
    return new Command.Explain(query, analyze, verbose, json);
  }

  private Token option() {
    Token name = in.expect(Kind.WORD);
    switch (name.value()) {
      case "analyze", "analyse" -> analyze = truth(name);
      case "verbose" -> verbose = truth(name);
      case "format" -> json = isJson();
      default -> {
        SqlException refusal =
            OTHER_OPTIONS.contains(name.value())
                ? SqlException.unsupported("the EXPLAIN option " + Phrases.upper(name))
                : new SqlException(
                    SqlState.SYNTAX_ERROR, "unrecognized EXPLAIN option \"" + name.value() + "\"");
        throw refusal.withHint(OPTIONS).at(name.span());
      }
    }
    return name;
  }

  private boolean truth(Token option) {
    if (in.at(",") || in.at(")")) {
      return true;
    }
    Token value = value();
    return switch (value.value().toLowerCase(Locale.ROOT)) {
      case "true", "on", "1" -> true;
      case "false", "off", "0" -> false;
      default ->
          throw new SqlException(
                  SqlState.SYNTAX_ERROR, option.value() + " requires a Boolean value")
              .withHint("Write TRUE or FALSE, or a comma before the next option.")
              .at(value.span());
    };
  }

  private boolean isJson() {
    Token value = value();
    return switch (value.value().toLowerCase(Locale.ROOT)) {
      case "text" -> false;
      case "json" -> true;
      case "xml", "yaml" ->
          throw SqlException.unsupported("FORMAT " + Phrases.upper(value))
              .withHint(OPTIONS)
              .at(value.span());
      default ->
          throw new SqlException(
                  SqlState.INVALID_PARAMETER_VALUE,
                  "unrecognized value for EXPLAIN option \"format\": \"" + value.value() + "\"")
              .withHint(OPTIONS)
              .at(value.span());
    };
  }

  private Token value() {
    if (in.atEnd() || in.peek().kind() == Kind.SYMBOL) {
      throw in.syntaxError();
    }
    return in.next();
  }
}
