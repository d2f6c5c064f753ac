package planwalk.app.cli;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import planwalk.executor.runtime.Cancellation;
import planwalk.visualizer.compare.Comparison;
import planwalk.visualizer.export.Deck;
import planwalk.visualizer.export.Format;
import planwalk.visualizer.rewrite.Notation;
import planwalk.visualizer.run.zoom.Closeup;
import planwalk.visualizer.scene.Zoom;
import planwalk.visualizer.story.Grain;
import planwalk.visualizer.timeline.Moment;
import planwalk.visualizer.timeline.Moments;
import planwalk.visualizer.timeline.Timeline;
import planwalk.visualizer.timeline.Zooms;

/** The options of {@code export} that choose many moments, for numbered frames or a web page. */
final class Range {
  @Option(
      names = "--from",
      paramLabel = "MOMENT",
      description =
          "The first of a range of moments. A picture's name then gets numbers: slide-001.png."
              + " An event, such as event:40%%, adds that stretch of the run to a web page.")
  private @Nullable String from;

  @Option(names = "--to", paramLabel = "MOMENT", description = "The last of a range of moments.")
  private @Nullable String to;

  @Option(
      names = "--every",
      paramLabel = "row|page|phase",
      description = "How far a step of a range goes in the run. The default is row.")
  private @Nullable Grain grain;

  boolean isGiven() {
    return from != null || to != null || grain != null;
  }

  /** A web page has the whole walk before a stretch, and so the overview of a large run. */
  Deck deck(Timeline timeline, Notation notation, Format format) {
    Optional<Zoom> start = zoom(timeline, from);
    Optional<Zoom> end = zoom(timeline, to);
    if (start.isEmpty() && end.isEmpty()) {
      Moment first = moment(timeline, from).orElse(timeline.first());
      return thinned(
          Deck.of(timeline, first, moment(timeline, to).orElse(timeline.last()), notation));
    }
    if (start.isEmpty() || (end.isEmpty() && to != null) || timeline.lane().isPresent()) {
      throw new WrongCall(
          "a stretch goes from an event to an event, as in --from event:100 --to event:150, and takes no --lane");
    }
    Deck stretch =
        end.isEmpty()
            ? Deck.stretch(timeline, start.get(), new Cancellation())
            : Deck.stretch(timeline, start.get(), end.get(), new Cancellation());
    return thinned(format == Format.HTML ? Deck.of(timeline, notation).then(stretch) : stretch);
  }

  Deck deck(Comparison comparison) {
    int last = step(comparison, to).orElse(comparison.length() - 1);
    return thinned(Deck.of(comparison, step(comparison, from).orElse(0), last));
  }

  private Deck thinned(Deck deck) {
    return grain == null ? deck : deck.by(grain);
  }

  private static Optional<Zoom> zoom(Timeline timeline, @Nullable String name) {
    return Optional.ofNullable(name)
        .flatMap(it -> WrongCall.ifMisnamed(() -> Zooms.find(timeline, it, new Cancellation())))
        .map(Closeup::zoom);
  }

  private static Optional<Moment> moment(Timeline timeline, @Nullable String name) {
    return Optional.ofNullable(name)
        .map(it -> WrongCall.ifMisnamed(() -> Moments.find(timeline, it)));
  }

  private static Optional<Integer> step(Comparison comparison, @Nullable String name) {
    return Optional.ofNullable(name).map(it -> WrongCall.ifMisnamed(() -> comparison.step(it)));
  }
}
