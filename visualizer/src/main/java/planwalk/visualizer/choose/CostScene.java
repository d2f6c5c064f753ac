package planwalk.visualizer.choose;

import java.util.List;
import java.util.Optional;
import planwalk.planner.outline.Words;
import planwalk.planner.walk.Choice;
import planwalk.planner.walk.Outlook;
import planwalk.visualizer.scene.Rect;
import planwalk.visualizer.scene.Sketch;

/** Every way to run one operator, with its formula and cost, over a chart of cost and memory. */
final class CostScene {
  static final double SMALLEST_CHART = 160;
  private static final double GOOD_CHART = 230;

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
        .drawAll("INPUT M", "PINNED", join.pinned().orElse(""), measured);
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
        .drawAll("INPUT N", "ANSWER KEYS", remark, Optional.empty());
  }

  /** The number that every formula shares. */
  static String facts(int bufferPages) {
    return "B = " + Words.count(bufferPages, "frame");
  }

  private void drawAll(
      String inputHeading, String remarkHeading, String remark, Optional<MeasuredCosts> measured) {
    Rect area = sketch.area();
    Remark box = new Remark("remark", remarkHeading, remark);
    double remarkHeight = box.height(area.width());
    double y =
        new CostTable(sketch, contenders, measured)
            .draw(
                inputHeading,
                area.height() - remarkHeight - GOOD_CHART,
                GOOD_CHART - SMALLEST_CHART - 4);
    y = remark.isEmpty() ? Remark.rule(sketch, y) : box.draw(sketch, y);
    sketch.wants(area.width(), y + SMALLEST_CHART);
    if (y + SMALLEST_CHART <= area.height()) {
      new MemoryChart(contenders, bufferPages, outlook, area.below(y)).draw(sketch);
    }
  }
}
