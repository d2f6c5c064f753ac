package planwalk.executor.table;

import static java.util.function.Predicate.not;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What is declared about a table besides its columns. Columns are given by position.
 *
 * @param clusteredKey the columns by which the rows are stored: ascending, with NULLs last
 * @param defaults the SQL for the value of a column that an INSERT leaves out
 * @param placement nothing if none was declared. {@link Table#placement} has the default
 */
public record Definition(
    List<Constraint> constraints,
    List<Index> indexes,
    List<Integer> clusteredKey,
    Map<Integer, String> defaults,
    Optional<Placement> placement) {
  public static final Definition NONE =
      new Definition(List.of(), List.of(), List.of(), Map.of(), Optional.empty());

  public Definition {
    constraints = List.copyOf(constraints);
    indexes = List.copyOf(indexes);
    clusteredKey = List.copyOf(clusteredKey);
    defaults = Map.copyOf(defaults);
  }

  public <C extends Constraint> List<C> constraints(Class<C> kind) {
    return constraints.stream().filter(kind::isInstance).map(kind::cast).toList();
  }

  public Definition with(Constraint constraint) {
    return withConstraints(Stream.concat(constraints.stream(), Stream.of(constraint)).toList());
  }

  public Definition with(Index index) {
    return withIndexes(Stream.concat(indexes.stream(), Stream.of(index)).toList());
  }

  public Definition without(Constraint constraint) {
    return withConstraints(constraints.stream().filter(not(constraint::equals)).toList());
  }

  public Definition without(Index index) {
    return withIndexes(indexes.stream().filter(not(index::equals)).toList());
  }

  public Definition withDefault(int column, String sql) {
    Map<Integer, String> all = new HashMap<>(defaults);
    all.put(column, sql);
    return new Definition(constraints, indexes, clusteredKey, all, placement);
  }

  public Definition clusteredOn(List<Integer> columns) {
    return new Definition(constraints, indexes, columns, defaults, placement);
  }

  public Definition placed(Optional<Placement> other) {
    return new Definition(constraints, indexes, clusteredKey, defaults, other);
  }

  private Definition withConstraints(List<Constraint> others) {
    return new Definition(others, indexes, clusteredKey, defaults, placement);
  }

  private Definition withIndexes(List<Index> others) {
    return new Definition(constraints, others, clusteredKey, defaults, placement);
  }
}
