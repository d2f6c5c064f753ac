package planwalk.planner.inspect;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import planwalk.executor.Engine;
import planwalk.executor.Outcome;
import planwalk.executor.error.SqlException;
import planwalk.executor.plan.PhysicalPlan;
import planwalk.executor.runtime.Cancellation;
import planwalk.planner.Planner;
import planwalk.planner.logical.BoundQuery;
import planwalk.planner.settings.Setting;
import planwalk.planner.settings.Settings;
import planwalk.planner.walk.Planning;
import planwalk.planner.walk.Walk;

/**
 * Answers questions about the steps of a walk. Step 0 is the plan as written. Any thread may ask.
 *
 * <p>A method that takes a {@link Cancellation} runs the engine, and raises a {@link SqlException}
 * if it is cancelled. An error in the data is part of its answer.
 */
public final class Inspector {
  private final Walk walk;
  private final Planning planning;
  private final Map<Integer, StepRun> runs = new ConcurrentHashMap<>();
  private final Map<Integer, List<Mistake>> mistakes = new ConcurrentHashMap<>();
  private final Histories histories;

  public Inspector(Walk walk) {
    this.walk = walk;
    this.planning = walk.planning();
    this.histories = new Histories(walk.sql(), planning);
  }

  /** The step number that stands for the plan of the Choose and Run stages. */
  public int chosenStep() {
    return planning.stepCount() + 1;
  }

  /** Runs the plan that a step left. The answer is remembered. */
  public StepRun run(int step, Cancellation cancellation) {
    StepRun known = runs.get(step);
    if (known == null) {
      known = StepRun.of(Planner.run(writtenFor(step), stoppingAt(step), cancellation));
      runs.put(step, known);
    }
    return known;
  }

  /** Whether a step's plan gives the rows of the plan as written. */
  public Agreement agreement(int step, Cancellation cancellation) {
    return Agreement.of(run(0, cancellation), run(step, cancellation), planning.query(0).plan());
  }

  /** The same query with its rewriting stopped after a step, recorded so that it can be watched. */
  public Walk walk(int step, Cancellation cancellation) {
    return Planner.walk(walk.sql(), writtenFor(step), stoppingAt(step), cancellation);
  }

  /** The rows that one node of a step's plan produces. */
  public NodeRows rowsOf(int step, int nodeId, Cancellation cancellation) {
    Optional<PhysicalPlan> added =
        step == chosenStep() ? planning.rowsOfAdded(nodeId, NodeRows.MOST + 1L) : Optional.empty();
    if (added.isPresent()) {
      Outcome outcome = Engine.run(added.get(), walk.settings().runOptions(), cancellation);
      cancellation.check();
      int own = planning.outline().find(nodeId).orElseThrow().columns().size();
      String note = "These are the rows of all the workers. A row that is copied is shown once.";
      return NodeRows.of(outcome, added.get().fields().size() - own, note);
    }
    BoundQuery query = step == chosenStep() ? planning.chosen() : planning.query(step);
    return new NodeQuery(query, nodeId, stoppingAt(0))
        .rows(part -> Planner.run(part, unstopped(), cancellation));
  }

  /** The conjuncts that a node tests after a step, each with the forms that it had before. */
  public List<PredicateHistory> predicates(int step, int nodeId) {
    return histories.of(step, nodeId);
  }

  /** The same conjuncts as they now read, without the cost of following each through every step. */
  public List<String> predicateTexts(int step, int nodeId) {
    return histories.texts(step, nodeId);
  }

  /** The classic mistakes that one could have made at this step. */
  public List<Trap> traps(int step) {
    return mistakes(step).stream().map(mistake -> mistake.describe(step)).toList();
  }

  /** Whether there are any, without the cost of outlining their plans. */
  public boolean hasTraps(int step) {
    return !mistakes(step).isEmpty();
  }

  /** Runs a trap's wrong plan, and compares its rows with the query's. */
  public TrapRun run(Trap trap, Cancellation cancellation) {
    Mistake mistake =
        mistakes(trap.step()).stream()
            .filter(it -> it.kind() == trap.kind() && it.nodeId() == trap.nodeId())
            .findFirst()
            .orElseThrow();
    return TrapRun.of(
        walk.outcome(),
        Planner.run(mistake.query().withoutHints(), unstopped(), cancellation),
        cancellation);
  }

  /** Whether the query has an IN or a NOT IN subquery, on which the two semantics can differ. */
  public boolean hasInSubquery() {
    InUses uses = new InUses(planning.query(0).plan());
    return uses.hasIn() || uses.hasNotIn();
  }

  /** Runs the query under the standard's semantics and under Spark's. */
  public SemanticsComparison compareSemantics(Cancellation cancellation) {
    BoundQuery written = planning.query(0).withoutHints();
    return SemanticsComparison.of(
        new InUses(planning.query(0).plan()),
        Planner.run(written, walk.settings().with(Setting.SEMANTICS, "standard"), cancellation),
        Planner.run(written, walk.settings().with(Setting.SEMANTICS, "spark"), cancellation),
        cancellation);
  }

  private List<Mistake> mistakes(int step) {
    return step < 1 || step > planning.stepCount()
        ? List.of()
        : mistakes.computeIfAbsent(
            step, _ -> Mistake.openedBy(planning.query(step - 1), planning.query(step)));
  }

  /** Only the last step is sure to have the joins that the hints are about. */
  private BoundQuery writtenFor(int step) {
    return step < planning.stepCount() ? planning.query(0).withoutHints() : planning.query(0);
  }

  private Settings stoppingAt(int step) {
    return walk.settings().with(Setting.REWRITE_STEPS, Integer.toString(step));
  }

  /** Rewriting changes no rows, so a question that is only about rows gets all of it. */
  private Settings unstopped() {
    return walk.settings().with(Setting.REWRITE_STEPS, "all").with(Setting.DECORRELATE, "on");
  }
}
