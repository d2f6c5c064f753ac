package planwalk.visualizer.choose;

import java.util.List;
import planwalk.planner.outline.Outline;
import planwalk.planner.walk.Choice;
import planwalk.planner.walk.Choice.Pairing;
import planwalk.planner.walk.Choice.Round;
import planwalk.visualizer.scene.Align;
import planwalk.visualizer.scene.Ink;
import planwalk.visualizer.scene.Picture;
import planwalk.visualizer.scene.Rect;
import planwalk.visualizer.scene.Scene;
import planwalk.visualizer.scene.Sketch;
import planwalk.visualizer.scene.TextStyle;
import planwalk.visualizer.story.Numbers;
import planwalk.visualizer.tree.PlanTreeScene;
import planwalk.visualizer.tree.RowCounts;

/** Each join of the chosen order, over the rivals that it beat. */
final class JoinOrderScene {
  private static final double MIN_ROW = 24;
  private static final double MAX_ROW = 42;
  private static final double ROUND_GAP = 8;
  private static final double SMALLEST_TREE = 240;

  private JoinOrderScene() {}

  static void draw(Sketch sketch, Choice.JoinOrder order, Outline plan, int selected) {
    Rect rest = sketch.area().below(table(sketch, order) + ROUND_GAP);
    if (rest.height() >= SMALLEST_TREE) {
      Outline joins = plan.find(order.nodeId()).orElse(plan);
      Picture tree = PlanTreeScene.around(joins, selected, RowCounts.estimated(joins));
      sketch.heading("result", new Rect(14, rest.y(), 200, 24), "THE JOINS IN THAT ORDER");
      rest = rest.below(28);
      Scene scene = tree.at(rest.width(), rest.height());
      sketch.place("result/", scene, rest.x(), rest.y());
      sketch.wants(scene.wholeWidth(), rest.y() + scene.wholeHeight());
    }
  }

  /** Returns the height that it took. */
  private static double table(Sketch sketch, Choice.JoinOrder order) {
    double width = sketch.area().width();
    Columns columns = new Columns(width, 8, 44, 26, 22);
    boolean isGreedy = order.search() == Choice.JoinOrder.Search.GREEDY;
    columns.header(sketch, 0, "JOIN", Align.LEFT);
    columns.header(
        sketch, 1, isGreedy ? "COULD JOIN NEXT" : "WAYS TO JOIN THESE TABLES", Align.LEFT);
    columns.header(sketch, 2, "WORKED OUT AS", Align.LEFT);
    columns.header(sketch, 3, isGreedy ? "ESTIMATED ROWS" : "COST SO FAR, IN PAGES", Align.LEFT);

    // Short of room, each round shows fewer of its losers, and at last the later rounds go.
    List<Round> rounds = order.rounds();
    double room = sketch.area().height();
    int perRound = rounds.stream().mapToInt(round -> round.pairings().size()).max().orElse(1);
    sketch.wants(width, height(rounds, perRound, MIN_ROW));
    while (perRound > 1 && height(rounds, perRound, MIN_ROW) > room) {
      perRound--;
    }
    if (height(rounds, perRound, MIN_ROW) > room) {
      int fitting = (int) ((room - Columns.HEADER_HEIGHT) / (MIN_ROW + ROUND_GAP));
      rounds = rounds.subList(0, Math.max(0, fitting - 1));
    }
    double height = MIN_ROW;
    while (height < MAX_ROW && height(order.rounds(), perRound, height + 1) <= room) {
      height++;
    }

    int limit = perRound;
    double most =
        rounds.stream()
            .flatMap(round -> round.pairings().stream().limit(limit))
            .mapToLong(Pairing::amount)
            .reduce(1, Math::max);
    Rect row = new Rect(0, Columns.HEADER_HEIGHT, width, height);
    for (int r = 0; r < rounds.size(); r++) {
      List<Pairing> pairings = rounds.get(r).pairings();
      int shown = Math.min(limit, pairings.size());
      for (int p = 0; p < shown; p++) {
        Pairing pairing = pairings.get(p);
        String key = "round" + r + "/" + p;
        boolean isTaken = p == 0;
        Sketch pen = isTaken ? sketch.node(rounds.get(r).nodeId()) : sketch;
        Columns.band(pen, key, row, isTaken);
        if (isTaken) {
          pen.text(
              key + "/round",
              columns.cell(0, row),
              (r + 1) + "  ✓",
              TextStyle.LABEL,
              Ink.TEXT,
              Align.LEFT);
        } else if (p == shown - 1 && shown < pairings.size()) {
          String more = "+" + (pairings.size() - shown) + " more";
          pen.text(
              key + "/more", columns.cell(0, row), more, TextStyle.SMALL, Ink.MUTED, Align.LEFT);
        }
        TextStyle style = isTaken ? TextStyle.LABEL : TextStyle.BODY;
        Ink ink = isTaken ? Ink.TEXT : Ink.MUTED;
        pen.text(
            key + "/label", columns.cell(1, row), pairing.label(), style, Ink.TEXT, Align.LEFT);
        Columns.arithmetic(pen, key + "/how", columns.cell(2, row), pairing.arithmetic(), ink);
        String rows = Numbers.brief(pairing.amount());
        Columns.bar(
            pen, key + "/bar", columns.cell(3, row), pairing.amount() / most, rows, isTaken);
        row = row.moved(0, height);
      }
      row = row.moved(0, ROUND_GAP);
    }
    if (rounds.size() < order.rounds().size()) {
      String more = "… " + (order.rounds().size() - rounds.size()) + " more joins";
      sketch.text("more", columns.cells(0, 1, row), more, TextStyle.BODY, Ink.MUTED, Align.LEFT);
    }
    return row.y();
  }

  private static double height(List<Round> rounds, int perRound, double rowHeight) {
    int rows = rounds.stream().mapToInt(round -> Math.min(perRound, round.pairings().size())).sum();
    return Columns.HEADER_HEIGHT + rows * rowHeight + rounds.size() * ROUND_GAP;
  }
}
