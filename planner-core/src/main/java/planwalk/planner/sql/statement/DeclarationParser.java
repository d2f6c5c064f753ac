package planwalk.planner.sql.statement;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import planwalk.executor.error.SqlException;
import planwalk.executor.error.SqlState;
import planwalk.executor.table.Constraint.Action;
import planwalk.executor.type.Type;
import planwalk.planner.sql.Limits;
import planwalk.planner.sql.Token;
import planwalk.planner.sql.TokenCursor;
import planwalk.planner.sql.TypeNames;

/** Parses a table's columns and constraints. */
final class DeclarationParser {
  private final TokenCursor in;
  private final Phrases phrases;

  DeclarationParser(TokenCursor in) {
    this.in = in;
    this.phrases = new Phrases(in);
  }

  Command table(Token table, boolean ifNotExists) {
    List<Token> columns = new ArrayList<>();
    List<Type> types = new ArrayList<>();
    List<Declaration> declarations = new ArrayList<>();
    in.expect("(");
    do {
      phrases.refuse("like");
      if (atTableConstraint()) {
        declarations.add(tableConstraint());
      } else {
        columns.add(in.expectName());
        Limits.COLUMNS.check(columns.size(), columns.getLast().span());
        types.add(TypeNames.read(in));
        declarations.addAll(besideColumn(columns.getLast()));
      }
    } while (in.accept(","));
    in.expect(")");
    if (columns.isEmpty()) {
      throw SqlException.unsupported("a table with no columns").at(table.span());
    }
    distributed().ifPresent(declarations::add);
    return new Command.CreateTable(table, ifNotExists, columns, types, declarations);
  }

  /** Reads a DISTRIBUTED clause, if one comes next. */
  Optional<Declaration> distributed() {
    if (!in.accept("distributed")) {
      return Optional.empty();
    } else if (in.accept("by")) {
      return Optional.of(new Declaration.Distributed(phrases.bracketed(in::expectName), false));
    } else if (!in.peek().isAny("replicated", "randomly")) {
      throw in.syntaxError().withHint("DISTRIBUTED takes BY (columns), REPLICATED or RANDOMLY.");
    }
    return Optional.of(new Declaration.Distributed(List.of(), in.next().is("replicated")));
  }

  boolean atTableConstraint() {
    return in.peek().isAny("constraint", "primary", "unique", "foreign", "check");
  }

  Declaration tableConstraint() {
    Optional<Token> name = constraintName();
    Declaration constraint;
    if (in.at("check")) {
      constraint = check(name);
    } else if (in.accept("foreign", "key")) {
      constraint = references(name, phrases.bracketed(in::expectName));
    } else {
      boolean primary = keyWords();
      constraint = new Declaration.Key(name, phrases.bracketed(in::expectName), primary);
    }
    phrases.refuse("deferrable");
    return constraint;
  }

  private List<Declaration> besideColumn(Token column) {
    List<Declaration> declarations = new ArrayList<>();
    boolean nullable = false;
    while (!in.peek().isAny(",", ")")) {
      Optional<Token> name = constraintName();
      List.of("collate", "generated", "deferrable").forEach(phrases::refuse);
      if (in.accept("null")) {
        nullable = true;
      } else if (in.accept("not", "null")) {
        declarations.add(new Declaration.NotNull(column));
      } else if (in.accept("default")) {
        declarations.add(new Declaration.Default(column, defaultValue()));
      } else if (in.at("check")) {
        declarations.add(check(name));
      } else if (in.at("references")) {
        declarations.add(references(name, List.of(column)));
      } else {
        declarations.add(new Declaration.Key(name, List.of(column), keyWords()));
      }
    }
    if (nullable && declarations.contains(new Declaration.NotNull(column))) {
      throw conflict("conflicting NULL/NOT NULL declarations", column);
    }
    if (declarations.stream().filter(Declaration.Default.class::isInstance).count() > 1) {
      throw conflict("multiple default values specified", column);
    }
    return declarations;
  }

  private static SqlException conflict(String what, Token column) {
    return new SqlException(SqlState.SYNTAX_ERROR, what + " for column \"" + column.value() + "\"")
        .at(column.span());
  }

  private Optional<Token> constraintName() {
    return in.accept("constraint") ? Optional.of(in.expectName()) : Optional.empty();
  }

  /** Reads PRIMARY KEY or UNIQUE, and says whether it was the first. */
  private boolean keyWords() {
    if (in.accept("primary")) {
      in.expect("key");
      return true;
    }
    in.expect("unique");
    phrases.refuse("nulls", "not", "distinct");
    return false;
  }

  private Fragment defaultValue() {
    return phrases.until(
        token ->
            token.isAny(",", "not", "default", "references", "collate", "select")
                || atTableConstraint()
                || (token.is("null") && !in.peek(-1).is("default")));
  }

  private Declaration check(Optional<Token> name) {
    in.expect("check");
    in.expect("(");
    Fragment condition = phrases.until(token -> token.is(","));
    in.expect(")");
    return new Declaration.Check(name, condition);
  }

  private Declaration references(Optional<Token> name, List<Token> columns) {
    in.expect("references");
    Token parent = phrases.relationName();
    List<Token> parentColumns = phrases.optionalColumns();
    in.accept("match", "simple");
    phrases.refuse("match", "full");
    Action onDelete = Action.NO_ACTION;
    Action onUpdate = Action.NO_ACTION;
    while (in.accept("on")) {
      if (in.accept("delete")) {
        onDelete = action();
      } else {
        in.expect("update");
        onUpdate = action();
      }
    }
    return new Declaration.References(name, columns, parent, parentColumns, onDelete, onUpdate);
  }

  private Action action() {
    phrases.refuse("set", "default");
    if (in.accept("no", "action")) {
      return Action.NO_ACTION;
    } else if (in.accept("set", "null")) {
      return Action.SET_NULL;
    } else if (in.accept("restrict")) {
      return Action.RESTRICT;
    }
    in.expect("cascade");
    return Action.CASCADE;
  }
}
