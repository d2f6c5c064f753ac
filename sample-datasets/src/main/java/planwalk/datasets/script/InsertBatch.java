package planwalk.datasets.script;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Runs neighbouring INSERTs into the same columns as one. Scripts often have one for each row, and
 * checking a table's constraints takes a millisecond a statement, however few its rows.
 */
final class InsertBatch {
  private static final int MOST_TOKENS = 100_000;

  private final ScriptDatabase database;
  private final List<Sentence> waiting = new ArrayList<>();
  private final List<String> rows = new ArrayList<>();
  private String target = "";
  private int tokens;

  InsertBatch(ScriptDatabase database) {
    this.database = database;
  }

  void add(Sentence insert) {
    int values = insert.find(0, insert.size(), "values");
    String its = insert.sql(0, values + 1);
    boolean isPlain = isOnlyRows(insert, values + 1);
    if (!isPlain || !its.equals(target) || tokens > MOST_TOKENS) {
      flush();
    }
    if (isPlain) {
      target = its;
      waiting.add(insert);
      rows.add(insert.sql(values + 1, insert.size()));
      tokens += insert.size();
    } else {
      database.execute(insert.line(), insert.sql());
    }
  }

  /** A subquery must see the rows of the statements before it. */
  private static boolean isOnlyRows(Sentence insert, int first) {
    return insert.has(first, "(")
        && IntStream.range(0, insert.size())
            .noneMatch(at -> insert.get(at).isAny("select", "table"));
  }

  /** If the batch fails, its statements run one by one, which finds the line at fault. */
  void flush() {
    if (waiting.size() < 2 || !database.succeeds(target + String.join(",", rows))) {
      waiting.forEach(insert -> database.execute(insert.line(), insert.sql()));
    }
    waiting.clear();
    rows.clear();
    tokens = 0;
  }
}
