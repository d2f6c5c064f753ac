package planwalk.planner.sql.statement;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import planwalk.executor.error.Span;
import planwalk.executor.type.Type;
import planwalk.planner.sql.Token;
import planwalk.planner.sql.TokenCursor;

/** What a statement asks for. Names are tokens, so that an error can point at them. */
public sealed interface Command {
  /** A query, still to be parsed. */
  record Query(TokenCursor query) implements Command {}

  /**
   * EXPLAIN, with where its query lies in the script.
   *
   * @param verbose whether to tell each rewrite and each choice
   */
  record Explain(Span query, boolean analyze, boolean verbose, boolean json) implements Command {}

  record SetSetting(Token name, Token value) implements Command {}

  /** No name means ALL. */
  record ShowSetting(Optional<Token> name) implements Command {}

  /** No name means ALL. */
  record ResetSetting(Optional<Token> name) implements Command {}

  /** A statement that changes the catalog. */
  sealed interface Change extends Command {}

  record CreateTable(
      Token table,
      boolean ifNotExists,
      List<Token> columns,
      List<Type> types,
      List<Declaration> declarations)
      implements Change {}

  /** The listed names, if there are any, replace the query's first headings. */
  record CreateTableAs(
      Token table,
      boolean ifNotExists,
      List<Token> columns,
      TokenCursor query,
      Optional<Declaration> placement)
      implements Change {}

  record CreateView(Token view, boolean orReplace, List<Token> columns, Fragment query)
      implements Change {}

  record CreateIndex(
      Optional<Token> name,
      boolean ifNotExists,
      Token table,
      List<Token> columns,
      boolean unique,
      boolean clustered,
      OptionalInt fanOut)
      implements Change {}

  record Cluster(Token table, Token index) implements Change {}

  record AddConstraint(Token table, Declaration constraint) implements Change {}

  record SetPlacement(Token table, Declaration placement) implements Change {}

  record DropConstraint(Token table, Token name, boolean ifExists, boolean cascade)
      implements Change {}

  record Drop(RelationKind kind, List<Token> names, boolean ifExists, boolean cascade)
      implements Change {}

  /** What a name in the catalog can stand for. */
  enum RelationKind {
    TABLE,
    VIEW,
    INDEX
  }

  /** With no source, it inserts one row of defaults. */
  record Insert(Token table, List<Token> columns, Optional<Fragment> source) implements Change {}

  /** There is a value for each column. */
  record Update(Selection rows, List<Token> columns, List<Fragment> values) implements Change {}

  record Delete(Selection rows) implements Change {}

  /**
   * The rows that an UPDATE or DELETE changes.
   *
   * @param others the tables after FROM or USING
   */
  record Selection(
      Token table, Token alias, Optional<Fragment> others, Optional<Fragment> condition) {}
}
