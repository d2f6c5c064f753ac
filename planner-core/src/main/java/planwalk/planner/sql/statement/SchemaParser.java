package planwalk.planner.sql.statement;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import planwalk.executor.error.SqlException;
import planwalk.executor.error.SqlState;
import planwalk.executor.table.Index;
import planwalk.planner.sql.Keywords;
import planwalk.planner.sql.Token;
import planwalk.planner.sql.Token.Kind;
import planwalk.planner.sql.TokenCursor;
import planwalk.planner.sql.statement.Command.RelationKind;

/** Parses CREATE, DROP, ALTER and CLUSTER, from after that word. */
final class SchemaParser {
  private static final Set<String> OBJECTS =
      Keywords.words(
          """
          table view index schema database sequence function procedure trigger type domain role
          user extension rule""");

  private final TokenCursor in;
  private final Phrases phrases;

  SchemaParser(TokenCursor in) {
    this.in = in;
    this.phrases = new Phrases(in);
  }

  Command create(Token verb) {
    if (in.peek().isAny("unique", "clustered", "index")) {
      return index();
    }
    boolean orReplace = in.accept("or", "replace");
    // Everything lasts only as long as its session, so TEMPORARY changes nothing.
    if (!in.accept("temp")) {
      in.accept("temporary");
    }
    if (in.accept("view")) {
      Token view = phrases.relationName();
      List<Token> columns = phrases.optionalColumns();
      in.expect("as");
      phrases.query();
      return new Command.CreateView(view, orReplace, columns, phrases.until(_ -> false));
    }
    if (orReplace || !in.accept("table")) {
      throw otherObject(verb, orReplace ? "CREATE OR REPLACE" : "CREATE");
    }
    boolean ifNotExists = in.accept("if", "not", "exists");
    Token table = phrases.relationName();
    return in.at("as") || in.at("distributed") || in.peek(2).isAny(",", ")")
        ? tableAs(table, ifNotExists)
        : new DeclarationParser(in).table(table, ifNotExists);
  }

  /** A DISTRIBUTED clause may come before AS or after the query. */
  private Command tableAs(Token table, boolean ifNotExists) {
    List<Token> columns = phrases.optionalColumns();
    DeclarationParser declarations = new DeclarationParser(in);
    Optional<Declaration> before = declarations.distributed();
    in.expect("as");
    phrases.query();
    Fragment query =
        phrases.until(
            token -> token.is("distributed") && in.peek(1).isAny("by", "replicated", "randomly"));
    return new Command.CreateTableAs(
        table, ifNotExists, columns, in.over(query.tokens()), before.or(declarations::distributed));
  }

  private Command index() {
    boolean unique = in.accept("unique");
    boolean clustered = in.accept("clustered");
    in.expect("index");
    boolean ifNotExists = in.accept("if", "not", "exists");
    Optional<Token> name =
        in.at("on") && !ifNotExists ? Optional.empty() : Optional.of(in.expectName());
    in.expect("on");
    Token table = phrases.relationName();
    if (in.accept("using") && !in.accept("btree")) {
      Token method = in.expectName();
      throw SqlException.unsupported("the index method " + method.value())
          .withHint("Every index is a B+-tree.")
          .at(method.span());
    }
    List<Token> columns = phrases.bracketed(this::indexColumn);
    phrases.refuse("include");
    OptionalInt fanOut =
        in.accept("with") ? phrases.bracketed(this::fanOut).getLast() : OptionalInt.empty();
    if (in.at("where")) {
      throw SqlException.unsupported("a partial index").at(in.peek().span());
    }
    return new Command.CreateIndex(name, ifNotExists, table, columns, unique, clustered, fanOut);
  }

  private Token indexColumn() {
    if (in.at("(") || in.peek(1).is("(")) {
      throw SqlException.unsupported("an index on an expression").at(in.peek().span());
    }
    Token column = in.expectName();
    in.accept("asc");
    in.accept("nulls", "last");
    if (in.at("desc") || in.at("nulls", "first")) {
      throw SqlException.unsupported("an index in any order but ascending with NULLs last")
          .at(in.peek().span());
    }
    return column;
  }

  private OptionalInt fanOut() {
    Token option = in.expectName();
    if (!option.value().equals("fanout")) {
      throw new SqlException(
              SqlState.INVALID_PARAMETER_VALUE, "unrecognized parameter \"" + option.value() + "\"")
          .withHint("The only option of an index is fanout.")
          .at(option.span());
    }
    in.expect("=");
    Fragment value = phrases.until(token -> token.is(","));
    if (!value.text().matches("\\d{1,9}") || Integer.parseInt(value.text()) < Index.LEAST_FAN_OUT) {
      throw new SqlException(
              SqlState.INVALID_PARAMETER_VALUE,
              "invalid value for option \"fanout\": " + in.excerpt(value.span()))
          .withHint("It is a whole number from " + Index.LEAST_FAN_OUT + " to 999999999.")
          .at(value.span());
    }
    return OptionalInt.of(Integer.parseInt(value.text()));
  }

  Command cluster() {
    Token table = phrases.relationName();
    if (in.atEnd()) {
      throw SqlException.unsupported("CLUSTER without USING")
          .withHint("A clustered table stays in order, so it never needs clustering again.")
          .at(table.span());
    }
    in.expect("using");
    return new Command.Cluster(table, in.expectName());
  }

  Command drop(Token verb) {
    if (!in.peek().isAny("table", "view", "index")) {
      throw otherObject(verb, "DROP");
    }
    RelationKind kind = RelationKind.valueOf(Phrases.upper(in.next()));
    boolean ifExists = in.accept("if", "exists");
    List<Token> names = phrases.commaList(phrases::relationName);
    return new Command.Drop(kind, names, ifExists, phrases.cascades());
  }

  Command alter(Token verb) {
    if (!in.accept("table")) {
      throw otherObject(verb, "ALTER");
    }
    Token table = phrases.relationName();
    if (in.accept("drop", "constraint")) {
      boolean ifExists = in.accept("if", "exists");
      return new Command.DropConstraint(table, in.expectName(), ifExists, phrases.cascades());
    }
    DeclarationParser declarations = new DeclarationParser(in);
    if (in.at("set", "distributed")) {
      in.next();
      return new Command.SetPlacement(table, declarations.distributed().orElseThrow());
    }
    if (in.accept("add") && declarations.atTableConstraint()) {
      return new Command.AddConstraint(table, declarations.tableConstraint());
    }
    throw SqlException.unsupported("this form of ALTER TABLE")
        .withHint("ALTER TABLE can add a constraint, drop one, or SET DISTRIBUTED.")
        .at(in.spanFrom(verb));
  }

  /** Refuses any other kind of object by name. */
  private SqlException otherObject(Token verb, String words) {
    String adjective =
        in.peek().isAny("materialized", "recursive") ? " " + Phrases.upper(in.next()) : "";
    Token object = in.peek();
    return object.kind() == Kind.WORD && OBJECTS.contains(object.value())
        ? SqlException.unsupported(words + adjective + " " + Phrases.upper(object))
            .at(verb.span().union(object.span()))
        : in.syntaxError();
  }
}
