package planwalk.lessons.stage;

import java.math.BigDecimal;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import planwalk.executor.type.Type;
import planwalk.executor.type.Values;

/** Values and rows, as a question spells them. */
public final class RowText {
  private RowText() {}

  public static String value(@Nullable Object value) {
    return switch (value) {
      case null -> "NULL";
      case BigDecimal decimal -> decimal.toPlainString();
      case Double number -> Values.format(number, Type.DOUBLE);
      case LocalDateTime time -> Values.format(time, Type.TIMESTAMP);
      default -> value.toString();
    };
  }

  /** Such as "1, Ada". */
  public static String values(List<@Nullable Object> values) {
    return values.stream().map(RowText::value).collect(Collectors.joining(", "));
  }

  /** Such as "(1, Ada)". */
  public static String row(List<@Nullable Object> values) {
    return "(" + values(values) + ")";
  }

  /** A row as the pictures label it, with the values of its key first. */
  public static String keyFirst(List<@Nullable Object> values, List<@Nullable Object> key) {
    List<@Nullable Object> rest = new ArrayList<>(values);
    List<@Nullable Object> ordered = new ArrayList<>();
    for (Object part : key) {
      if (rest.remove(part)) {
        ordered.add(part);
      }
    }
    ordered.addAll(rest);
    return row(ordered);
  }
}
