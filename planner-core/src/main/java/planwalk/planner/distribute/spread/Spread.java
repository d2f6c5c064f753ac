package planwalk.planner.distribute.spread;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import planwalk.executor.function.Function;
import planwalk.executor.table.Placement;
import planwalk.executor.type.Type;
import planwalk.planner.logical.Column;
import planwalk.planner.logical.Expr;
import planwalk.planner.logical.Exprs;
import planwalk.planner.logical.Item;
import planwalk.planner.logical.Plan;
import planwalk.planner.logical.property.Effects;
import planwalk.planner.logical.property.Equality;

/** Where a node's rows are. */
public sealed interface Spread {

  /** All on the coordinator. */
  record Coordinator() implements Spread {}

  /** Every worker has them all, and so can the coordinator. */
  record Replicated() implements Spread {}

  /** Each on one worker, and nothing in a row says which. */
  record Scattered() implements Spread {}

  /**
   * Each on the worker that its key belongs to.
   *
   * @param key for each of its parts, the {@linkplain #plain plain} expressions that give that part
   */
  record Hashed(List<Set<Expr>> key) implements Spread {}

  /** Hashed on these expressions. */
  static Spread on(List<Expr> key) {
    return new Hashed(key.stream().map(part -> Set.of(plain(part))).toList());
  }

  static Spread of(Plan.Scan scan) {
    return switch (scan.table().placement()) {
      case Placement.Replicated _ -> new Replicated();
      case Placement.Hashed(List<Integer> key) when scan.positions().containsAll(key) ->
          on(key.stream().map(scan::columnAt).<Expr>map(Expr::of).toList());
      case Placement.Hashed _, Placement.RoundRobin _ -> new Scattered();
    };
  }

  /** The parts of the key that the rows are placed on. There are none unless they are hashed. */
  default List<Set<Expr>> key() {
    return List.of();
  }

  /** Whether the rows are shared out among the workers. */
  default boolean isSplit() {
    return this instanceof Hashed || this instanceof Scattered;
  }

  /** The whole key, if it is the same in every row. The rows are then all on one shard. */
  default Optional<List<Expr>> pinnedKey() {
    return keyAmong(List.of());
  }

  /**
   * The key in terms of these expressions and constants, if it can be put so. Rows that agree on
   * the expressions are then on one worker.
   */
  default Optional<List<Expr>> keyAmong(List<Expr> values) {
    List<Expr> found = new ArrayList<>();
    for (Set<Expr> part : key()) {
      values.stream()
          .filter(value -> part.contains(plain(value)))
          .findFirst()
          .or(() -> constant(part))
          .ifPresent(found::add);
    }
    return Optional.of(found).filter(it -> !it.isEmpty() && it.size() == key().size());
  }

  /** Of rows for which this condition is TRUE: whatever it equates with the key is the key too. */
  default Spread where(Expr condition) {
    List<Equality> equalities =
        Exprs.conjuncts(condition).stream()
            .filter(conjunct -> !Effects.isVolatile(conjunct))
            .flatMap(conjunct -> Equality.bothWays(conjunct).stream())
            .toList();
    return withParts(
        part -> {
          Set<Expr> more = new LinkedHashSet<>(part);
          for (Equality equality : equalities) {
            if (more.contains(plain(equality.left()))) {
              more.add(plain(equality.right()));
            }
          }
          return more.stream();
        });
  }

  /** Of a node that gives only these items. */
  default Spread through(List<Item> items) {
    return withParts(
        part ->
            Stream.concat(
                items.stream()
                    .filter(item -> part.contains(plain(item.value())))
                    .map(item -> Expr.of(item.column())),
                constant(part).stream()));
  }

  /** Of a node that gives some columns under new ids. */
  default Spread through(List<Column> sources, List<Column> columns) {
    return through(
        IntStream.range(0, sources.size())
            .mapToObj(i -> new Item(columns.get(i), Expr.of(sources.get(i))))
            .toList());
  }

  /** What holds of both these rows and those, which are split too. */
  default Spread andAlso(Spread other) {
    if (key().isEmpty() || key().size() != other.key().size()) {
      return new Scattered();
    }
    var theirs = other.key().iterator();
    return withParts(part -> theirs.next().stream().filter(part::contains));
  }

  /** Says which expressions give a part of the key, from those that gave it before. */
  interface PartChange {
    Stream<? extends Expr> apply(Set<Expr> part);
  }

  private Spread withParts(PartChange change) {
    List<Set<Expr>> parts = new ArrayList<>();
    for (Set<Expr> part : key()) {
      parts.add(new LinkedHashSet<>(change.apply(part).toList()));
    }
    return parts.isEmpty() ? this : parts.contains(Set.of()) ? new Scattered() : new Hashed(parts);
  }

  /** The constant that a part of a key is known to equal. */
  static Optional<Expr> constant(Set<Expr> part) {
    return part.stream().filter(Expr.Literal.class::isInstance).findFirst();
  }

  /** An expression without its spans, nor the casts that leave a value on the same worker. */
  static Expr plain(Expr expr) {
    return expr instanceof Expr.Call call
            && call.function() == Function.CAST
            && keepsValue(call.argument(0).type(), call.type())
        ? plain(call.argument(0))
        : Exprs.withoutSpans(expr);
  }

  private static boolean keepsValue(Type from, Type to) {
    boolean toDecimal = to.kind() == Type.Kind.DECIMAL;
    boolean keepsDigits = to.scale() < 0 || (from.scale() >= 0 && to.scale() >= from.scale());
    return (from.isInteger() && (to.isInteger() || toDecimal))
        || (from.kind() == Type.Kind.DECIMAL && toDecimal && keepsDigits)
        || (from.kind() == Type.Kind.TEXT && to.equals(Type.TEXT));
  }
}
