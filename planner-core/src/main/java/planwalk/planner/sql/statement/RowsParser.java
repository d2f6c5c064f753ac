package planwalk.planner.sql.statement;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import planwalk.executor.error.SqlException;
import planwalk.executor.error.SqlState;
import planwalk.planner.sql.Keywords;
import planwalk.planner.sql.Token;
import planwalk.planner.sql.Token.Kind;
import planwalk.planner.sql.TokenCursor;

/** Parses INSERT, UPDATE and DELETE, from after that word. */
final class RowsParser {
  /** Their parts become parts of a query, so none may bring in a clause of its own. */
  private static final Set<String> CLAUSES =
      Keywords.words(
          "select where returning group having window order limit offset fetch union intersect except");

  private final TokenCursor in;
  private final Phrases phrases;

  RowsParser(TokenCursor in) {
    this.in = in;
    this.phrases = new Phrases(in);
  }

  Command insert() {
    in.expect("into");
    Token table = phrases.relationName();
    List<Token> columns = List.of();
    Optional<Fragment> source = Optional.empty();
    if (!in.accept("default", "values")) {
      columns = Phrases.beginsQuery(in.peek(1)) ? List.of() : phrases.optionalColumns();
      phrases.query();
      source = Optional.of(phrases.until(token -> token.is("returning") || atOnConflict()));
    }
    phrases.refuse("on", "conflict");
    phrases.refuse("returning");
    return new Command.Insert(table, columns, source);
  }

  private boolean atOnConflict() {
    return in.at("on", "conflict") && in.peek(2).isAny("(", "do", "on");
  }

  Command update() {
    Token table = phrases.relationName();
    Token alias = alias(table);
    in.expect("set");
    List<Token> columns = new ArrayList<>();
    List<Fragment> values = new ArrayList<>();
    do {
      boolean several = in.at("(");
      columns.addAll(several ? phrases.bracketed(in::expectName) : List.of(in.expectName()));
      in.expect("=");
      Token first = in.peek();
      values.addAll(several ? row() : List.of(expression()));
      if (values.size() != columns.size()) {
        throw new SqlException(
                SqlState.SYNTAX_ERROR, "number of columns does not match number of values")
            .at(in.spanFrom(first));
      }
    } while (in.accept(","));
    return new Command.Update(selection(table, alias, "from"), columns, values);
  }

  private List<Fragment> row() {
    in.accept("row");
    if (in.peek(1).isAny("select", "with", "values")) {
      throw SqlException.unsupported("setting several columns from one subquery")
          .withHint("Give each column a subquery, or join the other table with FROM.")
          .at(in.peek(1).span());
    }
    return phrases.bracketed(this::expression);
  }

  Command delete() {
    in.expect("from");
    Token table = phrases.relationName();
    return new Command.Delete(selection(table, alias(table), "using"));
  }

  private Token alias(Token table) {
    return in.accept("as") || (in.peek().isName() && !in.at("set")) ? in.expectName() : table;
  }

  private Command.Selection selection(Token table, Token alias, String beforeOthers) {
    Optional<Fragment> others =
        in.accept(beforeOthers)
            ? Optional.of(phrases.until(RowsParser::beginsClause))
            : Optional.empty();
    Optional<Fragment> condition =
        in.accept("where") ? Optional.of(expression()) : Optional.empty();
    phrases.refuse("returning");
    return new Command.Selection(table, alias, others, condition);
  }

  private Fragment expression() {
    return phrases.until(
        token ->
            token.is(",")
                || beginsClause(token)
                || (token.is("from") && !in.peek(-1).is("distinct")));
  }

  private static boolean beginsClause(Token token) {
    return token.kind() == Kind.WORD && CLAUSES.contains(token.value());
  }
}
