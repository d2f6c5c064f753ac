package planwalk.planner.sql.statement;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import planwalk.executor.error.SqlException;
import planwalk.executor.type.Type;
import planwalk.planner.sql.Keywords;
import planwalk.planner.sql.Limits;
import planwalk.planner.sql.TableNames;
import planwalk.planner.sql.Token;
import planwalk.planner.sql.Token.Kind;
import planwalk.planner.sql.TokenCursor;
import planwalk.planner.sql.TypeNames;

/** Parses every statement but a query. */
public final class CommandParser {
  private static final Set<String> OTHER_STATEMENTS =
      Keywords.words(
          """
          update delete merge truncate alter explain analyze vacuum copy begin start commit end
          rollback abort savepoint release grant revoke comment prepare execute deallocate declare
          fetch close call do lock cluster reindex refresh discard listen notify checkpoint""");

  private static final Set<String> OTHER_OBJECTS =
      Keywords.words(
          """
          view index schema database sequence function procedure trigger type domain role user
          extension rule""");

  /** A constraint is refused because the planner may trust only what is enforced. */
  private static final Map<String, String> CONSTRAINTS =
      Map.of(
          "not", "NOT NULL",
          "primary", "PRIMARY KEY",
          "unique", "UNIQUE",
          "references", "REFERENCES",
          "foreign", "FOREIGN KEY",
          "check", "CHECK",
          "default", "DEFAULT",
          "collate", "COLLATE",
          "like", "LIKE");

  private final TokenCursor in;

  private CommandParser(TokenCursor in) {
    this.in = in;
  }

  public static Command parse(TokenCursor statement) {
    return new CommandParser(statement).command();
  }

  /** Whether a query can begin with this token. */
  public static boolean beginsQuery(Token first) {
    return first.isAny("select", "with", "values", "table", "(");
  }

  private Command command() {
    Token verb = in.peek();
    if (beginsQuery(verb)) {
      return new Command.Query(in);
    } else if (in.accept("create")) {
      return create(verb);
    } else if (in.accept("insert")) {
      return insert();
    } else if (in.accept("drop")) {
      return whole(drop(verb));
    } else if (in.accept("set")) {
      return whole(set());
    } else if (in.accept("show")) {
      return whole(new Command.ShowSetting(settingOrAll()));
    } else if (in.accept("reset")) {
      return whole(new Command.ResetSetting(settingOrAll()));
    } else if (verb.kind() == Kind.WORD && OTHER_STATEMENTS.contains(verb.value())) {
      throw SqlException.unsupported(upper(verb)).at(verb.span());
    }
    throw in.syntaxError();
  }

  private Command whole(Command command) {
    in.expect(Kind.END);
    return command;
  }

  private Command create(Token verb) {
    // Every table lasts only as long as its session, so TEMPORARY changes nothing.
    if (!in.accept("temp")) {
      in.accept("temporary");
    }
    expectTable(verb);
    boolean ifNotExists = in.accept("if", "not", "exists");
    Token table = tableName();
    if (in.at("as") || in.peek(2).isAny(",", ")")) {
      List<Token> columns = columnList();
      in.expect("as");
      return new Command.CreateTableAs(table, ifNotExists, columns, query());
    }
    List<Token> columns = new ArrayList<>();
    List<Type> types = new ArrayList<>();
    in.expect("(");
    do {
      refuseConstraint();
      columns.add(in.expectName());
      Limits.COLUMNS.check(columns.size(), columns.getLast().span());
      types.add(TypeNames.read(in));
      in.accept("null");
      refuseConstraint();
    } while (in.accept(","));
    in.expect(")");
    return whole(new Command.CreateTable(table, ifNotExists, columns, types));
  }

  private void refuseConstraint() {
    if (in.accept("constraint")) {
      in.expectName();
    }
    Token first = in.peek();
    String name = first.kind() == Kind.WORD ? CONSTRAINTS.get(first.value()) : null;
    if (name != null) {
      Token last = name.contains(" ") ? in.peek(1) : first;
      throw SqlException.unsupported(name + " in a table's definition")
          .withHint("Define the table without it.")
          .at(first.span().union(last.span()));
    }
  }

  /** Passes the word TABLE, and refuses any other kind of object by name. */
  private void expectTable(Token verb) {
    if (in.accept("table")) {
      return;
    }
    int ahead = 0;
    while (in.peek(ahead).isAny("or", "replace", "unique", "materialized", "recursive")) {
      ahead++;
    }
    Token object = in.peek(ahead);
    if (object.kind() == Kind.WORD
        && (OTHER_OBJECTS.contains(object.value()) || object.is("table"))) {
      String name = upper(verb) + (object.is("table") ? " OR REPLACE " : " ") + upper(object);
      throw SqlException.unsupported(name).at(verb.span().union(object.span()));
    }
    throw in.syntaxError();
  }

  private Command insert() {
    in.expect("into");
    Token table = tableName();
    List<Token> columns = beginsQuery(in.peek(1)) ? List.of() : columnList();
    if (in.at("default", "values")) {
      throw SqlException.unsupported("DEFAULT VALUES").at(in.peek().span());
    }
    return new Command.Insert(table, columns, query());
  }

  private Command drop(Token verb) {
    expectTable(verb);
    boolean ifExists = in.accept("if", "exists");
    List<Token> tables = commaList(this::tableName);
    // Nothing can depend on a table, so the two mean the same.
    if (!in.accept("cascade")) {
      in.accept("restrict");
    }
    return new Command.DropTables(tables, ifExists);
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

  private TokenCursor query() {
    if (!beginsQuery(in.peek())) {
      throw in.syntaxError();
    }
    return in;
  }

  private Token tableName() {
    List<Token> parts = new ArrayList<>();
    do {
      parts.add(in.expectName());
    } while (in.accept("."));
    return TableNames.withoutSchema(parts, 1).getFirst();
  }

  /** The names in brackets, if brackets come next. */
  private List<Token> columnList() {
    if (!in.accept("(")) {
      return List.of();
    }
    List<Token> names = commaList(in::expectName);
    in.expect(")");
    return names;
  }

  private List<Token> commaList(Supplier<Token> item) {
    List<Token> items = new ArrayList<>();
    do {
      items.add(item.get());
    } while (in.accept(","));
    return items;
  }

  private static String upper(Token word) {
    return word.value().toUpperCase(Locale.ROOT);
  }
}
