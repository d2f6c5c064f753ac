package planwalk.planner.rewrite;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import planwalk.planner.logical.BoundQuery;
import planwalk.planner.logical.Plan;
import planwalk.planner.logical.Plans;
import planwalk.planner.rewrite.rule.Context;
import planwalk.planner.rewrite.rule.Rewrite;
import planwalk.planner.rewrite.rule.Rule;
import planwalk.planner.rewrite.simplify.CommonConjuncts;
import planwalk.planner.rewrite.simplify.FoldConstants;
import planwalk.planner.rewrite.simplify.ImpliedFilters;
import planwalk.planner.rewrite.simplify.InlineWith;
import planwalk.planner.rewrite.simplify.MarkToSemi;
import planwalk.planner.rewrite.simplify.OuterToInner;
import planwalk.planner.rewrite.simplify.PruneColumns;
import planwalk.planner.rewrite.simplify.PushFilters;
import planwalk.planner.rewrite.simplify.SingleToLeft;
import planwalk.planner.rewrite.unnest.ComputeDomain;
import planwalk.planner.rewrite.unnest.DropDomain;
import planwalk.planner.rewrite.unnest.FilterIntoJoin;
import planwalk.planner.rewrite.unnest.JoinBackDirectly;
import planwalk.planner.rewrite.unnest.PastAggregate;
import planwalk.planner.rewrite.unnest.PastJoin;
import planwalk.planner.rewrite.unnest.PastRowOperator;
import planwalk.planner.rewrite.unnest.PastSetOperation;
import planwalk.planner.rewrite.unnest.PastValues;
import planwalk.planner.rewrite.unnest.SubqueryInJoinCondition;
import planwalk.planner.rewrite.unnest.SubqueryToDependentJoin;
import planwalk.planner.rewrite.unnest.SubqueryWithoutInput;
import planwalk.planner.rewrite.unnest.UncorrelatedToJoin;
import planwalk.planner.settings.Settings;

/**
 * Applies the rules, one step at a time. Within a phase, the highest node that any rule matches
 * goes first. So an outer subquery is unnested before those inside it, whose domains then hold only
 * values that occur together.
 */
public final class Rewriter {
  /** After these, no expression holds a subquery, which every later rule relies on. */
  private static final List<Rule> MAKE_JOINS =
      List.of(
          new SubqueryToDependentJoin(), new SubqueryInJoinCondition(), new SubqueryWithoutInput());

  private static final List<Rule> UNNEST =
      List.of(
          new UncorrelatedToJoin(),
          new FilterIntoJoin(),
          new ComputeDomain(),
          new PastRowOperator(),
          new PastAggregate(),
          new PastJoin(),
          new PastSetOperation(),
          new PastValues());

  private static final List<Rule> SIMPLIFY_JOINS =
      List.of(new JoinBackDirectly(), new SingleToLeft(), new CommonConjuncts());

  private static final List<Rule> MOVE_FILTERS =
      List.of(new PushFilters(), new OuterToInner(), new MarkToSemi(), new DropDomain());

  /**
   * The outcome of the stage.
   *
   * @param query what Choose is given, in which every subquery has become a join
   */
  public record Result(List<Step> steps, BoundQuery query) {}

  private final List<Step> steps = new ArrayList<>();
  private final int mostSteps;
  private final Runnable checkStopped;
  private Context context;

  private Rewriter(BoundQuery query, int mostSteps, Runnable checkStopped) {
    this.checkStopped = checkStopped;
    this.context = new Context(query.plan(), query.columns(), query.ids().fork());
    this.mostSteps = mostSteps;
  }

  public static Result rewrite(BoundQuery query, Settings settings, Runnable checkStopped) {
    Rewriter rewriter = new Rewriter(query, settings.rewriteSteps().orElse(Integer.MAX_VALUE), checkStopped);
    rewriter.runPhases(settings.decorrelate());
    Context end = rewriter.context;
    return new Result(List.copyOf(rewriter.steps), query.withPlan(end.root(), end.ids()));
  }

  private void runPhases(boolean decorrelate) {
    step(List.of(new FoldConstants()));
    repeat(MAKE_JOINS);
    repeat(List.of(new InlineWith()));
    if (decorrelate) {
      repeat(UNNEST);
    }
    repeat(List.of(new MarkToSemi()));
    repeat(SIMPLIFY_JOINS);
    repeat(MOVE_FILTERS);
    if (step(List.of(new ImpliedFilters()))) {
      repeat(MOVE_FILTERS);
    }
    step(List.of(new PruneColumns()));
    // The engine runs a subquery only as a dependent join, however early the steps were stopped.
    for (Optional<Step> next = find(MAKE_JOINS); next.isPresent(); next = find(MAKE_JOINS)) {
      advance(next.get());
    }
  }

  private void repeat(List<Rule> rules) {
    while (step(rules)) {
      // Each step may give a rule something new to match.
    }
  }

  private boolean step(List<Rule> rules) {
    Optional<Step> next = steps.size() < mostSteps ? find(rules) : Optional.empty();
    next.ifPresent(steps::add);
    next.ifPresent(this::advance);
    return next.isPresent();
  }

  private void advance(Step step) {
    checkStopped.run();
    context = new Context(step.after(), context.result(), context.ids());
  }

  private Optional<Step> find(List<Rule> rules) {
    return find(rules, context.root())
        .map(
            step ->
                step.rewrite().renames().isEmpty()
                    ? step
                    : with(step, Plans.rename(step.after(), step.rewrite().renames())));
  }

  /** The first step that can be taken under this node, with the node as the step leaves it. */
  private Optional<Step> find(List<Rule> rules, Plan node) {
    for (Rule rule : rules) {
      Optional<Rewrite> rewrite = rule.apply(node, context);
      if (rewrite.isPresent()) {
        return rewrite.map(it -> new Step(rule.getClass().getSimpleName(), it, it.plan()));
      }
    }
    List<Plan> inputs = new ArrayList<>(node.inputs());
    for (int i = 0; i < inputs.size(); i++) {
      Optional<Step> below = find(rules, inputs.get(i));
      if (below.isPresent()) {
        inputs.set(i, below.get().after());
        return below.map(step -> with(step, Plans.withInputs(node, inputs)));
      }
    }
    return Optional.empty();
  }

  private static Step with(Step step, Plan after) {
    return new Step(step.rule(), step.rewrite(), after);
  }
}
