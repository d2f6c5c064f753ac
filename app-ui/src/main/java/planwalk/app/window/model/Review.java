package planwalk.app.window.model;

import java.util.List;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;
import planwalk.planner.findings.Finding;
import planwalk.planner.findings.Findings;
import planwalk.visualizer.timeline.Moment;
import planwalk.visualizer.timeline.Timeline;

/** The findings of the walk on show. They are looked for in the background, and hold no one up. */
public final class Review {
  /**
   * A finding, and the moment that shows it.
   *
   * @param place that moment in words, such as "Probe partition 1" in Run
   */
  public record Link(Finding finding, Moment moment, String place) {
    static Link of(Finding finding, Timeline walk) {
      Moment moment = walk.momentOf(finding);
      String place = "“" + walk.caption(moment).title() + "” in " + moment.stage().label();
      return new Link(finding, moment, place);
    }
  }

  /** How far the search for findings has come. */
  public enum State {
    NO_RUN("There is no finished run to look over."),
    LOOKING("Looking over the run…"),
    STOPPED("The run has not been looked over."),
    DONE("No findings: nothing in this run calls for a second look.");

    private final String sentence;

    State(String sentence) {
      this.sentence = sentence;
    }

    /** Stands in for an empty list. */
    public String sentence() {
      return sentence;
    }
  }

  private final ObjectProperty<List<Link>> links = new SimpleObjectProperty<>(List.of());
  private final ObjectProperty<Optional<Link>> chosen =
      new SimpleObjectProperty<>(Optional.empty());
  private final ObjectProperty<State> state = new SimpleObjectProperty<>(State.NO_RUN);
  private final Playback playback;
  private final Panels panels;
  private final Worker worker;
  private @Nullable Timeline timeline;

  Review(Playback playback, Panels panels, Worker worker) {
    this.playback = playback;
    this.panels = panels;
    this.worker = worker;
    // Whether it was stopped or failed, a search that ends without an answer can be started again.
    worker
        .activity()
        .subscribe((_, now) -> state.set(now.isEmpty() ? State.STOPPED : State.LOOKING));
  }

  public ObservableValue<List<Link>> links() {
    return links;
  }

  /** The finding that was last gone to. */
  public ObservableValue<Optional<Link>> chosen() {
    return chosen;
  }

  public ObservableValue<State> state() {
    return state;
  }

  public void goTo(Link link) {
    chosen.set(Optional.of(link));
    playback.stopWatching();
    playback.enter(link.moment.stage());
    playback.seek(link.moment.step());
  }

  /** Turns to the findings or, once there, goes to the next one. */
  public void next() {
    boolean isOnShow = isOnShow();
    panels.turnTo(Panels.Tab.FINDINGS);
    List<Link> all = links.get();
    if (state.get() == State.STOPPED) {
      look();
    } else if (isOnShow && !all.isEmpty()) {
      goTo(all.get((chosen.get().map(all::indexOf).orElse(-1) + 1) % all.size()));
    }
  }

  /** Stops looking, or starts again. */
  public void toggle() {
    if (worker.isBusy()) {
      worker.drop();
    } else {
      look();
    }
  }

  /** Stops a search that the user can see, and says whether there was one. */
  boolean stop() {
    boolean stops = isOnShow() && worker.isBusy();
    if (stops) {
      worker.drop();
    }
    return stops;
  }

  /** Stops a search, be it seen or not. */
  void drop() {
    worker.drop();
  }

  void show(Timeline walked) {
    clear();
    if (walked.walk().outcome().error().isEmpty()) {
      timeline = walked;
      worker.giveWayToTheWindow();
      look();
    }
  }

  void clear() {
    worker.drop();
    timeline = null;
    chosen.set(Optional.empty());
    links.set(List.of());
    state.set(State.NO_RUN);
  }

  private boolean isOnShow() {
    return panels.tab().getValue() == Panels.Tab.FINDINGS && panels.peek().getValue().isEmpty();
  }

  private void look() {
    Timeline walked = timeline;
    if (walked != null) {
      worker.start(
          "Looking over the run",
          cancellation ->
              Findings.of(walked.walk(), cancellation).stream()
                  .map(finding -> Link.of(finding, walked))
                  .toList(),
          found -> {
            links.set(found);
            state.set(State.DONE);
          });
    }
  }
}
