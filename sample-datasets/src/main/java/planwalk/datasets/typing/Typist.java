package planwalk.datasets.typing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static planwalk.datasets.typing.Notation.DAY_FIRST;
import static planwalk.datasets.typing.Notation.DECIMAL_COMMA;
import static planwalk.datasets.typing.Notation.DECIMAL_POINT;
import static planwalk.datasets.typing.Notation.MONTH_FIRST;
import static planwalk.datasets.typing.Notation.TRUTH;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import planwalk.datasets.typing.ColumnType.Converted;
import planwalk.datasets.typing.ColumnType.Remark;
import planwalk.datasets.typing.ColumnType.Text;
import planwalk.datasets.typing.ColumnType.Undecided;
import planwalk.executor.type.Type;

/**
 * Gives each column of a file the narrowest type that holds all its values. Where they can be read
 * in two ways, the file's other columns may settle it. If they do not, the user must.
 */
public final class Typist {
  /** A number but for a unit, a currency or the brackets of a debt. */
  private static final Pattern AMOUNT =
      Pattern.compile("[-(\\h]*\\p{Sc}?\\h?-?\\p{Nd}[\\p{Nd}.,]*\\h?[-%)\\p{Sc}]?\\)?");

  private final List<Survey> file;
  private final char separator;

  public Typist(List<Survey> file, char separator) {
    this.file = file;
    this.separator = separator;
  }

  /** Whether a cell on its own is a number or a date, and so is hardly a column's name. */
  public static boolean isValue(String cell) {
    byte[] bytes = cell.strip().getBytes(UTF_8);
    return bytes.length > 0
        && Stream.of(DECIMAL_POINT, DECIMAL_COMMA, DAY_FIRST, MONTH_FIRST)
            .anyMatch(it -> it.parser().parse(bytes, 0, bytes.length) != ValueParser.MISFIT);
  }

  public ColumnType find(Survey column) {
    Notation best = bestOf(column, Notation.values());
    Fit fit = column.fit(best);
    if (column.isEmpty()) {
      return new Text(Optional.empty(), false);
    } else if (fit.misfit().isPresent()) {
      Cell cell = fit.misfit().get();
      boolean mostlyFits = fit.fits() >= fit.misfits() && !fit.has(Trait.LOOSE_TRUTH);
      String noun = fit.fits() == 0 ? "a number or a date" : best.noun;
      return text(cell, "is not " + noun, mostlyFits || AMOUNT.matcher(cell.text()).matches());
    }
    return switch (best) {
      case DECIMAL_POINT, DECIMAL_COMMA ->
          notAQuantity(fit).orElseGet(() -> settle(column, best, Reading.INTEGER));
      case DAY_FIRST, MONTH_FIRST -> settle(column, best, Reading.DATE);
      case TRUTH ->
          fit.example(Trait.LOOSE_TRUTH)
              .map(cell -> text(cell, "is not spelled true or false", false))
              .orElseGet(() -> new Converted(Type.BOOLEAN, TRUTH, List.of()));
    };
  }

  /** The column as the user wants it read. */
  public ColumnType choose(Survey column, Reading reading) {
    if (reading == Reading.TEXT) {
      return new Text(Optional.empty(), false);
    }
    Notation notation =
        switch (reading) {
          case TEXT, BOOLEAN -> TRUTH;
          case INTEGER, DECIMAL -> DECIMAL_POINT;
          case DECIMAL_COMMA -> DECIMAL_COMMA;
          case DOUBLE -> bestOf(column, DECIMAL_POINT, DECIMAL_COMMA);
          case DATE -> bestOf(column, DAY_FIRST, MONTH_FIRST);
          case DAY_FIRST -> DAY_FIRST;
          case MONTH_FIRST -> MONTH_FIRST;
        };
    if (reading == Reading.INTEGER && isWhole(column.fit(DECIMAL_COMMA))) {
      notation = DECIMAL_COMMA;
    }
    Fit fit = column.fit(notation);
    if (fit.misfit().isPresent()) {
      return refusal(fit.misfit().get(), "is not " + notation.noun, Reading.TEXT);
    } else if (reading == Reading.INTEGER && !isWhole(fit)) {
      Cell cell = fit.example(Trait.FRACTION, Trait.FLOATING, Trait.BEYOND_BIGINT).orElseThrow();
      return refusal(cell, "is not an integer", Reading.DECIMAL, Reading.TEXT);
    }
    return reading == Reading.DATE || reading == Reading.DOUBLE
        ? settle(column, notation, reading)
        : converted(fit, notation, reading, new ArrayList<>());
  }

  /** The notation that reads most values. A tie goes to the earliest. */
  private static Notation bestOf(Survey column, Notation... notations) {
    return Collections.max(
        List.of(notations),
        Comparator.<Notation, Boolean>comparing(it -> column.fit(it).isPerfect())
            .thenComparingLong(it -> column.fit(it).fits()));
  }

  private static boolean isWhole(Fit fit) {
    return fit.misfits() == 0
        && fit.example(Trait.FRACTION, Trait.FLOATING, Trait.BEYOND_BIGINT).isEmpty();
  }

  /** Postcodes and telephone numbers would lose something as numbers. */
  private static Optional<ColumnType> notAQuantity(Fit fit) {
    boolean isMeasure = fit.example(Trait.MINUS, Trait.FRACTION).isPresent();
    return fit.example(Trait.LEADING_ZERO)
        .map(cell -> text(cell, "would lose its leading zero as a number", true))
        .or(
            () ->
                fit.example(Trait.PLUS)
                    .filter(_ -> !isMeasure)
                    .map(cell -> text(cell, "would lose its plus sign as a number", true)));
  }

  /** Converts in a notation that fits, or in its twin if both fit and the file speaks for that. */
  private ColumnType settle(Survey column, Notation fitting, Reading reading) {
    Fit fit = column.fit(fitting);
    Cell doubtful = fit.example(Trait.DEPENDS_ON_NOTATION).orElse(null);
    List<Remark> assumptions = new ArrayList<>();
    if (doubtful == null || column.proves(fitting)) {
      return converted(fit, fitting, reading, assumptions);
    }
    List<Notation> proven =
        Stream.of(fitting, fitting.twin())
            .filter(notation -> file.stream().anyMatch(other -> other.proves(notation)))
            .toList();
    Notation settled = proven.size() == 1 ? proven.getFirst() : customary(fit, doubtful, reading);
    if (settled == null) {
      return reading == Reading.DATE
          ? refusal(
              doubtful,
              "could have the day or the month first",
              Reading.DAY_FIRST,
              Reading.MONTH_FIRST)
          : refusal(
              doubtful,
              "could have three decimals or be in the thousands",
              Reading.DECIMAL,
              Reading.DECIMAL_COMMA);
    }
    if (settled != DECIMAL_POINT) {
      assumptions.add(remark(doubtful, "is read as " + describe(settled)));
    }
    return converted(column.fit(settled), settled, reading, assumptions);
  }

  /** Semicolons separate where the comma is the decimal mark, and dots put the day first. */
  private @Nullable Notation customary(Fit fit, Cell doubtful, Reading reading) {
    if (reading == Reading.DATE) {
      return fit.has(Trait.DOTTED_DATE) ? DAY_FIRST : null;
    } else if (doubtful.text().contains(",")) {
      return separator == ';' ? DECIMAL_COMMA : null;
    }
    return separator == ';' ? null : DECIMAL_POINT;
  }

  private static String describe(Notation notation) {
    return notation == DAY_FIRST ? "a date with the day first" : notation.noun;
  }

  private static ColumnType converted(
      Fit fit, Notation notation, Reading reading, List<Remark> assumptions) {
    Map<Trait, String> assumed = new EnumMap<>(Trait.class);
    assumed.put(Trait.THOUSANDS, "is read as a number whose thousands are set apart");
    assumed.put(Trait.ZONE, "has a time zone, so the times are given in UTC");
    assumed.put(
        Trait.SHORT_YEAR,
        "has a short year, which is taken to be %d or later"
            .formatted(DateParser.FIRST_SHORT_YEAR));
    assumed.forEach(
        (trait, words) -> fit.example(trait).ifPresent(it -> assumptions.add(remark(it, words))));
    Optional<Type> type =
        switch (notation) {
          case DECIMAL_POINT, DECIMAL_COMMA -> numberType(fit, reading);
          case DAY_FIRST, MONTH_FIRST ->
              Optional.of(fit.has(Trait.TIME) ? Type.TIMESTAMP : Type.DATE);
          case TRUTH -> Optional.of(Type.BOOLEAN);
        };
    if (type.isEmpty()) {
      Cell cell = fit.example(Trait.BEYOND_BIGINT, Trait.FLOATING, Trait.FRACTION).orElseThrow();
      return text(cell, "is among numbers with more digits than any type holds", true);
    }
    return new Converted(type.get(), notation, List.copyOf(assumptions));
  }

  private static Optional<Type> numberType(Fit fit, Reading reading) {
    if (reading == Reading.INTEGER && isWhole(fit)) {
      return Optional.of(fit.has(Trait.BEYOND_INTEGER) ? Type.BIGINT : Type.INTEGER);
    }
    Optional<Type> exact = fit.digits().decimal().filter(_ -> !fit.has(Trait.FLOATING));
    boolean isShort = exact.isPresent() && exact.get().precision() == Digits.IN_A_LONG;
    boolean isDouble = fit.has(Trait.FLOATING) || (!isShort && fit.digits().fitDouble());
    return reading == Reading.DOUBLE || isDouble ? Optional.of(Type.DOUBLE) : exact;
  }

  private static ColumnType text(Cell cell, String because, boolean surprising) {
    return new Text(Optional.of(remark(cell, because)), surprising);
  }

  private static ColumnType refusal(Cell cell, String problem, Reading... remedies) {
    return new Undecided(remark(cell, problem), List.of(remedies));
  }

  private static Remark remark(Cell cell, String words) {
    return new Remark(cell, cell.quoted() + " " + words);
  }
}
