package planwalk.planner.cost;

/**
 * The size of an operator's input.
 *
 * @param filteredPages F: for a filtered table, how many more pages are read than are passed on
 * @param isStored whether it can be read again without first being written out
 */
public record Input(double rows, double pages, double filteredPages, boolean isStored) {
  private static final String FILTERED = "F";

  /** The same rows from an operator that gives them only once. */
  public Input computed() {
    return new Input(rows, pages, filteredPages, false);
  }

  /** A sentence, with a space before it, that explains the F in a cost that has one. */
  public static String explainFiltered(Formula cost) {
    return cost.symbols().endsWith(FILTERED) ? " F is the pages that filters drop." : "";
  }

  /** M + N. */
  static Formula bothPages(Input left, Input right) {
    return Formula.named("M", left.pages).plus(Formula.named("N", right.pages));
  }

  /** Adds to a cost the pages that filters drop on the way from these inputs' tables. */
  static Formula withFiltered(Formula cost, Input... inputs) {
    double dropped = 0;
    for (Input input : inputs) {
      dropped += input.filteredPages;
    }
    return cost.plusAny(Formula.named(FILTERED, dropped));
  }
}
