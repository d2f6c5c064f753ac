package planwalk.lessons.question;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import planwalk.executor.Outcome;
import planwalk.executor.runtime.Cancellation;
import planwalk.executor.type.Field;
import planwalk.lessons.stage.RowText;
import planwalk.lessons.stage.Showing;
import planwalk.lessons.stage.Spot;
import planwalk.lessons.stage.Staged;
import planwalk.planner.outline.Words;

/** Asks for a query's rows, in any order. A fraction may be rounded to two places or more. */
final class ResultQuestion {
  private static final int MOST_ROWS = 12;
  private static final int FEWEST_PLACES = 2;
  private static final String NO_ROWS = "no rows";
  private static final String ERROR = "error";

  private ResultQuestion() {}

  static Posing pose(Staged staged, Cancellation cancellation) {
    Outcome outcome = staged.walk().outcome();
    int count = outcome.result().rowCount();
    if (count > MOST_ROWS) {
      throw Unfit.because(
          "the result has %s, and nobody should type more than %s. Ask for \"rows\" instead."
              .formatted(Words.count(count, "row"), MOST_ROWS));
    }
    List<List<@Nullable Object>> rows =
        IntStream.range(0, count).mapToObj(outcome.result()::row).toList();
    List<String> columns =
        staged.walk().planning().physical().fields().stream().map(Field::name).toList();
    String shape =
        columns.size() == 1
            ? "its " + columns.getFirst()
            : "commas between its values: " + String.join(", ", columns);
    return new Posing(
        "Write each row on a line, with %s. Or write \"%s\", or \"%s\"."
            .formatted(shape, NO_ROWS, ERROR),
        "What does the query return?",
        new Form.Rows(columns),
        new Spot.Rewrite(0),
        fact(outcome, rows, new Showing(staged, new Proofs(staged.walk()).ofRows(cancellation))));
  }

  private static Fact fact(Outcome outcome, List<List<@Nullable Object>> rows, Showing end) {
    if (outcome.error().isPresent()) {
      return Fact.exactly(ERROR, "It fails: " + outcome.error().get().getMessage() + ".", end);
    }
    if (rows.isEmpty()) {
      return Fact.exactly(NO_ROWS, "It returns no rows.", end);
    }
    return new Fact(
        String.join("\n", rows.stream().map(ResultQuestion::line).toList()),
        given -> same(rows, given),
        "It returns " + String.join(", ", rows.stream().map(RowText::row).toList()) + ".",
        end);
  }

  /** In brackets if it would otherwise be a blank line. */
  private static String line(List<@Nullable Object> row) {
    String line = RowText.values(row).replaceAll("\\R", " ");
    return line.isBlank() ? "()" : line;
  }

  private static boolean same(List<List<@Nullable Object>> rows, String given) {
    List<String> lines = new ArrayList<>(given.lines().filter(it -> !it.isBlank()).toList());
    for (List<@Nullable Object> row : rows) {
      // The most exact spelling goes first, as a rounder one may be wanted for another row.
      var match =
          lines.stream()
              .filter(line -> spells(row, line))
              .max(Comparator.comparingInt(String::length));
      if (match.isEmpty()) {
        return false;
      }
      lines.remove(match.get());
    }
    return lines.isEmpty();
  }

  private static boolean spells(List<@Nullable Object> row, String line) {
    String bare = line.strip().replaceFirst("^\\((.*)\\)$", "$1");
    if (squeezed(line).equals(squeezed(line(row)))) {
      return true;
    }
    List<String> cells = Arrays.stream(bare.split("[,|\t]", -1)).map(String::strip).toList();
    return cells.size() == row.size()
        && IntStream.range(0, row.size()).allMatch(i -> spellsValue(row.get(i), cells.get(i)));
  }

  private static String squeezed(String text) {
    return text.strip().replaceAll(" *, *", ",").toLowerCase(Locale.ROOT);
  }

  private static boolean spellsValue(@Nullable Object value, String cell) {
    String text = RowText.value(value);
    String number = "-?\\d{1,40}(\\.\\d{1,40})?";
    if (value instanceof Number && cell.matches(number) && text.matches(number)) {
      BigDecimal typed = new BigDecimal(cell);
      int places = Math.max(FEWEST_PLACES, typed.scale());
      return new BigDecimal(text).setScale(places, RoundingMode.HALF_UP).compareTo(typed) == 0;
    }
    return text.equalsIgnoreCase(cell)
        || (value instanceof String && ("'" + text + "'").equalsIgnoreCase(cell));
  }
}
