package planwalk.executor.function;

import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import planwalk.executor.error.Span;
import planwalk.executor.type.Type;
import planwalk.executor.type.Values;

/**
 * What a function means, one boxed row at a time. Kernels are quicker ways to the same answers. A
 * strict function is never given a NULL.
 */
@FunctionalInterface
public interface RowFunction {
  @Nullable Object apply(Arguments arguments);

  /** The meaning of a function that computes a value. Logic, tests and branches have none here. */
  static RowFunction of(Signature signature) {
    List<Type> types = signature.parameters();
    Type result = signature.result();
    return switch (signature.function()) {
      case CAST -> row -> Casts.cast(row.value(0), types.getFirst(), result);
      case ASSIGN -> row -> Casts.assign(row.value(0), types.getFirst(), result);
      case NULLIF -> row -> nullIf(row.values().get(0), row.values().get(1));
      case LIMIT -> row -> CheckedCounts.limit(row.integer(0), Span.NONE);
      case OFFSET -> row -> CheckedCounts.offset(row.integer(0), Span.NONE);
      case STEP -> row -> CheckedCounts.step(row.integer(0), Span.NONE);
      case LEAST -> row -> first(row, Values::compare);
      case GREATEST -> row -> first(row, (a, b) -> Values.compare(b, a));
      case CONCAT -> row -> join("", row, 0);
      case CONCAT_WS -> row -> row.values().getFirst() == null ? null : join(row.text(0), row, 1);
      default -> Overloads.best(signature.function(), types).orElseThrow().body();
    };
  }

  private static @Nullable Object nullIf(@Nullable Object value, @Nullable Object unwanted) {
    return value != null && unwanted != null && Values.compare(value, unwanted) == 0 ? null : value;
  }

  private static @Nullable Object first(Arguments row, Comparator<Object> order) {
    return row.values().stream().filter(Objects::nonNull).min(order).orElse(null);
  }

  private static String join(String separator, Arguments row, int from) {
    StringJoiner joined = new StringJoiner(separator);
    for (int i = from; i < row.values().size(); i++) {
      switch (row.values().get(i)) {
        case null -> {}
        case Boolean truth -> joined.add(truth ? "t" : "f");
        case Object value -> joined.add(Values.format(value, row.types().get(i)));
      }
    }
    return joined.toString();
  }
}
