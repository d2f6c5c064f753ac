package planwalk.datasets;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import planwalk.datasets.input.Names;
import planwalk.datasets.typing.Reading;
import planwalk.executor.error.SqlException;
import planwalk.executor.error.SqlState;
import planwalk.executor.table.Source;
import planwalk.executor.table.Table;

/**
 * The types that the user chose for columns of delimited files.
 *
 * @param byColumn keyed by {@code table.column}, or by a column's name alone for every table
 */
public record TypeChoices(Map<String, Reading> byColumn) {
  public static final TypeChoices NONE = new TypeChoices(Map.of());

  public TypeChoices {
    byColumn = Map.copyOf(byColumn);
  }

  /** Choices in the words of the command line, such as {@code born} and {@code dmy}. */
  public static TypeChoices of(Map<String, String> words) {
    Map<String, Reading> readings = new HashMap<>();
    words.forEach((column, word) -> readings.put(Names.of(column), Reading.named(word)));
    return new TypeChoices(readings);
  }

  /** These choices with another reading of one column, or with none. */
  public TypeChoices with(String table, String column, Optional<Reading> reading) {
    Map<String, Reading> more = new HashMap<>(byColumn);
    more.compute(table + "." + column, (_, _) -> reading.orElse(null));
    return new TypeChoices(more);
  }

  /** The choices for one table's columns. */
  public Map<String, Reading> of(String table, List<String> columns) {
    Map<String, Reading> chosen = new HashMap<>();
    for (String column : columns) {
      Optional.ofNullable(byColumn.get(table + "." + column))
          .or(() -> Optional.ofNullable(byColumn.get(column)))
          .ifPresent(reading -> chosen.put(column, reading));
    }
    return chosen;
  }

  /** Refuses a choice that no file took, as its name is likely to be misspelled. */
  void requireKnown(List<Table> tables) {
    Set<String> unused = new TreeSet<>(byColumn.keySet());
    for (Table table : tables) {
      if (table.source().orElse(null) instanceof Source.DataFile file) {
        file.types().keySet().forEach(it -> unused.removeAll(Set.of(it, table.name() + "." + it)));
      }
    }
    if (!unused.isEmpty()) {
      throw new SqlException(
          SqlState.UNDEFINED_COLUMN,
          "a type is given for \"%s\", but no CSV or TSV file has that column"
              .formatted(unused.iterator().next()));
    }
  }
}
