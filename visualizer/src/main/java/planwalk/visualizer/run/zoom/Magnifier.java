package planwalk.visualizer.run.zoom;

import static planwalk.planner.outline.Words.number;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.LongStream;
import planwalk.executor.Replay;
import planwalk.executor.Stretch;
import planwalk.executor.runtime.Cancellation;
import planwalk.executor.trace.Recording;
import planwalk.planner.walk.Walk;
import planwalk.visualizer.scene.Picture;
import planwalk.visualizer.scene.Zoom;
import planwalk.visualizer.story.Caption;
import planwalk.visualizer.story.Chapter;
import planwalk.visualizer.story.Exhibit;
import planwalk.visualizer.story.Narration;
import planwalk.visualizer.story.Progress;

/**
 * Shows any place in a run at any level. The overview is drawn from the run's profile. Pages and
 * rows are drawn from a replayed stretch, of which only the last few are kept. Stretches begin at
 * fixed events, and a picture needs only its own, so it is the same however one came to it.
 */
public final class Magnifier {
  /** A stretch of pages has only samples, so it can be long. */
  private static final int EVENTS_AS_PAGES = 20 * PagesPicture.EVENTS;

  /** A stretch of rows is as many events as have about this many rows. */
  private static final int ROWS_OF_A_STRETCH = 8192;

  private static final int STRETCHES_KEPT = 4;
  private static final int CHAPTERS = 8;
  private static final int MARKS_A_STEP = 3;

  private record Loaded(Zoom.Level level, Stretch stretch) {}

  private final Replay replay;
  private final ZoomedRun run;
  private final Progress end;

  /** The one that was used last comes first. */
  private final Deque<Loaded> loaded = new ArrayDeque<>();

  private Magnifier(Walk walk, Replay replay) {
    this.replay = replay;
    this.run = new ZoomedRun(walk, replay.profile());
    this.end = Progress.of(walk.outcome().counters());
  }

  /** Nothing, if the run was not watched or ended before its first event. */
  public static Optional<Magnifier> of(Walk walk) {
    return walk.outcome().replay().filter(it -> it.ticks() > 0).map(it -> new Magnifier(walk, it));
  }

  public long ticks() {
    return replay.ticks();
  }

  /** The whole run, with no place in it singled out. */
  public Exhibit overview() {
    return exhibit(
        OverviewWords.ofRun(run), (w, h) -> OverviewPicture.draw(run, OptionalLong.empty(), w, h));
  }

  /** What is at a place, if that takes no replay. A place beyond an end stands for that end. */
  public Optional<Closeup> loaded(Zoom wanted) {
    Zoom zoom = within(wanted);
    return zoom.level() == Zoom.Level.OVERVIEW
        ? Optional.of(ofOverview(zoom.tick()))
        : find(zoom).map(stretch -> of(zoom, stretch));
  }

  /** The same, replaying the run as far as that place if need be. Any thread may call it. */
  public Closeup load(Zoom wanted, Cancellation cancellation) {
    Zoom zoom = within(wanted);
    return loaded(zoom).orElseGet(() -> of(zoom, replayAround(zoom, cancellation)));
  }

  private Zoom within(Zoom zoom) {
    return new Zoom(zoom.level(), Math.clamp(zoom.tick(), 0, ticks() - 1), Math.max(0, zoom.row()));
  }

  private synchronized Optional<Stretch> find(Zoom zoom) {
    for (Loaded each : loaded) {
      if (each.level == zoom.level() && each.stretch.at(zoom.tick()).isPresent()) {
        loaded.removeIf(
            other -> other.level == each.level && other.stretch.at(zoom.tick()).isPresent());
        loaded.addFirst(each);
        return Optional.of(each.stretch);
      }
    }
    return Optional.empty();
  }

  private Stretch replayAround(Zoom zoom, Cancellation cancellation) {
    boolean whole = zoom.level() == Zoom.Level.ROWS;
    int length =
        whole
            ? Math.clamp(ROWS_OF_A_STRETCH / run.options.rowsPerPage(), 1, EVENTS_AS_PAGES)
            : EVENTS_AS_PAGES;
    long from = zoom.tick() / length * length;
    Stretch stretch = replay.stretch(from, from + length, _ -> whole, cancellation);
    synchronized (this) {
      loaded.addFirst(new Loaded(zoom.level(), stretch));
      if (loaded.size() > STRETCHES_KEPT) {
        loaded.removeLast();
      }
    }
    return stretch;
  }

  private Closeup ofOverview(long tick) {
    int index = run.axis.markAt(tick);
    Caption caption = tick == 0 ? OverviewWords.ofRun(run) : OverviewWords.atMark(run, index);
    Picture picture = (w, h) -> OverviewPicture.draw(run, OptionalLong.of(tick), w, h);
    int stride = positions() > 60 ? MARKS_A_STEP : 1;
    return new Closeup(
        Zoom.overview(tick),
        exhibit(caption, picture),
        end,
        Set.of(),
        Zoom.overview(tickOf(index - stride)),
        Zoom.overview(Math.max(tick, tickOf(index + stride))));
  }

  private Closeup of(Zoom zoom, Stretch stretch) {
    long tick = zoom.tick();
    var now = new ReplayedEvent(run, stretch.at(tick).orElseThrow());
    Deed deed = Deeds.of(now);
    boolean isLast = tick == ticks() - 1;
    if (zoom.level() == Zoom.Level.PAGES) {
      long first = tick / PagesPicture.EVENTS * PagesPicture.EVENTS;
      List<ReplayedEvent> around =
          LongStream.range(first, first + PagesPicture.EVENTS)
              .boxed()
              .flatMap(each -> stretch.at(each).stream())
              .map(detail -> new ReplayedEvent(run, detail))
              .toList();
      Picture picture = (w, h) -> PagesPicture.draw(around, now, w, h);
      return closeup(
          Zoom.pages(tick),
          now,
          deed.sentence(),
          picture,
          Zoom.pages(Math.max(0, tick - 1)),
          Zoom.pages(isLast ? tick : tick + 1));
    }
    int lastRow = Math.max(0, deed.rows().size() - 1);
    int row = Math.min(zoom.row(), lastRow);
    Zoom here = Zoom.rows(tick, row);
    return closeup(
        here,
        now,
        RowsPicture.sentence(now, deed, row),
        (w, h) -> RowsPicture.draw(now, deed, row, w, h),
        row > 0 ? Zoom.rows(tick, row - 1) : tick == 0 ? here : Zoom.rows(tick - 1, Zoom.LAST_ROW),
        row < lastRow ? Zoom.rows(tick, row + 1) : isLast ? here : Zoom.rows(tick + 1, 0));
  }

  private Closeup closeup(
      Zoom zoom, ReplayedEvent now, Narration sentence, Picture picture, Zoom previous, Zoom next) {
    Recording.Entry entry = now.detail().entry();
    int node = entry.event().node();
    String note = "event " + number(zoom.tick() + 1) + " of " + number(ticks());
    return new Closeup(
        zoom,
        exhibit(new Caption(now.title(), note, sentence, node), picture),
        Progress.of(entry),
        Set.of(node),
        previous,
        next);
  }

  private Exhibit exhibit(Caption caption, Picture picture) {
    return new Exhibit(caption, picture, run.span(caption.nodeId()));
  }

  /** A longer step: to the next page from a row, to the next screenful from a page, and so on. */
  public Zoom leap(Zoom from, int direction) {
    long events =
        switch (from.level()) {
          case OVERVIEW -> Math.ceilDiv(ticks(), CHAPTERS);
          case PAGES -> PagesPicture.EVENTS;
          case ROWS -> direction < 0 && from.row() > 0 ? 0 : 1;
        };
    return within(from.at(from.tick() + direction * events));
  }

  /** How many places a scrubber has to offer, evenly spaced by events. */
  public int positions() {
    return run.profile.marks().size() - 1;
  }

  public int positionOf(long tick) {
    return run.axis.markAt(tick);
  }

  public long tickOf(int position) {
    return run.profile.marks().get(Math.clamp(position, 0, positions() - 1)).tick();
  }

  /** The positions in a few parts, each named after its busiest operator. */
  public List<Chapter> chapters() {
    List<String> labels = new ArrayList<>();
    int length = Math.ceilDiv(positions(), CHAPTERS);
    for (int from = 0; from < positions(); from += length) {
      int to = Math.min(positions(), from + length);
      labels.addAll(Collections.nCopies(to - from, run.label(run.busiest(from, to))));
    }
    return Chapter.fromLabels(labels);
  }
}
