package planwalk.visualizer.export;

import planwalk.executor.runtime.Cancellation;
import planwalk.visualizer.rewrite.StepBars;
import planwalk.visualizer.scene.Align;
import planwalk.visualizer.scene.Box;
import planwalk.visualizer.scene.Ink;
import planwalk.visualizer.scene.Picture;
import planwalk.visualizer.scene.Rect;
import planwalk.visualizer.scene.Scene;
import planwalk.visualizer.scene.Sketch;
import planwalk.visualizer.scene.TextStyle;
import planwalk.visualizer.timeline.Timeline;

/** A slide's list of rewrite steps, each with a bar for the rows that its plan reads. */
record BarList(StepBars bars, int now) implements Picture {
  private static final double TALL_ROW = 46;

  /** A shorter row has no room for the bar under its label, and puts it alongside. */
  private static final double STACKED_ROW = 35;

  private static final double SHORT_ROW = 22;
  private static final double VERDICT_HEIGHT = 38;
  private static final double NUMBER_WIDTH = 52;
  private static final double SHORT_BAR = 60;
  private static final double THICKNESS = 7;

  /** Runs every step. */
  static BarList measured(Timeline timeline, int now) {
    StepBars bars = StepBars.of(timeline.walk().planning());
    for (int step = 0; step < bars.size(); step++) {
      bars = bars.with(step, StepBars.measure(timeline.inspector(), step, new Cancellation()));
    }
    return new BarList(bars, now);
  }

  @Override
  public Scene at(double width, double height) {
    Sketch sketch = new Sketch(width, height);
    double room = height - VERDICT_HEIGHT;
    int lines = Math.min(bars.size(), (int) (room / SHORT_ROW));
    double pitch = Math.min(TALL_ROW, Math.floor(room / lines));
    int first = Math.clamp(now - lines / 2, 0, bars.size() - lines);
    for (int line = 0; line < lines; line++) {
      Rect row = new Rect(0, line * pitch, width, pitch);
      int step = first + line;
      int hidden = line == 0 ? step + 1 : line == lines - 1 ? bars.size() - step : 0;
      if (hidden > 1) {
        sketch.text(
            "more" + line,
            row.inset(10, 0),
            "… " + hidden + " more",
            TextStyle.SMALL,
            Ink.MUTED,
            Align.LEFT);
      } else {
        row(sketch, step, row);
      }
    }
    bars.verdict()
        .ifPresent(
            verdict -> {
              Ink ink = verdict.runs().getFirst().tone().strong();
              sketch.text(
                  "verdict",
                  sketch.area().below(room + 4).inset(10, 0),
                  verdict.text(),
                  TextStyle.LABEL,
                  ink,
                  Align.LEFT);
            });
    return sketch.scene();
  }

  private void row(Sketch sketch, int step, Rect row) {
    boolean isNow = step == now;
    if (isNow) {
      sketch.add("now", Box.of(row, Ink.SHADE, Ink.NONE));
    }
    Rect inside = row.inset(10, 0);
    boolean isStacked = row.height() >= STACKED_ROW;
    double barRoom = isStacked ? inside.width() - NUMBER_WIDTH : SHORT_BAR;
    double barX = inside.right() - NUMBER_WIDTH - barRoom;
    Rect label =
        isStacked
            ? inside.moved(0, -7)
            : new Rect(inside.x(), row.y(), barX - inside.x() - 6, row.height());
    Rect level = inside.moved(0, isStacked ? 9.5 : 0);
    TextStyle style = isNow ? TextStyle.LABEL : TextStyle.BODY;
    sketch.text(
        step + "/label",
        label,
        bars.label(step),
        isStacked ? style : style.sized(12),
        Ink.TEXT,
        Align.LEFT);
    Rect bar =
        new Rect(
            barX,
            level.centerY() - THICKNESS / 2,
            Math.max(2, barRoom * bars.share(step)),
            THICKNESS);
    sketch.add(step + "/bar", Box.of(bar, isNow ? Ink.TEXT : Ink.LINE, Ink.NONE));
    sketch.text(
        step + "/rows",
        level,
        bars.number(step),
        TextStyle.CODE,
        isNow ? Ink.TEXT : Ink.MUTED,
        Align.RIGHT);
  }
}
