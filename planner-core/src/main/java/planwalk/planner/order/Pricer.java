package planwalk.planner.order;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import planwalk.planner.cost.Price;
import planwalk.planner.logical.Column;
import planwalk.planner.logical.Plan;

/** What the search for an order must know of the algorithms. A node is known by its identity. */
public interface Pricer {
  /** Whether a price includes the work on rows, in pages' worth. */
  boolean countsCpu();

  /** The price of one join, without that of the joins below it. */
  Price price(Plan.Join join);

  /** What a sort adds to the price of its input, which is nothing if that is in order. */
  Price price(Plan.Sort sort);

  /**
   * A copy of a join that runs as a merge join, for the sake of the order of its rows. There is
   * none if it cannot merge, if its rows would have no order, or if it merges anyway.
   */
  Optional<Plan.Join> merging(Plan.Join join);

  /** For each key that the node's rows are sorted by, the columns that hold it. */
  List<Set<Column>> order(Plan node);
}
