package planwalk.visualizer.run.fold;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import planwalk.executor.trace.Row;
import planwalk.executor.trace.Rows;
import planwalk.executor.type.Field;
import planwalk.executor.type.Type;
import planwalk.executor.type.Values;
import planwalk.visualizer.run.snapshot.Chip;
import planwalk.visualizer.run.snapshot.Chips;
import planwalk.visualizer.run.snapshot.Role;

/** Labels the rows of one side of a join. */
record ChipMaker(Role role, List<Field> fields, List<Type> keyTypes) {
  /** Enough to tell a row by, such as an id and a name. */
  private static final int MOST_VALUES = 3;

  Chips of(Rows rows) {
    return new Chips(rows.shown().stream().map(this::of).toList(), rows.count());
  }

  Chip of(Row row) {
    List<String> key = format(row.key(), keyTypes);
    List<String> values = format(row.values(), Field.types(fields));
    if (key.isEmpty()) {
      // A side from which no column is read, as under counted(*), still has rows.
      key.add(values.isEmpty() ? "row" : values.getFirst());
    }
    key.forEach(values::remove);
    String keyText = key.size() == 1 ? key.getFirst() : "(" + String.join(", ", key) + ")";
    var label = new StringBuilder(keyText);
    values.stream().limit(MOST_VALUES - 1).forEach(value -> label.append(' ').append(value));
    if (values.size() >= MOST_VALUES) {
      label.append(" …");
    }
    boolean nullKey = row.key().stream().anyMatch(Objects::isNull);
    return new Chip(row.id(), role, keyText, label.toString(), nullKey);
  }

  private static List<String> format(List<@Nullable Object> values, List<Type> types) {
    List<String> texts = new ArrayList<>();
    for (int i = 0; i < values.size(); i++) {
      texts.add(Values.format(values.get(i), types.get(i)));
    }
    return texts;
  }
}
