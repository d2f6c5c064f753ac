package planwalk.planner.distribute;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import planwalk.planner.distribute.spread.Locality;
import planwalk.planner.distribute.spread.Meeting;
import planwalk.planner.distribute.spread.Placed;
import planwalk.planner.distribute.spread.Spread;
import planwalk.planner.logical.Column;
import planwalk.planner.logical.Expr;
import planwalk.planner.logical.Exprs;
import planwalk.planner.logical.Plan;
import planwalk.planner.logical.Plans;
import planwalk.planner.outline.ExprText;
import planwalk.planner.outline.PlanText;
import planwalk.planner.outline.Words;
import planwalk.planner.walk.Choice;
import planwalk.planner.walk.Route;
import planwalk.planner.walk.Routes;
import planwalk.planner.walk.Routes.Phase;

/** Tells how a join's predicate was split, and what came of the attempt to merge its routes. */
final class MergeText {
  private final StrategyChoice choice;
  private final Meeting sides;
  private final Plan.Join join;
  private final ShardRoutes routes;
  private final Mover mover;

  /** A clause that says why the predicate is not split. */
  private final Optional<String> obstacle;

  MergeText(StrategyChoice choice, ShardRoutes routes, Mover mover) {
    this.choice = choice;
    this.sides = choice.sides;
    this.join = sides.join();
    this.routes = routes;
    this.mover = mover;
    this.obstacle = choice.apply.obstacle();
  }

  /** Without two routes there is nothing to merge, and without a right one nothing to split. */
  List<Choice> describe() {
    if (!isRoute(sides.left()) || !isRoute(sides.right())) {
      return obstacle.isEmpty() ? List.of(split()) : List.of();
    }
    return List.of(split(), attempt(), isRoute(choice.result) ? merged() : undone());
  }

  private Choice split() {
    String right = sides.right().name();
    String title = "What would the shards of %s be asked?".formatted(right);
    if (obstacle.isPresent()) {
      String why =
          "Each side is a **route**, which shards can run alone. Nothing is split, because %s."
              .formatted(obstacle.get());
      return step(Phase.SPLIT, title, why, apart(), asSplit());
    }
    Routes.Predicate told = toldOf();
    long left = Math.round(choice.sizes.left());
    int copies = told.copies().size();
    String why =
        "%s is split into **%s** and pushed into the right route%s. %s would cost a call to %s.%s"
            .formatted(
                told.first(),
                told.copies().getFirst().text(),
                copies > 1 ? ", in %d copies".formatted(copies) : "",
                left == 1 ? "The one left row" : "Each of the " + Words.count(left, "left row"),
                choice.apply.asked(),
                isRoute(sides.left())
                    ? ""
                    : " The left side is no route, so there is none to merge with.");
    return step(Phase.SPLIT, title, why, apart(), asSplit());
  }

  private Choice attempt() {
    String why =
        choice.locality.merges()
            ? "Each shard could join its own rows, and **miss no match**: %s."
            : "A shard that joined only its own rows **could give a wrong answer**: %s.";
    Route route =
        routes.route(together(), routes.neededOf(join), "each shard", "Tried, and not yet kept");
    return new Choice.Routing(
        "Can %s and %s be one route?".formatted(sides.left().name(), sides.right().name()),
        why.formatted(choice.locality.reason()),
        join.id(),
        join.conditionSpan(),
        new Routes(
            Phase.ATTEMPT, List.of(route), Locality.checks(sides, mover.sharding), inJoin()));
  }

  private Choice merged() {
    String why =
        obstacle.isPresent()
            ? "The join is now inside **one route**, so no row moves for it."
            : "Both sides are now in **one route**, so nothing is left to bind. %s returns to its first form, **%s**."
                .formatted(toldOf().copies().getFirst().text(), toldOf().first());
    Route route = routes.route(choice.result, routes.neededOf(join));
    return step(Phase.MERGED, "The routes merge", why, List.of(route), inJoin());
  }

  private Choice undone() {
    String why =
        "The merge is **undone**: %s. There are two routes again%s."
            .formatted(whyUndone(), obstacle.isPresent() ? "" : ", with the predicate still split");
    return step(Phase.UNDONE, "The routes stay apart", why, apart(), asSplit());
  }

  /** Routes that could merge may still be kept apart. */
  private String whyUndone() {
    if (!choice.locality.merges()) {
      return choice.locality.reason();
    } else if (choice.winner.equals(choice.ranked.getFirst())
        && choice.result.plan() instanceof Plan.Join it
        && it.pooledFacts()) {
      return "no row need move, but a miss depends on whether any shard of %s has a row, or a NULL"
          .formatted(sides.right().name());
    } else if (choice.result.spread() instanceof Spread.Coordinator
        && choice.result.plan() instanceof Plan.Join) {
      return "random() must be drawn once, and not by each shard for itself";
    }
    return "it would be right, but %s is pinned".formatted(choice.winner.strategy().label());
  }

  private List<Route> apart() {
    Set<Column> read = Plans.neededOfInputs(join, routes.neededOf(join));
    Route right = obstacle.isPresent() ? routes.route(sides.right(), read) : askedRoute();
    return isRoute(sides.left())
        ? List.of(routes.route(sides.left(), read), right)
        : List.of(right);
  }

  /** The shards have tested the condition, so they need not send what only it reads. */
  private Route askedRoute() {
    Plan rest = join.withMatch(join.match().withCondition(Expr.TRUE));
    return routes.route(
        choice.apply.split().route.plan(),
        Plans.neededOfInputs(rest, routes.neededOf(join)),
        routes.shards(choice.apply.move(), sides.right()),
        sides.right().whereabouts());
  }

  private Plan together() {
    return Plans.withInputs(join, List.of(sides.left().plan(), sides.right().plan()));
  }

  private List<Routes.Predicate> inJoin() {
    return SplitCondition.conjuncts(join.match()).stream()
        .map(it -> predicate(it, List.of(copy(it, join))))
        .toList();
  }

  private List<Routes.Predicate> asSplit() {
    return obstacle.isPresent()
        ? inJoin()
        : SplitCondition.conjuncts(join.match()).stream().map(this::asSplit).toList();
  }

  private Routes.Predicate asSplit(Expr conjunct) {
    SplitCondition split = choice.apply.split();
    return predicate(
        conjunct,
        split.copiesOf(conjunct).stream()
            .flatMap(
                landing ->
                    Plans.nodes(split.route.plan())
                        .filter(node -> node.id() == landing.nodeId())
                        .map(node -> copy(landing.conjunct(), node)))
            .toList());
  }

  /** The first predicate that reads the left row. */
  private Routes.Predicate toldOf() {
    return SplitCondition.conjuncts(join.match()).stream()
        .filter(it -> Exprs.reads(it, join.left().columns()))
        .map(this::asSplit)
        .findFirst()
        .orElseThrow();
  }

  private static Routes.Predicate predicate(Expr conjunct, List<Routes.Copy> copies) {
    return new Routes.Predicate(ExprText.of(conjunct), copies);
  }

  private static Routes.Copy copy(Expr conjunct, Plan node) {
    String place =
        node instanceof Plan.Filter it
            ? "Filter on " + PlanText.rowsName(it.input())
            : PlanText.title(node);
    return new Routes.Copy(ExprText.of(conjunct), node.id(), place);
  }

  private Choice step(
      Phase phase, String title, String why, List<Route> shown, List<Routes.Predicate> predicates) {
    return new Choice.Routing(
        title,
        why,
        join.id(),
        join.conditionSpan(),
        new Routes(phase, shown, List.of(), predicates));
  }

  private boolean isRoute(Placed part) {
    return mover.withQueries.isRoute(part);
  }
}
