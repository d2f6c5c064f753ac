package planwalk.visualizer.tree;

import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import planwalk.planner.outline.Outline;
import planwalk.visualizer.scene.Lens;
import planwalk.visualizer.scene.Picture;
import planwalk.visualizer.scene.Rect;
import planwalk.visualizer.scene.Scene;
import planwalk.visualizer.scene.Sketch;
import planwalk.visualizer.scene.Target;

/**
 * A plan as a tree. Its shapes are keyed by node id, so a tween from one plan to another moves each
 * node to its new place.
 *
 * @param focus the node that is never folded away; the root is if there is no such node
 * @param outlined the node that gets a heavy outline
 * @param changes the nodes to pick out
 * @param links absent if a click can only select a node
 * @param lens absent where nobody can fold or search, as on a slide
 */
public record PlanTreeScene(
    Outline plan,
    int focus,
    int outlined,
    Map<Integer, Change> changes,
    RowCounts rows,
    @Nullable Links links,
    @Nullable Lens lens)
    implements Picture {
  /** Room for outlines, which straddle a box's edge. */
  private static final double MARGIN = 3;

  private static final double STAGE_WIDTH = 600;
  private static final double LABELLED_GAP = 19;
  private static final double LONGEST_EDGE = 46;

  public PlanTreeScene(
      Outline plan, int focus, int outlined, Map<Integer, Change> changes, RowCounts rows) {
    this(plan, focus, outlined, changes, rows, null);
  }

  public PlanTreeScene(
      Outline plan,
      int focus,
      int outlined,
      Map<Integer, Change> changes,
      RowCounts rows,
      @Nullable Links links) {
    this(plan, focus, outlined, changes, rows, links, null);
  }

  @Override
  public PlanTreeScene through(Lens held) {
    int centre = plan.find(held.centreId()).map(Outline::id).orElse(focus);
    int picked = held.isFound(held.centreId()) ? centre : outlined;
    return new PlanTreeScene(plan, centre, picked, changes, rows, links, held);
  }

  /** The plan with one node outlined and nothing picked out. */
  public static PlanTreeScene around(Outline plan, int nodeId, RowCounts rows) {
    return new PlanTreeScene(plan, nodeId, nodeId, Map.of(), rows);
  }

  /** A pen whose shapes stand for this node: they explain it on hover, and select it on a click. */
  public Sketch pen(Sketch sketch, Outline node) {
    return sketch
        .node(node.id())
        .target(links == null ? null : new Target.Node(links.step(), node.id()))
        .tip(Wording.tooltip(node));
  }

  @Override
  public Scene at(double width, double height) {
    Rect area = new Rect(0, 0, width, height);
    // The largest type is for a tree that has the stage to itself.
    Density loosest = width >= STAGE_WIDTH ? Density.GRAND : Density.ROOMY;
    return at(width, height, loosest.orTighterUntil(density -> fits(area, density)));
  }

  /** Whether the plan needs no folding in this room, beyond the reader's own. */
  boolean fits(Rect room, Density density) {
    return mightFit(room) && room.contains(size(density));
  }

  /** Rules a large plan out by its depth and breadth alone, as measuring its words takes long. */
  boolean mightFit(Rect room) {
    Density least = Density.TIGHT;
    boolean hasFolds = lens != null && !lens.folded().isEmpty();
    long leaves = plan.nodes().filter(node -> node.children().isEmpty()).count();
    return hasFolds
        || (levels(plan) * least.titleHeight() <= room.height()
            && leaves * least.gapBetweenNodes() <= room.width());
  }

  private static int levels(Outline node) {
    return 1 + node.children().stream().mapToInt(PlanTreeScene::levels).max().orElse(0);
  }

  /** The room that the whole plan needs. */
  public Rect size(Density density) {
    Rect bounds = layout(folding(density).whole(), density, 1).bounds();
    return new Rect(
        0, 0, Math.ceil(bounds.width()) + 2 * MARGIN, Math.ceil(bounds.height()) + 2 * MARGIN);
  }

  public Scene at(double width, double height, Density density) {
    Sketch sketch = new Sketch(width, height);
    if (!fits(sketch.area(), density)) {
      Rect whole = size(Density.UNFOLDED);
      sketch.wants(whole.width(), whole.height());
    }
    return drawnOn(sketch, density);
  }

  /** Only what fits, without measuring all of a large plan to say how much room it wants. */
  Scene drawnOn(Sketch sketch, Density density) {
    Rect area = sketch.area().inset(MARGIN, MARGIN);
    new TreeDrawing(this, spread(folded(area, density), density, area), density, sketch).draw();
    return sketch.scene();
  }

  /** Whether, in this room, every changed node and its inputs would escape being folded. */
  boolean showsChanges(Rect room, Density density) {
    if (changes.isEmpty()) {
      return true;
    }
    Set<Card> cards =
        layout(folded(room.inset(MARGIN, MARGIN), density), density, 1).places().keySet();
    List<Card> changed =
        cards.stream()
            .filter(card -> !card.isFold && changes.containsKey(card.node().id()))
            .toList();
    return changed.size() == changes.size()
        && changed.stream().flatMap(card -> card.children.stream()).noneMatch(card -> card.isFold);
  }

  private Card folded(Rect area, Density density) {
    Folding folding = folding(density);
    if (mightFit(area)) {
      Card whole = folding.whole();
      if (layout(whole, density, 1).fits(area)) {
        return whole;
      }
    }
    return folding.around(focus, changes.keySet(), top -> layout(top, density, 1).fits(area));
  }

  /** Spends spare room on longer edges and wider gaps, where labels and arrows go. */
  private Layout spread(Card root, Density density, Rect area) {
    Layout tight = layout(root, density, 1);
    double gaps = Math.max(1, tight.depth()) * levelGap(density);
    double spare = area.height() - tight.bounds().height();
    double stretch = Math.clamp(1 + spare / gaps, 1, LONGEST_EDGE / levelGap(density));
    for (double widening : new double[] {3, 2, 1.5}) {
      Layout wide =
          Layout.of(root, stretch * levelGap(density), widening * density.gapBetweenNodes());
      if (wide.bounds().width() <= area.width()) {
        return wide.hungIn(area);
      }
    }
    return layout(root, density, stretch).hungIn(area);
  }

  private Layout layout(Card root, Density density, double stretch) {
    return Layout.of(root, stretch * levelGap(density), density.gapBetweenNodes());
  }

  private double levelGap(Density density) {
    return Math.max(density.gapBetweenLevels(), rows.byNode().isEmpty() ? 0 : LABELLED_GAP);
  }

  private Folding folding(Density density) {
    return new Folding(
        plan, density, lens == null ? Lens.CLEAR : lens, new Wording(this, density)::card);
  }
}
