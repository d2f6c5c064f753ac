package planwalk.visualizer.choose;

import java.util.List;
import java.util.function.Function;
import planwalk.planner.walk.Choice;
import planwalk.planner.walk.Choice.Cost;
import planwalk.visualizer.scene.Align;
import planwalk.visualizer.scene.Ink;
import planwalk.visualizer.scene.Rect;
import planwalk.visualizer.scene.Sketch;
import planwalk.visualizer.scene.TextStyle;
import planwalk.visualizer.story.Glossary;
import planwalk.visualizer.story.Numbers;

/**
 * A row for each algorithm. Short of height, the sentence under each row is left to its tooltip,
 * and short of width, so is the formula in symbols.
 */
final class CostTable {
  private static final int NAME = 0;
  private static final int INPUT = 1;
  private static final int SYMBOLS = 2;
  private static final int NUMBERS = 3;
  private static final int BAR = 4;

  private static final double LINE = 18;
  private static final double LEAST_PADDING = 6;
  private static final double MOST_PADDING = 18;
  private static final double GAP = 16;
  private static final double NAME_WIDTH = 166;
  private static final double WIDEST_INPUT = 150;

  private final Sketch sketch;
  private final List<Contender> contenders;
  private final List<Cost> costs;
  private final boolean countsCpu;
  private final boolean showsSymbols;
  private final Columns columns;

  CostTable(Sketch sketch, List<Contender> contenders) {
    this.sketch = sketch;
    this.contenders = contenders;
    this.costs = contenders.stream().flatMap(it -> it.cost().stream()).toList();
    this.countsCpu = costs.stream().anyMatch(cost -> cost.cpu().isPresent());
    double input =
        Math.min(WIDEST_INPUT, widest(contenders, it -> it.input().name(), TextStyle.BODY));
    double symbols = Math.max(80, widest(costs, Cost::symbols, TextStyle.CODE));
    double numbers = Math.max(160, widest(costs, Cost::formula, TextStyle.CODE));
    double bar = countsCpu ? 200 : 165;
    double spare = sketch.area().width() - GAP - NAME_WIDTH - input - numbers - bar;
    this.showsSymbols = symbols <= spare;
    double share = Math.max(0, showsSymbols ? spare - symbols : spare) / 3;
    this.columns =
        new Columns(
            sketch.area().width(),
            NAME_WIDTH,
            input,
            showsSymbols ? symbols + share : 0,
            numbers + share,
            bar + share);
  }

  private static <T> double widest(List<T> items, Function<T, String> text, TextStyle style) {
    return GAP + items.stream().map(text).mapToDouble(style::width).reduce(36, Math::max);
  }

  /** Tries to keep within a height, and returns the height that it took. */
  double draw(String inputHeading, double room) {
    columns.header(sketch, NAME, "ALGORITHM", Align.LEFT);
    columns.header(sketch, INPUT, inputHeading, Align.LEFT);
    if (showsSymbols) {
      columns.header(sketch, SYMBOLS, "FORMULA", Align.LEFT);
    }
    columns.header(sketch, NUMBERS, showsSymbols ? "WITH THE NUMBERS IN" : "FORMULA", Align.LEFT);
    columns.header(sketch, BAR, countsCpu ? "PAGE I/O + CPU" : "ESTIMATED PAGE I/O", Align.LEFT);

    double spare = room - Columns.HEADER_HEIGHT - contenders.size() * LINE;
    boolean showsNotes = spare - costs.size() * LINE >= contenders.size() * LEAST_PADDING;
    spare -= showsNotes ? costs.size() * LINE : 0;
    double padding = Math.clamp(Math.floor(spare / contenders.size()), LEAST_PADDING, MOST_PADDING);
    double y = Columns.HEADER_HEIGHT;
    for (Contender it : contenders) {
      boolean hasTwoLines = showsNotes && it.cost().isPresent();
      Rect row = new Rect(0, y, sketch.area().width(), padding + (hasTwoLines ? 2 : 1) * LINE);
      Rect line = new Rect(0, y + padding / 2, row.width(), LINE);
      Columns.band(sketch.tip(it.note()), it.name(), row, it.runs());
      name(it, line);
      it.cost().ifPresentOrElse(cost -> cost(it, cost, line), () -> note(it, line));
      if (hasTwoLines) {
        note(it, line.moved(0, LINE));
      }
      y = row.bottom();
    }
    return y;
  }

  private void name(Contender it, Rect line) {
    sketch
        .tip(Glossary.explain(it.name()))
        .text(
            it.name() + "/name",
            columns.cell(NAME, line),
            it.name() + (it.runs() && contenders.size() > 1 ? "  ✓" : ""),
            it.runs() ? Columns.CHOSEN_NAME : Columns.NAME,
            it.cost().isPresent() ? Ink.TEXT : Ink.MUTED,
            Align.LEFT);
  }

  private void note(Contender it, Rect line) {
    Rect cell = columns.cells(INPUT, BAR, line);
    sketch.text(it.name() + "/note", cell, it.note(), TextStyle.SMALL, Ink.MUTED, Align.LEFT);
  }

  private void cost(Contender it, Cost cost, Rect line) {
    String key = it.name();
    Sketch pen =
        sketch.tip(cost.symbols() + " = " + cost.formula() + "\n" + it.legend() + "\n" + it.note());
    pen.node(it.input().nodeId())
        .text(
            key + "/input",
            columns.cell(INPUT, line),
            it.input().name(),
            TextStyle.BODY,
            it.isHeld() ? Ink.BUILD : Ink.PROBE,
            Align.LEFT);
    if (showsSymbols) {
      Columns.arithmetic(
          pen, key + "/symbols", columns.cell(SYMBOLS, line), cost.symbols(), Ink.MUTED);
    }
    Columns.arithmetic(
        pen, key + "/numbers", columns.cell(NUMBERS, line), cost.formula(), Ink.TEXT);

    double dearest = costs.stream().mapToDouble(CostTable::total).reduce(1, Math::max);
    String amount =
        Numbers.brief(cost.pageIo())
            + cost.cpu().map(cpu -> " + " + Numbers.brief(cpu.pages())).orElse("");
    String cpuTip =
        cost.cpu()
            .map(cpu -> "CPU: the work on rows, in pages’ worth, is " + cpu.formula())
            .orElse(null);
    Rect cell = columns.cell(BAR, line);
    // A second number takes room from the bar.
    Rect forBar = new Rect(cell.x(), cell.y(), cell.width() - (countsCpu ? 50 : 0), cell.height());
    Columns.bar(sketch.tip(cpuTip), key + "/bar", forBar, total(cost) / dearest, amount, it.runs());
  }

  private static double total(Cost cost) {
    return (double) cost.pageIo() + cost.cpu().map(Choice.Cpu::pages).orElse(0L);
  }
}
