package planwalk.planner.logical;

import java.util.List;
import org.jspecify.annotations.Nullable;
import planwalk.executor.type.Field;
import planwalk.executor.type.Type;

/**
 * A column, known by its id. Each use of a table has its own, so no rewrite renumbers anything.
 *
 * @param qualifier the table or alias that the user knows it by, or empty
 */
public record Column(int id, String name, String qualifier, Type type) {
  /** The name to show, such as {@code s.id}. */
  public String label() {
    return qualifier.isEmpty() ? name : qualifier + "." + name;
  }

  public Field field() {
    return new Field(label(), type);
  }

  /** The table or alias that the user knows all these columns by, if there is one. */
  public static String qualifierOf(List<Column> columns, String otherwise) {
    List<String> qualifiers = columns.stream().map(Column::qualifier).distinct().toList();
    return qualifiers.size() == 1 && !qualifiers.getFirst().isEmpty()
        ? qualifiers.getFirst()
        : otherwise;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Column column && column.id == id;
  }

  @Override
  public int hashCode() {
    return id;
  }
}
