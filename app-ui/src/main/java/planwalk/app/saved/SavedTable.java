package planwalk.app.saved;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import planwalk.executor.table.Constraint;
import planwalk.executor.table.Definition;
import planwalk.executor.table.Index;
import planwalk.executor.table.Placement;
import planwalk.executor.type.Field;

/** A table in a file. The parts after its columns are those of a {@link Definition}. */
public record SavedTable(
    String name,
    int rowCount,
    List<Field> columns,
    List<Constraint> constraints,
    List<Index> indexes,
    List<Integer> clusteredKey,
    @Nullable Placement placement,
    Rows rows) {

  /** The rows, or where to find them. */
  public sealed interface Rows {}

  public record Bundled(String dataset) implements Rows {}

  /**
   * Rows that stay in their data file.
   *
   * @param path from the walk's folder, with / between its parts
   * @param types those that the user chose when loading it, by column
   */
  public record Linked(String path, String sha256, Map<String, String> types) implements Rows {}

  /** Rows in the walk itself. A column that is not listed was left out, and reads as NULL. */
  public record Embedded(List<Column> columns) implements Rows {}

  /** The values of the column at a position, as SQL spells them. */
  public record Column(int position, List<@Nullable String> values) {}

  /** The names of the columns whose values are, or are not, to be had from the walk. */
  public List<String> columnNames(boolean withValues) {
    return IntStream.range(0, columns.size())
        .filter(position -> hasValues(position) == withValues)
        .mapToObj(position -> columns.get(position).name())
        .toList();
  }

  boolean hasValues(int position) {
    return !(rows instanceof Embedded embedded)
        || embedded.columns.stream().anyMatch(column -> column.position == position);
  }

  Definition definition() {
    return new Definition(
        constraints, indexes, clusteredKey, Map.of(), Optional.ofNullable(placement));
  }
}
