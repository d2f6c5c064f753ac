package planwalk.app.saved;

import static java.util.Comparator.comparing;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import planwalk.app.saved.Position.Event;
import planwalk.app.saved.Position.Operator;
import planwalk.executor.Replay;
import planwalk.executor.error.Span;
import planwalk.executor.runtime.Cancellation;
import planwalk.executor.trace.Address;
import planwalk.executor.trace.Task;
import planwalk.planner.outline.Outline;
import planwalk.visualizer.scene.Zoom;
import planwalk.visualizer.timeline.Moment;
import planwalk.visualizer.timeline.Stage;
import planwalk.visualizer.timeline.Timeline;

/**
 * Turns the places of one walk into {@link Position}s, and finds in it the positions of any walk of
 * the same query. A zoomed place takes a replay.
 *
 * @param textStart where the query begins in the walk's text
 */
public record Landmarks(Timeline whole, int textStart) {
  /** What a moment is about. */
  private record Landmark(@Nullable Operator operator, @Nullable Event event) {}

  public Position positionOf(Spot spot, Cancellation cancellation) {
    Zoom zoom = spot.zoom().orElse(null);
    Address address =
        zoom == null ? null : replay().addressOf(zoom.tick(), cancellation).orElse(null);
    if (zoom != null && address != null) {
      Position.Zoomed zoomed = new Position.Zoomed(zoom.level(), zoom.row());
      return new Position(
          Stage.RUN, operator(address.node()).orElse(null), eventAt(address), 0, null, zoomed);
    }
    Moment moment = spot.moment();
    List<Landmark> all = landmarks(spot.timeline(), moment.stage(), cancellation);
    Landmark here = all.get(moment.step());
    int beat = (int) all.stream().limit(moment.step()).filter(here::equals).count();
    Integer lane = spot.timeline().lane().stream().boxed().findAny().orElse(null);
    return new Position(moment.stage(), here.operator, here.event, beat, lane, null);
  }

  /** The same place, or else the operator's latest moment before it, or else the stage's first. */
  public Spot find(Position position, Cancellation cancellation) {
    Optional<Zoom> zoom = zoomAt(position, cancellation);
    if (zoom.isPresent()) {
      return new Spot(
          whole, whole.events().momentAt(zoom.get().tick()).orElse(new Moment(Stage.RUN, 0)), zoom);
    }
    Integer lane = position.stage() == Stage.RUN ? position.lane() : null;
    Timeline timeline = lane != null && whole.lanes().contains(lane) ? whole.inLane(lane) : whole;
    List<Landmark> all = landmarks(timeline, position.stage(), cancellation);
    Landmark nearest = nearest(all, position);
    int[] steps = IntStream.range(0, all.size()).filter(i -> all.get(i).equals(nearest)).toArray();
    int beat = Math.clamp(position.beat(), 0, steps.length - 1);
    return new Spot(timeline, new Moment(position.stage(), steps[beat]));
  }

  /** A node of the plan that runs. */
  private Optional<Operator> operator(int nodeId) {
    return plan().find(nodeId).map(this::describe);
  }

  /** The id of the node that is most like an operator, in the plan that runs. */
  private Optional<Integer> nodeOf(Operator wanted) {
    return mostLike(wanted, plan().nodes().map(this::describe)).map(Operator::id);
  }

  private static Landmark nearest(List<Landmark> all, Position position) {
    Landmark wanted = new Landmark(position.operator(), position.event());
    Operator operator = position.operator();
    if (all.contains(wanted)) {
      return wanted;
    } else if (operator == null) {
      return all.getFirst();
    }
    Optional<Operator> like =
        mostLike(operator, all.stream().map(Landmark::operator).filter(Objects::nonNull));
    List<Landmark> own =
        all.stream().filter(it -> like.isPresent() && like.get().equals(it.operator)).toList();
    Event event = position.event();
    return own.reversed().stream()
        .filter(it -> event == null ? it.event == null : isAtOrBefore(it.event, event))
        .findFirst()
        .orElse(own.isEmpty() ? all.getFirst() : own.getFirst());
  }

  private static boolean isAtOrBefore(@Nullable Event event, Event limit) {
    return event != null && event.worker() == limit.worker() && event.number() <= limit.number();
  }

  /** The same kind counts for most, then the same SQL, and then the same id. */
  private static Optional<Operator> mostLike(Operator wanted, Stream<Operator> operators) {
    return operators
        .filter(
            it -> hasSameSql(it, wanted) || (it.kind() == wanted.kind() && it.id() == wanted.id()))
        .max(
            comparing((Operator it) -> it.kind() == wanted.kind())
                .thenComparing(it -> hasSameSql(it, wanted))
                .thenComparing(it -> it.id() == wanted.id()));
  }

  private static boolean hasSameSql(Operator a, Operator b) {
    return a.span().isKnown() && a.span().equals(b.span());
  }

  private Optional<Zoom> zoomAt(Position position, Cancellation cancellation) {
    Position.Zoomed zoom = position.zoom();
    Operator operator = position.operator();
    Event event = position.event();
    if (zoom == null || operator == null || event == null || whole.magnifier().isEmpty()) {
      return Optional.empty();
    }
    Task task = new Task(event.fragment(), event.worker());
    return nodeOf(operator)
        .map(node -> replay().tickOf(new Address(task, node, event.number()), cancellation))
        .filter(OptionalLong::isPresent)
        .map(tick -> new Zoom(zoom.level(), tick.getAsLong(), Math.max(0, zoom.row())));
  }

  private List<Landmark> landmarks(Timeline timeline, Stage stage, Cancellation cancellation) {
    Map<Long, Address> addresses = new HashMap<>();
    whole
        .walk()
        .outcome()
        .recording()
        .entries()
        .forEach(it -> addresses.put(it.tick(), it.address()));
    List<Landmark> all = new ArrayList<>();
    for (int step = 0; step < timeline.length(stage); step++) {
      cancellation.check();
      Moment moment = new Moment(stage, step);
      Address address = addresses.get(timeline.tick(moment).orElse(-1));
      int node = address == null ? timeline.caption(moment).nodeId() : address.node();
      all.add(
          new Landmark(
              timeline.outline(moment).find(node).map(this::describe).orElse(null),
              address == null ? null : eventAt(address)));
    }
    return all;
  }

  private Operator describe(Outline node) {
    Span span = node.span();
    return new Operator(
        node.id(),
        node.category(),
        span.isKnown() ? new Span(span.start() - textStart, span.end() - textStart) : span);
  }

  private static Event eventAt(Address address) {
    return new Event(address.task().fragment(), address.task().worker(), address.event());
  }

  private Outline plan() {
    return whole.walk().planning().outline();
  }

  private Replay replay() {
    return whole.walk().outcome().replay().orElseThrow();
  }
}
