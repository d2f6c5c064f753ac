package planwalk.app.window.model;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;
import planwalk.executor.table.Catalog;
import planwalk.planner.inspect.Inspector;
import planwalk.planner.inspect.PredicateHistory;
import planwalk.planner.inspect.Trap;
import planwalk.planner.outline.Outline;
import planwalk.planner.sql.calcite.CalcitePlan;
import planwalk.planner.sql.calcite.CalcitePlanner;
import planwalk.planner.walk.Choice;
import planwalk.visualizer.aside.Asides;
import planwalk.visualizer.scene.Shape;
import planwalk.visualizer.scene.Target;
import planwalk.visualizer.scene.Zoom;
import planwalk.visualizer.story.Exhibit;
import planwalk.visualizer.story.WorkerNames;
import planwalk.visualizer.timeline.Stage;
import planwalk.visualizer.timeline.Timeline;

/** Finds out what the user asks about the walk on show. Whatever runs does so on a worker. */
public final class Inquiries {
  /** What can be asked about a rewrite step and is answered with a picture. */
  public enum Question {
    HISTORY,
    TRAP,
    CALCITE,
    SEMANTICS
  }

  private final Playback playback;
  private final Panels panels;
  private final Worker worker;

  private Supplier<CalcitePlan> calcite = () -> new CalcitePlan.Failed("There is no query.");

  /** The node whose rows were last asked for. */
  private Target.@Nullable Node examined;

  Inquiries(Playback playback, Panels panels, Worker worker) {
    this.playback = playback;
    this.panels = panels;
    this.worker = worker;
  }

  /** Whether a question can be asked at the current moment. */
  public ObservableValue<Boolean> applies(Question question) {
    return playback
        .place()
        .map(place -> place.filter(now -> answers(question, now) > 0).isPresent());
  }

  public ObservableValue<Boolean> isAnswered(Question question) {
    return panels.aside().map(_ -> answerOnShow(question).isPresent());
  }

  /** Shows the answer. Asking again shows the next one, and after the last the picture. */
  public void ask(Question question) {
    place()
        .ifPresent(
            now -> {
              int index =
                  answerOnShow(question)
                      .map(answer -> answer.index() + 1)
                      .orElseGet(() -> question == Question.HISTORY ? firstPredicate(now) : 0);
              if (index < answers(question, now)) {
                answer(question, index, now);
              } else if (answerOnShow(question).isPresent()) {
                panels.closeAside();
              }
            });
  }

  /** Runs the plan of the current rewrite step, and plays that run. */
  public void watch() {
    place()
        .filter(Place::isRewriting)
        .ifPresent(
            now ->
                worker.start(
                    "Running " + now.planName(),
                    cancellation ->
                        Timeline.of(
                            now.inspector().walk(now.moment().step(), cancellation), cancellation),
                    timeline -> playback.watch(timeline, now.planName())));
  }

  /** Runs what an error refused, if it is one that can show its reason. */
  public void showWhy(Message message) {
    if (message instanceof Message.Problem problem && problem.anyway().isPresent()) {
      playback.pause();
      worker.start(
          "Running it anyway",
          problem.anyway().get(),
          exhibit -> panels.open(new Aside.Anyway(exhibit)));
    }
  }

  /** Whether this moment of Choose shows what has become of some predicates. */
  public ObservableValue<Boolean> showsPredicates() {
    return playback.place().map(place -> place.filter(now -> !holders(now).isEmpty()).isPresent());
  }

  /** The nodes that may test a route step's predicates in the plan that runs. */
  private static List<Integer> holders(Place place) {
    if (!(place.choice().orElse(null) instanceof Choice.Routing step)) {
      return List.of();
    }
    return step.routes().predicates().stream()
        .flatMap(predicate -> predicate.copies().stream())
        .flatMap(copy -> Stream.of(step.nodeId(), copy.nodeId()))
        .toList();
  }

  /** Opens the lane that many further on. From all the workers, it starts at either end. */
  public void moveToLane(int distance) {
    place()
        .filter(Place::hasLanes)
        .ifPresent(
            now -> {
              List<Integer> lanes = now.timeline().lanes();
              OptionalInt open = now.timeline().lane();
              int from = open.isPresent() ? lanes.indexOf(open.getAsInt()) : distance < 0 ? 0 : -1;
              openLane(lanes.get(Math.floorMod(from + distance, lanes.size())), now);
            });
  }

  private void openLane(int lane, Place place) {
    playback.pause();
    worker.start(
        "Opening " + WorkerNames.of(lane),
        cancellation -> place.timeline().inLane(lane, cancellation),
        playback::openLane);
  }

  /** Answers a click in the picture. */
  public void clicked(Target target) {
    place()
        .ifPresent(
            now -> {
              switch (target) {
                case Target.Node node -> toggleRows(node, now);
                case Target.Predicate predicate -> showHistory(predicate, now);
                case Target.Lane lane -> openLane(lane.worker(), now);
                case Target.Fold _,
                    Target.Option _,
                    Target.Reveal _,
                    Target.Watch _,
                    Target.CreateIndex _,
                    Zoom _ -> {}
              }
            });
  }

  /** Answers a click on the tree that stands beside Choose and Run. */
  public void clickedInPlan(int nodeId) {
    place().ifPresent(now -> toggleRows(now.target(nodeId), now));
  }

  /**
   * Selects the node that many further on in the plan, and opens its estimate or shows its rows.
   */
  public void moveToNode(int distance) {
    place().ifPresent(now -> moveTo(now.nodeBeyondSelected(distance), now));
  }

  private void moveTo(int node, Place place) {
    if (place.estimatedNodes().isEmpty()) {
      showRows(place.target(node), place);
    } else {
      playback.pause();
      panels.closeAll();
      playback.select(node);
    }
  }

  /** Calcite reads the query afresh, so it needs the text and the tables that the walk had. */
  void setQuery(String sql, Catalog catalog) {
    calcite = () -> CalcitePlanner.plan(sql, catalog);
  }

  private static int answers(Question question, Place place) {
    if (!place.isRewriting()
        && (question != Question.HISTORY || place.moment().stage() == Stage.RUN)) {
      return 0;
    }
    return switch (question) {
      case HISTORY -> place.predicates(planStep(place)).size();
      case TRAP -> place.inspector().traps(place.moment().step()).size();
      case CALCITE -> 1;
      case SEMANTICS -> place.inspector().hasInSubquery() ? 1 : 0;
    };
  }

  private void answer(Question question, int index, Place place) {
    Inspector inspector = place.inspector();
    int step = planStep(place);
    Consumer<Exhibit> show = exhibit -> panels.open(new Aside.Answer(question, index, exhibit));
    playback.pause();
    switch (question) {
      case HISTORY -> showHistory(place.predicates(step).get(index), place);
      case TRAP -> {
        Trap trap = inspector.traps(step).get(index);
        Outline right = place.plan(trap.step());
        worker.start(
            "Running the wrong rewrite",
            cancellation -> Asides.trap(trap, inspector.run(trap, cancellation), right),
            show);
      }
      case CALCITE -> {
        Supplier<CalcitePlan> theirs = calcite;
        Outline ours = place.plan(place.lastStep());
        worker.start("Asking Calcite", _ -> Asides.calcite(theirs.get(), ours), show);
      }
      case SEMANTICS ->
          worker.start(
              "Running the query under both semantics",
              cancellation -> Asides.semantics(inspector.compareSemantics(cancellation)),
              show);
    }
  }

  private static int planStep(Place place) {
    return place.isRewriting() ? place.moment().step() : place.inspector().chosenStep();
  }

  /** The selected node's first predicate, or else the moment's, or else the plan's. */
  private static int firstPredicate(Place place) {
    List<Integer> owners =
        place.predicates(planStep(place)).stream().map(Target.Predicate::nodeId).toList();
    return Stream.concat(Stream.of(place.selectedNode()), holders(place).stream())
        .map(owners::indexOf)
        .filter(index -> index >= 0)
        .findFirst()
        .orElse(0);
  }

  private void showHistory(Target.Predicate predicate, Place place) {
    int step = predicate.step();
    PredicateHistory history =
        place.inspector().predicates(step, predicate.nodeId()).get(predicate.index());
    playback.pause();
    playback.select(predicate.nodeId());
    panels.closePeek();
    panels.open(
        new Aside.Answer(
            Question.HISTORY,
            place.predicates(step).indexOf(predicate),
            Asides.history(history, step)));
  }

  private void toggleRows(Target.Node node, Place place) {
    boolean onShow = panels.peek().getValue().or(() -> panels.large(Aside.Source.NODE)).isPresent();
    if (onShow && node.equals(examined)) {
      playback.select(Shape.NO_NODE);
      panels.closeAll();
    } else {
      showRows(node, place);
    }
  }

  /** The rows go wherever the tree is not: beside a rewrite, and in the picture's place later. */
  private void showRows(Target.Node node, Place place) {
    examined = node;
    playback.pause();
    playback.select(node.nodeId());
    Outline outline = place.plan(node.step()).find(node.nodeId()).orElseThrow();
    Inspector inspector = place.inspector();
    worker.start(
        "Running " + outline.title(),
        cancellation ->
            Sheet.of(outline, inspector.rowsOf(node.step(), node.nodeId(), cancellation)),
        rows -> {
          if (place.isRewriting()) {
            panels.closeAside();
            panels.peekAt(rows);
          } else {
            panels.open(new Aside.Rows(rows, Aside.Source.NODE));
          }
        });
  }

  private Optional<Aside.Answer> answerOnShow(Question question) {
    return panels.aside(Aside.Answer.class).getValue().filter(it -> it.question() == question);
  }

  private Optional<Place> place() {
    return playback.place().getValue();
  }
}
