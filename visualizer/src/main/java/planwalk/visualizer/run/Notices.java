package planwalk.visualizer.run;

import static planwalk.planner.outline.Words.count;
import static planwalk.planner.outline.Words.number;
import static planwalk.visualizer.run.fold.Phrases.bold;
import static planwalk.visualizer.run.fold.Phrases.say;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import planwalk.executor.Outcome;
import planwalk.executor.Result;
import planwalk.executor.error.SqlException;
import planwalk.executor.plan.PhysicalPlan;
import planwalk.executor.trace.Counters;
import planwalk.executor.trace.Event;
import planwalk.executor.trace.Phase;
import planwalk.executor.trace.Row;
import planwalk.executor.trace.Rows;
import planwalk.visualizer.run.fold.Grids;
import planwalk.visualizer.run.fold.Nodes;
import planwalk.visualizer.run.fold.Phrases;
import planwalk.visualizer.run.fold.Step;
import planwalk.visualizer.run.fold.Storyboard;
import planwalk.visualizer.run.snapshot.Grid;
import planwalk.visualizer.run.snapshot.Notice;
import planwalk.visualizer.run.snapshot.Notice.Figure;
import planwalk.visualizer.scene.Tone;
import planwalk.visualizer.story.Caption;
import planwalk.visualizer.story.Narration;
import planwalk.visualizer.story.Progress;
import planwalk.visualizer.story.WorkerNames;

/** The moments that are about the whole run: gaps in the recording, and the end. */
final class Notices {
  static final String GAP_TITLE = "Fast forward";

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
            say("Skipping the rest of this phase", alsoSkipped(longest), ": "),
            say(bold(count(longest.events(), "step")), " of ", nodes.title(node)),
            ", counted but not recorded. Zoom in to replay them."),
        new Notice(List.of(), gapGrid(), List.of()));
  }

  /** The whole phases in a gap, such as ", and 91 more pairs". */
  private String alsoSkipped(Event.Skipped skipped) {
    boolean isJoin = Nodes.isJoin(nodes.get(skipped.node()));
    Map<String, Long> counts = new TreeMap<>();
    for (Map.Entry<Phase, Long> phases : skipped.phases().entrySet()) {
      String noun =
          switch (phases.getKey().kind()) {
            case PLAIN -> "";
            case RUN -> "more run";
            case MERGE -> "more merge";
            case SPLIT -> "more split";
            case PAIR, HOT_PAIR -> isJoin ? "more pair" : "more partition";
            case BLOCK, LAST_BLOCK -> "more inner scan";
            case STRETCH -> "more key range";
          };
      if (noun.isEmpty()) {
        return ", and all that follow";
      }
      counts.merge(noun, phases.getValue(), Long::sum);
    }
    return counts.entrySet().stream()
        .map(each -> ", and " + count(each.getValue(), each.getKey()))
        .collect(Collectors.joining());
  }

  /** Joins and sorts show the rows that they take in, so a gap in their scans hides nothing. */
  private boolean wouldBeMissed(PhysicalPlan node) {
    PhysicalPlan audience = nodes.audience(node);
    boolean onlyFeeds =
        node.inputs().isEmpty()
            && (Nodes.isJoin(audience) || audience instanceof PhysicalPlan.Sort);
    return !board.isMuted(node.id()) && !onlyFeeds && !Nodes.passesThrough(node);
  }

  private Grid gapGrid() {
    List<Grid.Line> lines = new ArrayList<>();
    for (Event.Skipped skipped : gap) {
      lines.add(
          Grid.Line.ofWords(
              lines.size(),
              nodes.title(nodes.get(skipped.node())),
              number(skipped.events()),
              number(skipped.rowsProduced())));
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

  /** Ends one worker's lane with what it has counted. */
  void endLane(int worker, Progress progress, long rowsSent) {
    Narration sentence =
        say(
            say(
                WorkerNames.leading(worker),
                " has read ",
                bold(count(progress.pageReads(), "page")),
                " and written "),
            say(Phrases.numberOrNone(progress.pageWrites()), ". "),
            say("It has sent ", rowsSent == 0 ? "no rows" : count(rowsSent, "row"), " away."));
    List<Figure> figures =
        List.of(
            new Figure(progress.pageReads(), "pages read"),
            new Figure(progress.pageWrites(), "pages written"),
            new Figure(rowsSent, "rows sent away"));
    List<Grid.Line> lines = new ArrayList<>();
    for (PhysicalPlan node : Nodes.descendants(nodes.root()).toList().reversed()) {
      Long rows = progress.rowsByNode().get(node.id());
      if (rows != null && !Nodes.passesThrough(node)) {
        lines.add(Grid.Line.ofWords(lines.size(), nodes.title(node), number(rows)));
      }
    }
    List<Grid.Column> columns =
        List.of(new Grid.Column("operator", false), new Grid.Column("rows here", true));
    var notice = new Notice(List.of(), new Grid("", columns, lines, 0, false), figures);
    var caption =
        new Caption(
            WorkerNames.title(worker) + " · In all",
            "",
            sentence,
            nodes.reporter(nodes.root()).id());
    board.close("In all", Step.closing(caption, notice, progress, Optional.empty()));
  }

  private void success(Outcome outcome) {
    Result result = outcome.result();
    Counters counters = outcome.counters();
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
            say(Phrases.numberOrNone(counters.pageWrites()), ".")),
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
    String where = "";
    if (!outcome.recording().entries().isEmpty()) {
      Event last = outcome.recording().entries().getLast().event();
      node = nodes.get(last.node());
      where = WorkerNames.place(outcome.recording().entries().getLast().task());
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
            "The run stops with an error" + where + ", and returns no rows: ",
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
            Progress.of(counters),
            Optional.empty()));
  }

  private static List<Figure> figures(Counters counters) {
    List<Figure> figures = new ArrayList<>();
    figures.add(new Figure(counters.rowsRead(), "rows read"));
    figures.add(new Figure(counters.pageReads(), "pages read"));
    figures.add(new Figure(counters.pageWrites(), "pages written"));
    if (counters.subqueryRuns() > 0) {
      figures.add(new Figure(counters.subqueryRuns(), "subquery runs"));
    }
    if (!counters.byTask().isEmpty()) {
      figures.add(new Figure(counters.traffic().rowsExchanged(), "rows exchanged"));
    }
    return figures;
  }
}
