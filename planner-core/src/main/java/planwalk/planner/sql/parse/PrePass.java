package planwalk.planner.sql.parse;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import planwalk.executor.error.Span;
import planwalk.executor.error.SqlException;
import planwalk.planner.sql.Keywords;
import planwalk.planner.sql.Limits;
import planwalk.planner.sql.Token;
import planwalk.planner.sql.Token.Kind;
import planwalk.planner.sql.TokenCursor;
import planwalk.planner.sql.TypeNames;

/**
 * Respells PostgreSQL's dialect, token by token, as the standard SQL that Calcite's parser takes.
 * It decides which words are keywords, and makes every function an ordinary call.
 */
final class PrePass {
  private static final Set<String> PUNCTUATION = Set.of(",", ".");
  private static final Set<String> OPERATORS =
      Set.of("+", "-", "*", "/", "%", "^", "||", "=", "<>", "!=", "<", "<=", ">", ">=");
  private static final Set<String> REGEX_OPERATORS = Set.of("~", "~*", "!~", "!~*");
  private static final Set<String> OPERATOR_WORDS =
      Set.of("and", "or", "not", "is", "in", "like", "ilike", "between");
  private static final Set<String> UNSUPPORTED_OPERATORS =
      Set.of("~~", "&", "|", "#", "<<", ">>", "@", "|/", "@>", "<@");
  private static final Set<String> AFTER_SELECT_LIST =
      Keywords.words("where group having window order limit offset fetch union intersect except");

  private final TokenCursor in;
  private final List<Piece> out = new ArrayList<>();

  /** For each CASE that has not ended, the latest first, its branches so far. */
  private final Deque<Integer> openCases = new ArrayDeque<>();

  private int queryParts;

  private PrePass(TokenCursor in) {
    this.in = in;
  }

  /** Respells the rest of a statement. */
  static List<Piece> respell(TokenCursor in) {
    Limits.QUERY_TOKENS.check(in.remaining(), in.peek().span());
    PrePass pass = new PrePass(in);
    pass.contents(new Level(""), _ -> false);
    in.expect(Kind.END);
    return pass.out;
  }

  private void contents(Level level, Predicate<Token> ends) {
    while (!in.atEnd() && !ends.test(in.peek())) {
      switch (in.peek().kind()) {
        case WORD -> word(level);
        case SYMBOL -> symbol(level);
        case STRING, NUMBER -> literal();
        case QUOTED_NAME, COMMENT, END -> copy();
      }
    }
  }

  private void literal() {
    copy();
    if (in.peek().kind() == Kind.STRING || in.peek().kind() == Kind.NUMBER) {
      throw in.syntaxError();
    }
  }

  private void symbol(Level level) {
    UnsupportedSyntax.check(in);
    Token symbol = in.peek();
    if (symbol.is("(")) {
      brackets(level);
    } else if (in.accept("::")) {
      countOperator(level);
      CastSyntax.suffix(in, out);
    } else if (symbol.is("*") && in.peek(-1).isAny("select", "distinct", "all", ",", ".")) {
      star();
    } else if (OPERATORS.contains(symbol.value())) {
      countOperator(level);
      copy();
    } else if (REGEX_OPERATORS.contains(symbol.value())) {
      // These bind as || does, so a ~ b travels as a || "~"() || b.
      countOperator(level);
      out.add(Piece.of(Kind.SYMBOL, "||", symbol.span()));
      out.add(Piece.marker(in.next().value(), symbol.span()));
      out.addAll(Piece.implied("(", ")", "||"));
    } else if (PUNCTUATION.contains(symbol.value())) {
      level.operators = symbol.is(",") ? 0 : level.operators;
      copy();
    } else if (UNSUPPORTED_OPERATORS.contains(symbol.value())) {
      throw SqlException.unsupported("the operator " + symbol.value()).at(symbol.span());
    } else {
      throw in.syntaxError();
    }
  }

  /** Calcite would read the FORM of {@code SELECT * FORM t} as the star's alias. */
  private void star() {
    copy();
    if (in.peek().isName() || in.at("as")) {
      throw in.syntaxError();
    }
  }

  private void brackets(Level outer) {
    Token before = in.peek(-1);
    boolean named = before.kind() == Kind.WORD && (before.isName() || before.is("cast"));
    Level level = new Level(named ? before.value() : "");
    if (outer.function.equals("sets") && !named && in.at("(", ")")) {
      // Calcite takes no empty brackets as an argument. A rollup of nothing is the same set.
      out.add(Piece.of(Kind.QUOTED_NAME, "rollup", in.peek().span()));
    }
    copy();
    int start = out.size();
    SpecialCalls.start(level, in, out);
    contents(level, token -> token.is(")"));
    SpecialCalls.finish(level, start, out);
    boolean aliased = in.peek(1).is("as") || in.peek(1).isName();
    if (level.isJoin() && aliased) {
      // The binder knows this SELECT for the pre-pass's, and gives the alias to the join itself.
      out.addAll(start, Piece.implied("select", "*", "from"));
    } else if (level.isJoin() && before.is("(") && in.peek(1).is(")")) {
      outer.joins++;
    }
    copy();
  }

  private void word(Level level) {
    Token word = in.peek();
    if (in.peek(-1).is(".") || isLabel()) {
      name();
      return;
    }
    UnsupportedSyntax.check(in);
    if (TypeNames.atTypedLiteral(in)) {
      CastSyntax.typedLiteral(in, out);
    } else if (in.at("grouping", "sets", "(")) {
      out.add(
          Piece.of(Kind.QUOTED_NAME, "grouping sets", in.next().span().union(in.next().span())));
    } else if (SpecialCalls.isSeparator(level, word)) {
      SpecialCalls.separate(level, in.next(), out);
    } else if (isKeyword(level)) {
      keyword(level, word.value());
    } else {
      name();
    }
  }

  /** After AS even a reserved word is a name, unless a clause plainly goes on from it. */
  private boolean isLabel() {
    return in.peek(-1).is("as")
        && !out.isEmpty()
        && !in.at("not", "materialized")
        && !in.at("materialized", "(")
        && !(in.at("from") && in.peek(1).isName());
  }

  private boolean isKeyword(Level level) {
    Token before = in.peek(-1);
    Token after = in.peek(1);
    return switch (in.peek().value()) {
      case "left", "right" -> !after.is("(");
      case "between" -> true;
      case "by" -> before.isAny("group", "order");
      case "exists", "values", "row", "materialized" -> after.is("(");
      case "filter" -> before.is(")") && after.is("(") && in.peek(2).is("where");
      case "escape" -> level.sawLike && (after.kind() != Kind.SYMBOL || after.is("("));
      case "over" -> before.is(")") && (after.is("(") || after.isName());
      case "nulls" -> after.isAny("first", "last");
      case "first", "last" -> before.is("nulls");
      case "unknown" -> before.is("is") || (before.is("not") && in.peek(-2).is("is"));
      case "recursive" -> before.is("with");
      default -> Keywords.isReserved(in.peek().value());
    };
  }

  private void keyword(Level level, String word) {
    if (OPERATOR_WORDS.contains(word)) {
      countOperator(level);
    }
    if (AFTER_SELECT_LIST.contains(word) && level.awaitsFrom) {
      out.addAll(Piece.implied("from"));
      out.add(Piece.of(Kind.QUOTED_NAME, "", Span.NONE));
      level.awaitsFrom = false;
    }
    switch (word) {
      case "select" -> select(level);
      case "join" -> {
        Limits.QUERY_PARTS.check(++queryParts, in.peek().span());
        JoinSyntax.join(in, level, out);
      }
      case "on", "using" -> JoinSyntax.condition(in, level, out);
      case "limit", "offset", "fetch" ->
          RowCounts.respell(in, level, out, () -> contents(new Level(""), RowCounts::endsCount));
      case "as" -> as(level);
      case "over" -> windows().over();
      case "window" -> windows().windowClause();
      case "table" -> {
        level.holdsQuery = true;
        respellAs("select", "*", "from");
      }
      case "isnull" -> respellAs("is", "null");
      case "notnull" -> respellAs("is", "not", "null");
      case "row", "materialized" -> in.next();
      case "lateral" -> {
        // A function in FROM is lateral anyway, and Calcite takes it only without the word.
        if (in.peek(1).isName() && !level.awaitsFrom) {
          in.next();
        } else {
          copy();
        }
      }
      case "not" -> {
        if (!(in.peek(-1).is("as") && in.accept("not", "materialized"))) {
          copy();
        }
      }
      case "current_date", "current_timestamp", "localtimestamp" -> {
        name();
        if (!in.at("(")) {
          out.addAll(Piece.implied("(", ")"));
        }
      }
      default -> {
        note(level, word);
        copy();
      }
    }
  }

  /** Keeps track of the keywords that Calcite takes as they are. */
  private void note(Level level, String word) {
    Span place = in.peek().span();
    switch (word) {
      case "from" -> level.awaitsFrom &= in.peek(-1).is("distinct") && isDistinctFrom();
      case "values", "with" -> {
        level.holdsQuery = true;
        Limits.QUERY_PARTS.check(++queryParts, place);
      }
      case "like", "ilike" -> level.sawLike = true;
      case "case" -> {
        openCases.push(0);
        Limits.BRACKETS.check(openCases.size(), place);
      }
      case "end" -> openCases.poll();
      case "when" -> branch(level);
      case "where", "having" -> level.operators = 0;
      case "order" -> {
        level.sorts = true;
        if (!level.function.isEmpty() && !level.holdsQuery && !isQueryKeyword(level.function)) {
          out.addAll(Piece.implied(")", "within", "group", "("));
        }
      }
      default -> {}
    }
  }

  /** Calcite's parser takes time in the square of a CASE's branches. */
  private void branch(Level level) {
    if (openCases.isEmpty()) {
      throw in.syntaxError();
    }
    openCases.push(openCases.pop() + 1);
    Limits.BRANCHES.check(openCases.getFirst(), in.peek().span());
    level.operators = 0;
  }

  private boolean isDistinctFrom() {
    return in.peek(-2).isAny("is", "not");
  }

  private static boolean isQueryKeyword(String word) {
    return word.equals("exists") || word.equals("materialized");
  }

  private void select(Level level) {
    Limits.QUERY_PARTS.check(++queryParts, in.peek().span());
    level.holdsQuery = true;
    level.awaitsFrom = true;
    level.operators = 0;
    copy();
    if (in.at("distinct", "on", "(")) {
      // Its list travels as a call, in front of the select list.
      out.add(Piece.marker("distinct on", in.next().span().union(in.next().span())));
      if (in.at("(", ")")) {
        throw in.syntaxError();
      }
      brackets(level);
      out.addAll(Piece.implied(","));
    } else if (in.at("from")
        || (in.peek().isKeyword() && AFTER_SELECT_LIST.contains(in.peek().value()))) {
      out.addAll(Piece.implied("null"));
    }
  }

  private WindowSyntax windows() {
    return new WindowSyntax(in, out, ends -> contents(new Level(""), ends));
  }

  private void as(Level level) {
    copy();
    if (level.function.equals("cast")) {
      out.add(CastSyntax.typeName(in));
    }
  }

  private void countOperator(Level level) {
    Limits.OPERATORS.check(++level.operators, in.peek().span());
  }

  private void name() {
    Token word = in.next();
    out.add(Piece.of(Kind.QUOTED_NAME, word.value(), word.span()));
  }

  private void copy() {
    out.add(new Piece(in.next(), null));
  }

  private void respellAs(String... words) {
    Span span = in.next().span();
    for (String word : words) {
      out.add(Piece.of(Kind.WORD, word, span));
    }
  }
}
