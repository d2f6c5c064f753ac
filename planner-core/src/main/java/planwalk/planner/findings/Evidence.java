package planwalk.planner.findings;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import planwalk.executor.Engine;
import planwalk.executor.function.Function;
import planwalk.executor.plan.RunOptions;
import planwalk.executor.plan.Side;
import planwalk.executor.runtime.Cancellation;
import planwalk.executor.trace.Event;
import planwalk.executor.trace.Recording;
import planwalk.planner.lineage.Derive;
import planwalk.planner.lineage.Reruns;
import planwalk.planner.lineage.RowSet;
import planwalk.planner.lineage.Untraceable;
import planwalk.planner.logical.Expr;
import planwalk.planner.logical.Exprs;
import planwalk.planner.logical.Ordering;
import planwalk.planner.logical.Plan;
import planwalk.planner.logical.Plans;
import planwalk.planner.logical.property.Equality;
import planwalk.planner.outline.ExprText;
import planwalk.planner.settings.Setting;
import planwalk.planner.settings.Settings;
import planwalk.planner.walk.Planning;
import planwalk.planner.walk.Walk;

/** A walk, and the further runs that can confirm a suspicion about it. Each is set up on demand. */
final class Evidence {
  final Walk walk;
  final Cancellation cancellation;
  private @Nullable Reruns reruns;
  private @Nullable Planning rewritten;
  private @Nullable List<Event> events;

  /** A value of a join's key, as it would be written, and how many rows of a side have it. */
  record Key(String columns, String value, long rows) {}

  Evidence(Walk walk, Cancellation cancellation) {
    this.walk = walk;
    this.cancellation = cancellation;
  }

  /** A suspicion that no rerun can confirm is not reported. */
  static <T> List<Finding> confirmed(
      Stream<T> suspects, java.util.function.Function<T, Optional<Finding>> check) {
    List<Finding> findings = new ArrayList<>();
    for (T suspect : suspects.toList()) {
      try {
        check.apply(suspect).ifPresent(findings::add);
      } catch (Untraceable _) {
        // It stays a suspicion.
      }
    }
    return findings;
  }

  static Stream<Plan.Join> joins(Plan plan) {
    return Plans.nodesWithSubqueries(plan)
        .filter(Plan.Join.class::isInstance)
        .map(Plan.Join.class::cast);
  }

  Plan asWritten() {
    return walk.planning().query(0).plan();
  }

  Plan chosen() {
    return walk.planning().chosen().plan();
  }

  /** The query with every rewrite done, under the standard's semantics. */
  Planning rewritten() {
    if (rewritten == null) {
      Settings settings = Reruns.unnesting(walk.settings()).with(Setting.SEMANTICS, "standard");
      rewritten = Reruns.planned(walk, settings, cancellation);
    }
    return rewritten;
  }

  long measured(Plan node) {
    return walk.outcome().counters().rowsByNode().getOrDefault(node.id(), 0L);
  }

  /** The run's events. A run that was not watched is run again for them. */
  List<Event> events() {
    if (events == null) {
      Recording recording = walk.outcome().recording();
      if (recording.entries().isEmpty()) {
        RunOptions options = walk.settings().runOptions();
        recording = Engine.record(walk.planning().physical(), options, cancellation).recording();
        cancellation.check();
      }
      events = recording.entries().stream().map(Recording.Entry::event).toList();
    }
    return events;
  }

  /** A node's rows, counted once. The run's counter also counts each time that it was reread. */
  long rows(Plan node) {
    return reruns().count(all(node));
  }

  /** The same, for a node that a limit may have stopped, and that may have no end. */
  long rowsUpTo(Plan node, long most) {
    return reruns().count(reruns().derive().limit(all(node), most, 0));
  }

  static List<Equality> keys(Plan.Join join) {
    return Exprs.conjuncts(join.match().conditionAndTest()).stream()
        .flatMap(it -> Equality.between(it, join.left().columns(), join.right().columns()).stream())
        .toList();
  }

  /** The key that most rows of one side of a join have, NULL aside. */
  Optional<Key> commonestKey(Plan.Join join, Side side) {
    List<Equality> keys = keys(join);
    if (keys.isEmpty()) {
      return Optional.empty();
    }
    Derive derive = reruns().derive();
    List<Expr> values = keys.stream().map(it -> it.operand(side)).toList();
    List<Expr> present =
        IntStream.range(0, keys.size())
            .filter(i -> !keys.get(i).nullSafe())
            .mapToObj(i -> Exprs.test(Function.IS_NOT_NULL, values.get(i)))
            .toList();
    return commonest(derive.filter(all(join.input(side)), Exprs.and(present)), values);
  }

  /** The values that most rows of a node have, which may be NULL. */
  Optional<Key> commonestValues(Plan node, List<Expr> values) {
    return commonest(all(node), values);
  }

  private Optional<Key> commonest(Plan rows, List<Expr> values) {
    Derive derive = reruns().derive();
    Plan counts = derive.counts(rows, values.stream().map(derive::item).toList());
    Ordering most = new Ordering(Expr.of(counts.columns().getLast()), true, false);
    RowSet top = reruns().first(derive.sort(counts, most));
    if (top.isEmpty()) {
      return Optional.empty();
    }
    List<@Nullable Object> row = top.head().row(0);
    List<Expr> literals =
        IntStream.range(0, values.size())
            .mapToObj(i -> Derive.literal(row.get(i), values.get(i).type()))
            .toList();
    long count = (Long) Objects.requireNonNull(row.getLast());
    return Optional.of(new Key(tuple(values), tuple(literals), count));
  }

  private static String tuple(List<Expr> parts) {
    return parts.size() == 1 ? ExprText.of(parts) : "(" + ExprText.of(parts) + ")";
  }

  private Plan all(Plan node) {
    return reruns().all(reruns().numbered().find(node.id()));
  }

  private Reruns reruns() {
    if (reruns == null) {
      reruns = new Reruns(walk, walk.planning().chosen(), cancellation);
    }
    return reruns;
  }
}
