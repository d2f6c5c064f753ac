package planwalk.visualizer.debug;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import planwalk.planner.lineage.Lineage;
import planwalk.planner.lineage.TableRows;
import planwalk.visualizer.scene.Ink;
import planwalk.visualizer.scene.Pane;
import planwalk.visualizer.scene.Picture;
import planwalk.visualizer.scene.Scene;
import planwalk.visualizer.scene.Shape;
import planwalk.visualizer.scene.Sketch;
import planwalk.visualizer.scene.TextStyle;
import planwalk.visualizer.scene.Tone;
import planwalk.visualizer.tree.PlanTreeScene;
import planwalk.visualizer.tree.RowCounts;

/** A result row, and under it its way through the plan beside the table rows that made it. */
record LineageScene(RowCard row, Lineage.Traced lineage) implements Picture {
  private static final double TOP = 2 * RowCard.PITCH + 14;
  private static final double GAP = 8;
  private static final double SHARE_OF_THE_TREE = 0.42;

  @Override
  public Scene at(double width, double height) {
    Sketch sketch = new Sketch(width, height);
    row.draw(sketch, "row", sketch.area(), 2);
    double inside = height - TOP - Pane.HEADING_HEIGHT;
    Scene tree = tree().at(Math.floor(width * SHARE_OF_THE_TREE), inside);
    Scene sources = sources(width - tree.width() - Pane.GUTTER, inside);
    Sketch panes = new Sketch(width, height - TOP);
    Pane.row(
        panes,
        List.of(
            new Pane("way/", "ITS WAY THROUGH THE PLAN", Tone.MUTED, tree),
            new Pane("sources/", "THE TABLE ROWS THAT MADE IT", Tone.MUTED, sources)));
    sketch.place("", panes.scene(), 0, TOP);
    sketch.wants(
        Math.max(
            tree.wholeWidth() / SHARE_OF_THE_TREE - 1,
            (sources.wholeWidth() + Pane.GUTTER) / (1 - SHARE_OF_THE_TREE) - 2),
        TOP + Pane.HEADING_HEIGHT + Math.max(tree.wholeHeight(), sources.wholeHeight()));
    return sketch.scene();
  }

  private Picture tree() {
    return PlanTreeScene.around(
        lineage.way(),
        Shape.NO_NODE,
        RowCounts.measured(lineage.way(), lineage.rowsByNode(), Set.of()));
  }

  private Scene sources(double width, double height) {
    Sketch sketch = new Sketch(width, height);
    List<RowCard> cards =
        lineage.sources().stream()
            .sorted(Comparator.comparing(TableRows::onlyTested))
            .map(RowCard::of)
            .toList();
    if (cards.isEmpty()) {
      sketch.paragraph(
          "none",
          sketch.area().inset(8, 4),
          "No table row went into it.",
          TextStyle.BODY.sized(15),
          Ink.MUTED);
      return sketch.scene();
    }
    int[] lines = share(cards, (int) ((height - (cards.size() - 1) * GAP) / RowCard.PITCH));
    List<Stack.Part> parts =
        IntStream.range(0, lines.length).mapToObj(i -> Stack.rows(cards.get(i), lines[i])).toList();
    Stack.draw(sketch, "table", sketch.area(), parts, GAP, "table");
    sketch.wants(
        cards.stream().mapToDouble(RowCard::wholeWidth).max().orElseThrow(),
        cards.stream().mapToDouble(card -> card.lines() * RowCard.PITCH + GAP).sum() - GAP);
    return sketch.scene();
  }

  /** Each card gets the least that it needs, and the rest are dealt out a line at a time. */
  private static int[] share(List<RowCard> cards, int room) {
    int[] lines = cards.stream().mapToInt(RowCard::leastLines).toArray();
    int left = room - Arrays.stream(lines).sum();
    for (int turn = 0; left > 0 && turn < room * lines.length; turn++) {
      int i = turn % lines.length;
      if (lines[i] < cards.get(i).lines()) {
        lines[i]++;
        left--;
      }
    }
    return lines;
  }
}
