package planwalk.app.window.debugger;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import planwalk.app.window.model.Sheet;
import planwalk.executor.trace.Counters;
import planwalk.executor.type.Field;
import planwalk.executor.type.Type;
import planwalk.planner.outline.Outline;

/** A run's counters as rows. */
final class CounterSheet {
  private static final List<Field> FIELDS =
      List.of(new Field("counter", Type.TEXT), new Field("so far", Type.BIGINT));

  private static final int LONGEST_NAME = 30;

  private final List<List<@Nullable Object>> rows = new ArrayList<>();

  private CounterSheet() {}

  static Sheet of(Counters counters, Outline plan) {
    var sheet = new CounterSheet();
    sheet.add("Table rows read", counters.rowsRead());
    sheet.add("Pages read", counters.pageReads());
    sheet.add("Pages written", counters.pageWrites());
    sheet.add("Most frames held by one operator", counters.peakPages());
    sheet.add("Most bytes held", counters.peakBytes());
    sheet.add("Subquery runs", counters.subqueryRuns());
    if (!counters.byTask().isEmpty()) {
      sheet.add("Rows exchanged by senders that have ended", counters.traffic().rowsExchanged());
    }
    plan.nodes()
        .forEach(
            node ->
                sheet.add(
                    "Rows from " + name(node, plan),
                    counters.rowsByNode().getOrDefault(node.id(), 0L)));
    return new Sheet(
        "Counters", "", "", FIELDS, 0, sheet.rows.size(), sheet.rows::get, new Sheet.OfNode());
  }

  /** Operators that share a title are told apart by what they do. */
  private static String name(Outline node, Outline plan) {
    if (plan.nodes().filter(it -> it.title().equals(node.title())).count() == 1) {
      return node.title();
    }
    String name = (node.title() + " " + node.detail()).strip();
    return name.length() <= LONGEST_NAME ? name : name.substring(0, LONGEST_NAME - 1) + "…";
  }

  private void add(String name, long value) {
    rows.add(Arrays.asList(name, value));
  }
}
