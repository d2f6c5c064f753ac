package planwalk.visualizer.rewrite;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import planwalk.executor.error.Span;
import planwalk.planner.outline.Outline;
import planwalk.planner.outline.Words;
import planwalk.planner.walk.Planning;
import planwalk.planner.walk.RewriteStep;
import planwalk.visualizer.scene.Ink;
import planwalk.visualizer.scene.Line;
import planwalk.visualizer.scene.Picture;
import planwalk.visualizer.scene.Point;
import planwalk.visualizer.scene.Rect;
import planwalk.visualizer.scene.Scene;
import planwalk.visualizer.scene.Shape;
import planwalk.visualizer.scene.Sketch;
import planwalk.visualizer.scene.Tone;
import planwalk.visualizer.story.Caption;
import planwalk.visualizer.story.Chapter;
import planwalk.visualizer.story.Narration;
import planwalk.visualizer.story.Numbers;
import planwalk.visualizer.story.Story;
import planwalk.visualizer.tree.Change;
import planwalk.visualizer.tree.Density;
import planwalk.visualizer.tree.PlanTreeScene;
import planwalk.visualizer.tree.RowCounts;

/**
 * Moment 0 is the plan as written, and moment N is step N, before and after.
 *
 * <p>One step's AFTER tree is the next step's BEFORE, and keeps its keys. So stepping forwards
 * morphs the AFTER tree out of the shape that is then shown beside it.
 */
public final class RewriteStage implements Story {
  private static final String AFTER = "after/";
  private static final double HEADING_HEIGHT = 26;
  private static final double GUTTER = 16;

  private final Outline asWritten;
  private final List<RewriteStep> steps;

  public RewriteStage(Planning planning) {
    this.asWritten = planning.asWritten();
    this.steps = planning.steps();
  }

  @Override
  public int length() {
    return steps.size() + 1;
  }

  @Override
  public List<Chapter> chapters() {
    return Chapter.fromLabels(
        Stream.concat(Stream.of("As written"), steps.stream().map(RewriteStep::shortTitle))
            .toList());
  }

  /** The plan once this step is done. */
  public Outline outline(int step) {
    return step == 0 ? asWritten : steps.get(step - 1).after();
  }

  /** The SQL that this step is about. */
  public Span span(int step) {
    return step == 0 ? Span.NONE : steps.get(step - 1).span();
  }

  @Override
  public Caption caption(int step) {
    if (step == 0) {
      return new Caption("The plan as written", "", introduction(), Shape.NO_NODE);
    }
    RewriteStep rewrite = steps.get(step - 1);
    String note = "step " + step + " of " + steps.size();
    return new Caption(rewrite.title(), note, Narration.marked(rewrite.why()), rewrite.focus());
  }

  private Narration introduction() {
    Narration words = Narration.of("Rows flow up from the leaves, and each box is one operator. ");
    List<String> outerColumns =
        asWritten
            .nodes()
            .flatMap(node -> node.outerReads().stream())
            .map(Outline.OuterRead::column)
            .distinct()
            .toList();
    if (!outerColumns.isEmpty()) {
      return words
          .then("A subquery reads ")
          .bold(Words.list(outerColumns), Tone.CORRELATED)
          .then(" from the outer query, so as written it runs again for every outer row.");
    }
    if (asWritten.nodes().anyMatch(node -> node.role() == Outline.Role.SUBQUERY)) {
      return words
          .then("The dashed edge leads to a ")
          .bold("subquery")
          .then(", which as written is part of an expression that is worked out for every row.");
    }
    return steps.isEmpty()
        ? words.then("No rewrite was made, so this plan goes on to Choose as it is.")
        : words
            .bold(Numbers.counted(steps.size(), "rewrite"))
            .then(" will change it, but not its answer.");
  }

  @Override
  public Scene scene(int step, double width, double height) {
    return scene(step, width, height, Shape.NO_NODE);
  }

  @Override
  public Scene scene(int step, double width, double height, int selectedNode) {
    Sketch sketch = new Sketch(width, height);
    if (step == 0) {
      Scene tree = PlanTreeScene.around(asWritten, selectedNode, RowCounts.NONE).at(width, height);
      sketch.place(AFTER, tree, 0, 0);
      sketch.wants(tree.wholeWidth(), tree.wholeHeight());
    } else {
      compare(sketch, steps.get(step - 1), selectedNode);
    }
    return sketch.scene();
  }

  public Picture picture(int step, Notation notation, int selectedNode) {
    return (width, height) -> scene(step, width, height, selectedNode);
  }

  private static void compare(Sketch sketch, RewriteStep step, int selectedNode) {
    PlanTreeScene before = tree(step, step.before(), step.after(), Change.REMOVED, selectedNode);
    PlanTreeScene after = tree(step, step.after(), step.before(), Change.NEW, selectedNode);
    // One density for both, so that a node that did not change looks the same in each.
    Rect area = sketch.area();
    Density density =
        Density.ROOMY.orTighterUntil(it -> area.contains(sideBySide(before, after, it)));
    if (!area.contains(sideBySide(before, after, density))) {
      Rect whole = sideBySide(before, after, Density.UNFOLDED);
      sketch.wants(whole.width(), whole.height());
    }

    // Half each, unless one tree needs more and the other can spare it.
    double width = Math.floor(area.width() - GUTTER);
    double needed = before.size(density).width();
    double spared = width - after.size(density).width();
    double left =
        Math.clamp(Math.floor(width / 2), Math.min(needed, spared), Math.max(needed, spared));
    double height = area.height() - HEADING_HEIGHT;
    Point top = new Point(left + GUTTER / 2, 0);
    sketch.add("divider", Line.through(Ink.BORDER, top, top.moved(0, area.height())).thick(1));
    half(sketch, "before/", "BEFORE", before.at(left, height, density), 0);
    half(sketch, AFTER, "AFTER", after.at(width - left, height, density), left + GUTTER);
  }

  private static Rect sideBySide(PlanTreeScene before, PlanTreeScene after, Density density) {
    Rect left = before.size(density);
    Rect right = after.size(density);
    return new Rect(
        0,
        0,
        left.width() + GUTTER + right.width(),
        HEADING_HEIGHT + Math.max(left.height(), right.height()));
  }

  private static void half(Sketch sketch, String prefix, String heading, Scene tree, double x) {
    sketch.heading(prefix + "heading", new Rect(x + 4, 0, 70, 20), heading);
    sketch.place(prefix, tree, x, HEADING_HEIGHT);
  }

  /** One side of a step. A changed node that the other side lacks is {@code ifAlone}. */
  private static PlanTreeScene tree(
      RewriteStep step, Outline plan, Outline other, Change ifAlone, int selectedNode) {
    Map<Integer, Change> changes =
        plan.nodes()
            .map(Outline::id)
            .filter(step.changed()::contains)
            .collect(
                Collectors.toMap(
                    id -> id, id -> other.find(id).isPresent() ? Change.ALTERED : ifAlone));
    return new PlanTreeScene(plan, focus(step, plan, other), selectedNode, changes, RowCounts.NONE);
  }

  /** The step's own node or, on the side that lacks it, the closest thing to it. */
  private static int focus(RewriteStep step, Outline plan, Outline other) {
    Stream<Outline> changed = plan.nodes().filter(node -> step.changed().contains(node.id()));
    Stream<Outline> itsInputs = other.find(step.focus()).stream().flatMap(Outline::nodes);
    return Stream.of(plan.find(step.focus()).stream(), changed, itsInputs)
        .flatMap(nodes -> nodes)
        .map(Outline::id)
        .filter(id -> plan.find(id).isPresent())
        .findFirst()
        .orElse(plan.id());
  }
}
