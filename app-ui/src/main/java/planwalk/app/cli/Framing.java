package planwalk.app.cli;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import planwalk.app.saved.Landmarks;
import planwalk.app.saved.Position;
import planwalk.app.saved.Spot;
import planwalk.executor.error.Span;
import planwalk.executor.runtime.Cancellation;
import planwalk.executor.table.Catalog;
import planwalk.executor.trace.Task;
import planwalk.planner.outline.Outline;
import planwalk.planner.session.Statement;
import planwalk.visualizer.compare.Comparison;
import planwalk.visualizer.export.Frame;
import planwalk.visualizer.rewrite.Notation;
import planwalk.visualizer.run.zoom.Closeup;
import planwalk.visualizer.scene.Zoom;
import planwalk.visualizer.story.Exhibit;
import planwalk.visualizer.timeline.Moment;
import planwalk.visualizer.timeline.Moments;
import planwalk.visualizer.timeline.Stage;
import planwalk.visualizer.timeline.Timeline;
import planwalk.visualizer.timeline.Zooms;

/** The options of {@code export} that say which moment is shown, and how. */
final class Framing {
  private static final Moment ESTIMATES = new Moment(Stage.CHOOSE, 1);

  @Option(
      names = "--at",
      paramLabel = "MOMENT",
      description =
          "A stage and a step or a chapter: rewrite:3, choose:last, run:cost. Or any place in the"
              + " run: overview, event:40%%, or a row such as event:120:7. The default is last.")
  private @Nullable String at;

  @Option(
      names = "--view",
      paramLabel = "VIEW",
      description =
          "tree, findings, or in Rewrite algebra, sql, skipped, calcite or semantics. The default is tree.")
  private View view = View.TREE;

  @Option(
      names = "--compare",
      description = "Set the last two queries side by side. The moments are compare:0 and up.")
  private boolean compares;

  @Option(
      names = "--lane",
      paramLabel = "WORKER",
      description = "On several workers, show the run of one: its number, or coordinator.")
  private @Nullable String lane;

  @Option(
      names = "--estimate",
      paramLabel = "N",
      description = "Show choose:1 with its Nth estimate open, counted from 1.")
  private @Nullable Integer estimate;

  @Mixin private final RowQuestion question = new RowQuestion();

  void check(boolean isForManyMoments) {
    if (ways() > 1) {
      throw new WrongCall("give only one of --view, --compare, --lane and --estimate");
    }
    question.check(ways() > 0 || at != null);
    if (isForManyMoments && !List.of(View.TREE, View.ALGEBRA, View.SQL).contains(view)) {
      throw new WrongCall("for more than one moment, --view is tree, algebra or sql");
    }
  }

  boolean compares() {
    return compares;
  }

  Notation notation() {
    return view == View.ALGEBRA
        ? Notation.ALGEBRA
        : view == View.SQL ? Notation.SQL : Notation.TREE;
  }

  Timeline inLane(Timeline whole) {
    if (lane == null) {
      return whole;
    }
    if (whole.lanes().isEmpty()) {
      throw new WrongCall("--lane needs a query that runs on several workers: try --set workers=3");
    }
    for (int worker : whole.lanes()) {
      if (lane.equalsIgnoreCase(
          worker == Task.COORDINATOR ? "coordinator" : String.valueOf(worker))) {
        return whole.inLane(worker);
      }
    }
    throw new WrongCall(
        "there is no lane %s: write a worker from 0 to %d, or coordinator"
            .formatted(lane, whole.lanes().size() - 2));
  }

  /** Turns to where a saved walk was left, unless the options ask for something else. */
  Timeline resume(Timeline timeline, Position saved, boolean mayZoom) {
    if (at != null || ways() > 0 || question.isAsked()) {
      return timeline;
    }
    Spot spot = new Landmarks(timeline, 0).find(saved, new Cancellation());
    at = mayZoom ? spot.name() : spot.moment().toString();
    return spot.timeline();
  }

  /** Where a walk that is being saved will open: by default at its start, or its lane's. */
  Spot spot(Timeline timeline) {
    Optional<Zoom> zoom = closeup(timeline).map(Closeup::zoom);
    if (at != null && zoom.isEmpty()) {
      return new Spot(timeline, moment(timeline));
    }
    boolean isInRun = zoom.isPresent() || lane != null;
    return new Spot(timeline, isInRun ? new Moment(Stage.RUN, 0) : timeline.first(), zoom);
  }

  Moment moment(Timeline timeline) {
    String name = at;
    if (name == null) {
      return estimate == null ? view.usualMoment(timeline) : ESTIMATES;
    }
    return WrongCall.ifMisnamed(() -> Moments.find(timeline, name));
  }

  private Optional<Closeup> closeup(Timeline timeline) {
    Optional<Closeup> closeup =
        Optional.ofNullable(at)
            .flatMap(
                it -> WrongCall.ifMisnamed(() -> Zooms.find(timeline, it, new Cancellation())));
    if (closeup.isPresent() && ways() > 0) {
      throw new WrongCall("--at " + at + " takes no --lane, no --estimate and no other --view");
    }
    return closeup;
  }

  Frame frame(Timeline timeline, Statement query, Catalog catalog) {
    Optional<Closeup> closeup = closeup(timeline);
    if (closeup.isPresent()) {
      return Frame.of(timeline, closeup.get());
    }
    Moment moment = moment(timeline);
    Exhibit exhibit =
        question
            .answer(timeline.walk(), query, catalog)
            .orElseGet(
                () ->
                    estimate == null
                        ? view.of(timeline, moment, query, catalog)
                        : opened(timeline, moment, estimate));
    return Frame.of(timeline, moment, exhibit);
  }

  Frame frame(Comparison comparison) {
    String name = at;
    return Frame.of(
        comparison, name == null ? 0 : WrongCall.ifMisnamed(() -> comparison.step(name)));
  }

  /** How many options ask for something other than the moment's own picture. */
  private long ways() {
    return Stream.of(view != View.TREE, compares, lane != null, estimate != null)
        .filter(isGiven -> isGiven)
        .count();
  }

  private static Exhibit opened(Timeline timeline, Moment moment, int number) {
    List<Integer> nodes = timeline.estimatedNodes(moment);
    if (nodes.isEmpty()) {
      throw new WrongCall(moment + " lists no estimates: they are at " + ESTIMATES);
    }
    if (number < 1 || number > nodes.size()) {
      throw new WrongCall(
          "there is no estimate %d: this query's go from 1 to %d".formatted(number, nodes.size()));
    }
    int node = nodes.get(number - 1);
    Span span = timeline.outline(moment).find(node).map(Outline::span).orElse(Span.NONE);
    return new Exhibit(timeline.caption(moment), timeline.picture(moment, node), span);
  }
}
