package planwalk.planner.cost;

import java.util.Optional;
import planwalk.executor.plan.Side;

/**
 * The rows that bringing a join's sides together should move. There are W workers, the sides have L
 * and R rows, and J pairs match.
 */
public record TrafficCost(Flow left, Flow right) {
  public static final TrafficCost NONE = new TrafficCost(Flow.STAYS, Flow.STAYS);

  /** What becomes of one side's rows. */
  public enum Flow {
    STAYS,
    /** Each goes to one worker, which one time in W is the worker that has it. */
    DEALT,
    /** Each goes once between the coordinator and a worker. */
    CARRIED,
    /** Each goes to the other workers. */
    COPIED,
    /** Each goes from the coordinator to every worker. */
    COPIED_OUT,
    /** For each left row, one shard is asked for its matches. */
    ASKED_OF_ONE,
    ASKED_OF_ALL
  }

  /** W, L, R and J. */
  public record Sizes(int workers, double left, double right, double matches) {
    /** The same join, if one side had this many rows. */
    public Sizes with(Side side, double rows) {
      double scaled = matches * rows / Math.max(1, of(side));
      return side == Side.LEFT
          ? new Sizes(workers, rows, right, scaled)
          : new Sizes(workers, left, rows, scaled);
    }

    public double of(Side side) {
      return side == Side.LEFT ? left : right;
    }
  }

  public Formula rows(Sizes sizes) {
    Formula ofLeft = moved(left, Formula.named("L", sizes.left), sizes);
    Formula ofRight = moved(right, Formula.named("R", sizes.right), sizes);
    return left == Flow.STAYS ? ofRight : right == Flow.STAYS ? ofLeft : ofLeft.plus(ofRight);
  }

  /** How often the coordinator asks a shard about one row and waits for the answer. */
  public Optional<Formula> roundTrips(Sizes sizes) {
    Formula asking = Formula.named("L", sizes.left);
    return switch (right) {
      case ASKED_OF_ONE -> Optional.of(asking);
      case ASKED_OF_ALL -> Optional.of(asking.times(Formula.named("W", sizes.workers)));
      case STAYS, DEALT, CARRIED, COPIED, COPIED_OUT -> Optional.empty();
    };
  }

  /** What decides, in rows. Rows travel by the page, so a round trip weighs as much as a page. */
  public double price(Sizes sizes, int rowsPerPage) {
    return rows(sizes).value() + rowsPerPage * roundTrips(sizes).map(Formula::value).orElse(0.0);
  }

  /** What one exchange should move of its N rows. */
  public static Formula moved(Flow flow, long rows, int workers) {
    return moved(flow, Formula.named("N", (double) rows), new Sizes(workers, 0, 0, 0));
  }

  private static Formula moved(Flow flow, Formula rows, Sizes sizes) {
    Formula workers = Formula.named("W", sizes.workers);
    Formula others = workers.minus(Formula.of(1));
    return switch (flow) {
      case STAYS -> Formula.of(0);
      case DEALT -> rows.times(others).over(workers);
      case CARRIED -> rows;
      case COPIED -> others.times(rows);
      case COPIED_OUT -> workers.times(rows);
      case ASKED_OF_ONE, ASKED_OF_ALL -> Formula.named("J", sizes.matches);
    };
  }
}
