package planwalk.packaging;

import java.math.BigDecimal;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import planwalk.executor.Result;

/** Compares Planwalk's rows with another engine's. */
public final class Answers {
  /** DuckDB divides and averages in doubles, where Planwalk keeps decimals. */
  private static final double DOUBLE_TOLERANCE = 1e-12;

  private Answers() {}

  public static List<List<Object>> rows(Result result) {
    return IntStream.range(0, result.rowCount()).mapToObj(result::row).toList();
  }

  /** The first way in which two answers differ, their order included. */
  public static Optional<String> difference(
      List<List<Object>> actual, List<List<Object>> expected) {
    if (actual.size() != expected.size()) {
      return Optional.of(actual.size() + " rows, not " + expected.size());
    }
    return IntStream.range(0, actual.size())
        .filter(row -> !sameRow(actual.get(row), expected.get(row)))
        .mapToObj(
            row -> "row " + (row + 1) + " is " + actual.get(row) + ", not " + expected.get(row))
        .findFirst();
  }

  private static boolean sameRow(List<Object> actual, List<Object> expected) {
    return actual.size() == expected.size()
        && IntStream.range(0, actual.size()).allMatch(i -> same(actual.get(i), expected.get(i)));
  }

  private static boolean same(Object actual, Object expected) {
    if (actual instanceof Number number && expected instanceof Double rounded) {
      return Math.abs(number.doubleValue() - rounded) <= DOUBLE_TOLERANCE * Math.abs(rounded);
    } else if (actual instanceof Number && expected instanceof Number) {
      return new BigDecimal(actual.toString()).compareTo(new BigDecimal(expected.toString())) == 0;
    }
    return Objects.equals(actual, expected);
  }
}
