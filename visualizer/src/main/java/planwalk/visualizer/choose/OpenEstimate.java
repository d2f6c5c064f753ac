package planwalk.visualizer.choose;

import java.util.List;
import planwalk.planner.outline.Words;
import planwalk.planner.walk.Choice.SizeEstimate;
import planwalk.planner.walk.ColumnChart;
import planwalk.visualizer.scene.Align;
import planwalk.visualizer.scene.Box;
import planwalk.visualizer.scene.Ink;
import planwalk.visualizer.scene.Rect;
import planwalk.visualizer.scene.Sketch;
import planwalk.visualizer.scene.TextStyle;
import planwalk.visualizer.story.Formulas;

/** What an estimate opens to: its arithmetic, its assumption, and the statistics behind it. */
final class OpenEstimate {
  private static final TextStyle SUM = TextStyle.CODE_BOLD.sized(13);
  private static final double LINE = 19;
  private static final double MARGIN = 30;
  private static final double PADDING = 8;
  private static final double CHART_GAP = 32;
  private static final double LEAST_CHART = 122;
  private static final double GOOD_CHART = 200;
  private static final int MOST_LINES = 4;

  private final SizeEstimate estimate;
  private final List<ColumnChart> charts;
  private final List<String> arithmetic;
  private final int assumptionLines;

  OpenEstimate(SizeEstimate estimate, double width) {
    this.estimate = estimate;
    this.charts = estimate.grounds().charts();
    double room = width - 2 * MARGIN;
    String sum = estimate.arithmetic() + " → " + Words.count(estimate.rows(), "row");
    this.arithmetic = Formulas.lines(sum, SUM, room);
    this.assumptionLines =
        TextStyle.BODY.wrap(estimate.grounds().assumption(), room, MOST_LINES).size();
  }

  /** As near to this height as suits its charts. */
  double height(double offered) {
    double words = 2 * PADDING + (arithmetic.size() + assumptionLines) * LINE;
    return charts.isEmpty() ? words : words + Math.clamp(offered - words, LEAST_CHART, GOOD_CHART);
  }

  void draw(Sketch sketch, Rect area) {
    String key = "open" + estimate.nodeId();
    sketch.add(key, Box.of(area.inset(0.5, 1), Ink.PANEL, Ink.BORDER).rounded(7));
    Rect rest = area.inset(MARGIN, PADDING);
    for (int i = 0; i < arithmetic.size(); i++) {
      Rect line = rest.row(0, LINE);
      sketch.text(key + "/sum" + i, line, arithmetic.get(i), SUM, Ink.TEXT, Align.LEFT);
      rest = rest.below(LINE);
    }
    Rect words = rest.row(0, assumptionLines * LINE + 1);
    String assumption = estimate.grounds().assumption();
    sketch.paragraph(key + "/assumes", words, assumption, TextStyle.BODY, Ink.TEXT);
    rest = rest.below(words.height() + PADDING);
    for (int i = 0; i < charts.size(); i++) {
      double step = (rest.width() + CHART_GAP) / charts.size();
      Rect place = new Rect(rest.x() + i * step, rest.y(), step - CHART_GAP, rest.height());
      new ColumnChartDrawing(sketch, key + "/chart" + i, charts.get(i), place).draw();
    }
  }
}
