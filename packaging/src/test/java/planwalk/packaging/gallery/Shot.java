package planwalk.packaging.gallery;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import planwalk.executor.runtime.Cancellation;
import planwalk.lessons.stage.Staged;
import planwalk.planner.inspect.Inspector;
import planwalk.planner.sql.calcite.CalcitePlanner;
import planwalk.visualizer.aside.Asides;
import planwalk.visualizer.rewrite.Notation;
import planwalk.visualizer.run.zoom.Magnifier;
import planwalk.visualizer.scene.Picture;
import planwalk.visualizer.scene.Shape;
import planwalk.visualizer.scene.Zoom;
import planwalk.visualizer.story.Caption;
import planwalk.visualizer.story.Exhibit;
import planwalk.visualizer.story.Narration.Run;
import planwalk.visualizer.timeline.Gauges;
import planwalk.visualizer.timeline.Moment;
import planwalk.visualizer.timeline.Stage;
import planwalk.visualizer.timeline.Timeline;

/** One picture that the window can show of a walk. */
record Shot(String name, Caption caption, Picture picture, Place place) {
  private static final int ZOOMED_PLACES = 4;

  enum Place {
    MAIN,
    ABOVE_BUTTONS,
    SIDE
  }

  /** Every moment in every notation, the first and last lanes, asides, and zooms into the run. */
  static List<Shot> allOf(Staged staged) {
    Timeline timeline = Timeline.of(staged.walk());
    return Stream.of(
            moments(timeline, Stage.REWRITE).flatMap(it -> ofRewrite(timeline, it)),
            moments(timeline, Stage.CHOOSE).flatMap(it -> ofMoment("", timeline, it)),
            moments(timeline, Stage.RUN).flatMap(it -> ofMoment("", timeline, it)),
            secondOpinions(staged, timeline),
            ofLanes(timeline),
            timeline.magnifier().stream().flatMap(Shot::ofZooms))
        .flatMap(shots -> shots)
        .toList();
  }

  /** What is the same for moments that differ only in their numbers and values. */
  String wording() {
    String words =
        caption.narration().runs().stream()
            .filter(it -> place != Place.SIDE && !it.isBold())
            .map(Run::text)
            .collect(Collectors.joining());
    return (name + words).replaceAll("\\d+", "") + caption.nodeId();
  }

  private static Stream<Moment> moments(Timeline timeline, Stage stage) {
    return IntStream.range(0, timeline.length(stage)).mapToObj(step -> new Moment(stage, step));
  }

  private static Stream<Shot> ofRewrite(Timeline timeline, Moment moment) {
    Inspector inspector = timeline.inspector();
    Stream<Shot> notations =
        Stream.of(Notation.values())
            .map(it -> of(moment + " " + it, timeline.exhibit(moment, it), Place.ABOVE_BUTTONS));
    Stream<Shot> traps =
        inspector.traps(moment.step()).stream()
            .map(
                it ->
                    Asides.trap(
                        it, inspector.run(it, new Cancellation()), timeline.outline(moment)))
            .map(it -> of(moment + " skipped", it, Place.ABOVE_BUTTONS));
    Optional<Shot> history =
        timeline
            .outline(moment)
            .nodes()
            .flatMap(node -> inspector.predicates(moment.step(), node.id()).stream())
            .findFirst()
            .map(it -> Asides.history(it, moment.step()))
            .map(it -> of(moment + " history", it, Place.ABOVE_BUTTONS));
    return Stream.of(notations, traps, history.stream()).flatMap(shots -> shots);
  }

  private static Stream<Shot> secondOpinions(Staged staged, Timeline timeline) {
    Exhibit calcite =
        Asides.calcite(
            CalcitePlanner.plan(staged.query().text(), staged.catalog()),
            timeline.outline(new Moment(Stage.CHOOSE, 0)));
    Stream<Shot> semantics =
        Stream.of(timeline.inspector())
            .filter(Inspector::hasInSubquery)
            .map(it -> Asides.semantics(it.compareSemantics(new Cancellation())))
            .map(it -> of("semantics", it, Place.ABOVE_BUTTONS));
    return Stream.concat(Stream.of(of("calcite", calcite, Place.ABOVE_BUTTONS)), semantics);
  }

  private static Stream<Shot> ofMoment(String prefix, Timeline timeline, Moment moment) {
    Place place = moment.stage() == Stage.RUN ? Place.MAIN : Place.ABOVE_BUTTONS;
    Shot main = of(prefix + moment, timeline.exhibit(moment, Notation.TREE), place);
    Picture plan = Gauges.at(timeline, moment, Shape.NO_NODE).plan();
    Stream<Shot> estimates =
        timeline.estimatedNodes(moment).stream()
            .map(
                node ->
                    new Shot(
                        moment + " node " + node,
                        main.caption,
                        timeline.picture(moment, node),
                        place));
    return Stream.concat(
        Stream.of(main, new Shot(main.name + " plan", main.caption, plan, Place.SIDE)), estimates);
  }

  private static Stream<Shot> ofLanes(Timeline timeline) {
    List<Integer> lanes = timeline.lanes();
    return (lanes.isEmpty() ? lanes : List.of(lanes.getFirst(), lanes.getLast()))
        .stream()
            .flatMap(
                worker -> {
                  Timeline lane = timeline.inLane(worker);
                  return moments(lane, Stage.RUN)
                      .flatMap(it -> ofMoment("lane " + worker + " ", lane, it));
                });
  }

  private static Stream<Shot> ofZooms(Magnifier magnifier) {
    Stream<Zoom> closer =
        LongStream.rangeClosed(1, ZOOMED_PLACES)
            .map(i -> i * magnifier.ticks() / (ZOOMED_PLACES + 1))
            .boxed()
            .flatMap(tick -> Stream.of(Zoom.pages(tick), Zoom.rows(tick, 0)));
    return Stream.concat(Stream.of(Zoom.overview(0)), closer)
        .map(it -> of(it.toString(), magnifier.load(it, new Cancellation()).exhibit(), Place.MAIN));
  }

  private static Shot of(String name, Exhibit exhibit, Place place) {
    return new Shot(name, exhibit.caption(), exhibit.picture(), place);
  }
}
