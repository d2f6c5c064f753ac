package planwalk.executor.function;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.List;
import org.jspecify.annotations.Nullable;
import planwalk.executor.type.Interval;
import planwalk.executor.type.Type;

/** The boxed arguments of a call, for one row. */
public record Arguments(List<Type> types, List<@Nullable Object> values) {
  Object value(int index) {
    return requireNonNull(values.get(index));
  }

  long integer(int index) {
    return (Long) value(index);
  }

  BigDecimal decimal(int index) {
    return (BigDecimal) value(index);
  }

  double real(int index) {
    return (Double) value(index);
  }

  String text(int index) {
    return (String) value(index);
  }

  /** An argument that the call may leave out. */
  String text(int index, String absent) {
    return index < values.size() ? text(index) : absent;
  }

  LocalDate date(int index) {
    return (LocalDate) value(index);
  }

  LocalDateTime timestamp(int index) {
    return (LocalDateTime) value(index);
  }

  Interval interval(int index) {
    return (Interval) value(index);
  }
}
