package planwalk.visualizer.tree;

import planwalk.planner.outline.Outline;
import planwalk.planner.outline.Words;
import planwalk.visualizer.scene.Box;
import planwalk.visualizer.scene.Ink;
import planwalk.visualizer.scene.Lens;
import planwalk.visualizer.scene.Line;
import planwalk.visualizer.scene.Point;
import planwalk.visualizer.scene.Rect;
import planwalk.visualizer.scene.Sketch;
import planwalk.visualizer.scene.Target;

/** What a tree gains under a {@link Lens}: things to click for folding, and a search's hits. */
record Handles(PlanTreeScene tree, Layout layout, Sketch sketch) {
  /** A smaller plan is taken in at a glance, and handles would only clutter it. */
  private static final int LEAST_NODES = 12;

  private static final double RADIUS = 5.5;
  private static final double DIMMED = 0.45;

  /** A small minus or plus under each node that has inputs. */
  void draw() {
    Lens lens = tree.lens();
    if (lens == null || tree.plan().nodes().count() < LEAST_NODES) {
      return;
    }
    layout
        .places()
        .forEach(
            (card, place) -> {
              if (!card.isFold && !card.children.isEmpty()) {
                handle(card, place.bottomMiddle().moved(0, 3.5), lens);
              }
            });
  }

  private void handle(Card card, Point at, Lens lens) {
    boolean isFolded = lens.isFolded(card.node().id());
    Sketch pen =
        sketch
            .target(new Target.Fold(lens.spot(card.node().id())))
            .tip(isFolded ? "Unfold" : "Fold what is below");
    String key = card.key + "/handle";
    Rect disc = Rect.between(at, at).inset(-RADIUS, -RADIUS);
    pen.add(key, Box.of(disc, Ink.SURFACE, Ink.LINE).rounded(RADIUS));
    pen.add(key + "/minus", Line.through(Ink.MUTED, at.moved(-2.5, 0), at.moved(2.5, 0)).thick(1));
    if (isFolded) {
      pen.add(key + "/plus", Line.through(Ink.MUTED, at.moved(0, -2.5), at.moved(0, 2.5)).thick(1));
    }
  }

  /** Tells a view that scrolls where the focus is, or the fold that holds it. */
  void markFocus() {
    Lens lens = tree.lens();
    // The reader's centre, in whichever tree has it, comes before the moment's own nodes.
    if (lens != null && (lens.centre().isEmpty() || lens.centreId() == tree.focus())) {
      layout.places().keySet().stream()
          .filter(card -> card.nodes.stream().anyMatch(node -> node.id() == tree.focus()))
          .findFirst()
          .ifPresent(
              card -> sketch.add(Lens.SIGHT_KEY, Box.of(layout.place(card), Ink.NONE, Ink.NONE)));
    }
  }

  /** A click on a fold opens it: by undoing the reader's fold, or by turning to what it hides. */
  Sketch penOfFold(Card fold) {
    String names = Words.list(fold.nodes.stream().map(Outline::heading).toList());
    Lens lens = tree.lens();
    if (lens == null) {
      return sketch.tip(names);
    }
    boolean isAbove = !fold.children.isEmpty();
    Outline parent =
        tree.plan()
            .pathTo((isAbove ? fold.children.getFirst() : fold).node().id())
            .reversed()
            .get(1);
    Target target =
        lens.isFolded(parent.id())
            ? new Target.Fold(lens.spot(parent.id()))
            : new Target.Reveal(lens.spot((isAbove ? parent : fold.node()).id()));
    return dimmedUnlessFound(fold).target(target).tip(names + "\nClick to see them.");
  }

  Sketch dimmedUnlessFound(Card card) {
    Lens lens = tree.lens();
    boolean isPassedOver =
        lens != null
            && !lens.found().isEmpty()
            && card.nodes.stream().noneMatch(node -> lens.isFound(node.id()));
    return isPassedOver ? sketch.faded(DIMMED) : sketch;
  }
}
