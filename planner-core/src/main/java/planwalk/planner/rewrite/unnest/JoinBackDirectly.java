package planwalk.planner.rewrite.unnest;

import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import planwalk.executor.plan.JoinKind;
import planwalk.planner.logical.Column;
import planwalk.planner.logical.Exprs;
import planwalk.planner.logical.Item;
import planwalk.planner.logical.Match;
import planwalk.planner.logical.Plan;
import planwalk.planner.logical.Plans;
import planwalk.planner.logical.Renames;
import planwalk.planner.outline.PlanText;
import planwalk.planner.rewrite.rule.Context;
import planwalk.planner.rewrite.rule.Rewrite;
import planwalk.planner.rewrite.rule.Rule;

/**
 * {@code Join(l ≡ D, l, Project(LeftJoin(D, r)))} becomes {@code Project(LeftJoin(l, r))}.
 *
 * <p>Every row of l matches exactly one row of D, which holds that row's own values. So l can take
 * D's place, and one join does the work of two. Not with a guard: D then lacks some rows' values.
 */
public final class JoinBackDirectly implements Rule {
  private static final Rewrite.Title TITLE =
      new Rewrite.Title("Join the answers back directly", "Join back directly");

  @Override
  public Optional<Rewrite> apply(Plan node, Context context) {
    if (!(node instanceof Plan.Join back)
        || !List.of(JoinKind.SINGLE, JoinKind.LEFT, JoinKind.INNER).contains(back.kind())) {
      return Optional.empty();
    }
    Deque<Plan.Project> projects = new ArrayDeque<>();
    Plan base = back.right();
    while (base instanceof Plan.Project project) {
      projects.push(project);
      base = project.input();
    }
    if (!(base instanceof Plan.Join padding
        && padding.kind() == JoinKind.LEFT
        && padding.left() instanceof Plan.Domain domain
        && domain.owner() == back.id()
        && Exprs.isTrue(domain.guard())
        && back.condition().equals(Exprs.notDistinct(domain.sources(), domain.columns()))
        && !Plans.ownsDomain(padding)
        && Collections.disjoint(context.needed(), domain.columns()))) {
      return Optional.empty();
    }
    Map<Column, Column> renames = Renames.pair(domain.columns(), domain.sources());
    JoinKind kind = back.kind() == JoinKind.SINGLE ? back.kind() : JoinKind.LEFT;
    Match match = Match.of(kind, Exprs.rename(padding.condition(), renames));
    Plan result = new Plan.Join(back.id(), back.span(), back.left(), padding.right(), match);
    List<Column> passing =
        back.left().columns().stream()
            .filter(it -> context.needed().contains(it) || domain.sources().contains(it))
            .toList();
    for (Plan.Project project : projects) {
      List<Item> own =
          project.items().stream()
              .filter(it -> !renames.containsKey(it.column()))
              .map(it -> new Item(it.column(), Exprs.rename(it.value(), renames)))
              .toList();
      result =
          new Plan.Project(project.id(), project.span(), result, Item.andPassing(own, passing));
    }
    return Rewrite.of(
        result,
        TITLE,
        back.span(),
        () ->
            "Each row of %s matches exactly one row of the domain, so it can take that row's place. **One join** does the work of two."
                .formatted(PlanText.name(back.left())));
  }
}
