package planwalk.planner.sql.statement;

import java.util.List;
import java.util.Optional;
import planwalk.executor.table.Constraint.Action;
import planwalk.planner.sql.Token;

/** A constraint, a default or a placement as it is written, beside its column or on its own. */
public sealed interface Declaration {
  record NotNull(Token column) implements Declaration {}

  record Default(Token column, Fragment value) implements Declaration {}

  record Key(Optional<Token> name, List<Token> columns, boolean primary) implements Declaration {}

  /** With no parent columns, it refers to the parent's primary key. */
  record References(
      Optional<Token> name,
      List<Token> columns,
      Token parent,
      List<Token> parentColumns,
      Action onDelete,
      Action onUpdate)
      implements Declaration {}

  record Check(Optional<Token> name, Fragment condition) implements Declaration {}

  /** With neither columns nor replication, it is DISTRIBUTED RANDOMLY. */
  record Distributed(List<Token> columns, boolean replicated) implements Declaration {}
}
