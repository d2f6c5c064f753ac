package planwalk.executor.function;

import static planwalk.executor.function.Function.ADD;
import static planwalk.executor.function.Function.AGE;
import static planwalk.executor.function.Function.DATE_PART;
import static planwalk.executor.function.Function.DATE_TRUNC;
import static planwalk.executor.function.Function.DIVIDE;
import static planwalk.executor.function.Function.EXTRACT;
import static planwalk.executor.function.Function.MAKE_DATE;
import static planwalk.executor.function.Function.MULTIPLY;
import static planwalk.executor.function.Function.NEGATE;
import static planwalk.executor.function.Function.SUBTRACT;
import static planwalk.executor.function.Function.TO_CHAR;
import static planwalk.executor.function.Function.TO_DATE;
import static planwalk.executor.type.Type.DATE;
import static planwalk.executor.type.Type.DOUBLE;
import static planwalk.executor.type.Type.INTEGER;
import static planwalk.executor.type.Type.INTERVAL;
import static planwalk.executor.type.Type.NUMERIC;
import static planwalk.executor.type.Type.TEXT;
import static planwalk.executor.type.Type.TIMESTAMP;

import java.math.BigDecimal;
import java.util.List;
import planwalk.executor.error.SqlException;
import planwalk.executor.function.time.DatePattern;
import planwalk.executor.function.time.DateReader;
import planwalk.executor.function.time.Dates;
import planwalk.executor.function.time.Intervals;
import planwalk.executor.function.time.TimeField;
import planwalk.executor.type.Interval;
import planwalk.executor.type.Type;

/** The arithmetic and functions of dates, timestamps and intervals. */
final class TimeFunctions {
  private TimeFunctions() {}

  static void define(Overloads.Table table) {
    dates(table);
    timestamps(table);
    intervals(table);
    fields(table);
  }

  private static void dates(Overloads.Table table) {
    table.add(TO_DATE, List.of(TEXT, TEXT), DATE, x -> DateReader.read(x.text(0), x.text(1)));
    table.add(ADD, List.of(DATE, INTEGER), DATE, x -> Dates.plus(x.date(0), x.integer(1)));
    table.add(ADD, List.of(INTEGER, DATE), DATE, x -> Dates.plus(x.date(1), x.integer(0)));
    table.add(SUBTRACT, List.of(DATE, INTEGER), DATE, x -> Dates.plus(x.date(0), -x.integer(1)));
    table.add(
        SUBTRACT,
        List.of(DATE, DATE),
        INTEGER,
        x -> x.date(0).toEpochDay() - x.date(1).toEpochDay());
    table.add(
        MAKE_DATE,
        List.of(INTEGER, INTEGER, INTEGER),
        DATE,
        x -> Dates.of((int) x.integer(0), (int) x.integer(1), (int) x.integer(2)));
  }

  private static void timestamps(Overloads.Table table) {
    List<Type> two = List.of(TIMESTAMP, TIMESTAMP);
    List<Type> moved = List.of(TIMESTAMP, INTERVAL);
    table.add(ADD, moved, TIMESTAMP, x -> Dates.plus(x.timestamp(0), x.interval(1)));
    table.add(ADD, moved.reversed(), TIMESTAMP, x -> Dates.plus(x.timestamp(1), x.interval(0)));
    table.add(SUBTRACT, moved, TIMESTAMP, x -> Dates.plus(x.timestamp(0), negated(x, 1)));
    table.add(SUBTRACT, two, INTERVAL, x -> Dates.difference(x.timestamp(0), x.timestamp(1)));
    table.add(AGE, two, INTERVAL, x -> Dates.age(x.timestamp(0), x.timestamp(1)));
    table.add(
        TO_CHAR,
        List.of(TIMESTAMP, TEXT),
        TEXT,
        x -> DatePattern.format(x.timestamp(0), x.text(1)));
    for (Type type : List.of(DOUBLE, INTERVAL)) {
      table.add(
          TO_CHAR,
          List.of(type, TEXT),
          TEXT,
          _ -> {
            throw SqlException.unsupported("to_char of a float or an interval")
                .withHint("Cast a float to numeric first.");
          });
    }
  }

  private static void intervals(Overloads.Table table) {
    List<Type> two = List.of(INTERVAL, INTERVAL);
    List<Type> scaled = List.of(INTERVAL, DOUBLE);
    table.add(ADD, two, INTERVAL, x -> Intervals.add(x.interval(0), x.interval(1)));
    table.add(SUBTRACT, two, INTERVAL, x -> Intervals.add(x.interval(0), negated(x, 1)));
    table.add(NEGATE, List.of(INTERVAL), INTERVAL, x -> negated(x, 0));
    table.add(MULTIPLY, scaled, INTERVAL, x -> Intervals.multiply(x.interval(0), x.real(1)));
    table.add(
        MULTIPLY, scaled.reversed(), INTERVAL, x -> Intervals.multiply(x.interval(1), x.real(0)));
    table.add(
        DIVIDE,
        scaled,
        INTERVAL,
        x -> {
          if (x.real(1) == 0) {
            throw NumberErrors.divisionByZero();
          }
          return Intervals.divide(x.interval(0), x.real(1));
        });
  }

  private static void fields(Overloads.Table table) {
    for (Type type : List.of(TIMESTAMP, DATE, INTERVAL)) {
      table.add(EXTRACT, List.of(TEXT, type), NUMERIC, x -> extract(x, type));
    }
    for (Type type : List.of(TIMESTAMP, INTERVAL)) {
      table.add(DATE_PART, List.of(TEXT, type), DOUBLE, x -> extract(x, type).doubleValue());
    }
    table.add(
        DATE_TRUNC,
        List.of(TEXT, TIMESTAMP),
        TIMESTAMP,
        x -> TimeField.named(x.text(0), TIMESTAMP).truncate(x.timestamp(1)));
  }

  private static BigDecimal extract(Arguments x, Type source) {
    return TimeField.named(x.text(0), source).extract(x.value(1), source);
  }

  private static Interval negated(Arguments x, int index) {
    return Intervals.negate(x.interval(index));
  }
}
