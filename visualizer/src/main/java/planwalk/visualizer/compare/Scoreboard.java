package planwalk.visualizer.compare;

import java.util.List;
import java.util.Locale;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import planwalk.visualizer.scene.Align;
import planwalk.visualizer.scene.Box;
import planwalk.visualizer.scene.Ink;
import planwalk.visualizer.scene.Line;
import planwalk.visualizer.scene.Point;
import planwalk.visualizer.scene.Rect;
import planwalk.visualizer.scene.Sketch;
import planwalk.visualizer.scene.TextStyle;
import planwalk.visualizer.scene.Tone;
import planwalk.visualizer.story.Numbers;
import planwalk.visualizer.story.Progress;

/** Under the two trees: a lane for each run, with its bar on the clock and then its counters. */
record Scoreboard(Race race, Results results) {
  private static final double HEAD = 26;
  private static final double LANE = 25;
  static final double HEIGHT = HEAD + 2 * LANE + 22;

  private static final double LETTER = 26;
  private static final double BAR_NOTE = 124;
  private static final double COLUMN_GAP = 18;
  private static final TextStyle NUMBER = TextStyle.CODE.sized(13);
  private static final TextStyle LOWER_NUMBER = TextStyle.CODE_BOLD.sized(13);

  /**
   * A column.
   *
   * @param soFar absent for a counter that is known only once the run has ended
   */
  private record Counter(
      String label, ToLongFunction<Runner> atEnd, @Nullable ToLongFunction<Progress> soFar) {}

  private static final List<Counter> ALWAYS =
      List.of(
          new Counter("Pages read", run -> run.counters().pageReads(), Progress::pageReads),
          new Counter("Written", run -> run.counters().pageWrites(), Progress::pageWrites),
          new Counter("Rows read", run -> run.counters().rowsRead(), null),
          new Counter("Peak frames", run -> run.counters().peakPages(), null));

  private static final List<Counter> UNLESS_ZERO =
      List.of(
          new Counter("Subquery runs", run -> run.counters().subqueryRuns(), null),
          new Counter("Exchanged", run -> run.counters().traffic().rowsExchanged(), null));

  void draw(Sketch sketch, Rect area, long time) {
    Point corner = new Point(area.x(), area.y());
    sketch.add("board/rule", Line.rule(Ink.BORDER, corner, area.width()));
    double right = area.right();
    for (Counter counter : counters().reversed()) {
      double width = Math.max(TextStyle.SMALL.width(counter.label()), NUMBER.width("≥99,999"));
      column(sketch, counter, new Rect(right - width, area.y(), width, HEAD), time);
      right -= width + COLUMN_GAP;
    }
    Rect head = new Rect(area.x(), area.y(), right - area.x(), HEAD);
    String label = race.clock().label().toUpperCase(Locale.ROOT);
    sketch.heading("board/clock", head.after(LETTER).below(4), label);
    lane(sketch, "A", race.a(), laneUnder(head, 0), time);
    lane(sketch, "B", race.b(), laneUnder(head, 1), time);
    if (time >= race.longer()) {
      Rect line = area.below(HEAD + 2 * LANE).after(LETTER);
      String mark = results.tone() == Tone.MATCH ? "✓ " : "✗ ";
      sketch.text(
          "board/results",
          line,
          mark + results.sentence(),
          TextStyle.LABEL,
          results.tone().strong(),
          Align.LEFT);
    }
  }

  private List<Counter> counters() {
    Stream<Counter> used =
        UNLESS_ZERO.stream()
            .filter(it -> it.atEnd().applyAsLong(race.a()) + it.atEnd().applyAsLong(race.b()) > 0);
    return Stream.concat(ALWAYS.stream(), used).toList();
  }

  private static Rect laneUnder(Rect head, int lane) {
    return new Rect(head.x(), head.bottom() + lane * LANE, head.width(), LANE);
  }

  private void lane(Sketch sketch, String letter, Runner run, Rect lane, long time) {
    String key = "board/" + letter;
    sketch.text(key, lane.after(8), letter, TextStyle.LABEL, Ink.TEXT, Align.LEFT);
    long total = run.total();
    long done = Math.min(time, total);
    double scale = (lane.width() - LETTER - BAR_NOTE) / Math.max(1, race.longer());
    Rect track = new Rect(lane.x() + LETTER, lane.centerY() - 6, Math.max(2, scale * total), 12);
    sketch.add(key + "/track", Box.of(track, Ink.SHADE, Ink.NONE).rounded(3));
    Rect bar = new Rect(track.x(), track.y(), track.width() * done / Math.max(1, total), 12);
    sketch.add(key + "/bar", Box.of(bar, done == total ? Ink.TEXT : Ink.LINE, Ink.NONE).rounded(3));
    String state =
        done < total ? " of " + Numbers.brief(total) : run.failed() ? " · failed" : " · done";
    Point end = track.rightMiddle().moved(8, 0);
    sketch.text(
        key + "/count", end, Numbers.brief(done) + state, TextStyle.LABEL, Ink.TEXT, Align.LEFT);
  }

  private void column(Sketch sketch, Counter counter, Rect head, long time) {
    String key = "board/" + counter.label();
    sketch.text(key, head.below(4), counter.label(), TextStyle.SMALL, Ink.MUTED, Align.RIGHT);
    List<Runner> runs = List.of(race.a(), race.b());
    for (int lane = 0; lane < runs.size(); lane++) {
      boolean isLower =
          time >= race.longer()
              && counter.atEnd().applyAsLong(runs.get(lane))
                  < counter.atEnd().applyAsLong(runs.get(1 - lane));
      sketch.text(
          key + "/" + lane,
          laneUnder(head, lane),
          reading(counter, runs.get(lane), time),
          isLower ? LOWER_NUMBER : NUMBER,
          Ink.TEXT,
          Align.RIGHT);
    }
  }

  private String reading(Counter counter, Runner run, long time) {
    ToLongFunction<Progress> soFar = counter.soFar();
    if (time >= run.total()) {
      return Numbers.brief(counter.atEnd().applyAsLong(run));
    } else if (soFar == null) {
      return "–";
    }
    Progress recorded = run.at(time).done();
    long count = soFar.applyAsLong(recorded);
    boolean mayLag = race.clock().of(recorded) < time && count < counter.atEnd().applyAsLong(run);
    return (mayLag ? "≥" : "") + Numbers.brief(count);
  }
}
