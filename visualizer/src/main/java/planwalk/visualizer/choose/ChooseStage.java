package planwalk.visualizer.choose;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import planwalk.executor.error.Span;
import planwalk.executor.trace.Traffic;
import planwalk.planner.outline.Outline;
import planwalk.planner.outline.Words;
import planwalk.planner.walk.Choice;
import planwalk.planner.walk.MeasuredSizes;
import planwalk.planner.walk.Routes;
import planwalk.planner.walk.Walk;
import planwalk.visualizer.scene.Picture;
import planwalk.visualizer.scene.Scene;
import planwalk.visualizer.scene.Shape;
import planwalk.visualizer.scene.Sketch;
import planwalk.visualizer.story.Caption;
import planwalk.visualizer.story.Chapter;
import planwalk.visualizer.story.Narration;
import planwalk.visualizer.story.Story;
import planwalk.visualizer.tree.Change;
import planwalk.visualizer.tree.PlanTreeScene;
import planwalk.visualizer.tree.RowCounts;

/** Moment 0 is the rewritten plan, moment N is choice N, and the last is the plan that runs. */
public final class ChooseStage implements Story {
  private final int workers;
  private final Outline rewritten;
  private final Outline chosen;
  private final List<Choice> choices;
  private final List<String> skippedSorts;
  private final MeasuredSizes measured;
  private final Optional<Traffic> traffic;

  public ChooseStage(Walk walk, Outline rewritten) {
    this.workers = walk.settings().workers();
    this.rewritten = rewritten;
    this.chosen = walk.planning().outline();
    this.choices = walk.planning().choices();
    this.skippedSorts = walk.planning().skippedSorts();
    this.measured = MeasuredSizes.of(walk);
    this.traffic =
        Optional.of(walk.outcome().counters().traffic())
            .filter(_ -> walk.outcome().error().isEmpty());
  }

  @Override
  public int length() {
    return choices.size() + 2;
  }

  @Override
  public List<Chapter> chapters() {
    List<String> labels = new ArrayList<>();
    labels.add("What is left to choose");
    choices.forEach(choice -> labels.add(choice.shortTitle()));
    labels.add("The chosen plan");
    return Chapter.fromLabels(labels);
  }

  public Outline outline(int step) {
    return step == 0 ? rewritten : chosen;
  }

  /** The SQL that this step is about. */
  public Span span(int step) {
    return isChoice(step) && !isOfWholePlan(step) ? choices.get(step - 1).span() : Span.NONE;
  }

  @Override
  public Caption caption(int step) {
    if (step == 0) {
      return new Caption("What is left to choose?", "", introduction(), Shape.NO_NODE);
    }
    if (!isChoice(step)) {
      return new Caption("The chosen plan", "", conclusion(), Shape.NO_NODE);
    }
    Choice choice = choices.get(step - 1);
    String note =
        switch (choice) {
          case Choice.Sizes _, Choice.JoinOrder _, Choice.Routing _ -> "";
          case Choice.Distribution join -> StrategyScene.facts(join.strategies());
          case Choice.Algorithm join -> CostScene.facts(join.bufferPages());
          case Choice.Budget budget -> CostScene.facts(budget.bufferPages());
        };
    int nodeId = isOfWholePlan(step) ? Shape.NO_NODE : choice.nodeId();
    String why =
        measured
            .firstMiss()
            .filter(_ -> choice instanceof Choice.Sizes)
            .map(MeasuredSizes.Miss::sentence)
            .orElse(choice.why());
    return new Caption(choice.title(), note, Narration.marked(why), nodeId);
  }

  @Override
  public Picture picture(int step, int selectedNode) {
    if (step == 0) {
      Map<Integer, Change> joins =
          joins().stream().collect(Collectors.toMap(Outline::id, _ -> Change.ALTERED));
      return new PlanTreeScene(rewritten, selectedNode, selectedNode, joins, RowCounts.NONE);
    }
    if (!isChoice(step)) {
      return PlanTreeScene.around(chosen, selectedNode, RowCounts.estimated(chosen));
    }
    return (width, height) -> choiceScene(step, width, height, selectedNode);
  }

  private Scene choiceScene(int step, double width, double height, int selectedNode) {
    Sketch sketch = new Sketch(width, height);
    switch (choices.get(step - 1)) {
      case Choice.Sizes sizes -> new SizesScene(sketch, chosen, sizes, measured).draw(selectedNode);
      case Choice.JoinOrder order -> JoinOrderScene.draw(sketch, order, chosen, selectedNode);
      case Choice.Routing routing -> new RouteScene(sketch, routing.routes(), selectedNode).draw();
      case Choice.Distribution join -> new StrategyScene(sketch, join.strategies(), traffic).draw();
      case Choice.Algorithm join -> CostScene.draw(sketch, join);
      case Choice.Budget budget -> CostScene.draw(sketch, budget);
    }
    return sketch.scene();
  }

  /** The nodes whose estimates this step lists, in its order. Selecting one opens it. */
  public List<Integer> estimatedNodes(int step) {
    return isChoice(step) && choices.get(step - 1) instanceof Choice.Sizes sizes
        ? sizes.estimates().stream().map(Choice.SizeEstimate::nodeId).toList()
        : List.of();
  }

  public boolean isChoice(int step) {
    return step >= 1 && step <= choices.size();
  }

  private boolean isOfWholePlan(int step) {
    Choice choice = choices.get(step - 1);
    return choice instanceof Choice.Sizes
        || (choice instanceof Choice.Routing it && it.routes().phase() == Routes.Phase.SENT);
  }

  private List<Outline> joins() {
    return rewritten.nodes().filter(node -> node.category() == Outline.Category.JOIN).toList();
  }

  private Narration introduction() {
    Narration words =
        Narration.of("The rewritten plan says ")
            .bold("what")
            .then(" to compute, but not ")
            .bold("how");
    if (workers > 1 && !joins().isEmpty()) {
      return words
          .then(". The rows lie on ")
          .bold(Words.count(workers, "worker"))
          .then(", so a join needs a strategy to bring its sides together, and then an algorithm.");
    }
    return switch (joins().size()) {
      case 0 ->
          words.then(". No join here needs an algorithm, so only its sizes are left to estimate.");
      case 1 ->
          words.then(
              ". Its join needs an algorithm, and which is best depends on the sizes of its inputs.");
      default ->
          words.then(
              ". Each of its %d joins needs an algorithm, and which is best depends on the sizes of its inputs."
                  .formatted(joins().size()));
    };
  }

  private Narration conclusion() {
    if (!skippedSorts.isEmpty()) {
      return Narration.marked(
          "This is the plan that runs, with estimated rows on its edges. "
              + skippedSorts.getFirst());
    }
    Narration words =
        Narration.of("This is the plan that runs. Each edge carries the estimate of its rows");
    return chosen
        .size()
        .map(
            size ->
                words
                    .then(", and the result should have about ")
                    .bold(Words.count(size.rows(), "row")))
        .orElse(words)
        .then(".");
  }
}
