package planwalk.visualizer.choose;

import java.util.List;
import planwalk.executor.plan.Side;
import planwalk.planner.walk.Choice;
import planwalk.planner.walk.Choice.Candidate;
import planwalk.planner.walk.Choice.Cost;
import planwalk.visualizer.scene.Align;
import planwalk.visualizer.scene.Box;
import planwalk.visualizer.scene.Ink;
import planwalk.visualizer.scene.Line;
import planwalk.visualizer.scene.Point;
import planwalk.visualizer.scene.Rect;
import planwalk.visualizer.scene.Sketch;
import planwalk.visualizer.scene.TextStyle;
import planwalk.visualizer.story.Glossary;
import planwalk.visualizer.story.Narration;
import planwalk.visualizer.story.Numbers;

/** Every way to run one join, with its formula and cost, over a chart of cost against memory. */
final class AlgorithmScene {
  private static final double LINE_HEIGHT = 20;
  private static final double LEGEND_GAP = 10;
  private static final double SMALLEST_CHART = 130;

  private final Sketch sketch;
  private final Choice.Algorithm join;
  private final Columns columns;
  private final boolean countsCpu;
  private final double dearest;

  AlgorithmScene(Sketch sketch, Choice.Algorithm join) {
    this.sketch = sketch;
    this.join = join;
    this.columns = new Columns(sketch.area().width(), 21, 22, 36, 21);
    List<Cost> costs = join.candidates().stream().flatMap(it -> it.cost().stream()).toList();
    this.countsCpu = costs.stream().anyMatch(cost -> cost.cpu().isPresent());
    this.dearest = costs.stream().mapToDouble(AlgorithmScene::total).reduce(1, Math::max);
  }

  /** The number that every formula shares. */
  static String facts(Choice.Algorithm join) {
    return "B = " + Numbers.counted(join.bufferPages(), "frame");
  }

  void draw() {
    columns.header(sketch, 0, "ALGORITHM", Align.LEFT);
    columns.header(sketch, 1, "FORMULA", Align.LEFT);
    columns.header(sketch, 2, "WITH THE NUMBERS IN", Align.LEFT);
    columns.header(sketch, 3, countsCpu ? "ESTIMATED COST" : "ESTIMATED PAGE I/O", Align.LEFT);
    double y = Columns.HEADER_HEIGHT;
    for (Candidate candidate : join.candidates()) {
      y = row(candidate, y);
    }
    if (join.pinned().isPresent()) {
      y = pinnedNote(join.pinned().get(), y + 6);
    }
    Rect area = sketch.area();
    y += 10;
    sketch.wants(area.width(), y + SMALLEST_CHART);
    if (y + SMALLEST_CHART <= area.height()) {
      sketch.add(
          "rule", Line.through(Ink.BORDER, new Point(0, y), new Point(area.width(), y)).thick(1));
      new MemoryChart(join, new Rect(0, y, area.width(), area.height() - y)).draw(sketch);
    }
  }

  /** Draws one candidate from {@code top} down, and returns where it ends. */
  private double row(Candidate candidate, double top) {
    String key = candidate.name();
    boolean wins = candidate.equals(join.winner());
    boolean showsCpu = candidate.cost().flatMap(Cost::cpu).isPresent();
    int lines = candidate.cost().isEmpty() ? 1 : showsCpu || !inputsShareALine() ? 3 : 2;
    double padding = sketch.area().height() < 500 ? 6 : 10;
    Rect row = new Rect(0, top, sketch.area().width(), lines * LINE_HEIGHT + 2 * padding);
    Rect line = new Rect(0, top + padding, row.width(), LINE_HEIGHT);
    Columns.band(sketch, key, row, wins);
    sketch
        .tip(Glossary.explain(candidate.name()))
        .text(
            key + "/name",
            columns.cell(0, line),
            candidate.name() + (wins ? "  ✓" : ""),
            wins ? Columns.CHOSEN_NAME : Columns.NAME,
            candidate.cost().isPresent() ? Ink.TEXT : Ink.MUTED,
            Align.LEFT);
    candidate.cost().ifPresent(cost -> cost(candidate, cost, line, wins));
    Rect last = columns.cells(1, 3, line.moved(0, (lines - 1) * LINE_HEIGHT));
    String note = Narration.marked(candidate.note()).text();
    sketch.text(key + "/note", last, note, TextStyle.BODY.sized(12.5), Ink.MUTED, Align.LEFT);
    return row.bottom();
  }

  private void cost(Candidate candidate, Cost cost, Rect line, boolean wins) {
    String key = candidate.name();
    Rect below = line.moved(0, LINE_HEIGHT);
    formula(key + "/symbols", columns.cell(1, line), cost.symbols());
    formula(key + "/numbers", columns.cell(2, line), cost.formula());
    double total = total(cost);
    Columns.bar(
        sketch,
        key + "/bar",
        columns.cell(3, line),
        total / dearest,
        Numbers.brief(Math.round(total)),
        wins);
    cost.cpu()
        .ifPresent(
            cpu -> {
              formula(key + "/cpu", columns.cell(1, below), "+ work on rows");
              formula(key + "/cpuNumbers", columns.cell(2, below), "+ " + cpu.formula());
              String parts =
                  Numbers.brief(cost.pageIo())
                      + " page I/O + "
                      + Numbers.brief(cpu.pages())
                      + " CPU";
              sketch.text(
                  key + "/parts",
                  columns.cell(3, below),
                  parts,
                  TextStyle.SMALL,
                  Ink.MUTED,
                  Align.LEFT);
            });

    Choice.Input held = candidate.held() == Side.LEFT ? join.left() : join.right();
    Choice.Input streamed = candidate.held() == Side.LEFT ? join.right() : join.left();
    Rect first = columns.cell(0, below);
    Rect second =
        cost.cpu().isEmpty() && inputsShareALine()
            ? first.after(TextStyle.SMALL.width(legend("M", held)) + LEGEND_GAP)
            : first.moved(0, LINE_HEIGHT);
    input(key + "/held", first, "M", held, Ink.BUILD);
    input(key + "/streamed", second, "N", streamed, Ink.PROBE);
  }

  private boolean inputsShareALine() {
    double both = TextStyle.SMALL.width(legend("M", join.left()) + legend("N", join.right()));
    return both + LEGEND_GAP <= columns.cell(0, sketch.area()).width();
  }

  /** Says which input a letter stands for. */
  private void input(String key, Rect cell, String letter, Choice.Input input, Ink ink) {
    String meaning =
        "%s is the size of %s: %s."
            .formatted(letter, input.name(), Numbers.counted(input.pages(), "page"));
    sketch
        .node(input.nodeId())
        .tip(meaning)
        .text(key, cell, legend(letter, input), TextStyle.SMALL, ink, Align.LEFT);
  }

  private static String legend(String letter, Choice.Input input) {
    return letter + ": " + input.name();
  }

  private void formula(String key, Rect cell, String text) {
    Columns.arithmetic(sketch, key, cell, text, Ink.TEXT);
  }

  private double pinnedNote(String sentence, double top) {
    String text = Narration.marked(sentence).text();
    double width = sketch.area().width();
    Rect words = new Rect(84, top + 6, width - 98, 2 * LINE_HEIGHT);
    int lines = TextStyle.BODY.wrap(text, words.width(), 2).size();
    Rect box = new Rect(0, top, width, lines * 19 + 12).inset(0.5, 0);
    sketch.add("pinned", Box.of(box, Ink.PANEL, Ink.BORDER).rounded(7));
    sketch.heading("pinned/heading", new Rect(14, words.y(), 66, 19), "SETTING");
    sketch.paragraph("pinned/note", words, text, TextStyle.BODY, Ink.TEXT);
    return box.bottom();
  }

  private static double total(Cost cost) {
    return (double) cost.pageIo() + cost.cpu().map(Choice.Cpu::pages).orElse(0L);
  }
}
