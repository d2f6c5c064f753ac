package planwalk.planner.cost;

/**
 * The size of an operator's input.
 *
 * @param filteredPages F: for a filtered table, how many more pages are read than are passed on
 * @param isStored whether it can be read again without first being written out
 */
public record Input(double rows, double pages, double filteredPages, boolean isStored) {
  /** The same rows from an operator that gives them only once. */
  public Input computed() {
    return new Input(rows, pages, filteredPages, false);
  }

  /** Adds to a cost the pages that filters drop on the way from these inputs' tables. */
  static Formula withFiltered(Formula cost, Input... inputs) {
    double dropped = 0;
    for (Input input : inputs) {
      dropped += input.filteredPages;
    }
    return cost.plusAny(Formula.named("F", dropped));
  }
}
