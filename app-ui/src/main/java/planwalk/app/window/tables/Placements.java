package planwalk.app.window.tables;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import planwalk.executor.table.Placement;
import planwalk.executor.table.Table;
import planwalk.lessons.sql.TableSql;

/** Where a table's rows are on the workers, and where else they could be. */
public final class Placements {
  /** One placement, with the statement that brings it about. */
  public record Offer(String text, String sql, boolean isCurrent) {}

  private Placements() {}

  /** Such as "by id" or "replicated". */
  static String text(Table table, Placement placement) {
    return switch (placement) {
      case Placement.Hashed(List<Integer> key) -> "by " + names(table, key);
      case Placement.Replicated _ -> "replicated";
      case Placement.RoundRobin _ -> "round-robin";
    };
  }

  /** The two placements without a key, then by each column, and by each key of several. */
  public static List<Offer> offers(Table table) {
    Set<Placement> all =
        new LinkedHashSet<>(List.of(new Placement.Replicated(), new Placement.RoundRobin()));
    IntStream.range(0, table.fields().size())
        .forEach(at -> all.add(new Placement.Hashed(List.of(at))));
    table.keys().forEach(key -> all.add(new Placement.Hashed(key.columns())));
    table.foreignKeys().forEach(key -> all.add(new Placement.Hashed(key.columns())));
    all.add(table.placement());
    return all.stream()
        .map(
            it ->
                new Offer(
                    text(table, it), TableSql.placing(table, it), it.equals(table.placement())))
        .toList();
  }

  static String names(Table table, List<Integer> columns) {
    return columns.stream()
        .map(column -> table.fields().get(column).name())
        .collect(Collectors.joining(", "));
  }
}
