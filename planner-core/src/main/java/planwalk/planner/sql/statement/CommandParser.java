package planwalk.planner.sql.statement;

import java.util.Optional;
import java.util.Set;
import planwalk.executor.error.SqlException;
import planwalk.planner.sql.Keywords;
import planwalk.planner.sql.Token;
import planwalk.planner.sql.Token.Kind;
import planwalk.planner.sql.TokenCursor;

/** Parses every statement but a query. */
public final class CommandParser {
  private static final Set<String> OTHER_STATEMENTS =
      Keywords.words(
          """
          merge truncate analyze vacuum copy begin start commit end rollback abort
          savepoint release grant revoke comment prepare execute deallocate declare fetch close
          call do lock reindex refresh discard listen notify checkpoint""");

  private final TokenCursor in;

  private CommandParser(TokenCursor in) {
    this.in = in;
  }

  public static Command parse(TokenCursor statement) {
    if (beginsQuery(statement.peek())) {
      refuseChangeAfterWith(statement);
      return new Command.Query(statement);
    }
    Command command = new CommandParser(statement).command();
    statement.expect(Kind.END);
    return command;
  }

  /** Whether a query can begin with this token. */
  public static boolean beginsQuery(Token first) {
    return Phrases.beginsQuery(first);
  }

  private static void refuseChangeAfterWith(TokenCursor in) {
    int depth = 0;
    for (int i = 1; in.at("with") && i < in.remaining(); i++) {
      Token verb = in.peek(i);
      depth += verb.is("(") ? 1 : verb.is(")") ? -1 : 0;
      if (depth == 0 && beginsQuery(verb)) {
        return;
      }
      if (depth == 0 && in.peek(i - 1).is(")") && verb.isAny("insert", "update", "delete")) {
        throw SqlException.unsupported("WITH around " + Phrases.upper(verb))
            .withHint("Move the WITH into the query or subquery that needs it.")
            .at(verb.span());
      }
    }
  }

  private Command command() {
    Token verb = in.peek();
    if (in.accept("create")) {
      return new SchemaParser(in).create(verb);
    } else if (in.accept("drop")) {
      return new SchemaParser(in).drop(verb);
    } else if (in.accept("alter")) {
      return new SchemaParser(in).alter(verb);
    } else if (in.accept("cluster")) {
      return new SchemaParser(in).cluster();
    } else if (in.accept("insert")) {
      return new RowsParser(in).insert();
    } else if (in.accept("update")) {
      return new RowsParser(in).update();
    } else if (in.accept("delete")) {
      return new RowsParser(in).delete();
    } else if (in.accept("explain")) {
      return new ExplainParser(in).explain();
    } else if (in.accept("set")) {
      return set();
    } else if (in.accept("show")) {
      return new Command.ShowSetting(settingOrAll());
    } else if (in.accept("reset")) {
      return new Command.ResetSetting(settingOrAll());
    } else if (verb.kind() == Kind.WORD && OTHER_STATEMENTS.contains(verb.value())) {
      throw SqlException.unsupported(Phrases.upper(verb)).at(verb.span());
    }
    throw in.syntaxError();
  }

  private Command set() {
    in.accept("session");
    Token name = in.expectName();
    if (!in.accept("to")) {
      in.expect("=");
    }
    if (in.accept("default")) {
      return new Command.ResetSetting(Optional.of(name));
    }
    Token first = in.peek();
    String sign = in.accept("-") ? "-" : "";
    if (in.atEnd() || in.peek().kind() == Kind.SYMBOL) {
      throw in.syntaxError();
    }
    String value = sign + in.next().value();
    return new Command.SetSetting(name, new Token(Kind.STRING, value, in.spanFrom(first), true));
  }

  private Optional<Token> settingOrAll() {
    return in.accept("all") ? Optional.empty() : Optional.of(in.expectName());
  }
}
