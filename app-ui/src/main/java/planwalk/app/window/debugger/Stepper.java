package planwalk.app.window.debugger;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import planwalk.app.window.model.Worker;
import planwalk.executor.watch.Point;
import planwalk.planner.debug.Stride;
import planwalk.planner.outline.Outline;
import planwalk.visualizer.run.zoom.Closeup;
import planwalk.visualizer.scene.Zoom;
import planwalk.visualizer.timeline.Moment;
import planwalk.visualizer.timeline.Stage;
import planwalk.visualizer.timeline.Timeline;

/** Steps through a run as through a program, and runs to a node. */
public final class Stepper {
  /** A step that was taken, so that the same step the other way can undo it. */
  private record Taken(Stride stride, Direction direction, Site from, Site to) {}

  private static final int STEPS_REMEMBERED = 1000;

  private final Navigator navigator;
  private final Worker worker;
  private final Consumer<String> say;
  private final Deque<Taken> taken = new ArrayDeque<>();

  Stepper(Navigator navigator, Worker worker, Consumer<String> say) {
    this.navigator = navigator;
    this.worker = worker;
    this.say = say;
    navigator.site().subscribe(_ -> worker.drop());
  }

  public void step(Stride stride, Direction direction) {
    Site here = navigator.site().getValue().orElse(null);
    if (here == null) {
      return;
    }
    Taken last = taken.peekLast();
    if (last != null && !last.to.isSamePlaceAs(here)) {
      taken.clear();
    } else if (last != null && last.stride == stride && last.direction != direction) {
      navigator.goTo(taken.removeLast().from);
      return;
    }
    Consumer<Site> go =
        to -> {
          if (!to.isSamePlaceAs(here)) {
            taken.addLast(new Taken(stride, direction, here, to));
          }
          if (taken.size() > STEPS_REMEMBERED) {
            taken.removeFirst();
          }
          navigator.goTo(to);
        };
    IntPredicate stops = stride.stopsFrom(Navigator.plan(here), here.node());
    Closeup closeup = navigator.closeup().orElse(null);
    if (closeup == null) {
      int end = direction == Direction.FORWARDS ? here.map().timeline.length(Stage.RUN) - 1 : 0;
      if (here.isInRun()) {
        go.accept(here.at(nextMoment(here, direction, stops).orElse(end)));
      } else if (direction == Direction.FORWARDS) {
        go.accept(here.at(0));
      }
    } else if (stride == Stride.INTO) {
      go.accept(here.at(direction == Direction.FORWARDS ? closeup.next() : closeup.previous()));
    } else {
      long end = direction == Direction.FORWARDS ? here.map().ticks() - 1 : 0;
      Zoom.Level level =
          closeup.zoom().level() == Zoom.Level.ROWS ? Zoom.Level.ROWS : Zoom.Level.PAGES;
      search(
          here,
          direction,
          stops,
          found -> go.accept(here.at(new Zoom(level, found.orElse(end), 0))));
    }
  }

  /** To the next or the last time that the selected node does anything. */
  public void runToNode(Direction direction) {
    Site here = navigator.site().getValue().orElse(null);
    Outline node = navigator.focus().orElse(null);
    if (here == null || node == null) {
      say.accept("Select an operator of the plan that runs, with N or a click.");
      return;
    }
    IntPredicate isIt = id -> id == node.id();
    search(
        here,
        direction,
        isIt,
        found ->
            found.ifPresentOrElse(
                tick -> showNode(here, direction, isIt, tick),
                () -> say.accept(node.title() + " does nothing " + direction.fromHere() + ".")));
  }

  /**
   * The node's own moment is the better picture, unless a fast-forward before it hides the event.
   */
  private void showNode(Site here, Direction direction, IntPredicate isIt, long tick) {
    Timeline timeline = here.map().timeline;
    boolean isTold = here.zoom().isEmpty() && timeline.events().momentAt(tick).isPresent();
    OptionalInt own = isTold ? nextMoment(here, direction, isIt) : OptionalInt.empty();
    navigator.goTo(own.isPresent() ? here.at(own.getAsInt()) : here.at(Zoom.pages(tick)));
  }

  private static OptionalInt nextMoment(Site here, Direction direction, IntPredicate stops) {
    Timeline timeline = here.map().timeline;
    int from = here.isInRun() ? here.moment().step() : -1;
    return IntStream.iterate(
            from + direction.sign(),
            step -> step >= 0 && step < timeline.length(Stage.RUN),
            step -> step + direction.sign())
        .filter(step -> stops.test(timeline.caption(new Moment(Stage.RUN, step)).nodeId()))
        .findFirst();
  }

  private void search(
      Site here, Direction direction, IntPredicate stops, Consumer<OptionalLong> onFound) {
    Predicate<Point> test = point -> stops.test(point.address().node());
    here.map()
        .timeline
        .walk()
        .outcome()
        .replay()
        .ifPresent(
            replay ->
                worker.start(
                    "Replaying the run",
                    cancellation ->
                        direction == Direction.FORWARDS
                            ? replay.next(here.tick(), test, cancellation)
                            : replay.previous(here.tick(), test, cancellation),
                    onFound));
  }
}
