package planwalk.executor.trace;

import java.util.List;

/** Some rows: all of them if they are few, and otherwise the first few and their count. */
public record Rows(List<Row> shown, long count) {
  public static final Rows NONE = new Rows(List.of(), 0);

  public long hidden() {
    return count - shown.size();
  }
}
