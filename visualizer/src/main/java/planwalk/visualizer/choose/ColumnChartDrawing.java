package planwalk.visualizer.choose;

import java.util.List;
import java.util.stream.Stream;
import planwalk.planner.outline.Words;
import planwalk.planner.walk.ColumnChart;
import planwalk.planner.walk.ColumnChart.Bar;
import planwalk.visualizer.scene.Align;
import planwalk.visualizer.scene.Box;
import planwalk.visualizer.scene.Ink;
import planwalk.visualizer.scene.Line;
import planwalk.visualizer.scene.Point;
import planwalk.visualizer.scene.Rect;
import planwalk.visualizer.scene.Sketch;
import planwalk.visualizer.scene.TextStyle;

/** A column's histogram or common values, with the rows that a predicate keeps filled in green. */
final class ColumnChartDrawing {
  private static final TextStyle TINY = TextStyle.SMALL.sized(11);
  private static final double LINE = 18;
  private static final double WIDEST_SLOT = 110;

  /** The NULLs of a histogram lie on no scale, so they stand apart from it. */
  private static final double NULL_SLOT = 44;

  private final Sketch sketch;
  private final String key;
  private final ColumnChart chart;
  private final Rect area;
  private final Rect plot;
  private final List<Bar> values;
  private final double slot;
  private final int tallest;

  ColumnChartDrawing(Sketch sketch, String key, ColumnChart chart, Rect area) {
    this.sketch = sketch;
    this.key = key;
    this.chart = chart;
    this.area = area;
    double above = (chart.predicate().isPresent() ? 2 : 1) * LINE + 16;
    this.plot = new Rect(area.x(), area.y() + above, area.width(), area.height() - above - LINE);
    this.values = chart.bars().stream().filter(bar -> !bar.isNull()).toList();
    double room = plot.width() - (values.size() < chart.bars().size() ? NULL_SLOT : 0);
    this.slot = Math.min(WIDEST_SLOT, room / Math.max(1, values.size()));
    this.tallest = chart.bars().stream().mapToInt(Bar::rows).max().orElse(1);
  }

  void draw() {
    Rect line = area.row(0, LINE);
    title(line);
    chart.predicate().ifPresent(predicate -> legend(line.moved(0, LINE), predicate));
    for (int i = 0; i < chart.bars().size(); i++) {
      Bar bar = chart.bars().get(i);
      Rect column = new Rect(plot.x() + i * slot, plot.y(), slot, plot.height());
      if (bar.isNull()) {
        column = new Rect(column.x() + 10, plot.y(), NULL_SLOT - 10, plot.height());
      }
      bar(key + "/" + i, bar, column);
      label(key + "/" + i + "/label", i, column);
    }
    Point origin = new Point(plot.x(), plot.bottom());
    sketch.add(key + "/axis", Line.rule(Ink.BORDER, origin, values.size() * slot));
  }

  private void title(Rect line) {
    String name = TextStyle.CODE_BOLD.fit(chart.column(), line.width() / 2);
    sketch.text(key + "/column", line, name, TextStyle.CODE_BOLD, Ink.TEXT, Align.LEFT);
    Rect rest = line.after(TextStyle.CODE_BOLD.width(name) + 8);
    String full =
        "%s · %s of %s"
            .formatted(
                chart.summary(), chart.kind().label(), Words.count(chart.sampled(), "sampled row"));
    String brief = chart.summary() + " · sample of " + Words.number(chart.sampled());
    String facts =
        Stream.of(full, brief)
            .filter(words -> TextStyle.SMALL.width(words) <= rest.width())
            .findFirst()
            .orElse(chart.summary());
    sketch.tip(full).text(key + "/facts", rest, facts, TextStyle.SMALL, Ink.MUTED, Align.LEFT);
  }

  private void legend(Rect line, String predicate) {
    int kept = chart.bars().stream().mapToInt(Bar::kept).sum();
    Rect swatch = new Rect(line.x(), line.centerY() - 5, 10, 10);
    sketch.add(key + "/swatch", Box.of(swatch, Ink.MATCH, Ink.NONE).rounded(2));
    String words =
        "%s of %s pass %s".formatted(Words.number(kept), Words.number(chart.sampled()), predicate);
    sketch.text(key + "/legend", line.after(16), words, TextStyle.SMALL, Ink.MATCH, Align.LEFT);
  }

  private void bar(String name, Bar bar, Rect column) {
    if (bar.rows() == 0) {
      return;
    }
    String passing = chart.predicate().isPresent() ? ", of which " + bar.kept() + " pass" : "";
    Sketch pen = sketch.tip(bar.covers() + ": " + Words.count(bar.rows(), "row") + passing);
    Rect whole = filled(column, bar.rows());
    Box box =
        bar.isNull() ? Box.of(whole, Ink.NULL_SOFT, Ink.NULL) : Box.of(whole, Ink.LINE, Ink.NONE);
    pen.add(name, box.rounded(1.5));
    if (bar.kept() > 0) {
      pen.add(name + "/kept", Box.of(filled(column, bar.kept()), Ink.MATCH, Ink.NONE).rounded(1.5));
    }
    String count = Words.number(bar.rows());
    if (TINY.width(Words.number(tallest)) + 2 <= column.width()) {
      pen.text(
          name + "/rows", whole.topMiddle().moved(0, -8), count, TINY, Ink.MUTED, Align.CENTER);
    }
  }

  /** Even one row shows. */
  private Rect filled(Rect column, int rows) {
    double height = Math.max(2, plot.height() * rows / tallest);
    double gap = isHistogram() ? 0.5 : column.width() / 6;
    return new Rect(column.x(), plot.bottom() - height, column.width(), height).inset(gap, 0);
  }

  private void label(String name, int index, Rect column) {
    Bar bar = chart.bars().get(index);
    Rect below = new Rect(column.x(), plot.bottom() + 2, column.width(), LINE - 2);
    if (bar.isNull() || !isHistogram()) {
      Ink ink = bar.isNull() ? Ink.NULL : Ink.MUTED;
      sketch.text(name, below.inset(1, 0), bar.label(), TINY, ink, Align.CENTER);
      return;
    }
    double widest = values.stream().mapToDouble(it -> TINY.width(it.label())).max().orElse(0);
    int stride = (int) Math.ceil((widest + 10) / slot);
    if (index % stride == 0 && widest + 3 <= (values.size() - index) * slot) {
      Point edge = new Point(column.x(), plot.bottom());
      sketch.add(name + "/tick", Line.through(Ink.LINE, edge, edge.moved(0, 13)).thick(1));
      sketch.text(name, below.leftMiddle().moved(3, 0), bar.label(), TINY, Ink.MUTED, Align.LEFT);
    }
  }

  private boolean isHistogram() {
    return chart.kind() == ColumnChart.Kind.HISTOGRAM;
  }
}
