package planwalk.planner.distribute.spread;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import planwalk.executor.page.Page;
import planwalk.executor.page.Vector;
import planwalk.executor.plan.Side;
import planwalk.executor.table.Sharding;
import planwalk.planner.logical.Expr;
import planwalk.planner.outline.ExprText;
import planwalk.planner.walk.Routes;

/**
 * The merge test: whether a join can run where its sides already are, with no row moving.
 *
 * @param reason a clause that says why it can, or why not
 */
public record Locality(Verdict verdict, String reason) {
  /** Why no row need move, if none need. */
  public enum Verdict {
    SAME_KEY,
    SAME_SHARD,
    RIGHT_REPLICATED,
    LEFT_REPLICATED,
    ON_COORDINATOR,
    APART
  }

  public static Locality of(Meeting sides, Sharding sharding) {
    Placed left = sides.left();
    Placed right = sides.right();
    if (right.isReplicated() || (left.isReplicated() && right.isSplit())) {
      return ofCopy(sides, right.isReplicated() ? Side.RIGHT : Side.LEFT);
    }
    if (!left.isSplit() && !right.isSplit()) {
      return new Locality(Verdict.ON_COORDINATOR, "the coordinator has both sides");
    }
    Optional<Integer> leftShard = shard(left, sharding);
    Optional<Integer> rightShard = shard(right, sharding);
    if (leftShard.isPresent() && leftShard.equals(rightShard)) {
      return new Locality(Verdict.SAME_SHARD, "both are pinned to shard " + leftShard.get());
    }
    if (areOnSameKey(sides)) {
      return new Locality(Verdict.SAME_KEY, equated(sides));
    }
    if (leftShard.isPresent() && rightShard.isPresent()) {
      return apart(
          "%s is pinned to shard %d, and %s to shard %d"
              .formatted(left.name(), leftShard.get(), right.name(), rightShard.get()));
    }
    return apart(sides.keys().isEmpty() ? sides.lackOfKeys() : misplaced(sides));
  }

  public boolean merges() {
    return verdict != Verdict.APART;
  }

  /** Each of the three grounds for a merge, and whether it holds of two routes. */
  public static List<Routes.Check> checks(Meeting sides, Sharding sharding) {
    return List.of(sameKey(sides), replicated(sides, sharding), sameShard(sides, sharding));
  }

  private static Routes.Check sameKey(Meeting sides) {
    boolean holds = areOnSameKey(sides);
    String reason =
        holds ? equated(sides) : sides.keys().isEmpty() ? sides.lackOfKeys() : misplaced(sides);
    return new Routes.Check("Placed on the same key", holds, reason);
  }

  private static Routes.Check replicated(Meeting sides, Sharding sharding) {
    boolean hasCopy = sides.left().isReplicated() || sides.right().isReplicated();
    Locality found = hasCopy ? of(sides, sharding) : apart("neither is replicated");
    return new Routes.Check("One is replicated", found.merges(), found.reason);
  }

  private static Routes.Check sameShard(Meeting sides, Sharding sharding) {
    Optional<Integer> left = shard(sides.left(), sharding);
    Optional<Integer> right = shard(sides.right(), sharding);
    String reason =
        left.isEmpty() && right.isEmpty()
            ? "no filter fixes the key of either"
            : "%s, and %s".formatted(pin(sides.left(), left), pin(sides.right(), right));
    return new Routes.Check(
        "Both are pinned to one shard", left.isPresent() && left.equals(right), reason);
  }

  private static String pin(Placed side, Optional<Integer> shard) {
    return side.name() + shard.map(it -> " is pinned to shard " + it).orElse(" is not pinned");
  }

  private static String equated(Meeting sides) {
    return "%s and %s, which the join equates"
        .formatted(sides.left().whereabouts(), sides.right().whereabouts());
  }

  private static Locality ofCopy(Meeting sides, Side copied) {
    String fact = sides.side(copied).whereabouts();
    return sides.canCopy(copied) || !sides.side(copied.other()).isSplit()
        ? new Locality(
            copied == Side.RIGHT ? Verdict.RIGHT_REPLICATED : Verdict.LEFT_REPLICATED, fact)
        : apart(fact + ", but " + sides.harmOfCopying(copied));
  }

  /** Each part of one side's key must be equated with the same part of the other's. */
  private static boolean areOnSameKey(Meeting sides) {
    List<Set<Expr>> left = sides.left().spread().key();
    List<Set<Expr>> right = sides.right().spread().key();
    return !left.isEmpty()
        && left.size() == right.size()
        && IntStream.range(0, left.size())
            .allMatch(i -> areEqual(left.get(i), right.get(i), sides));
  }

  private static boolean areEqual(Set<Expr> left, Set<Expr> right, Meeting sides) {
    return Spread.constant(left).filter(right::contains).isPresent()
        || sides.keys().stream()
            .anyMatch(
                key ->
                    left.contains(Spread.plain(key.left()))
                        && right.contains(Spread.plain(key.right())));
  }

  private static String misplaced(Meeting sides) {
    return "%s and %s, but the join matches %s with %s"
        .formatted(
            sides.left().whereabouts(),
            sides.right().whereabouts(),
            ExprText.of(sides.key(Side.LEFT)),
            ExprText.of(sides.key(Side.RIGHT)));
  }

  /** The one worker that has all of a side's rows, if a filter has fixed its whole key. */
  public static Optional<Integer> shard(Placed side, Sharding sharding) {
    return side.spread()
        .pinnedKey()
        .map(
            key ->
                key.stream()
                    .map(it -> Vector.constant(it.type(), ((Expr.Literal) it).value(), 1))
                    .toArray(Vector[]::new))
        .map(key -> sharding.workersOf(Page.of(key))[0]);
  }

  private static Locality apart(String reason) {
    return new Locality(Verdict.APART, reason);
  }
}
