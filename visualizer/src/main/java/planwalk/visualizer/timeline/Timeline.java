package planwalk.visualizer.timeline;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import planwalk.executor.error.Span;
import planwalk.executor.runtime.Cancellation;
import planwalk.executor.trace.Task;
import planwalk.planner.findings.Finding;
import planwalk.planner.findings.LostOuterJoin;
import planwalk.planner.inspect.Inspector;
import planwalk.planner.outline.Outline;
import planwalk.planner.outline.Thinning;
import planwalk.planner.walk.Choice;
import planwalk.planner.walk.Walk;
import planwalk.visualizer.choose.ChooseStage;
import planwalk.visualizer.rewrite.Notation;
import planwalk.visualizer.rewrite.RewriteStage;
import planwalk.visualizer.run.RunStage;
import planwalk.visualizer.run.zoom.Magnifier;
import planwalk.visualizer.scene.Picture;
import planwalk.visualizer.scene.Scene;
import planwalk.visualizer.scene.Shape;
import planwalk.visualizer.story.Caption;
import planwalk.visualizer.story.Chapter;
import planwalk.visualizer.story.Enlarged;
import planwalk.visualizer.story.Exhibit;
import planwalk.visualizer.story.Grain;
import planwalk.visualizer.story.Progress;
import planwalk.visualizer.story.Story;
import planwalk.visualizer.story.Tally;

/** Every moment of a walk, and all that there is to show for each. */
public final class Timeline {
  private final Walk walk;
  private final Inspector inspector;
  private final RewriteStage rewrite;
  private final ChooseStage choose;
  private final RunStage run;
  private final Optional<Magnifier> magnifier;
  private final @Nullable Lane lane;

  private record Lane(Timeline whole, int worker) {}

  private Timeline(Walk walk, Cancellation cancellation) {
    walk.planning().describe(cancellation);
    this.walk = walk;
    this.inspector = new Inspector(walk);
    this.rewrite = new RewriteStage(walk.planning(), inspector);
    this.choose = new ChooseStage(walk, rewrite.outline(rewrite.length() - 1));
    this.run = new RunStage(walk, cancellation);
    this.magnifier = Magnifier.of(walk);
    this.lane = null;
  }

  private Timeline(Lane lane, Cancellation cancellation) {
    this.walk = lane.whole.walk;
    this.inspector = lane.whole.inspector;
    this.rewrite = lane.whole.rewrite;
    this.choose = lane.whole.choose;
    this.run = new RunStage(walk, lane.worker, cancellation);
    this.magnifier = lane.whole.magnifier;
    this.lane = lane;
  }

  public static Timeline of(Walk walk) {
    return of(walk, new Cancellation());
  }

  /** Putting a large plan and its run into words takes a while, so it can be cancelled. */
  public static Timeline of(Walk walk, Cancellation cancellation) {
    return new Timeline(walk, cancellation);
  }

  public Walk walk() {
    return walk;
  }

  /** Answers questions about the walk, and remembers what it has run. */
  public Inspector inspector() {
    return inspector;
  }

  /**
   * The lanes that can be opened: each worker's and then the coordinator's, or none on one worker.
   */
  public List<Integer> lanes() {
    if (walk.outcome().counters().byTask().isEmpty()) {
      return List.of();
    }
    IntStream workers = IntStream.range(0, walk.settings().runOptions().workers());
    return IntStream.concat(workers, IntStream.of(Task.COORDINATOR)).boxed().toList();
  }

  /** The same walk, with a Run stage that shows only one of its {@link #lanes}. */
  public Timeline inLane(int worker) {
    return inLane(worker, new Cancellation());
  }

  public Timeline inLane(int worker, Cancellation cancellation) {
    return new Timeline(new Lane(whole(), worker), cancellation);
  }

  /** Whose lane this is, if it is one. */
  public OptionalInt lane() {
    return lane == null ? OptionalInt.empty() : OptionalInt.of(lane.worker);
  }

  /** The walk with all its workers. */
  public Timeline whole() {
    return lane == null ? this : lane.whole;
  }

  /** Where this lane takes up what a moment of the whole run is about. */
  public Moment entrance(Moment ofWhole) {
    Timeline whole = whole();
    return new Moment(
        Stage.RUN,
        run.firstAbout(whole.caption(ofWhole).nodeId(), whole.run.pipeline(ofWhole.step())));
  }

  public int length(Stage stage) {
    return story(stage).length();
  }

  public List<Chapter> chapters(Stage stage) {
    return story(stage).chapters();
  }

  public Moment first() {
    return new Moment(Stage.REWRITE, 0);
  }

  public Moment last() {
    return lastOf(Stage.RUN);
  }

  /** The moment after this one, or this one at the end of the walk. */
  public Moment next(Moment moment) {
    if (!moment.equals(lastOf(moment.stage()))) {
      return new Moment(moment.stage(), moment.step() + 1);
    }
    return switch (moment.stage()) {
      case REWRITE -> new Moment(Stage.CHOOSE, 0);
      case CHOOSE -> new Moment(Stage.RUN, 0);
      case RUN -> moment;
    };
  }

  /** The moment before this one, or this one at the start of the walk. */
  public Moment previous(Moment moment) {
    if (moment.step() > 0) {
      return new Moment(moment.stage(), moment.step() - 1);
    }
    return switch (moment.stage()) {
      case REWRITE -> moment;
      case CHOOSE -> lastOf(Stage.REWRITE);
      case RUN -> lastOf(Stage.CHOOSE);
    };
  }

  /** The next moment at which a step of this grain stops. */
  public Moment next(Moment moment, Grain grain) {
    return stopFrom(moment, grain, this::next);
  }

  /** The last moment before this one at which a step of this grain stops. */
  public Moment previous(Moment moment, Grain grain) {
    return stopFrom(moment, grain, this::previous);
  }

  /** Every step stops at each end of a stage. */
  private Moment stopFrom(Moment moment, Grain grain, UnaryOperator<Moment> move) {
    Moment stop = move.apply(moment);
    while (stop.step() > 0
        && !stop.equals(lastOf(stop.stage()))
        && story(stop.stage()).grain(stop.step()).compareTo(grain) < 0) {
      stop = move.apply(stop);
    }
    return stop;
  }

  /** The moment that shows a finding. */
  public Moment momentOf(Finding finding) {
    return switch (finding.kind()) {
      case OUTER_TO_INNER ->
          new Moment(
              Stage.REWRITE, LostOuterJoin.step(walk.planning(), finding.nodeId()).orElse(0));
      case ESTIMATE -> {
        long before =
            walk.planning().choices().stream()
                .takeWhile(it -> !(it instanceof Choice.Sizes))
                .count();
        yield new Moment(Stage.CHOOSE, (int) before + 1);
      }
      case NOT_IN_NULL, CROSS_JOIN, MULTIPLIED_ROWS, HOT_KEY, SPILL ->
          new Moment(Stage.RUN, run.stepOf(finding));
    };
  }

  /** The way to any place in the run, be it recorded or not. A run with no events has none. */
  public Optional<Magnifier> magnifier() {
    return magnifier;
  }

  /** Whether this is the overview of a large run, which shows times and so differs by the run. */
  public boolean isOverview(Moment moment) {
    return moment.stage() == Stage.RUN && run.isOverview(moment.step());
  }

  /** The event that a moment tells of, if it tells of one. */
  public OptionalLong tick(Moment moment) {
    return moment.stage() == Stage.RUN ? run.tick(moment.step()) : OptionalLong.empty();
  }

  /** The way back, from an event to its moment. */
  public EventMoments events() {
    return new EventMoments(this, run);
  }

  public boolean contains(Moment moment) {
    return moment.step() >= 0 && moment.step() < length(moment.stage());
  }

  /**
   * Throws {@link IllegalArgumentException}, with a message for the user, if there is no such
   * moment.
   */
  public void check(Moment moment) {
    if (!contains(moment)) {
      throw new IllegalArgumentException(
          "there is no moment %s: this query's %s stage goes from %s to %s"
              .formatted(
                  moment,
                  moment.stage().label(),
                  new Moment(moment.stage(), 0),
                  lastOf(moment.stage())));
    }
  }

  public Caption caption(Moment moment) {
    return story(moment.stage()).caption(moment.step());
  }

  /** The SQL that the moment is about. */
  public Span span(Moment moment) {
    return switch (moment.stage()) {
      case REWRITE -> rewrite.span(moment.step());
      case CHOOSE -> choose.span(moment.step());
      case RUN ->
          outline(moment).find(caption(moment).nodeId()).map(Outline::span).orElse(Span.NONE);
    };
  }

  public Progress progress(Moment moment) {
    return moment.stage() == Stage.RUN ? run.progress(moment.step()) : Progress.NOT_STARTED;
  }

  /** The nodes that rows are flowing through, from their source to where they are collected. */
  Set<Integer> pipeline(Moment moment) {
    return moment.stage() == Stage.RUN ? run.pipeline(moment.step()) : Set.of();
  }

  /** The plan as it stands at this moment. */
  public Outline outline(Moment moment) {
    return switch (moment.stage()) {
      case REWRITE -> rewrite.outline(moment.step());
      case CHOOSE -> choose.outline(moment.step());
      case RUN -> planAsRun();
    };
  }

  Outline planAsRun() {
    return Thinning.marked(walk.planning().outline(), walk.outcome().counters().savings());
  }

  /** Whether the main picture is itself a plan tree. */
  public boolean picturesThePlan(Moment moment) {
    return switch (moment.stage()) {
      case REWRITE -> true;
      case CHOOSE -> !choose.isChoice(moment.step());
      case RUN -> false;
    };
  }

  /** The nodes whose estimates the moment lists, in its order. Selecting one opens its estimate. */
  public List<Integer> estimatedNodes(Moment moment) {
    return moment.stage() == Stage.CHOOSE ? choose.estimatedNodes(moment.step()) : List.of();
  }

  /** The main picture, with no node selected. */
  public Scene scene(Moment moment, double width, double height) {
    return picture(moment, Shape.NO_NODE).at(width, height);
  }

  /** The main picture. */
  public Picture picture(Moment moment, int selectedNode) {
    Picture picture = story(moment.stage()).picture(moment.step(), selectedNode);
    // The Run stage's pictures grow by themselves.
    return moment.stage() == Stage.RUN ? picture : new Enlarged(picture);
  }

  /** The main picture, with the plans of a Rewrite moment in this notation. */
  public Picture picture(Moment moment, Notation notation, int selectedNode) {
    return moment.stage() == Stage.REWRITE
        ? new Enlarged(rewrite.picture(moment.step(), notation, selectedNode))
        : picture(moment, selectedNode);
  }

  public Exhibit exhibit(Moment moment, Notation notation) {
    return new Exhibit(caption(moment), picture(moment, notation, Shape.NO_NODE), span(moment));
  }

  /** The formula to show beside the page counters. */
  public Optional<Tally> tally(Moment moment) {
    return moment.stage() == Stage.RUN ? run.tally(moment.step()) : Optional.empty();
  }

  private Moment lastOf(Stage stage) {
    return new Moment(stage, length(stage) - 1);
  }

  private Story story(Stage stage) {
    return switch (stage) {
      case REWRITE -> rewrite;
      case CHOOSE -> choose;
      case RUN -> run;
    };
  }
}
