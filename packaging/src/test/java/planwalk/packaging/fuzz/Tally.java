package planwalk.packaging.fuzz;

import java.sql.SQLException;
import java.util.EnumMap;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import planwalk.packaging.fuzz.Finding.Kind;

/** What a run of random queries found. */
final class Tally {
  private static final int QUERIES_PER_TABLES = 25;

  private record Entry(int count, Example first) {}

  private final Map<Kind, Map<String, Entry>> entries = new EnumMap<>(Kind.class);

  private Tally() {}

  static Tally of(Checker checker, long seed, int count) throws SQLException {
    Tally tally = new Tally();
    Dice dice = new Dice(seed);
    RandomQueries queries = new RandomQueries(dice);
    Tables tables = Tables.draw(dice);
    for (int n = 1; n <= count; n++) {
      Draft draft = queries.next();
      for (Finding finding : checker.check(tables, draft)) {
        tally.add(new Example(tables, draft, finding));
      }
      tables = n % QUERIES_PER_TABLES == 0 ? Tables.draw(dice) : tables;
    }
    return tally;
  }

  private void add(Example example) {
    entries
        .computeIfAbsent(example.finding().kind(), _ -> new TreeMap<>())
        .merge(
            example.finding().cause(),
            new Entry(1, example),
            (old, _) -> new Entry(old.count + 1, old.first));
  }

  int count(Kind kind) {
    return entries.getOrDefault(kind, Map.of()).values().stream().mapToInt(Entry::count).sum();
  }

  /** The counts, with a minimised example of each cause of these kinds. */
  String report(Checker checker, Predicate<Kind> shown) throws SQLException {
    StringBuilder report = new StringBuilder();
    for (Kind kind : entries.keySet()) {
      report.append("%7d %s%n".formatted(count(kind), kind.sentence));
      for (Map.Entry<String, Entry> cause : entries.get(kind).entrySet()) {
        if (!cause.getKey().isEmpty()) {
          report.append("%14d %s%n".formatted(cause.getValue().count, cause.getKey()));
        }
        if (shown.test(kind)) {
          report.append(cause.getValue().first.minimised(checker).toString().indent(17));
        }
      }
    }
    return report.toString();
  }
}
