package planwalk.visualizer.choose;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import planwalk.planner.outline.Words;
import planwalk.planner.walk.Choice;
import planwalk.planner.walk.Choice.Cost;
import planwalk.visualizer.scene.Align;
import planwalk.visualizer.scene.Ink;
import planwalk.visualizer.scene.Rect;
import planwalk.visualizer.scene.Sketch;
import planwalk.visualizer.scene.TextStyle;
import planwalk.visualizer.story.Formulas;
import planwalk.visualizer.story.Glossary;
import planwalk.visualizer.story.Numbers;

/**
 * A row for each algorithm. Short of height, the sentence under each row is left to its tooltip,
 * and then the CPU's formula. Short of width, so is the formula in symbols.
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
  private static final double WIDEST_INPUT = 170;
  private static final double WIDEST_FORMULA = 340;
  private static final TextStyle SMALLEST_FORMULA = TextStyle.CODE.sized(11);

  private final Sketch sketch;
  private final List<Contender> contenders;
  private final List<Cost> costs;
  private final boolean countsCpu;
  private final boolean showsSymbols;
  private final Columns columns;

  /** Of the same candidates, in the same order. */
  private final Optional<MeasuredCosts> measured;

  CostTable(Sketch sketch, List<Contender> contenders, Optional<MeasuredCosts> measured) {
    this.measured = measured;
    this.sketch = sketch;
    this.contenders = contenders;
    this.costs = contenders.stream().flatMap(it -> it.cost().stream()).toList();
    this.countsCpu = costs.stream().anyMatch(cost -> cost.cpu().isPresent());
    double wholeInput = widest(contenders, it -> it.input().name(), TextStyle.BODY) + GAP / 2;
    double input = Math.min(WIDEST_INPUT, wholeInput);
    double symbols = Math.max(80, widestFormula(Cost::symbols, Choice.Cpu::symbols));
    double bar = countsCpu ? 200 : 165;
    double width = sketch.area().width() - measured.map(MeasuredCosts::width).orElse(0.0);
    double forFormulas = width - GAP - NAME_WIDTH - input - bar;
    // A formula can take another line, and a name cannot, so the formulas give way first.
    double wanted = Math.min(forFormulas, widestFormula(Cost::formula, Choice.Cpu::formula));
    double numbers = Math.clamp(wanted, 160, WIDEST_FORMULA);
    double spare = forFormulas - numbers;
    this.showsSymbols = symbols <= spare;
    double left = Math.max(0, showsSymbols ? spare - symbols : spare);
    double forInput = Math.min(left, wholeInput - input);
    double share = (left - forInput) / 3;
    this.columns =
        new Columns(
            width,
            NAME_WIDTH,
            input + forInput,
            showsSymbols ? symbols + share : 0,
            numbers + share,
            bar + share);
  }

  private static <T> double widest(List<T> items, Function<T, String> text, TextStyle style) {
    return GAP + items.stream().map(text).mapToDouble(style::width).reduce(36, Math::max);
  }

  private double widestFormula(Function<Cost, String> ofIo, Function<Choice.Cpu, String> ofCpu) {
    List<Choice.Cpu> cpus = costs.stream().flatMap(it -> it.cpu().stream()).toList();
    return Math.max(widest(costs, ofIo, TextStyle.CODE), widest(cpus, ofCpu, TextStyle.CODE));
  }

  /**
   * Tries to keep within a height, and returns the height that it took.
   *
   * @param reserve how much more it may take for the CPU's formulas
   */
  double draw(String inputHeading, double room, double reserve) {
    columns.header(sketch, NAME, "ALGORITHM", Align.LEFT);
    columns.header(sketch, INPUT, inputHeading, Align.LEFT);
    if (showsSymbols) {
      columns.header(sketch, SYMBOLS, "FORMULA", Align.LEFT);
    }
    columns.header(sketch, NUMBERS, numbersHeading(), Align.LEFT);
    columns.header(sketch, BAR, countsCpu ? "PAGE I/O + CPU" : "ESTIMATED PAGE I/O", Align.LEFT);
    Rect header = new Rect(0, 0, sketch.area().width(), Columns.HEADER_HEIGHT - 4);
    measured.ifPresent(figures -> figures.drawHeader(sketch, header));

    int leastLines = contenders.stream().mapToInt(this::leastLines).sum();
    double spare =
        room - Columns.HEADER_HEIGHT - leastLines * LINE - contenders.size() * LEAST_PADDING;
    double extra = costs.size() * LINE;
    boolean showsCpu = countsCpu && spare + reserve >= extra;
    spare -= showsCpu ? extra : 0;
    boolean showsNotes = spare >= extra;
    spare -= showsNotes ? extra : 0;
    double padding =
        Math.clamp(
            LEAST_PADDING + Math.floor(spare / contenders.size()), LEAST_PADDING, MOST_PADDING);
    double y = Columns.HEADER_HEIGHT;
    for (Contender it : contenders) {
      int more = it.cost().isEmpty() ? 0 : (showsCpu ? 1 : 0) + (showsNotes ? 1 : 0);
      Rect row = new Rect(0, y, sketch.area().width(), padding + (leastLines(it) + more) * LINE);
      Columns.band(sketch.tip(it.note()), it.name(), row, it.runs());
      row(it, new Rect(0, y + padding / 2, row.width(), LINE), showsCpu, showsNotes);
      y = row.bottom();
    }
    return y;
  }

  /** Without the symbols, nothing else tells of the term that no textbook has. */
  private String numbersHeading() {
    if (showsSymbols) {
      return "WITH THE NUMBERS IN";
    }
    String withFilters = "FORMULA + DROPPED PAGES";
    boolean fits =
        TextStyle.HEADING.width(withFilters) <= columns.cell(NUMBERS, sketch.area()).width();
    return fits && costs.stream().allMatch(cost -> cost.symbols().endsWith("+ F"))
        ? withFilters
        : "FORMULA";
  }

  private void row(Contender it, Rect line, boolean showsCpu, boolean showsNote) {
    name(it, line);
    Cost cost = it.cost().orElse(null);
    if (cost == null) {
      measured.ifPresent(figures -> figures.drawRemedy(sketch, candidate(figures, it), line));
      Rect cell = reasonCell(it, line);
      Rect lines = cell.row(0, leastLines(it) * LINE);
      sketch.paragraph(it.name() + "/note", lines, it.note(), TextStyle.SMALL, Ink.MUTED);
      return;
    }
    cost(it, cost, line);
    measured.ifPresent(figures -> figures.draw(sketch, candidate(figures, it), line));
    Rect next = line.moved(0, leastLines(it) * LINE);
    if (showsCpu) {
      cpu(it.name(), cost.cpu().orElseThrow(), next);
      next = next.moved(0, LINE);
    }
    if (showsNote) {
      note(it, next);
    }
  }

  private Choice.Candidate candidate(MeasuredCosts figures, Contender it) {
    return figures.join().candidates().get(contenders.indexOf(it));
  }

  /** An algorithm that is not possible has no figures, so the reason takes their room too. */
  private Rect reasonCell(Contender it, Rect line) {
    Rect cell = columns.cells(INPUT, BAR, line);
    double figures =
        measured
            .map(all -> all.width() - MeasuredCosts.remedyWidth(candidate(all, it)))
            .orElse(0.0);
    return cell.column(0, cell.width() + figures);
  }

  /** The lines of an algorithm's formula, or of the reason why it has none. */
  private int leastLines(Contender it) {
    double width = reasonCell(it, sketch.area()).width();
    return it.cost()
        .map(this::formulaLines)
        .orElseGet(() -> TextStyle.SMALL.wrap(it.note(), width, 2))
        .size();
  }

  private List<String> formulaLines(Cost cost) {
    double width = columns.cell(NUMBERS, sketch.area()).width();
    return Formulas.lines(cost.formula(), SMALLEST_FORMULA, width);
  }

  private void cpu(String key, Choice.Cpu cpu, Rect line) {
    Sketch pen =
        sketch.tip("The work on rows, in pages’ worth: " + cpu.symbols() + " = " + cpu.formula());
    pen.text(
        key + "/cpu", columns.cell(INPUT, line), "+ CPU", TextStyle.SMALL, Ink.MUTED, Align.LEFT);
    if (showsSymbols) {
      Columns.arithmetic(
          pen, key + "/cpu/symbols", columns.cell(SYMBOLS, line), cpu.symbols(), Ink.MUTED);
    }
    Columns.arithmetic(
        pen, key + "/cpu/numbers", columns.cell(NUMBERS, line), cpu.formula(), Ink.MUTED);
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
            it.ink(),
            Align.LEFT);
    if (showsSymbols) {
      Columns.arithmetic(
          pen, key + "/symbols", columns.cell(SYMBOLS, line), cost.symbols(), Ink.MUTED);
    }
    List<String> lines = formulaLines(cost);
    for (int i = 0; i < lines.size(); i++) {
      Rect cell = columns.cell(NUMBERS, line.moved(0, i * LINE));
      if (lines.size() == 1) {
        Columns.arithmetic(pen, key + "/numbers", cell, cost.formula(), Ink.TEXT);
      } else {
        pen.text(key + "/numbers" + i, cell, lines.get(i), SMALLEST_FORMULA, Ink.TEXT, Align.LEFT);
      }
    }

    double dearest = costs.stream().mapToDouble(CostTable::total).reduce(1, Math::max);
    String amount =
        Numbers.brief(cost.pageIo())
            + cost.cpu().map(cpu -> " + " + Numbers.brief(cpu.pages())).orElse("");
    String cpuTip =
        cost.cpu()
            .map(cpu -> "CPU: the work on rows, in pages’ worth, is " + cpu.formula())
            .or(() -> cost.work().map(CostTable::tieBreak))
            .orElse(null);
    Rect cell = columns.cell(BAR, line);
    // A second number takes room from the bar.
    Rect forBar = cell.column(0, cell.width() - (countsCpu ? 50 : 0));
    Columns.bar(sketch.tip(cpuTip), key + "/bar", forBar, total(cost) / dearest, amount, it.runs());
  }

  private static String tieBreak(Choice.Work work) {
    return "CPU, which only breaks ties: %s = %s = %s of work"
        .formatted(work.symbols(), work.formula(), Words.count(work.rows(), "row"));
  }

  private static double total(Cost cost) {
    return (double) cost.pageIo() + cost.cpu().map(Choice.Cpu::pages).orElse(0L);
  }
}
