package planwalk.lessons.question;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import planwalk.executor.expression.Scalar;
import planwalk.executor.plan.PhysicalPlan;
import planwalk.executor.plan.SortKey;
import planwalk.executor.trace.Event;
import planwalk.executor.trace.Recording;
import planwalk.executor.trace.Row;
import planwalk.executor.trace.Rows;
import planwalk.lessons.stage.Move;
import planwalk.lessons.stage.Operators;
import planwalk.lessons.stage.RowText;
import planwalk.planner.inspect.RowKeys;
import planwalk.planner.walk.Walk;

/** The row that each run of a merge has to offer next. */
final class RunHeads {
  private RunHeads() {}

  /** An option for each run that has rows left. None if they are not all known, or two may tie. */
  static List<Form.Option> before(Move move, Event.MergeBegan merge, Walk walk) {
    Map<Integer, Row> heads = heads(move, merge, walk.outcome().recording());
    PhysicalPlan node = new Operators(walk).find(merge.node()).orElseThrow();
    String least = RowKeys.of(sortKey(move.row().orElseThrow(), node));
    if (heads.values().stream().filter(row -> RowKeys.of(sortKey(row, node)).equals(least)).count()
        != 1) {
      return List.of();
    }
    return heads.entrySet().stream()
        .map(
            it ->
                new Form.Option(
                    it.getKey().toString(),
                    "The run with "
                        + RowText.keyFirst(it.getValue().values(), sortKey(it.getValue(), node))
                        + " next"))
        .toList();
  }

  /** As far as a row shows it: what is computed from the row is left out. */
  private static List<@Nullable Object> sortKey(Row row, PhysicalPlan node) {
    if (!(node instanceof PhysicalPlan.Sort sort)) {
      return row.key();
    }
    List<@Nullable Object> key = new ArrayList<>();
    for (SortKey part : sort.keys()) {
      if (part.value() instanceof Scalar.Input column) {
        key.add(row.values().get(column.index()));
      }
    }
    return key;
  }

  private static Map<Integer, Row> heads(Move move, Event.MergeBegan merge, Recording recording) {
    List<Event> since =
        recording.entries().stream()
            .filter(it -> it.tick() <= move.entry().tick() && it.task().equals(move.entry().task()))
            .map(Recording.Entry::event)
            .filter(it -> it.node() == merge.node())
            .dropWhile(it -> !it.equals(merge))
            .toList();
    int[] taken = new int[merge.runs()];
    for (Event event : since) {
      if (event instanceof Event.Merged page && page.side() == merge.side()) {
        if (page.count() > page.shown().size()) {
          return Map.of();
        }
        page.shown().stream()
            .takeWhile(route -> !route.row().equals(move.row().orElseThrow()))
            .forEach(route -> taken[route.partition()]++);
      } else if (event instanceof Event.Skipped) {
        return Map.of();
      }
    }
    return merge.shown().size() < merge.runs() ? Map.of() : next(merge.shown(), taken);
  }

  private static Map<Integer, Row> next(List<Event.SpillFile> runs, int[] taken) {
    Map<Integer, Row> heads = new TreeMap<>();
    for (int run = 0; run < runs.size(); run++) {
      List<Rows> pages = runs.get(run).shown();
      List<Row> rows =
          pages.stream()
              .takeWhile(it -> it.hidden() == 0)
              .flatMap(it -> it.shown().stream())
              .toList();
      if (taken[run] < rows.size()) {
        heads.put(run, rows.get(taken[run]));
      } else if (taken[run] < runs.get(run).rows()) {
        return Map.of();
      }
    }
    return heads;
  }
}
