package planwalk.planner;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import planwalk.executor.plan.PhysicalPlan;
import planwalk.executor.runtime.Cancellation;
import planwalk.planner.choose.ChosenPlan;
import planwalk.planner.distribute.DistributedPlan;
import planwalk.planner.logical.BoundQuery;
import planwalk.planner.logical.Column;
import planwalk.planner.logical.Ids;
import planwalk.planner.logical.Plan;
import planwalk.planner.outline.Outline;
import planwalk.planner.outline.Outliner;
import planwalk.planner.physical.Lowering;
import planwalk.planner.rewrite.Rewriter;
import planwalk.planner.rewrite.Step;
import planwalk.planner.walk.Choice;
import planwalk.planner.walk.Lazy;
import planwalk.planner.walk.Planning;
import planwalk.planner.walk.RewriteStep;

/** What each stage made of a query. One that is only run never pays for its description. */
final class Planned implements Planning {
  private record Description(
      Outline asWritten,
      List<RewriteStep> steps,
      List<Choice> choices,
      List<String> skippedSorts,
      Outline outline) {}

  private final BoundQuery written;
  private final Ids ids;
  private final List<Step> steps;
  private final ChosenPlan chosen;
  private final DistributedPlan placed;
  private final PhysicalPlan physical;

  private @Nullable Description description;

  Planned(
      BoundQuery written,
      Rewriter.Result rewritten,
      ChosenPlan chosen,
      DistributedPlan placed,
      PhysicalPlan physical) {
    this.written = written;
    this.ids = rewritten.query().ids();
    this.steps = rewritten.steps();
    this.chosen = chosen;
    this.placed = placed;
    this.physical = physical;
  }

  @Override
  public void describe(Cancellation cancellation) {
    description(cancellation);
  }

  private Description description() {
    return description(new Cancellation());
  }

  private synchronized Description description(Cancellation cancellation) {
    if (description == null) {
      Lazy<Outline> asWritten = new Lazy<>(() -> Outliner.of(written.plan()));
      List<RewriteStep> described = new ArrayList<>();
      for (Step step : steps) {
        cancellation.check();
        described.add(step.describe(described.isEmpty() ? asWritten : described.getLast().later()));
      }
      Outline outline = Outliner.of(placed(), placed);
      description =
          new Description(
              asWritten.get(),
              List.copyOf(described),
              placed.describe(cancellation),
              placed.chosen().skippedSorts(),
              outline);
    }
    return description;
  }

  @Override
  public Outline asWritten() {
    return description().asWritten;
  }

  @Override
  public int stepCount() {
    return steps.size();
  }

  @Override
  public List<RewriteStep> steps() {
    return description().steps;
  }

  @Override
  public BoundQuery query(int step) {
    return step == 0 ? written : written.withPlan(steps.get(step - 1).after(), ids);
  }

  @Override
  public BoundQuery chosen() {
    return written.withPlan(chosen.plan(), ids);
  }

  @Override
  public Plan placed() {
    return placed.chosen().plan();
  }

  @Override
  public synchronized Optional<PhysicalPlan> rowsOfAdded(int nodeId, long most) {
    return placed.rowsOfAdded(nodeId, most).map(this::lower);
  }

  private PhysicalPlan lower(Plan part) {
    List<String> names = part.columns().stream().map(Column::label).toList();
    return Lowering.lower(placed.chosen(), part, part.columns(), names);
  }

  @Override
  public List<Choice> choices() {
    return description().choices;
  }

  @Override
  public List<String> skippedSorts() {
    return description().skippedSorts;
  }

  @Override
  public PhysicalPlan physical() {
    return physical;
  }

  @Override
  public Outline outline() {
    return description().outline;
  }
}
