package planwalk.planner.change;

import java.util.List;
import java.util.Optional;
import planwalk.executor.error.SqlException;
import planwalk.executor.error.SqlState;
import planwalk.executor.table.Catalog;
import planwalk.executor.table.Constraint;
import planwalk.executor.table.Definition;
import planwalk.executor.table.Index;
import planwalk.executor.table.Table;
import planwalk.executor.table.View;
import planwalk.planner.sql.Token;
import planwalk.planner.sql.statement.Command;
import planwalk.planner.sql.statement.Command.RelationKind;

/** Drops things. What depends on them goes too under CASCADE, and is otherwise an error. */
final class Drops {
  private final Catalog catalog;
  private final Relations relations;

  Drops(Transaction work) {
    this.catalog = work.catalog();
    this.relations = new Relations(catalog);
  }

  String drop(Command.Drop drop) {
    List<Token> names = drop.names().stream().filter(name -> exists(name, drop)).toList();
    // All go first, so that those named together may depend on each other.
    names.forEach(name -> remove(name.value()));
    for (Token name : names) {
      dropDependents(Relations.word(drop.kind()), name, drop.cascade());
    }
    return "DROP " + drop.kind();
  }

  String dropConstraint(Command.DropConstraint drop) {
    Table table = relations.table(drop.table());
    String name = drop.name().value();
    Optional<Constraint.Named> found =
        table.definition().constraints(Constraint.Named.class).stream()
            .filter(constraint -> constraint.name().equals(name))
            .findAny();
    if (found.isPresent()) {
      catalog.put(table.with(without(table.definition(), found.get())));
      dropLooseReferences("constraint", drop.name(), drop.cascade());
    } else if (!drop.ifExists()) {
      throw new SqlException(
              SqlState.UNDEFINED_OBJECT,
              "constraint \"%s\" of relation \"%s\" does not exist".formatted(name, table))
          .at(drop.name().span());
    }
    return "ALTER TABLE";
  }

  /** As in PostgreSQL, the columns of a primary key stay NOT NULL. */
  private static Definition without(Definition definition, Constraint constraint) {
    Definition rest = definition.without(constraint);
    if (constraint instanceof Constraint.Key key && key.primary()) {
      for (int column : key.columns()) {
        rest = rest.with(new Constraint.NotNull(column));
      }
    }
    return rest;
  }

  private boolean exists(Token name, Command.Drop drop) {
    RelationKind kind = drop.kind();
    boolean exists = relations.kindOf(name.value()).isPresent();
    if (!exists && drop.ifExists()) {
      return false;
    } else if (kind == RelationKind.TABLE) {
      relations.table(name);
    } else if (!exists) {
      throw new SqlException(
              kind == RelationKind.VIEW ? SqlState.UNDEFINED_TABLE : SqlState.UNDEFINED_OBJECT,
              "%s \"%s\" does not exist".formatted(Relations.word(kind), name.value()))
          .at(name.span());
    }
    relations.requireNoOtherKind(name, kind);
    return true;
  }

  private void remove(String name) {
    catalog.remove(name);
    for (Table table : catalog.tables()) {
      for (Index index : table.indexes()) {
        if (index.name().equals(name)) {
          catalog.put(table.with(table.definition().without(index)));
        }
      }
    }
  }

  /** A view's reads include those of the views that it reads, so one pass finds them all. */
  private void dropDependents(String what, Token name, boolean cascade) {
    for (View view : catalog.views()) {
      if (view.reads().contains(name.value())) {
        requireCascade(cascade, what, name, "view \"" + view.name() + "\"");
        catalog.remove(view.name());
      }
    }
    dropLooseReferences(what, name, cascade);
  }

  /** Drops each foreign key whose parent, or its parent's key, is gone. */
  private void dropLooseReferences(String what, Token name, boolean cascade) {
    for (Table child : catalog.tables()) {
      for (Constraint.ForeignKey key : child.foreignKeys()) {
        if (catalog
            .find(key.parent())
            .filter(parent -> Declarations.hasKey(parent, key.parentColumns()))
            .isEmpty()) {
          String dependent = "constraint \"%s\" on table \"%s\"".formatted(key.name(), child);
          requireCascade(cascade, what, name, dependent);
          Table current = relations.table(child.name());
          catalog.put(current.with(current.definition().without(key)));
        }
      }
    }
  }

  private static void requireCascade(boolean cascade, String what, Token name, String dependent) {
    if (!cascade) {
      throw new SqlException(
              SqlState.DEPENDENT_OBJECTS_STILL_EXIST,
              "cannot drop %s \"%s\" because %s depends on it"
                  .formatted(what, name.value(), dependent))
          .withHint("Add CASCADE to drop what depends on it too.")
          .at(name.span());
    }
  }
}
