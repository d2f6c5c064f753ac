package planwalk.packaging.fuzz;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Tiny tables of two integer columns, with NULLs, zeros and duplicates. Some are empty. */
record Tables(List<Row> rows) {
  static final List<String> NAMES = List.of("r", "s", "t", "u");

  record Row(String table, String values) {}

  static Tables draw(Dice dice) {
    List<Row> rows = new ArrayList<>();
    for (String table : NAMES) {
      for (int count = dice.oneIn(10) ? 0 : 1 + dice.below(6); count > 0; count--) {
        rows.add(new Row(table, "(%s, %s)".formatted(cell(dice), cell(dice))));
      }
    }
    return new Tables(rows);
  }

  private static String cell(Dice dice) {
    return dice.oneIn(5) ? "NULL" : Integer.toString(dice.below(4));
  }

  /** Statements that make the tables. The kind is such as TEMPORARY TABLE. */
  static String creation(String kindOfTable) {
    return NAMES.stream()
        .map(name -> "CREATE %s %s (a INTEGER, b INTEGER);".formatted(kindOfTable, name))
        .collect(joining(" "));
  }

  static String emptying() {
    return NAMES.stream().map(name -> "DELETE FROM " + name + ";").collect(joining(" "));
  }

  String insertion() {
    return rows.stream()
        .collect(
            Collectors.groupingBy(
                Row::table, TreeMap::new, Collectors.mapping(Row::values, joining(", "))))
        .entrySet()
        .stream()
        .map(table -> "INSERT INTO %s VALUES %s;".formatted(table.getKey(), table.getValue()))
        .collect(joining(" "));
  }

  /** These tables, less one row. */
  Stream<Tables> smaller() {
    return IntStream.range(0, rows.size())
        .mapToObj(
            gone -> {
              List<Row> rest = new ArrayList<>(rows);
              rest.remove(gone);
              return new Tables(rest);
            });
  }
}
