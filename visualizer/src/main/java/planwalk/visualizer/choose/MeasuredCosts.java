package planwalk.visualizer.choose;

import planwalk.planner.walk.Choice;
import planwalk.visualizer.scene.Align;
import planwalk.visualizer.scene.Box;
import planwalk.visualizer.scene.Ink;
import planwalk.visualizer.scene.Picture;
import planwalk.visualizer.scene.Rect;
import planwalk.visualizer.scene.Scene;
import planwalk.visualizer.scene.Sketch;
import planwalk.visualizer.scene.Target;
import planwalk.visualizer.scene.TextStyle;
import planwalk.visualizer.trial.Measurement;
import planwalk.visualizer.trial.Measurements;
import planwalk.visualizer.trial.Trial;

/** The candidates for a join, each with what its run measured and a button to watch that run. */
public record MeasuredCosts(Choice.Algorithm join, Measurements measurements) implements Picture {
  private static final double FIGURE_WIDTH = 84;
  private static final double TIME_WIDTH = 62;
  private static final double BUTTON_WIDTH = 52;
  private static final double WIDE_BUTTON_WIDTH = 78;
  private static final double MARGIN = 8;

  @Override
  public Scene at(double width, double height) {
    Sketch sketch = new Sketch(width, height);
    CostScene.draw(sketch, this);
    return sketch.scene();
  }

  /** What these take from the right of the table. It holds still as the figures come in. */
  double width() {
    return FIGURE_WIDTH + (showsTime() ? TIME_WIDTH : 0) + BUTTON_WIDTH + MARGIN;
  }

  void drawHeader(Sketch sketch, Rect line) {
    sketch
        .tip("The pages that this join moved when the query was really run with that algorithm")
        .text(
            "header/measured",
            figureCell(line),
            "MEASURED",
            TextStyle.HEADING,
            Ink.MUTED,
            Align.LEFT);
    if (showsTime()) {
      sketch
          .tip("How long the whole query took in that run, on one thread")
          .text("header/time", timeCell(line), "TIME", TextStyle.HEADING, Ink.MUTED, Align.LEFT);
    }
  }

  /** Fills in the line of a candidate that is possible. */
  void draw(Sketch sketch, Choice.Candidate candidate, Rect line) {
    Measurement measured = measurements.of(new Trial(join, candidate).key());
    String key = candidate.name();
    Sketch pen = sketch.tip(measured.detail());
    pen.text(
        key + "/measured",
        figureCell(line),
        measured.figure(),
        TextStyle.LABEL,
        Ink.TEXT,
        Align.LEFT);
    if (showsTime() && !measured.time().isEmpty()) {
      pen.text(
          key + "/time", timeCell(line), measured.time(), TextStyle.SMALL, Ink.MUTED, Align.LEFT);
    }

    Sketch link =
        sketch
            .tip("Run the query with this algorithm, and watch the rows")
            .target(new Target.Watch(join.nodeId(), candidate.algorithm()));
    button(link, key + "/watch", line, BUTTON_WIDTH, "Watch");
  }

  /** What the line of a candidate that is not possible needs at its right. */
  static double remedyWidth(Choice.Candidate candidate) {
    return candidate.remedy().flatMap(Choice.Remedy::index).isPresent()
        ? WIDE_BUTTON_WIDTH + MARGIN
        : 0;
  }

  /** Offers the index that a candidate lacks. */
  void drawRemedy(Sketch sketch, Choice.Candidate candidate, Rect line) {
    candidate
        .remedy()
        .flatMap(Choice.Remedy::index)
        .ifPresent(
            index -> {
              Sketch link =
                  sketch
                      .tip("Try it in What if (Shift+I), which leaves your tables as they are")
                      .target(new Target.CreateIndex(join.nodeId(), index.table(), index.column()));
              button(link, candidate.name() + "/create", line, WIDE_BUTTON_WIDTH, "Create one");
            });
  }

  private static void button(Sketch link, String key, Rect line, double width, String words) {
    Rect button = new Rect(line.right() - MARGIN - width, line.y(), width, line.height());
    link.add(key, Box.of(button, Ink.SURFACE, Ink.BORDER).rounded(5));
    link.text(key + "/word", button, words, TextStyle.SMALL, Ink.TEXT, Align.CENTER);
  }

  /** Where the CPU counts, algorithms that move the same pages differ only in time. */
  private boolean showsTime() {
    return join.winner().cost().flatMap(Choice.Cost::cpu).isPresent();
  }

  private Rect figureCell(Rect line) {
    return new Rect(line.right() - width(), line.y(), FIGURE_WIDTH - MARGIN, line.height());
  }

  private Rect timeCell(Rect line) {
    return new Rect(line.right() - width() + FIGURE_WIDTH, line.y(), TIME_WIDTH - 2, line.height());
  }
}
