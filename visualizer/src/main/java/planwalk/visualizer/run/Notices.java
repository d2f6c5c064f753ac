package planwalk.visualizer.run;

import static planwalk.planner.outline.Words.count;
import static planwalk.planner.outline.Words.number;
import static planwalk.visualizer.run.fold.Phrases.bold;
import static planwalk.visualizer.run.fold.Phrases.say;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import planwalk.executor.Outcome;
import planwalk.executor.Result;
import planwalk.executor.error.SqlException;
import planwalk.executor.plan.PhysicalPlan;
import planwalk.executor.trace.Counters;
import planwalk.executor.trace.Event;
import planwalk.executor.trace.Row;
import planwalk.executor.trace.Rows;
import planwalk.visualizer.run.cost.Bills;
import planwalk.visualizer.run.fold.Grids;
import planwalk.visualizer.run.fold.Nodes;
import planwalk.visualizer.run.fold.Step;
import planwalk.visualizer.run.fold.Storyboard;
import planwalk.visualizer.run.snapshot.Grid;
import planwalk.visualizer.run.snapshot.Notice;
import planwalk.visualizer.run.snapshot.Notice.Figure;
import planwalk.visualizer.scene.Tone;
import planwalk.visualizer.story.Caption;
import planwalk.visualizer.story.Narration;
import planwalk.visualizer.story.Progress;

/** The moments that are about the whole run: gaps in the recording, and the end. */
final class Notices {
  private static final String GAP_TITLE = "Fast forward";

  private final Storyboard board;
  private final Nodes nodes;
  private final List<Event.Skipped> gap = new ArrayList<>();

  Notices(Storyboard board) {
    this.board = board;
    this.nodes = board.nodes();
  }

  /** Gaps that open with no step between them are one gap to the viewer, and get one moment. */
  void accept(Event event) {
    if (!(event instanceof Event.Skipped skipped) || !wouldBeMissed(nodes.get(event.node()))) {
      return;
    }
    if (!board.takeBack(step -> step.caption().title().equals(GAP_TITLE))) {
      gap.clear();
    }
    gap.add(skipped);
    Event.Skipped longest = Collections.max(gap, Comparator.comparingLong(Event.Skipped::events));
    PhysicalPlan node = nodes.get(longest.node());
    board.add(
        node,
        GAP_TITLE,
        say(
            say(nodes.title(node), " goes on in the same way for "),
            say(bold(count(longest.events(), "more step")), ", counted but not recorded.")),
        new Notice(List.of(), gapGrid(), List.of()));
  }

  /** A join reports the pages that it takes in, so a gap in a scan that feeds it hides nothing. */
  private boolean wouldBeMissed(PhysicalPlan node) {
    boolean onlyFeeds = Nodes.origin(node).inputs().isEmpty() && Nodes.isJoin(nodes.audience(node));
    return !board.isMuted(node.id()) && !onlyFeeds;
  }

  private Grid gapGrid() {
    List<Grid.Line> lines = new ArrayList<>();
    for (Event.Skipped skipped : gap) {
      List<Grid.Cell> cells =
          List.of(
              new Grid.Cell(nodes.title(nodes.get(skipped.node())), false),
              new Grid.Cell(number(skipped.events()), false),
              new Grid.Cell(number(skipped.rowsProduced()), false));
      lines.add(new Grid.Line(-1 - lines.size(), cells, false));
    }
    return new Grid(
        "Not recorded",
        List.of(
            new Grid.Column("operator", false),
            new Grid.Column("steps", true),
            new Grid.Column("rows out", true)),
        lines,
        0,
        false);
  }

  void ending(Outcome outcome) {
    outcome.error().ifPresentOrElse(error -> failure(error, outcome), () -> success(outcome));
  }

  private void success(Outcome outcome) {
    Result result = outcome.result();
    Counters counters = outcome.counters();
    new Bills(board, outcome.recording(), progress(counters)).tell();
    List<Row> shown =
        IntStream.range(0, Math.min(result.rowCount(), Grids.MOST_LINES))
            .mapToObj(i -> new Row(-1 - i, result.row(i), List.of()))
            .toList();
    Grid grid = Grids.of("", result.fields(), new Rows(shown, result.rowCount()));
    close(
        "Result",
        nodes.reporter(nodes.root()),
        say(
            say("The query returns ", bold(count(result.rowCount(), "row")), ". It read "),
            say(count(counters.pageReads(), "page"), " and wrote "),
            say(counters.pageWrites() == 0 ? "none" : number(counters.pageWrites()), ".")),
        new Notice(List.of(), grid, figures(counters)),
        counters);
  }

  private void failure(SqlException error, Outcome outcome) {
    List<String> lines = new ArrayList<>();
    lines.add("ERROR " + error.state().code());
    lines.add(error.getMessage());
    error.hint().ifPresent(lines::add);
    PhysicalPlan node = nodes.reporter(nodes.root());
    Grid lastPage = null;
    if (!outcome.recording().entries().isEmpty()) {
      Event last = outcome.recording().entries().getLast().event();
      node = nodes.get(last.node());
      if (last instanceof Event.Produced produced) {
        lastPage = Grids.of("The last page under way", node.fields(), produced.page());
        PhysicalPlan audience = nodes.audience(node);
        node = audience == null ? node : audience;
      }
    }
    close(
        "Error",
        node,
        say(
            "The run stops with an error, and returns no rows: ",
            bold(error.getMessage(), Tone.ERROR),
            "."),
        new Notice(lines, lastPage, figures(outcome.counters())),
        outcome.counters());
  }

  private void close(
      String title, PhysicalPlan node, Narration sentence, Notice notice, Counters counters) {

    board.close(
        title,
        Step.closing(
            new Caption(title, "", sentence, node.id()),
            notice,
            progress(counters),
            Optional.empty()));
  }

  private static Progress progress(Counters counters) {
    return new Progress(counters.pageReads(), counters.pageWrites(), counters.rowsByNode());
  }

  private static List<Figure> figures(Counters counters) {
    List<Figure> figures = new ArrayList<>();
    figures.add(new Figure(counters.rowsRead(), "rows read"));
    figures.add(new Figure(counters.pageReads(), "pages read"));
    figures.add(new Figure(counters.pageWrites(), "pages written"));
    if (counters.subqueryRuns() > 0) {
      figures.add(new Figure(counters.subqueryRuns(), "subquery runs"));
    }
    return figures;
  }
}
