package planwalk.packaging.bench;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import planwalk.packaging.Answers;

/** Prints a table of measurements a row at a time, and then each column's mean and largest. */
final class Report {
  private final List<double[]> rows = new ArrayList<>();

  Report(String... headings) {
    print("query", Stream.of(headings));
  }

  void add(String query, double... values) {
    rows.add(values);
    print(query, Arrays.stream(values).mapToObj(Report::number));
  }

  /** Says so if two answers differ, and returns whether they agree. */
  boolean agree(String query, List<List<Object>> actual, List<List<Object>> expected) {
    Optional<String> difference = Answers.difference(actual, expected);
    difference.ifPresent(it -> print(query, Stream.of("WRONG: " + it)));
    return difference.isEmpty();
  }

  /** A column that holds a zero has no geometric mean to speak of. */
  void finish() {
    summarise("geometric mean", column -> Math.exp(column.map(Math::log).average().orElseThrow()));
    summarise("largest", column -> column.max().orElseThrow());
  }

  private void summarise(String label, ToDoubleFunction<DoubleStream> summary) {
    print(
        label,
        IntStream.range(0, rows.isEmpty() ? 0 : rows.getFirst().length)
            .mapToDouble(i -> summary.applyAsDouble(rows.stream().mapToDouble(row -> row[i])))
            .mapToObj(value -> value > 0 ? number(value) : "-"));
  }

  private static String number(double value) {
    return String.format(Locale.ROOT, "%.2f", value);
  }

  private static void print(String label, Stream<String> cells) {
    System.out.printf("%-22s%s%n", label, cells.map("%14s"::formatted).collect(joining()));
  }
}
