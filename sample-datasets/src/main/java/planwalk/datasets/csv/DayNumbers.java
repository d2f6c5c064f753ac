package planwalk.datasets.csv;

import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import planwalk.datasets.typing.Block;
import planwalk.datasets.typing.Cell;
import planwalk.datasets.typing.ColumnType.Remark;

/** A spreadsheet saves a date that has lost its format as a count of days, such as 45292. */
final class DayNumbers {
  private static final LocalDate DAY_ZERO = LocalDate.of(1899, 12, 30);
  private static final Pattern NAME_OF_A_DATE =
      Pattern.compile(
          ".*(date|datum|birth|born|(?<!\\p{L})(day|when|time)(?!\\p{L})|[_ ](at|on)$).*");

  /** From 1927 to 2064, perhaps with a fraction for the time of day. */
  private static final Pattern DAY_NUMBER = Pattern.compile("[1-5]\\d{4}([.,]\\d+)?");

  private DayNumbers() {}

  /** They might be mere numbers, so they are left as they are, and the user is told. */
  static Optional<Remark> suspected(String name, int column, List<Block> blocks) {
    if (blocks.isEmpty() || !NAME_OF_A_DATE.matcher(name).matches()) {
      return Optional.empty();
    }
    Block first = blocks.getFirst();
    List<Cell> numbers =
        IntStream.range(0, first.rows())
            .mapToObj(row -> first.cell(row, column))
            .filter(cell -> cell.text().chars().anyMatch(Character::isDigit))
            .toList();
    return numbers.stream().allMatch(cell -> DAY_NUMBER.matcher(cell.text().strip()).matches())
        ? numbers.stream().findFirst().map(DayNumbers::remark)
        : Optional.empty();
  }

  private static Remark remark(Cell cell) {
    LocalDate date = DAY_ZERO.plusDays(Integer.parseInt(cell.text().strip().substring(0, 5)));
    return new Remark(
        cell,
        "%s is read as a number. If it is a spreadsheet's %s, format the column as dates there and save it again"
            .formatted(cell.quoted(), date));
  }
}
