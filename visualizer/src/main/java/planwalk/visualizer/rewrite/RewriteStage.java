package planwalk.visualizer.rewrite;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import planwalk.executor.error.Span;
import planwalk.executor.error.SqlException;
import planwalk.planner.inspect.Inspector;
import planwalk.planner.logical.BoundQuery;
import planwalk.planner.outline.Outline;
import planwalk.planner.outline.Words;
import planwalk.planner.print.Listing;
import planwalk.planner.print.algebra.Algebra;
import planwalk.planner.print.sql.Dialect;
import planwalk.planner.print.sql.SqlPrinter;
import planwalk.planner.walk.Planning;
import planwalk.planner.walk.RewriteStep;
import planwalk.visualizer.listing.ListingScene;
import planwalk.visualizer.scene.Lens;
import planwalk.visualizer.scene.Pane;
import planwalk.visualizer.scene.Picture;
import planwalk.visualizer.scene.Rect;
import planwalk.visualizer.scene.Scene;
import planwalk.visualizer.scene.Shape;
import planwalk.visualizer.scene.Sketch;
import planwalk.visualizer.scene.Tone;
import planwalk.visualizer.story.Caption;
import planwalk.visualizer.story.Chapter;
import planwalk.visualizer.story.Narration;
import planwalk.visualizer.story.Story;
import planwalk.visualizer.tree.Change;
import planwalk.visualizer.tree.Links;
import planwalk.visualizer.tree.PlanTreeScene;
import planwalk.visualizer.tree.RowCounts;
import planwalk.visualizer.tree.TreeRow;

/**
 * Moment 0 is the plan as written, and moment N is step N, before and after.
 *
 * <p>One step's AFTER tree is the next step's BEFORE, and keeps its keys. So stepping forwards
 * morphs the AFTER tree out of the shape that is then shown beside it.
 */
public final class RewriteStage implements Story {
  private static final String AFTER = "after/";
  private static final String BEFORE = "before/";

  /** A listing is set whole at each step, before the part that fits is chosen. */
  private static final int LONGEST_LISTING = 200_000;

  private final Planning planning;
  private final Inspector inspector;
  private final Outline asWritten;
  private final List<RewriteStep> steps;

  public RewriteStage(Planning planning, Inspector inspector) {
    this.planning = planning;
    this.inspector = inspector;
    this.asWritten = planning.asWritten();
    this.steps = planning.steps();
  }

  @Override
  public int length() {
    return steps.size() + 1;
  }

  @Override
  public List<Chapter> chapters() {
    return Chapter.fromLabels(shortTitles(planning));
  }

  /** One for each moment. */
  static List<String> shortTitles(Planning planning) {
    return Stream.concat(
            Stream.of("As written"), planning.steps().stream().map(RewriteStep::shortTitle))
        .toList();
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
    Narration words =
        Narration.of("This is the query just as you wrote it, one operator at a time. ");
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
          .then("Its ")
          .bold("subquery")
          .then(" is part of an expression that is worked out for every row.");
    }
    return steps.isEmpty()
        ? words.then("No rewrite was made, so this plan goes on to Choose as it is.")
        : words
            .bold(Words.count(steps.size(), "rewrite"))
            .then(" will change it, but not its answer.");
  }

  @Override
  public Picture picture(int step, int selectedNode) {
    return picture(step, Notation.TREE, selectedNode);
  }

  public Picture picture(int step, Notation notation, int selectedNode) {
    if (step == 0) {
      PlanTreeScene tree =
          new PlanTreeScene(
              asWritten, selectedNode, selectedNode, Map.of(), RowCounts.NONE, links(0));
      return switch (notation) {
        case TREE -> new Alone(tree);
        case ALGEBRA, SQL -> new Alone(listing(0, tree, notation));
      };
    }
    PlanTreeScene before = tree(step, step - 1, selectedNode);
    PlanTreeScene after = tree(step, step, selectedNode);
    return switch (notation) {
      case TREE ->
          new TreeRow(
              List.of(
                  new TreeRow.Entry(BEFORE, "BEFORE", Tone.MUTED, before),
                  new TreeRow.Entry(AFTER, "AFTER", Tone.MUTED, after)));
      case ALGEBRA, SQL ->
          compared(listing(step - 1, before, notation), listing(step, after, notation));
    };
  }

  /** Keyed as an AFTER side, which the first step then grows out of. */
  private record Alone(Picture picture) implements Picture {
    @Override
    public Picture through(Lens lens) {
      return new Alone(picture.through(lens));
    }

    @Override
    public Scene at(double width, double height) {
      Sketch sketch = new Sketch(width, height);
      Scene scene = picture.at(width, height);
      sketch.fill(AFTER, scene);
      return sketch.scene();
    }
  }

  private static Picture compared(ListingScene before, ListingScene after) {
    String heading = after.readsTheSameAs(before) ? "AFTER · READS THE SAME" : "AFTER";
    return (width, height) -> {
      Sketch sketch = new Sketch(width, height);
      Rect share = Pane.share(sketch.area(), 2);
      double size = ListingScene.typeSize(List.of(before, after), share);
      Scene left = before.at(share, size);
      Scene right = after.at(share, size);
      Pane.row(
          sketch,
          List.of(
              new Pane(BEFORE, "BEFORE", Tone.MUTED, left),
              new Pane(AFTER, heading, Tone.MUTED, right)));
      sketch.wants(width, Pane.HEADING_HEIGHT + Math.max(left.wholeHeight(), right.wholeHeight()));
      return sketch.scene();
    };
  }

  private ListingScene listing(int step, PlanTreeScene tree, Notation notation) {
    BoundQuery query = planning.query(step);
    boolean isAlgebra = notation == Notation.ALGEBRA;
    boolean isWordy =
        tree.plan().nodes().mapToLong(it -> it.detail().length()).sum() > LONGEST_LISTING;
    Function<Integer, Listing> print =
        width -> isWordy ? tooLong() : print(query, isAlgebra, width);
    // Finding the type's size asks for the same widths again and again.
    Map<Integer, Listing> printed = new HashMap<>();
    return new ListingScene(width -> printed.computeIfAbsent(width, print), tree, isAlgebra);
  }

  /** A plan that is too large to print gives the reason instead. */
  private static Listing print(BoundQuery query, boolean isAlgebra, int width) {
    try {
      Listing listing =
          isAlgebra ? Algebra.of(query, width) : SqlPrinter.print(query, Dialect.POSTGRES, width);
      return listing.text().length() > LONGEST_LISTING ? tooLong() : listing;
    } catch (SqlException refusal) {
      return notShown(refusal.getMessage());
    }
  }

  private static Listing tooLong() {
    return notShown("it has more than " + Words.count(LONGEST_LISTING, "character"));
  }

  private static Listing notShown(String why) {
    Listing.Run reason =
        new Listing.Run("Not shown: " + why + ".", Listing.Style.COMMENT, Listing.NO_NODE);
    return new Listing(List.of(new Listing.Line(List.of(reason))));
  }

  /** One side of a step: the plan as it stands once step {@code shown} is done. */
  private PlanTreeScene tree(int step, int shown, int selectedNode) {
    RewriteStep rewrite = steps.get(step - 1);
    boolean isAfter = shown == step;
    Outline plan = isAfter ? rewrite.after() : rewrite.before();
    Outline other = isAfter ? rewrite.before() : rewrite.after();
    Change ifAlone = isAfter ? Change.NEW : Change.REMOVED;
    Map<Integer, Change> changes =
        plan.nodes()
            .map(Outline::id)
            .filter(rewrite.changed()::contains)
            .collect(
                Collectors.toMap(
                    id -> id, id -> other.find(id).isPresent() ? Change.ALTERED : ifAlone));
    return new PlanTreeScene(
        plan, focus(rewrite, plan, other), selectedNode, changes, RowCounts.NONE, links(shown));
  }

  private Links links(int step) {
    return new Links(step, node -> inspector.predicateTexts(step, node));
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
