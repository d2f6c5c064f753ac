package planwalk.planner.sql.statement;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.function.Supplier;
import planwalk.executor.error.SqlException;
import planwalk.executor.error.SqlState;
import planwalk.planner.sql.TableNames;
import planwalk.planner.sql.Token;
import planwalk.planner.sql.TokenCursor;

/** Reads the phrases that many statements share. */
record Phrases(TokenCursor in) {
  static boolean beginsQuery(Token first) {
    return first.isAny("select", "with", "values", "table", "(");
  }

  static String upper(Token word) {
    return word.value().toUpperCase(Locale.ROOT);
  }

  /** The name of something to make or change. */
  Token relationName() {
    List<Token> parts = new ArrayList<>();
    do {
      parts.add(in.expectName());
    } while (in.accept("."));
    Token schema = parts.getFirst();
    if (parts.size() > 1 && TableNames.isSystemSchema(schema)) {
      throw new SqlException(
              SqlState.INSUFFICIENT_PRIVILEGE, "the schema " + schema.value() + " can only be read")
          .at(schema.span());
    }
    return TableNames.of(parts);
  }

  /** The names in brackets, if brackets come next. */
  List<Token> optionalColumns() {
    return in.at("(") ? bracketed(in::expectName) : List.of();
  }

  <T> List<T> bracketed(Supplier<T> item) {
    in.expect("(");
    List<T> items = commaList(item);
    in.expect(")");
    return items;
  }

  <T> List<T> commaList(Supplier<T> item) {
    List<T> items = new ArrayList<>();
    do {
      items.add(item.get());
    } while (in.accept(","));
    return items;
  }

  /** Fails unless a query comes next. */
  TokenCursor query() {
    if (!beginsQuery(in.peek())) {
      throw in.syntaxError();
    }
    return in;
  }

  /** One token or more, up to one that ends them and is in no bracket or CASE of theirs. */
  Fragment until(Predicate<Token> ends) {
    List<Token> tokens = new ArrayList<>();
    int brackets = 0;
    int cases = 0;
    while (!in.atEnd()) {
      Token token = in.peek();
      boolean isName = in.peek(-1).is(".");
      if (brackets == 0 && (token.is(")") || (cases == 0 && !isName && ends.test(token)))) {
        break;
      }
      brackets += token.is("(") ? 1 : token.is(")") ? -1 : 0;
      if (brackets == 0 && !isName) {
        cases += token.is("case") ? 1 : token.is("end") && cases > 0 ? -1 : 0;
      }
      tokens.add(in.next());
    }
    if (tokens.isEmpty()) {
      throw in.syntaxError();
    }
    return new Fragment(in, tokens);
  }

  /** Refuses these words by name, if they come next. */
  void refuse(String... phrase) {
    Token first = in.peek();
    if (in.accept(phrase)) {
      throw SqlException.unsupported(String.join(" ", phrase).toUpperCase(Locale.ROOT))
          .at(in.spanFrom(first));
    }
  }

  /** Reads the CASCADE or RESTRICT that may end a DROP, and says whether it was CASCADE. */
  boolean cascades() {
    return !in.accept("restrict") && in.accept("cascade");
  }
}
