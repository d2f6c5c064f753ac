package planwalk.visualizer.run.fold;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import planwalk.executor.plan.Side;
import planwalk.executor.trace.Event;
import planwalk.executor.trace.Row;
import planwalk.executor.trace.Rows;
import planwalk.executor.type.Field;
import planwalk.executor.type.Type;
import planwalk.executor.type.Values;
import planwalk.planner.outline.Words;
import planwalk.visualizer.run.snapshot.Chip;
import planwalk.visualizer.run.snapshot.Chips;
import planwalk.visualizer.run.snapshot.Disk;
import planwalk.visualizer.run.snapshot.Role;

/**
 * Labels the rows of one input of an operator.
 *
 * @param compared the columns that its condition reads, which stand in for a key if it has none
 */
public record ChipMaker(
    Side side, Role role, List<Field> fields, List<Type> keyTypes, List<Integer> compared) {
  private static final int LONGEST_LABEL = 200;

  public Chips of(Rows rows) {
    return new Chips(rows.shown().stream().map(this::of).toList(), rows.count());
  }

  public ChipMaker as(Role other) {
    return new ChipMaker(side, other, fields, keyTypes, compared);
  }

  public Disk.File of(Event.SpillFile file) {
    return new Disk.File(file.shown().stream().map(this::of).toList(), file.pages(), true, 0);
  }

  public Chip of(Row row) {
    List<String> values = format(row.values(), Field.types(fields));
    // A mark's hash table has the columns of its test after those of its key.
    List<@Nullable Object> keyValues =
        row.key().subList(0, Math.min(row.key().size(), keyTypes.size()));
    List<String> key = format(keyValues, keyTypes);
    if (key.isEmpty()) {
      compared.forEach(column -> key.add(values.get(column)));
    }
    if (key.isEmpty()) {
      // A side from which no column is read, as under count(*), still has rows.
      key.add(values.isEmpty() ? "row" : values.getFirst());
    }
    String detail =
        IntStream.range(0, values.size())
            .mapToObj(i -> Phrases.equation(fields.get(i), row.values().get(i)))
            .collect(Collectors.joining("\n"));
    // A group has no id, and is known by its key.
    long id = row.id() < 0 ? -1 - Integer.toUnsignedLong(key.hashCode()) : row.id();
    boolean nullKey = keyValues.stream().anyMatch(Objects::isNull);
    String label = Words.abridged(label(row, key, values), LONGEST_LABEL);
    return new Chip(id, side, role, tuple(key), label, detail, nullKey);
  }

  /** "21 Lena" if the row has something like a name, and otherwise "(21, 95)". */
  private static String label(Row row, List<String> key, List<String> values) {
    for (Object value : row.values()) {
      if (value instanceof String name && !name.isBlank() && !key.contains(name)) {
        return tuple(key) + " " + name;
      }
    }
    List<String> others = new ArrayList<>(values);
    key.forEach(others::remove);
    List<String> parts = new ArrayList<>(key);
    others.stream().limit(1).forEach(parts::add);
    if (others.size() > 1) {
      parts.add("…");
    }
    return tuple(parts);
  }

  public static String tuple(List<@Nullable Object> values, List<Type> types) {
    return tuple(format(values, types));
  }

  private static String tuple(List<String> parts) {
    return parts.size() == 1 ? parts.getFirst() : "(" + String.join(", ", parts) + ")";
  }

  private static List<String> format(List<@Nullable Object> values, List<Type> types) {
    List<String> texts = new ArrayList<>();
    for (int i = 0; i < values.size(); i++) {
      texts.add(Values.format(values.get(i), types.get(i)));
    }
    return texts;
  }
}
