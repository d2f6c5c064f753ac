package planwalk.planner.sql.statement;

import java.util.List;
import java.util.Optional;
import planwalk.executor.type.Type;
import planwalk.planner.sql.Token;
import planwalk.planner.sql.TokenCursor;

/** What a statement asks for. Names are tokens, so that an error can point at them. */
public sealed interface Command {
  /** A query, still to be parsed. */
  record Query(TokenCursor query) implements Command {}

  record CreateTable(Token table, boolean ifNotExists, List<Token> columns, List<Type> types)
      implements Command {}

  /** The listed names, if there are any, replace the query's first headings. */
  record CreateTableAs(Token table, boolean ifNotExists, List<Token> columns, TokenCursor query)
      implements Command {}

  record Insert(Token table, List<Token> columns, TokenCursor query) implements Command {}

  record DropTables(List<Token> tables, boolean ifExists) implements Command {}

  record SetSetting(Token name, Token value) implements Command {}

  /** No name means ALL. */
  record ShowSetting(Optional<Token> name) implements Command {}

  /** No name means ALL. */
  record ResetSetting(Optional<Token> name) implements Command {}
}
