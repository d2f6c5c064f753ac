package planwalk.lessons.question;

import java.util.ArrayList;
import java.util.List;
import planwalk.executor.trace.Event;
import planwalk.executor.trace.Recording;
import planwalk.executor.trace.Row;
import planwalk.executor.trace.Rows;
import planwalk.lessons.stage.Move;
import planwalk.lessons.stage.RowText;

/** The row that each run of a merge has to offer next. */
final class RunHeads {
  private RunHeads() {}

  /** An option for each run that has rows left. None if the recording does not tell them all. */
  static List<Form.Option> before(Move move, Event.MergeBegan merge, Recording recording) {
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
          return List.of();
        }
        page.shown().stream()
            .takeWhile(route -> !route.row().equals(move.row().orElseThrow()))
            .forEach(route -> taken[route.partition()]++);
      } else if (event instanceof Event.Skipped) {
        return List.of();
      }
    }
    return merge.shown().size() < merge.runs() ? List.of() : options(merge.shown(), taken);
  }

  private static List<Form.Option> options(List<Event.SpillFile> runs, int[] taken) {
    List<Form.Option> options = new ArrayList<>();
    for (int run = 0; run < runs.size(); run++) {
      List<Rows> pages = runs.get(run).shown();
      List<Row> rows =
          pages.stream()
              .takeWhile(it -> it.hidden() == 0)
              .flatMap(it -> it.shown().stream())
              .toList();
      if (taken[run] < rows.size()) {
        String head = RowText.row(rows.get(taken[run]).values());
        options.add(new Form.Option(Integer.toString(run), "The run with " + head + " next"));
      } else if (taken[run] < runs.get(run).rows()) {
        return List.of();
      }
    }
    return options;
  }
}
