package planwalk.planner.logical;

import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Who sends the rows of an {@link Plan.Exchange}, and to whom.
 *
 * @param owner for {@link From#OWNER}, the key whose worker alone is asked
 * @param keys what {@link To#HASH} hashes
 * @param order what {@link To#MERGE} merges by
 * @param markKey the key of the three-valued mark join above. Each worker tells the others whether
 *     it has any row, and any NULL in this key
 */
public record Move(
    From from,
    List<Expr> owner,
    To to,
    List<Expr> keys,
    List<Ordering> order,
    @Nullable Expr markKey) {
  /** Who runs the exchange's input. */
  public enum From {
    EVERY_WORKER,
    /** The input is replicated, so one worker's copy will do. */
    ONE_COPY,
    OWNER,
    COORDINATOR
  }

  /** Where each row goes. */
  public enum To {
    HASH,
    BROADCAST,
    RANDOM,
    /** Nowhere. Only a mark's two facts are passed round. */
    STAY,
    GATHER,
    MERGE
  }

  /** A move that needs no key. */
  public static Move of(From from, To to) {
    return new Move(from, List.of(), to, List.of(), List.of(), null);
  }

  /** The same move, from only the worker that this key belongs to. */
  public Move fromOwnerOf(List<Expr> key) {
    return new Move(From.OWNER, key, to, keys, order, markKey);
  }

  Move map(UnaryOperator<Expr> change) {
    return new Move(
        from,
        Plans.map(owner, change),
        to,
        Plans.map(keys, change),
        Plans.map(order, key -> Plans.mapOrdering(key, change)),
        markKey == null ? null : change.apply(markKey));
  }
}
