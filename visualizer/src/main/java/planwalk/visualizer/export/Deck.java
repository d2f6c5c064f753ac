package planwalk.visualizer.export;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import planwalk.executor.error.SqlException;
import planwalk.executor.error.SqlState;
import planwalk.executor.runtime.Cancellation;
import planwalk.visualizer.compare.Comparison;
import planwalk.visualizer.rewrite.Notation;
import planwalk.visualizer.run.zoom.Closeup;
import planwalk.visualizer.run.zoom.Magnifier;
import planwalk.visualizer.scene.Zoom;
import planwalk.visualizer.story.Chapter;
import planwalk.visualizer.story.Grain;
import planwalk.visualizer.timeline.Moment;
import planwalk.visualizer.timeline.Stage;
import planwalk.visualizer.timeline.Timeline;

/** Moments in order, to be exported together as numbered frames or as a web page. */
public record Deck(String sql, List<Stop> stops) {
  /** The steps of a stretch whose end was not named. */
  public static final int USUAL_STRETCH = 200;

  private static final int LONGEST_STRETCH = 2000;
  private static final String STRETCH = "Stretch";

  private static final Comparator<Moment> IN_TIME =
      Comparator.comparing(Moment::stage).thenComparingInt(Moment::step);

  /**
   * One moment.
   *
   * @param grain the longest step that stops here
   * @param frames its picture, and in Rewrite the same in each other notation
   * @param note what the user wrote on it, or nothing
   */
  public record Stop(String section, String chapter, Grain grain, List<Frame> frames, String note) {
    Stop(String section, String chapter, Grain grain, List<Frame> frames) {
      this(section, chapter, grain, frames, "");
    }

    String name() {
      return frames.getFirst().name();
    }
  }

  /** Every moment of a walk. */
  public static Deck of(Timeline timeline, Notation notation) {
    return of(timeline, timeline.first(), timeline.last(), notation);
  }

  /** The moments from one to another, both included. Either may be the earlier. */
  public static Deck of(Timeline timeline, Moment one, Moment other, Notation notation) {
    if (IN_TIME.compare(one, other) > 0) {
      return of(timeline, other, one, notation);
    }
    List<Stop> stops = new ArrayList<>();
    for (Stage stage : Stage.values()) {
      for (Chapter chapter : timeline.chapters(stage)) {
        for (int step = chapter.first(); step < chapter.first() + chapter.length(); step++) {
          Moment moment = new Moment(stage, step);
          if (IN_TIME.compare(one, moment) <= 0 && IN_TIME.compare(moment, other) <= 0) {
            List<Frame> frames = frames(timeline, moment, notation);
            stops.add(new Stop(stage.label(), chapter.label(), grain(timeline, moment), frames));
          }
        }
      }
    }
    return new Deck(timeline.walk().sql(), List.copyOf(stops));
  }

  public static Deck of(Comparison comparison, int one, int other) {
    List<Stop> stops = new ArrayList<>();
    for (Chapter chapter : comparison.chapters()) {
      for (int step = chapter.first(); step < chapter.first() + chapter.length(); step++) {
        List<Frame> frames = List.of(Frame.of(comparison, step));
        stops.add(new Stop("Compare", chapter.label(), comparison.grain(step), frames));
      }
    }
    return new Deck(
        comparison.b().sql(),
        List.copyOf(stops.subList(Math.min(one, other), Math.max(one, other) + 1)));
  }

  /** Replays the {@link #USUAL_STRETCH} from a place in a run, or as much as there is. */
  public static Deck stretch(Timeline timeline, Zoom from, Cancellation cancellation) {
    return of(timeline, closeups(timeline, from, cancellation).limit(USUAL_STRETCH).toList());
  }

  /** Replays the run between two places, by pages or by rows as the first one is. */
  public static Deck stretch(Timeline timeline, Zoom one, Zoom other, Cancellation cancellation) {
    int row = other.level() == Zoom.Level.ROWS ? other.row() : Zoom.LAST_ROW;
    if (other.tick() < one.tick() || (other.tick() == one.tick() && row < one.row())) {
      return stretch(timeline, other, one, cancellation);
    }
    if (one.level() != Zoom.Level.OVERVIEW) {
      checkStretch(other.tick() - one.tick() + 1); // Before any of it is replayed.
    }
    List<Closeup> closeups =
        closeups(timeline, one, cancellation)
            .takeWhile(
                it ->
                    it.zoom().tick() < other.tick()
                        || (it.zoom().tick() == other.tick() && it.zoom().row() <= row))
            .limit(LONGEST_STRETCH + 1)
            .toList();
    checkStretch(closeups.size());
    return of(timeline, closeups);
  }

  public Deck then(Deck more) {
    return new Deck(sql, Stream.concat(stops.stream(), more.stops.stream()).toList());
  }

  /** With the user's notes, which are given by the names of their moments. */
  public Deck noted(Map<String, String> notes) {
    return new Deck(
        sql,
        stops.stream()
            .map(
                it ->
                    new Stop(
                        it.section,
                        it.chapter,
                        it.grain,
                        it.frames,
                        notes.getOrDefault(it.name(), "")))
            .toList());
  }

  public long noteCount() {
    return stops.stream().filter(it -> !it.note.isEmpty()).count();
  }

  /** Only the first moment, the last, and those at which a step of this grain stops. */
  public Deck by(Grain grain) {
    List<Stop> kept = new ArrayList<>();
    for (int i = 0; i < stops.size(); i++) {
      if (i == 0 || i == stops.size() - 1 || stops.get(i).grain().compareTo(grain) >= 0) {
        kept.add(stops.get(i));
      }
    }
    return new Deck(sql, List.copyOf(kept));
  }

  private static List<Frame> frames(Timeline timeline, Moment moment, Notation first) {
    if (moment.stage() != Stage.REWRITE) {
      return List.of(Frame.of(timeline, moment));
    }
    List<Notation> notations = Arrays.asList(Notation.values());
    Collections.rotate(notations, -notations.indexOf(first));
    return notations.stream()
        .map(it -> Frame.of(timeline, moment, timeline.exhibit(moment, it)))
        .toList();
  }

  private static Grain grain(Timeline timeline, Moment moment) {
    return Arrays.stream(Grain.values())
        .filter(it -> timeline.next(timeline.previous(moment), it).equals(moment))
        .max(Comparator.naturalOrder())
        .orElse(Grain.PHASE);
  }

  private static Stream<Closeup> closeups(Timeline timeline, Zoom from, Cancellation cancellation) {
    Magnifier magnifier = timeline.magnifier().orElseThrow();
    return Stream.iterate(
            List.of(magnifier.load(from, cancellation)),
            now -> !now.isEmpty(),
            now -> {
              cancellation.check();
              Closeup last = now.getFirst();
              return last.next().equals(last.zoom())
                  ? List.of()
                  : List.of(magnifier.load(last.next(), cancellation));
            })
        .map(List::getFirst);
  }

  private static Deck of(Timeline timeline, List<Closeup> closeups) {
    List<Stop> stops = new ArrayList<>();
    for (Closeup closeup : closeups) {
      Zoom zoom = closeup.zoom();
      // By pages, operators take turns at every step, and would make a chapter of each.
      String chapter =
          switch (zoom.level()) {
            case OVERVIEW -> "Overview";
            case PAGES -> "Pages";
            case ROWS -> "Event " + (zoom.tick() + 1);
          };
      Grain grain = zoom.row() > 0 ? Grain.ROW : Grain.PHASE;
      stops.add(new Stop(STRETCH, chapter, grain, List.of(Frame.of(timeline, closeup))));
    }
    return new Deck(timeline.walk().sql(), List.copyOf(stops));
  }

  private static void checkStretch(long steps) {
    if (steps > LONGEST_STRETCH) {
      throw new SqlException(
              SqlState.PROGRAM_LIMIT_EXCEEDED,
              "an exported stretch has at most " + LONGEST_STRETCH + " steps")
          .withHint("Choose two places that are closer together.");
    }
  }
}
