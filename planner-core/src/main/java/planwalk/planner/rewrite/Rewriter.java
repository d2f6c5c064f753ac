package planwalk.planner.rewrite;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import planwalk.planner.logical.BoundQuery;
import planwalk.planner.logical.Plan;
import planwalk.planner.logical.Plans;
import planwalk.planner.rewrite.rule.CleanUp;
import planwalk.planner.rewrite.rule.Context;
import planwalk.planner.rewrite.rule.Rewrite;
import planwalk.planner.rewrite.rule.Rule;
import planwalk.planner.rewrite.shrink.AggregateBelowJoin;
import planwalk.planner.rewrite.shrink.ComputeBeforeJoin;
import planwalk.planner.rewrite.shrink.KeepExtremes;
import planwalk.planner.rewrite.simplify.BalanceUnions;
import planwalk.planner.rewrite.simplify.CommonConjuncts;
import planwalk.planner.rewrite.simplify.CopyWith;
import planwalk.planner.rewrite.simplify.EqualConstants;
import planwalk.planner.rewrite.simplify.FoldConstants;
import planwalk.planner.rewrite.simplify.ImpliedFilters;
import planwalk.planner.rewrite.simplify.InlineWith;
import planwalk.planner.rewrite.simplify.MarkToSemi;
import planwalk.planner.rewrite.simplify.OuterToInner;
import planwalk.planner.rewrite.simplify.PruneColumns;
import planwalk.planner.rewrite.simplify.PushFilters;
import planwalk.planner.rewrite.simplify.SingleToLeft;
import planwalk.planner.rewrite.subquery.DrawRandomFirst;
import planwalk.planner.rewrite.subquery.LimitBeforeSubquery;
import planwalk.planner.rewrite.subquery.SubqueryInJoinCondition;
import planwalk.planner.rewrite.subquery.SubqueryToDependentJoin;
import planwalk.planner.rewrite.subquery.SubqueryWithoutInput;
import planwalk.planner.rewrite.unnest.ComputeDomain;
import planwalk.planner.rewrite.unnest.DropDomain;
import planwalk.planner.rewrite.unnest.FilterIntoJoin;
import planwalk.planner.rewrite.unnest.JoinBackDirectly;
import planwalk.planner.rewrite.unnest.OnceIfAsked;
import planwalk.planner.rewrite.unnest.PastAggregate;
import planwalk.planner.rewrite.unnest.PastJoin;
import planwalk.planner.rewrite.unnest.PastLimit;
import planwalk.planner.rewrite.unnest.PastRecursion;
import planwalk.planner.rewrite.unnest.PastRowOperator;
import planwalk.planner.rewrite.unnest.PastSeries;
import planwalk.planner.rewrite.unnest.PastSetOperation;
import planwalk.planner.rewrite.unnest.PastValues;
import planwalk.planner.rewrite.unnest.PastWindow;
import planwalk.planner.rewrite.unnest.PastWith;
import planwalk.planner.rewrite.unnest.UncorrelatedToJoin;
import planwalk.planner.settings.Settings;

/**
 * Applies the rules, in phases. A phase goes from the root down, so an outer subquery is unnested
 * before those inside it, whose domains then hold only values that occur together.
 */
public final class Rewriter {
  private static final List<Rule> UNNEST =
      List.of(
          new UncorrelatedToJoin(),
          new FilterIntoJoin(),
          new ComputeDomain(),
          new OnceIfAsked(),
          new PastRowOperator(),
          new PastAggregate(),
          new PastJoin(),
          new PastSetOperation(),
          new PastWindow(),
          new PastLimit(),
          new PastWith(),
          new PastRecursion(),
          new PastValues(),
          new PastSeries());

  private static final List<Rule> SIMPLIFY_JOINS =
      List.of(new MarkToSemi(), new JoinBackDirectly(), new SingleToLeft(), new CommonConjuncts());

  /** Each of these may be opened up by a filter's moving, and may let a filter move again. */
  private static final List<Rule> AFTER_FILTERS =
      List.of(new OuterToInner(), new MarkToSemi(), new DropDomain());

  /**
   * The outcome of the stage.
   *
   * @param query what Choose is given, in which every subquery has become a join
   */
  public record Result(List<Step> steps, BoundQuery query) {}

  private final Settings settings;
  private final Runnable checkStopped;

  /** A new aggregate could stand between a join and the table or index that a hint asks for. */
  private final boolean mayShrink;

  private final Context root;
  private final List<Step> steps = new ArrayList<>();
  private Plan plan;
  private int firings;
  private boolean outOfSteps;

  private Rewriter(BoundQuery query, Settings settings, Runnable checkStopped) {
    this.settings = settings;
    this.checkStopped = checkStopped;
    this.mayShrink = settings.shortcuts() && query.hints().all().isEmpty();
    this.root = Context.of(query.withPlan(query.plan(), query.ids().fork()));
    this.plan = query.plan();
  }

  /** Rewrites a query. The check is run at every step, and ends the work by throwing. */
  public static Result rewrite(BoundQuery query, Settings settings, Runnable checkStopped) {
    Rewriter rewriter = new Rewriter(query, settings, checkStopped);
    rewriter.runPhases();
    return new Result(
        List.copyOf(rewriter.steps), query.withPlan(rewriter.plan, rewriter.root.ids()));
  }

  private void runPhases() {
    // After these, no expression holds a subquery, which every later rule relies on.
    List<Rule> makeJoins =
        List.of(
            new DrawRandomFirst(),
            new SubqueryToDependentJoin(settings.sparkSemantics()),
            new SubqueryInJoinCondition(),
            new SubqueryWithoutInput());
    cleanUp(new FoldConstants());
    phase(Stream.concat(Stream.of(new LimitBeforeSubquery()), makeJoins.stream()).toList());
    phase(List.of(new InlineWith()));
    if (settings.decorrelate()) {
      phase(List.of(new CopyWith(), new InlineWith()));
      phase(UNNEST);
    }
    phase(SIMPLIFY_JOINS);
    moveFilters();
    if (cleanUp(new ImpliedFilters())) {
      moveFilters();
    }
    EqualConstants constants = new EqualConstants();
    while (cleanUp(constants)) {
      moveFilters();
    }
    cleanUp(new PruneColumns());
    if (mayShrink) {
      phase(List.of(new KeepExtremes(), new AggregateBelowJoin(), new ComputeBeforeJoin()));
    }
    phase(List.of(new BalanceUnions()));
    if (outOfSteps) {
      // The engine runs a subquery only as a dependent join, however early the steps were stopped.
      plan = visit(plan, root, makeJoins, _ -> true);
    }
  }

  private void moveFilters() {
    do {
      cleanUp(new PushFilters());
    } while (phase(AFTER_FILTERS));
  }

  private boolean cleanUp(CleanUp rule) {
    if (outOfSteps) {
      return false;
    }
    checkStopped.run();
    Optional<Rewrite> rewrite = rule.cleanUp(plan, root);
    if (rewrite.isEmpty() || !take(new Firing(nameOf(rule), true, rewrite.get(), root))) {
      return false;
    }
    plan = rewrite.get().plan();
    return true;
  }

  /** Applies rules until none matches anywhere, and says whether any did. */
  private boolean phase(List<Rule> rules) {
    int atStart = firings;
    for (int seen = -1; seen < firings && !outOfSteps; ) {
      seen = firings;
      plan = visit(plan, root, rules, this::take);
    }
    return firings > atStart;
  }

  /** Rewrites a node for as long as a rule matches it and is allowed, and then its inputs. */
  private Plan visit(Plan start, Context context, List<Rule> rules, Predicate<Firing> allowed) {
    Plan node = start;
    for (Optional<Firing> next = match(node, context, rules);
        next.isPresent();
        next = match(node, context, rules)) {
      if (!allowed.test(next.get())) {
        return node;
      }
      node = next.get().rewrite().plan();
    }
    List<Plan> inputs = node.inputs();
    for (int i = 0; i < inputs.size(); i++) {
      node =
          Plans.withInput(node, i, visit(inputs.get(i), context.inside(node, i), rules, allowed));
    }
    return node;
  }

  private Optional<Firing> match(Plan node, Context context, List<Rule> rules) {
    checkStopped.run();
    for (Rule rule : rules) {
      Optional<Rewrite> rewrite = rule.apply(node, context);
      if (rewrite.isPresent()) {
        return Optional.of(new Firing(nameOf(rule), false, rewrite.get(), context));
      }
    }
    return Optional.empty();
  }

  /** Records a firing, unless it would be one step too many. */
  private boolean take(Firing firing) {
    boolean folds = firing.routine() && !steps.isEmpty() && steps.getLast().isRoutine();
    outOfSteps |= !folds && steps.size() == settings.rewriteSteps().orElse(Integer.MAX_VALUE);
    if (outOfSteps) {
      return false;
    }
    steps.add(folds ? steps.removeLast().andThen(firing) : new Step(List.of(firing)));
    firings++;
    return true;
  }

  private static String nameOf(Object rule) {
    return rule.getClass().getSimpleName();
  }
}
