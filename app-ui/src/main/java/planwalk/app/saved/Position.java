package planwalk.app.saved;

import org.jspecify.annotations.Nullable;
import planwalk.executor.error.Span;
import planwalk.planner.outline.Outline;
import planwalk.visualizer.scene.Zoom;
import planwalk.visualizer.timeline.Stage;

/**
 * A place in a walk, by operator and event. A step's number would not survive another plan.
 *
 * @param beat which of the moments that agree in all the rest, from 0
 * @param lane the worker whose run is on show, or -1 for the coordinator
 */
public record Position(
    Stage stage,
    @Nullable Operator operator,
    @Nullable Event event,
    int beat,
    @Nullable Integer lane,
    @Nullable Zoomed zoom) {

  /** A plan node. Should its id change, its kind and its SQL still tell which it is. */
  public record Operator(int id, Outline.Category kind, Span span) {}

  /** One of an operator's events, counted from 0 in one worker's run of one fragment. */
  public record Event(int fragment, int worker, long number) {}

  public record Zoomed(Zoom.Level level, int row) {}
}
