package planwalk.visualizer.choose;

import java.util.List;
import java.util.Optional;
import planwalk.planner.outline.Words;
import planwalk.planner.walk.Choice;
import planwalk.planner.walk.Outlook;
import planwalk.visualizer.scene.Box;
import planwalk.visualizer.scene.Ink;
import planwalk.visualizer.scene.Line;
import planwalk.visualizer.scene.Point;
import planwalk.visualizer.scene.Rect;
import planwalk.visualizer.scene.Sketch;
import planwalk.visualizer.scene.TextStyle;

/** Every way to run one operator, with its formula and cost, over a chart of cost and memory. */
final class CostScene {
  private static final double SMALLEST_CHART = 160;
  private static final double GOOD_CHART = 230;
  private static final double REMARK_LINE = 19;
  private static final double REMARK_INDENT = 116;

  private final Sketch sketch;
  private final List<Contender> contenders;
  private final int bufferPages;
  private final Outlook outlook;

  private CostScene(Sketch sketch, List<Contender> contenders, int bufferPages, Outlook outlook) {
    this.outlook = outlook;
    this.sketch = sketch;
    this.contenders = contenders;
    this.bufferPages = bufferPages;
  }

  static void draw(Sketch sketch, Choice.Algorithm join) {
    draw(sketch, join, Optional.empty());
  }

  static void draw(Sketch sketch, MeasuredCosts measured) {
    draw(sketch, measured.join(), Optional.of(measured));
  }

  private static void draw(Sketch sketch, Choice.Algorithm join, Optional<MeasuredCosts> measured) {
    new CostScene(sketch, Contender.of(join), join.bufferPages(), join.outlook())
        .drawAll("M IS", "PINNED", join.pinned().orElse(""), measured);
  }

  static void draw(Sketch sketch, Choice.Budget budget) {
    String remark =
        budget
            .withResultWritten()
            .map(
                pages ->
                    "Most also count writing the result, which makes " + Words.number(pages) + ".")
            .orElse("");
    new CostScene(sketch, List.of(Contender.of(budget)), budget.bufferPages(), budget.outlook())
        .drawAll("N IS", "ANSWER KEYS", remark, Optional.empty());
  }

  /** The number that every formula shares. */
  static String facts(int bufferPages) {
    return "B = " + Words.count(bufferPages, "frame");
  }

  private void drawAll(
      String inputHeading, String remarkHeading, String remark, Optional<MeasuredCosts> measured) {
    Rect area = sketch.area();
    double remarkWidth = area.width() - REMARK_INDENT - 14;
    double remarkHeight =
        remark.isEmpty()
            ? 0
            : TextStyle.BODY.wrap(remark, remarkWidth, 2).size() * REMARK_LINE + 12;
    double y =
        new CostTable(sketch, contenders, measured)
            .draw(
                inputHeading,
                area.height() - remarkHeight - GOOD_CHART,
                GOOD_CHART - SMALLEST_CHART - 4);
    if (!remark.isEmpty()) {
      Rect box = new Rect(0, y + 4, area.width(), remarkHeight).inset(0.5, 0);
      Rect words = new Rect(REMARK_INDENT, box.y() + 6, remarkWidth, 2 * REMARK_LINE);
      sketch.add("remark", Box.of(box, Ink.PANEL, Ink.BORDER).rounded(7));
      sketch.heading("remark/heading", new Rect(14, words.y(), 90, REMARK_LINE), remarkHeading);
      sketch.paragraph("remark/words", words, remark, TextStyle.BODY, Ink.TEXT);
      y = box.bottom();
    } else {
      y += 4;
      Point start = new Point(0, y);
      sketch.add("rule", Line.through(Ink.BORDER, start, start.moved(area.width(), 0)).thick(1));
    }
    sketch.wants(area.width(), y + SMALLEST_CHART);
    if (y + SMALLEST_CHART <= area.height()) {
      new MemoryChart(contenders, bufferPages, outlook, area.below(y)).draw(sketch);
    }
  }
}
