package planwalk.planner.order;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import planwalk.planner.cost.Price;
import planwalk.planner.estimate.Estimator;
import planwalk.planner.logical.Ids;
import planwalk.planner.logical.Plan;
import planwalk.planner.logical.Plans;
import planwalk.planner.walk.Choice;

/** Puts the joins of each {@link JoinGraph} of a plan in order. */
public final class JoinOrderer {
  private final Estimator estimator;
  private final Ids ids;
  private final Function<Plan.Join, Price> pricer;
  private final List<Supplier<Optional<Choice.JoinOrder>>> descriptions = new ArrayList<>();

  /** The pricer gives the price of one join, without that of the joins below it. */
  public JoinOrderer(Estimator estimator, Ids ids, Function<Plan.Join, Price> pricer) {
    this.estimator = estimator;
    this.ids = ids;
    this.pricer = pricer;
  }

  public Plan order(Plan node) {
    if (!JoinGraph.startsAt(node)) {
      return Plans.mapInputs(node, this::order);
    }
    Parts parts = new Parts(new JoinGraph(node, this::order), ids);
    OrderText text = new OrderText(parts, estimator);
    Splits splits = new Splits(parts);
    if (splits.areTooMany() || !splits.reachEverything()) {
      GreedyOrder greedy = new GreedyOrder(parts, estimator);
      boolean tooMany = splits.areTooMany();
      descriptions.add(() -> text.describe(greedy, tooMany));
      return parts.finish(greedy.whole());
    }
    CheapestOrder cheapest = new CheapestOrder(parts, splits, pricer);
    descriptions.add(() -> text.describe(cheapest, splits.all.size()));
    return parts.finish(cheapest.whole().part());
  }

  /** Each order for which there was a choice. */
  public List<Choice.JoinOrder> describe() {
    return descriptions.stream().flatMap(description -> description.get().stream()).toList();
  }
}
