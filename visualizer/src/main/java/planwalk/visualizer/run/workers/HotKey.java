package planwalk.visualizer.run.workers;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import planwalk.visualizer.run.snapshot.Chip;

/** A key that a large share of some rows have, and one of those rows. */
record HotKey(Chip row, int rows) {
  private static final int FEWEST_ROWS = 3;

  static Optional<HotKey> among(List<Chip> rows) {
    Map<String, List<Chip>> byKey =
        rows.stream()
            .collect(Collectors.groupingBy(Chip::key, LinkedHashMap::new, Collectors.toList()));
    return byKey.values().stream()
        .max(Comparator.comparingInt(List::size))
        .filter(same -> same.size() >= FEWEST_ROWS && same.size() * 3 >= rows.size())
        .map(same -> new HotKey(same.getFirst(), same.size()));
  }
}
