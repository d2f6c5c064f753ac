package planwalk.planner;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import planwalk.executor.plan.PhysicalPlan;
import planwalk.executor.runtime.Cancellation;
import planwalk.executor.runtime.Deadline;
import planwalk.planner.choose.ChosenPlan;
import planwalk.planner.distribute.DistributedPlan;
import planwalk.planner.logical.BoundQuery;
import planwalk.planner.logical.Column;
import planwalk.planner.logical.Ids;
import planwalk.planner.logical.Plan;
import planwalk.planner.outline.Aliases;
import planwalk.planner.outline.Outline;
import planwalk.planner.outline.Outliner;
import planwalk.planner.physical.Lowering;
import planwalk.planner.rewrite.Rewriter;
import planwalk.planner.rewrite.Step;
import planwalk.planner.settings.Settings;
import planwalk.planner.walk.Choice;
import planwalk.planner.walk.Lazy;
import planwalk.planner.walk.Planning;
import planwalk.planner.walk.RewriteStep;

/** Takes a bound query through Rewrite and Choose to a physical plan. */
public final class Planner {
  private Planner() {}

  /** Plans a query that nobody will cancel. */
  public static Planning plan(BoundQuery query, Settings settings) {
    return plan(query, settings, new Cancellation());
  }

  public static Planning plan(BoundQuery query, Settings settings, Cancellation cancellation) {
    return plan(query, settings, cancellation, false);
  }

  /** Follows even a hint to broadcast the right side of a right or a full join, which is wrong. */
  public static Planning planEvenIfWrong(
      BoundQuery query, Settings settings, Cancellation cancellation) {
    return plan(query, settings, cancellation, true);
  }

  private static Planning plan(
      BoundQuery query, Settings settings, Cancellation cancellation, boolean evenIfWrong) {
    long start = System.nanoTime();
    Deadline deadline = new Deadline(cancellation, settings.timeout());
    BoundQuery written = query.withPlan(Aliases.onlyWhereNeeded(query.plan()), query.ids());
    Rewriter.Result rewritten = Rewriter.rewrite(written, settings, deadline::check);
    ChosenPlan chosen = new ChosenPlan(rewritten.query(), settings, deadline::check);
    Ids ids = rewritten.query().ids().fork();
    DistributedPlan placed = new DistributedPlan(chosen, ids, settings, evenIfWrong);
    deadline.check();
    PhysicalPlan physical = Lowering.lower(placed.chosen(), query.columns(), query.names());
    Duration time = Duration.ofNanos(System.nanoTime() - start);
    return new Planned(written, rewritten, chosen, placed, physical, time);
  }

  /** A query that is only run never pays for its description. */
  private static final class Planned implements Planning {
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
    private final Duration time;
    private @Nullable Description description;

    Planned(
        BoundQuery written,
        Rewriter.Result rewritten,
        ChosenPlan chosen,
        DistributedPlan placed,
        PhysicalPlan physical,
        Duration time) {
      this.written = written;
      this.ids = rewritten.query().ids();
      this.steps = rewritten.steps();
      this.chosen = chosen;
      this.placed = placed;
      this.physical = physical;
      this.time = time;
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
          described.add(
              step.describe(described.isEmpty() ? asWritten : described.getLast().later()));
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

    @Override
    public Duration planTime() {
      return time;
    }
  }
}
