package planwalk.executor.trace;

import java.util.List;
import java.util.function.ToLongFunction;

/**
 * What a run's exchanges moved. The totals leave out the rows that a worker sent to itself.
 *
 * @param links in order of exchange, sender and receiver
 */
public record Traffic(List<Link> links) {
  public static final int COORDINATOR = Task.COORDINATOR;

  /**
   * What one sender gave one receiver, over all the runs of an exchange.
   *
   * @param lastGather whether the rows were on their way to the result, with no exchange and no
   *     dependent join above
   * @param roundTrips one for each page of rows, and one for an answer that there are none
   */
  public record Link(
      int node, int from, int to, boolean lastGather, long rows, long bytes, long roundTrips) {
    public boolean crosses() {
      return from != to;
    }

    public Link plus(Link more) {
      return new Link(
          node,
          from,
          to,
          lastGather,
          rows + more.rows,
          bytes + more.bytes,
          roundTrips + more.roundTrips);
    }
  }

  /** The rows that left the worker that they were on, or the coordinator. */
  public long rowsExchanged() {
    return total(Link::rows);
  }

  /** Those of {@link #rowsExchanged} that the last gather moved. */
  public long rowsGathered() {
    return total(link -> link.lastGather ? link.rows : 0);
  }

  public long bytes() {
    return total(Link::bytes);
  }

  public long roundTrips() {
    return total(Link::roundTrips);
  }

  /** The traffic of one exchange. */
  public Traffic of(int node) {
    return new Traffic(links.stream().filter(link -> link.node == node).toList());
  }

  private long total(ToLongFunction<Link> amount) {
    return links.stream().filter(Link::crosses).mapToLong(amount).sum();
  }
}
