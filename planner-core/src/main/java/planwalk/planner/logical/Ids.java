package planwalk.planner.logical;

import java.util.List;
import planwalk.executor.type.Type;

/** Hands out the node and column ids of one query. */
public final class Ids {
  private int nodes;
  private int columns;

  public int node() {
    return ++nodes;
  }

  public Column column(String name, String qualifier, Type type) {
    return new Column(++columns, name, qualifier, type);
  }

  /** A new column that looks like this one. */
  public Column copyOf(Column column) {
    return column(column.name(), column.qualifier(), column.type());
  }

  public List<Column> copiesOf(List<Column> originals) {
    return originals.stream().map(this::copyOf).toList();
  }

  /** Carries on from here without using up this one's ids, so a query can be planned twice. */
  public Ids fork() {
    Ids fork = new Ids();
    fork.nodes = nodes;
    fork.columns = columns;
    return fork;
  }
}
