package planwalk.planner.logical;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import planwalk.executor.type.Type;

/** Hands out the node and column ids of one query. */
public final class Ids {
  private int nodes;
  private int columns;
  private final Set<String> qualifiers = new HashSet<>();
  private final Map<String, Integer> usesOfStem = new HashMap<>();
  private final Map<Integer, Integer> originals = new HashMap<>();

  public int node() {
    return ++nodes;
  }

  /** An id for a copy of a node. */
  int copyOfNode(int id) {
    originals.put(++nodes, original(id));
    return nodes;
  }

  /** The node of which this one is a copy, or else itself. */
  public int original(int id) {
    return originals.getOrDefault(id, id);
  }

  public Column column(String name, String qualifier, Type type) {
    qualifiers.add(qualifier);
    return new Column(++columns, name, qualifier, type);
  }

  /** A name such as d, d2 or d3, which has not been given before and is no table's alias. */
  public String freshName(String stem) {
    int uses = usesOfStem.merge(stem, 1, Integer::sum);
    String name = uses == 1 ? stem : stem + uses;
    return qualifiers.contains(name) ? freshName(stem) : name;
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
    fork.qualifiers.addAll(qualifiers);
    fork.usesOfStem.putAll(usesOfStem);
    fork.originals.putAll(originals);
    return fork;
  }
}
