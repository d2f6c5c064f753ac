package planwalk.visualizer.aside;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import planwalk.planner.inspect.RowDifference;
import planwalk.planner.inspect.Trap;
import planwalk.planner.inspect.TrapRun;
import planwalk.planner.outline.Outline;
import planwalk.visualizer.aside.RowTable.Section;
import planwalk.visualizer.scene.Ink;
import planwalk.visualizer.scene.Pane;
import planwalk.visualizer.scene.Picture;
import planwalk.visualizer.scene.Scene;
import planwalk.visualizer.scene.Shape;
import planwalk.visualizer.scene.Sketch;
import planwalk.visualizer.scene.Tone;
import planwalk.visualizer.tree.Change;
import planwalk.visualizer.tree.PlanTreeScene;
import planwalk.visualizer.tree.RowCounts;
import planwalk.visualizer.tree.TreeRow;

/** The right plan, the tempting wrong one, and what the wrong one does to the rows. */
record TrapScene(Trap trap, TrapRun run, Outline right) implements Picture {
  private static final double NARROWEST_TABLE = 190;
  private static final double WIDEST_TABLE = 280;

  /** Two trees, each as wide as the widest node. */
  private static final double LEAST_FOR_TREES = 540;

  @Override
  public Scene at(double width, double height) {
    Sketch sketch = new Sketch(width, height);
    RowTable table = table();
    double wanted = Math.min(table.size().width() + 20, width - LEAST_FOR_TREES);
    double tableWidth = Math.clamp(wanted, NARROWEST_TABLE, WIDEST_TABLE);
    Scene trees = trees().at(width - tableWidth - Pane.GUTTER, height);
    Scene rows =
        run.error()
            .<Picture>map(Apology::of)
            .orElse(table)
            .at(tableWidth, height - Pane.HEADING_HEIGHT);
    sketch.place("", trees, 0, 0);
    new Pane("rows/", "THE WRONG PLAN’S ROWS", Tone.ERROR, rows)
        .draw(sketch, trees.width() + Pane.GUTTER);
    sketch.wants(
        trees.wholeWidth() + Pane.GUTTER + tableWidth,
        Math.max(trees.wholeHeight(), rows.wholeHeight() + Pane.HEADING_HEIGHT));
    return sketch.scene();
  }

  private TreeRow trees() {
    return new TreeRow(
        List.of(
            new TreeRow.Entry(
                "before/", "✓ RIGHT", Tone.MUTED, tree(right, trap.wrong(), Change.ALTERED)),
            new TreeRow.Entry(
                "after/",
                "✗ WRONG · " + trap.label(),
                Tone.ERROR,
                tree(trap.wrong(), right, Change.WRONG))));
  }

  /** Picks out the nodes that the other plan lacks, or words differently. */
  private PlanTreeScene tree(Outline plan, Outline other, Change change) {
    List<Integer> differing =
        plan.nodes()
            .filter(node -> other.find(node.id()).filter(twin -> saysTheSame(node, twin)).isEmpty())
            .map(Outline::id)
            .toList();
    int focus =
        differing.isEmpty() || differing.contains(trap.nodeId())
            ? trap.nodeId()
            : differing.getFirst();
    Map<Integer, Change> changes = new HashMap<>();
    differing.forEach(id -> changes.put(id, id == focus ? change : Change.ALTERED));
    return new PlanTreeScene(plan, focus, Shape.NO_NODE, changes, RowCounts.NONE);
  }

  private static boolean saysTheSame(Outline node, Outline other) {
    return node.title().equals(other.title()) && node.detail().equals(other.detail());
  }

  private RowTable table() {
    RowDifference difference = run.difference();
    return new RowTable(
        difference.first().fields(),
        List.of(
            Section.of("Lost", "−", Ink.ERROR_SOFT, difference.first(), difference.onlyInFirst()),
            Section.of(
                "Gained", "+", Ink.ERROR_SOFT, difference.second(), difference.onlyInSecond()),
            Section.of(
                "Still right", "", Ink.NONE, difference.first(), RowTable.shared(difference))));
  }
}
