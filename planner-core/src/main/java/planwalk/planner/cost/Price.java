package planwalk.planner.cost;

/**
 * What plans are compared by.
 *
 * @param pages page I/O, and with shortcuts on the CPU's part too, in pages' worth
 * @param rowWork breaks ties
 */
public record Price(double pages, double rowWork) implements Comparable<Price> {
  public static final Price NOTHING = new Price(0, 0);

  public Price plus(Price other) {
    return new Price(pages + other.pages, rowWork + other.rowWork);
  }

  @Override
  public int compareTo(Price other) {
    int byPages = Double.compare(pages, other.pages);
    return byPages != 0 ? byPages : Double.compare(rowWork, other.rowWork);
  }
}
