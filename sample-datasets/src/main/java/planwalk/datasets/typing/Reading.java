package planwalk.datasets.typing;

import java.util.stream.Collectors;
import java.util.stream.Stream;
import planwalk.executor.error.SqlException;
import planwalk.executor.error.SqlState;

/** A way to read a column, which the user may choose in place of the one that was found. */
public enum Reading {
  TEXT("text", "Text"),
  BOOLEAN("boolean", "True or false"),
  INTEGER("integer", "Integer"),
  DECIMAL("decimal", "Decimal, as 1,234.5"),
  DECIMAL_COMMA("decimal-comma", "Decimal, as 1.234,5"),
  DOUBLE("double", "Floating point"),
  DATE("date", "Date or timestamp"),
  DAY_FIRST("dmy", "Date, day first"),
  MONTH_FIRST("mdy", "Date, month first");

  private final String word;
  private final String label;

  Reading(String word, String label) {
    this.word = word;
    this.label = label;
  }

  public static Reading named(String word) {
    return Stream.of(values())
        .filter(reading -> reading.word.equalsIgnoreCase(word.strip()))
        .findFirst()
        .orElseThrow(
            () ->
                new SqlException(
                        SqlState.UNDEFINED_OBJECT, "a column cannot be read as \"" + word + "\"")
                    .withHint(
                        Stream.of(values())
                            .map(Reading::word)
                            .collect(Collectors.joining(", ", "The types are ", "."))));
  }

  /** Its name on the command line and in saved files. */
  public String word() {
    return word;
  }

  public String label() {
    return label;
  }
}
