package planwalk.executor.table;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Tables and views by name, in the order in which they were made. The window reads it from its own
 * thread.
 */
public class Catalog {
  private final Map<String, Table> tables = new LinkedHashMap<>();
  private final Map<String, View> views = new LinkedHashMap<>();

  public Catalog(Collection<Table> tables) {
    tables.forEach(this::put);
  }

  /** A copy, which later changes to either leave the other as it is. */
  protected Catalog(Catalog original) {
    copyFrom(original);
  }

  public final Catalog copy() {
    return new Catalog(this);
  }

  /** Takes on another catalog's contents in one step, so that no reader sees half of a change. */
  public final synchronized void copyFrom(Catalog other) {
    tables.clear();
    views.clear();
    other.tables().forEach(this::put);
    other.views().forEach(this::put);
  }

  public synchronized Optional<Table> find(String name) {
    return Optional.ofNullable(tables.get(name));
  }

  public synchronized Optional<View> findView(String name) {
    return Optional.ofNullable(views.get(name));
  }

  public final synchronized List<Table> tables() {
    return List.copyOf(tables.values());
  }

  public final synchronized List<View> views() {
    return List.copyOf(views.values());
  }

  /** Adds a table, or replaces the one of that name. */
  public final synchronized void put(Table table) {
    tables.put(table.name(), table);
  }

  /** Adds a view, or replaces the one of that name. */
  public final synchronized void put(View view) {
    views.put(view.name(), view);
  }

  public final synchronized void remove(String name) {
    tables.remove(name);
    views.remove(name);
  }
}
