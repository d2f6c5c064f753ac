package planwalk.planner.cost;

import java.math.BigInteger;

/**
 * The index nested loop join. Each outer row reads h pages of the index and d pages of the table,
 * and no page stays cached.
 */
public record IndexCost(Input held, Input streamed, Lookup lookup) implements JoinCost {
  /**
   * What one outer row will find.
   *
   * @param hitShare the share of outer rows whose key is in the index
   * @param matches how many rows such a key has
   */
  public record Lookup(
      String index,
      int height,
      int fanOut,
      boolean isClustered,
      double hitShare,
      double matches,
      int rowsPerPage) {

    /** One descent, and any more leaves that the matches run into. */
    public double indexPages() {
      return height + (matches > fanOut ? hitShare * (pagesSpanned(fanOut) - 1) : 0);
    }

    public double dataPages() {
      return hitShare * (isClustered ? pagesSpanned(rowsPerPage) : matches);
    }

    /** The mean over runs of matches laid end to end, of which some straddle two pages. */
    private double pagesSpanned(int perPage) {
      BigInteger step = BigInteger.valueOf(Math.round(matches)).gcd(BigInteger.valueOf(perPage));
      return 1 + (matches - Math.min(matches, step.doubleValue())) / perPage;
    }
  }

  @Override
  public Formula pageIo(Memory memory) {
    return Input.withFiltered(heldPages().plus(rowWork()), held);
  }

  @Override
  public Formula rowWork() {
    return heldRows()
        .times(
            Formula.named("h", lookup.indexPages()).plus(Formula.named("d", lookup.dataPages())));
  }

  @Override
  public String assumes() {
    String even = "no outer key is NULL, and every key has as many matches as any other";
    return lookup.isClustered ? even : even + ", each on its own page";
  }
}
