package planwalk.planner;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import planwalk.executor.plan.PhysicalPlan;
import planwalk.planner.choose.ChosenPlan;
import planwalk.planner.logical.BoundQuery;
import planwalk.planner.logical.Plan;
import planwalk.planner.outline.Aliases;
import planwalk.planner.outline.Outline;
import planwalk.planner.outline.Outliner;
import planwalk.planner.physical.Lowering;
import planwalk.planner.rewrite.Rewriter;
import planwalk.planner.rewrite.Step;
import planwalk.planner.settings.Settings;
import planwalk.planner.walk.Choice;
import planwalk.planner.walk.Planning;
import planwalk.planner.walk.RewriteStep;

/** Takes a bound query through Rewrite and Choose to a physical plan. */
public final class Planner {
  private Planner() {}

  public static Planning plan(BoundQuery query, Settings settings) {
    long start = System.nanoTime();
    Plan written = Aliases.onlyWhereNeeded(query.plan());
    Rewriter.Result rewritten = Rewriter.rewrite(query.withPlan(written, query.ids()), settings);
    ChosenPlan chosen = new ChosenPlan(rewritten.query(), settings);
    PhysicalPlan physical = Lowering.lower(chosen, query.columns(), query.names());
    Duration time = Duration.ofNanos(System.nanoTime() - start);
    return new Planned(written, rewritten.steps(), chosen, physical, time);
  }

  /** A query that is only run never pays for its description. */
  private static final class Planned implements Planning {
    private record Description(
        Outline asWritten, List<RewriteStep> steps, List<Choice> choices, Outline outline) {}

    private final Plan written;
    private final List<Step> steps;
    private final ChosenPlan chosen;
    private final PhysicalPlan physical;
    private final Duration time;
    private @Nullable Description description;

    Planned(
        Plan written, List<Step> steps, ChosenPlan chosen, PhysicalPlan physical, Duration time) {
      this.written = written;
      this.steps = steps;
      this.chosen = chosen;
      this.physical = physical;
      this.time = time;
    }

    private synchronized Description description() {
      if (description == null) {
        Outline asWritten = Outliner.of(written);
        List<RewriteStep> described = new ArrayList<>();
        for (Step step : steps) {
          described.add(
              step.describe(described.isEmpty() ? asWritten : described.getLast().after()));
        }
        Outline outline = Outliner.of(chosen.plan(), chosen);
        description =
            new Description(asWritten, List.copyOf(described), chosen.describe(), outline);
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
    public List<Choice> choices() {
      return description().choices;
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
