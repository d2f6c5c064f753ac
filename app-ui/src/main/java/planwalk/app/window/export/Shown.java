package planwalk.app.window.export;

import java.util.Optional;
import planwalk.app.window.model.Aside;
import planwalk.app.window.model.Place;
import planwalk.app.window.model.Viewer;
import planwalk.executor.runtime.Cancellation;
import planwalk.visualizer.compare.Comparison;
import planwalk.visualizer.export.Deck;
import planwalk.visualizer.export.Frame;
import planwalk.visualizer.run.zoom.Closeup;
import planwalk.visualizer.scene.Picture;
import planwalk.visualizer.scene.Zoom;
import planwalk.visualizer.story.Exhibit;
import planwalk.visualizer.timeline.Moment;
import planwalk.visualizer.timeline.Stage;
import planwalk.visualizer.timeline.Timeline;

/** What the window showed when an export was asked for. It stays so while the user moves on. */
sealed interface Shown {
  Frame frame();

  /** Whether a range can lead from there to here. */
  boolean follows(Shown mark);

  /**
   * The range from a mark that this {@link #follows}, or else the one that {@link #usual} names.
   */
  Deck range(Optional<Shown> mark, Cancellation cancellation);

  /** The range when none is marked, in words. */
  String usual();

  /** What a web page holds. */
  Deck whole(Optional<Shown> mark, Cancellation cancellation);

  static Optional<Shown> in(Viewer viewer) {
    Aside aside = viewer.panels().aside().getValue().orElse(null);
    if (aside instanceof Aside.Compared compared) {
      return Optional.of(new Compared(compared.comparison(), compared.step()));
    }
    Place place = viewer.playback().place().getValue().orElse(null);
    if (place == null) {
      return Optional.empty();
    }
    if (aside instanceof Aside.Zoomed zoomed) {
      return Optional.of(new Zoomed(place, zoomed.timeline(), zoomed.closeup()));
    }
    if (aside instanceof Aside.Exhibited answer) {
      return Optional.of(new AtMoment(place, answer.exhibit()));
    }
    Picture picture =
        viewer
            .trials()
            .picture(place, viewer.explorer().large().getValue())
            .through(viewer.explorer().lens().getValue());
    Exhibit exhibit = new Exhibit(place.caption(), picture, place.timeline().span(place.moment()));
    return Optional.of(new AtMoment(place, exhibit));
  }

  record AtMoment(Place place, Exhibit exhibit) implements Shown {
    @Override
    public Frame frame() {
      return Frame.of(place.timeline(), place.moment(), exhibit);
    }

    @Override
    public boolean follows(Shown mark) {
      return mark instanceof AtMoment it && it.place.timeline().equals(place.timeline());
    }

    @Override
    public Deck range(Optional<Shown> mark, Cancellation cancellation) {
      Timeline timeline = place.timeline();
      if (mark.orElse(null) instanceof AtMoment start) {
        return Deck.of(timeline, start.place.moment(), place.moment(), place.notation());
      }
      Stage stage = place.moment().stage();
      Moment last = new Moment(stage, timeline.length(stage) - 1);
      return Deck.of(timeline, new Moment(stage, 0), last, place.notation());
    }

    @Override
    public String usual() {
      return "this stage";
    }

    @Override
    public Deck whole(Optional<Shown> mark, Cancellation cancellation) {
      return Deck.of(place.timeline(), place.notation());
    }
  }

  record Zoomed(Place place, Timeline timeline, Closeup closeup) implements Shown {
    @Override
    public Frame frame() {
      return Frame.of(timeline, closeup);
    }

    @Override
    public boolean follows(Shown mark) {
      return mark instanceof Zoomed it && it.timeline.equals(timeline);
    }

    @Override
    public Deck range(Optional<Shown> mark, Cancellation cancellation) {
      return mark.orElse(null) instanceof Zoomed start
          ? Deck.stretch(timeline, start.closeup.zoom(), closeup.zoom(), cancellation)
          : Deck.stretch(timeline, closeup.zoom(), cancellation);
    }

    @Override
    public String usual() {
      return "the next " + Deck.USUAL_STRETCH + " steps";
    }

    @Override
    public Deck whole(Optional<Shown> mark, Cancellation cancellation) {
      Deck walk = Deck.of(timeline, place.notation());
      boolean hasStretch = mark.isPresent() || closeup.zoom().level() != Zoom.Level.OVERVIEW;
      return hasStretch ? walk.then(range(mark, cancellation)) : walk;
    }
  }

  record Compared(Comparison comparison, int step) implements Shown {
    @Override
    public Frame frame() {
      return Frame.of(comparison, step);
    }

    @Override
    public boolean follows(Shown mark) {
      return mark instanceof Compared it && it.comparison.equals(comparison);
    }

    @Override
    public Deck range(Optional<Shown> mark, Cancellation cancellation) {
      return mark.orElse(null) instanceof Compared start
          ? Deck.of(comparison, start.step, step)
          : whole(mark, cancellation);
    }

    @Override
    public String usual() {
      return "this comparison";
    }

    @Override
    public Deck whole(Optional<Shown> mark, Cancellation cancellation) {
      return Deck.of(comparison, 0, comparison.length() - 1);
    }
  }
}
