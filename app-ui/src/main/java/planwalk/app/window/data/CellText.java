package planwalk.app.window.data;

import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import planwalk.executor.function.Casts;
import planwalk.executor.type.Type;
import planwalk.executor.type.Values;
import planwalk.planner.sql.SqlLexer;
import planwalk.planner.sql.Token;

/** How a value is written in a cell of the grid. An empty cell is NULL. */
final class CellText {
  private CellText() {}

  /** Text that a cell would not give back as it is, such as "NULL", is written as a SQL string. */
  static String of(@Nullable Object value, Type type) {
    if (value instanceof String text
        && (text.isEmpty()
            || text.equalsIgnoreCase("null")
            || literal(text).isPresent()
            || text.chars().anyMatch(Character::isISOControl))) {
      String escaped = text.replace("\\", "\\\\").replace("'", "''");
      String visible =
          Pattern.compile("\\p{Cc}")
              .matcher(escaped)
              .replaceAll(it -> "\\\\u%04x".formatted((int) it.group().charAt(0)));
      return (visible.contains("\\") ? "E'" : "'") + visible + "'";
    }
    return value == null ? "" : Values.format(value, type);
  }

  static @Nullable Object value(String cell, Type type) {
    return cell.isEmpty() || cell.equalsIgnoreCase("null")
        ? null
        : Casts.parse(literal(cell).orElse(cell), type);
  }

  private static Optional<String> literal(String cell) {
    Token token = new SqlLexer(cell, 0).next();
    return token.kind() == Token.Kind.STRING
            && token.closed()
            && token.span().end() == cell.length()
        ? Optional.of(token.value())
        : Optional.empty();
  }
}
