package planwalk.executor.plan;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import planwalk.executor.type.Type;

/** The aggregates. All skip NULLs, and over no rows a count is 0 and the others are NULL. */
public enum AggregateFunction {
  COUNT,
  SUM,
  AVG,
  MIN,
  MAX,
  BOOL_AND,
  BOOL_OR,
  VAR_SAMP,
  VAR_POP,
  STDDEV_SAMP,
  STDDEV_POP,
  STRING_AGG;

  public static Optional<AggregateFunction> named(String name) {
    return switch (name) {
      case "every" -> Optional.of(BOOL_AND);
      case "variance" -> Optional.of(VAR_SAMP);
      case "stddev" -> Optional.of(STDDEV_SAMP);
      default -> Arrays.stream(values()).filter(each -> each.sqlName().equals(name)).findFirst();
    };
  }

  public String sqlName() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** The result for these arguments, which need no cast, or nothing if it cannot take them. */
  public Optional<Type> resultType(List<Type> arguments) {
    if (this == COUNT && arguments.isEmpty()) {
      return Optional.of(Type.BIGINT);
    }
    if (arguments.size() != (this == STRING_AGG ? 2 : 1)) {
      return Optional.empty();
    }
    Type input = arguments.getFirst();
    return switch (this) {
      case COUNT -> Optional.of(Type.BIGINT);
      case MIN, MAX -> Optional.of(input);
      case SUM -> sumOf(input);
      case AVG, VAR_SAMP, VAR_POP, STDDEV_SAMP, STDDEV_POP ->
          when(input.isNumber(), input.isFloat() ? Type.DOUBLE : Type.NUMERIC);
      case BOOL_AND, BOOL_OR -> when(input.kind() == Type.Kind.BOOLEAN, input);
      case STRING_AGG ->
          when(arguments.stream().allMatch(type -> type.storage() == Type.Storage.TEXT), Type.TEXT);
    };
  }

  private static Optional<Type> sumOf(Type input) {
    return switch (input.kind()) {
      case SMALLINT, INTEGER -> Optional.of(Type.BIGINT);
      case BIGINT, DECIMAL ->
          Optional.of(
              input.scale() < 0 ? input : Type.decimal(Type.MAX_DECIMAL_DIGITS, input.scale()));
      case REAL, DOUBLE -> Optional.of(input);
      case UNKNOWN, BOOLEAN, TEXT, DATE, TIMESTAMP, INTERVAL -> Optional.empty();
    };
  }

  private static Optional<Type> when(boolean accepted, Type result) {
    return accepted ? Optional.of(result) : Optional.empty();
  }
}
