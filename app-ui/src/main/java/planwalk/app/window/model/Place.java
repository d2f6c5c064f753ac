package planwalk.app.window.model;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import planwalk.executor.error.Span;
import planwalk.planner.inspect.Inspector;
import planwalk.planner.outline.Outline;
import planwalk.planner.walk.Choice;
import planwalk.visualizer.rewrite.Notation;
import planwalk.visualizer.scene.Picture;
import planwalk.visualizer.scene.Shape;
import planwalk.visualizer.scene.Target;
import planwalk.visualizer.story.Caption;
import planwalk.visualizer.story.Chapter;
import planwalk.visualizer.timeline.Gauges;
import planwalk.visualizer.timeline.Moment;
import planwalk.visualizer.timeline.Stage;
import planwalk.visualizer.timeline.Timeline;

/** Where the user is in a walk, and so all that the window shows of it. */
public record Place(Timeline timeline, Moment moment, Notation notation, int selectedNode) {
  public boolean isRewriting() {
    return moment.stage() == Stage.REWRITE;
  }

  /** Whether a run on several workers is on show, be it all of them or one lane. */
  public boolean hasLanes() {
    return moment.stage() == Stage.RUN && !timeline.lanes().isEmpty();
  }

  public Caption caption() {
    return timeline.caption(moment);
  }

  public Picture picture() {
    return timeline.picture(moment, notation, selectedNode);
  }

  /**
   * The moment's picture, or the plan in its place if that is wanted and the picture is not one.
   */
  public Picture mainPicture(boolean wantsPlan) {
    return wantsPlan && !timeline.picturesThePlan(moment) ? planPicture() : picture();
  }

  /** The decision that this moment of Choose is about. */
  Optional<Choice> choice() {
    List<Choice> choices = timeline.walk().planning().choices();
    boolean isChoice =
        moment.stage() == Stage.CHOOSE && moment.step() > 0 && moment.step() <= choices.size();
    return isChoice ? Optional.of(choices.get(moment.step() - 1)) : Optional.empty();
  }

  public Picture planPicture() {
    return Gauges.planAt(timeline, moment, selectedNode);
  }

  /** Rewrite lists its steps in the plan's place, so no time is spent on drawing it there. */
  Gauges gauges() {
    return isRewriting() ? Gauges.NONE : Gauges.at(timeline, moment, selectedNode);
  }

  public Inspector inspector() {
    return timeline.inspector();
  }

  /** The number of the last rewrite step. */
  public int lastStep() {
    return timeline.length(Stage.REWRITE) - 1;
  }

  /** In Rewrite: "the plan as written", or "step 3". */
  public String planName() {
    return planName(moment.step());
  }

  static String planName(int step) {
    return step == 0 ? "the plan as written" : "step " + step;
  }

  public List<Chapter> chapters() {
    return timeline.chapters(moment.stage());
  }

  /** The selected node's SQL, or else the moment's. */
  Span span() {
    // A rewrite's picture also shows the plan of the moment before.
    return Stream.of(moment, timeline.previous(moment))
        .flatMap(shown -> timeline.outline(shown).find(selectedNode).stream())
        .map(Outline::span)
        .findFirst()
        .orElseGet(() -> timeline.span(moment));
  }

  Place at(Moment other) {
    Timeline walk = other.stage() == Stage.RUN ? timeline : timeline.whole();
    return new Place(walk, other, notation, Shape.NO_NODE);
  }

  Place selecting(int node) {
    return new Place(timeline, moment, notation, node);
  }

  Place writtenAs(Notation other) {
    return new Place(timeline, moment, other, selectedNode);
  }

  /** The plan of a step, as the inspector numbers them. */
  Outline plan(int step) {
    return step == inspector().chosenStep()
        ? timeline.walk().planning().outline()
        : timeline.outline(new Moment(Stage.REWRITE, step));
  }

  /** A node of this moment's plan. Choose starts from the last rewrite, whose joins it replaces. */
  Target.Node target(int nodeId) {
    if (isRewriting()) {
      return new Target.Node(moment.step(), nodeId);
    }
    int chosen = inspector().chosenStep();
    return new Target.Node(plan(chosen).find(nodeId).isPresent() ? chosen : lastStep(), nodeId);
  }

  /** Every predicate of a step's plan, from the top down. */
  List<Target.Predicate> predicates(int step) {
    return plan(step)
        .nodes()
        .map(Outline::id)
        .distinct()
        .flatMap(
            node ->
                IntStream.range(0, inspector().predicateTexts(step, node).size())
                    .mapToObj(index -> new Target.Predicate(step, node, index)))
        .toList();
  }

  /** The nodes whose estimates are listed, if that is what the picture is. */
  List<Integer> estimatedNodes() {
    return timeline.estimatedNodes(moment);
  }

  /**
   * Goes round the plan, or that list, from the top down. With nothing selected, it starts at
   * either end.
   */
  int nodeBeyondSelected(int distance) {
    List<Integer> nodes =
        estimatedNodes().isEmpty()
            ? timeline.outline(moment).nodes().map(Outline::id).distinct().toList()
            : estimatedNodes();
    int selected = nodes.indexOf(selectedNode);
    int from = distance < 0 ? Math.max(0, selected) : selected;
    return nodes.get(Math.floorMod(from + distance, nodes.size()));
  }

  /** The node with the shortest span that touches the caret, and the lowest of several. */
  int innermostNodeAt(int caret) {
    return timeline.outline(moment).nodes().toList().reversed().stream()
        .filter(node -> node.span().contains(caret) || node.span().end() == caret)
        .min(Comparator.comparingInt(node -> node.span().length()))
        .map(Outline::id)
        .orElse(Shape.NO_NODE);
  }
}
