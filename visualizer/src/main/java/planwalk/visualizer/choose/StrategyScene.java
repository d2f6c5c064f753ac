package planwalk.visualizer.choose;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import planwalk.executor.trace.Traffic;
import planwalk.planner.outline.Words;
import planwalk.planner.walk.Strategies;
import planwalk.planner.walk.Strategies.Amount;
import planwalk.planner.walk.Strategies.Candidate;
import planwalk.visualizer.scene.Align;
import planwalk.visualizer.scene.Ink;
import planwalk.visualizer.scene.Rect;
import planwalk.visualizer.scene.Sketch;
import planwalk.visualizer.scene.TextStyle;
import planwalk.visualizer.story.Glossary;
import planwalk.visualizer.story.Numbers;

/**
 * Every way to bring a join's sides together, with its formula or the reason why it cannot, over a
 * chart of traffic and table size. Short of height, the sentence under a formula is left to its
 * tooltip.
 */
final class StrategyScene {
  private static final int NAME = 0;
  private static final int SYMBOLS = 1;
  private static final int NUMBERS = 2;
  private static final int BAR = 3;
  private static final int MEASURED = 4;

  private static final double LINE = 18;
  private static final double LEAST_PADDING = 4;
  private static final double MOST_PADDING = 18;
  private static final double GOOD_CHART = 200;

  private final Sketch sketch;
  private final Strategies join;
  private final Columns columns;

  /** The whole run's, unless it failed. */
  private final Optional<Traffic> run;

  StrategyScene(Sketch sketch, Strategies join, Optional<Traffic> run) {
    this.sketch = sketch;
    this.join = join;
    this.run = run;
    this.columns = new Columns(sketch.area().width(), 122, 225, 265, 155, 90);
  }

  /** The numbers that the formulas share. */
  static String facts(Strategies join) {
    return "W = %d, L = %s, R = %s"
        .formatted(
            join.workers(), Numbers.brief(join.left().rows()), Numbers.brief(join.right().rows()));
  }

  void draw() {
    Rect area = sketch.area();
    List<Remark> remarks = new ArrayList<>();
    join.pinned().ifPresent(text -> remarks.add(new Remark("remark", "PINNED", text)));
    join.facts()
        .ifPresent(text -> remarks.add(new Remark("facts", "A MISS", Words.withoutEmphasis(text))));
    double room =
        area.height() - remarks.stream().mapToDouble(it -> it.height(area.width()) + 4).sum();
    double y = table(room - (join.chart().isPresent() ? GOOD_CHART : 0));
    for (Remark remark : remarks) {
      y = remark.draw(sketch, y);
    }
    if (join.chart().isEmpty()) {
      return;
    }
    y = remarks.isEmpty() ? Remark.rule(sketch, y) : y;
    sketch.wants(area.width(), y + CostScene.SMALLEST_CHART);
    if (y + CostScene.SMALLEST_CHART <= area.height()) {
      // Apply's line counts its round trips too, so its rows alone would not lie on it.
      boolean movesOnlyRows = join.winner().cost().orElseThrow().roundTrips().isEmpty();
      new TrafficChart(join, area.below(y)).draw(sketch, measuredRows().filter(_ -> movesOnlyRows));
    }
  }

  private double table(double room) {
    columns.header(sketch, NAME, "STRATEGY", Align.LEFT);
    columns.header(sketch, SYMBOLS, "FORMULA", Align.LEFT);
    columns.header(sketch, NUMBERS, "WITH THE NUMBERS IN", Align.LEFT);
    columns.header(sketch, BAR, "ROWS TO MOVE", Align.LEFT);
    columns.header(sketch, MEASURED, "MEASURED", Align.LEFT);
    List<Candidate> all = join.candidates();
    double spare =
        room
            - Columns.HEADER_HEIGHT
            - all.stream().mapToDouble(it -> lines(it) * LINE + LEAST_PADDING).sum();
    double notes = all.stream().filter(it -> it.cost().isPresent()).count() * LINE;
    boolean showsNotes = spare >= notes;
    double share = Math.floor((spare - (showsNotes ? notes : 0)) / all.size());
    double padding = Math.clamp(LEAST_PADDING + share, LEAST_PADDING, MOST_PADDING);
    double y = Columns.HEADER_HEIGHT;
    for (Candidate it : all) {
      boolean hasNote = showsNotes && it.cost().isPresent();
      Rect row =
          new Rect(0, y, sketch.area().width(), padding + (lines(it) + (hasNote ? 1 : 0)) * LINE);
      Columns.band(sketch.tip(it.note()), it.strategy().title(), row, it.equals(join.winner()));
      row(it, new Rect(0, y + padding / 2, row.width(), LINE), hasNote);
      y = row.bottom();
    }
    return y;
  }

  /** Those of a strategy's formulas, or of the reason why it has none. */
  private int lines(Candidate it) {
    double width = columns.cells(SYMBOLS, MEASURED, sketch.area()).width();
    return it.cost()
        .map(cost -> cost.roundTrips().isPresent() ? 2 : 1)
        .orElseGet(() -> TextStyle.SMALL.wrap(it.note(), width, 2).size());
  }

  private void row(Candidate it, Rect line, boolean hasNote) {
    String key = it.strategy().title();
    boolean runs = it.equals(join.winner());
    sketch
        .tip(Glossary.explain(key))
        .text(
            key + "/name",
            columns.cell(NAME, line),
            key + (runs ? "  ✓" : ""),
            runs ? Columns.CHOSEN_NAME : Columns.NAME,
            it.cost().isPresent() ? Ink.TEXT : Ink.MUTED,
            Align.LEFT);
    Rect wide = columns.cells(SYMBOLS, MEASURED, line);
    if (it.cost().isEmpty()) {
      Rect reason = wide.row(0, lines(it) * LINE);
      sketch.paragraph(key + "/note", reason, it.note(), TextStyle.SMALL, Ink.MUTED);
      return;
    }
    cost(key, it.cost().get(), line, runs);
    if (hasNote) {
      Rect below = wide.moved(0, lines(it) * LINE);
      sketch.text(key + "/note", below, it.note(), TextStyle.SMALL, Ink.MUTED, Align.LEFT);
    }
  }

  private void cost(String key, Strategies.Cost cost, Rect line, boolean runs) {
    formula(key, cost.rows(), "", line);
    double dearest =
        join.candidates().stream()
            .flatMap(it -> it.cost().stream())
            .mapToDouble(it -> (double) it.total())
            .reduce(1, Math::max);
    Columns.bar(
        sketch.tip(Words.count(cost.rows().value(), "row") + " should leave their worker"),
        key + "/bar",
        columns.cell(BAR, line),
        cost.total() / dearest,
        Numbers.brief(cost.rows().value()),
        runs);
    if (runs) {
      measured(key, measuredRows(), line);
    }
    if (cost.roundTrips().isPresent()) {
      Amount trips = cost.roundTrips().get();
      Rect next = line.moved(0, LINE);
      formula(key + "/trips", trips, " round trips", next);
      sketch
          .tip(
              "A round trip weighs as much as a page of rows, which makes "
                  + Words.number(cost.total()))
          .text(
              key + "/trips",
              columns.cell(BAR, next),
              "+ %s round trip%s"
                  .formatted(Numbers.brief(trips.value()), trips.value() == 1 ? "" : "s"),
              TextStyle.LABEL,
              Ink.TEXT,
              Align.LEFT);
      if (runs) {
        measured(key + "/trips", run.flatMap(join::measuredRoundTrips), next);
      }
    }
  }

  private void formula(String key, Amount amount, String unit, Rect line) {
    Sketch pen = sketch.tip(amount.symbols() + " = " + amount.formula() + "\n" + legend());
    Columns.arithmetic(
        pen, key + "/symbols", columns.cell(SYMBOLS, line), amount.symbols() + unit, Ink.MUTED);
    Columns.arithmetic(
        pen, key + "/numbers", columns.cell(NUMBERS, line), amount.formula(), Ink.TEXT);
  }

  private String legend() {
    return "There are W = %d workers.\n%s has L = %s.\n%s has R = %s.\nJ pairs match."
        .formatted(
            join.workers(),
            join.left().name(),
            Words.count(join.left().rows(), "row"),
            join.right().name(),
            Words.count(join.right().rows(), "row"));
  }

  private void measured(String key, Optional<Long> count, Rect line) {
    sketch
        .tip(count.isPresent() ? "What the run counted for this join" : "The run failed")
        .text(
            key + "/measured",
            columns.cell(MEASURED, line),
            count.map(Numbers::brief).orElse("–"),
            TextStyle.LABEL,
            Ink.TEXT,
            Align.LEFT);
  }

  private Optional<Long> measuredRows() {
    return run.map(traffic -> join.measured(traffic).rowsExchanged());
  }
}
