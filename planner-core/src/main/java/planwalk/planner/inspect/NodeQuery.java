package planwalk.planner.inspect;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import planwalk.executor.Outcome;
import planwalk.executor.Result;
import planwalk.planner.logical.BoundQuery;
import planwalk.planner.logical.Column;
import planwalk.planner.logical.Expr;
import planwalk.planner.logical.Exprs;
import planwalk.planner.logical.Ids;
import planwalk.planner.logical.Item;
import planwalk.planner.logical.Match;
import planwalk.planner.logical.Plan;
import planwalk.planner.logical.PlanCopy;
import planwalk.planner.logical.Plans;
import planwalk.planner.logical.Renames;
import planwalk.planner.logical.property.Effects;
import planwalk.planner.outline.PlanText;
import planwalk.planner.rewrite.Rewriter;
import planwalk.planner.settings.Settings;

/**
 * Cuts a query down to one that gives the rows of one of its nodes. Of what lies around the node it
 * keeps only what the node reads: shared parts, and the outer values of each dependent join.
 */
final class NodeQuery {
  private final BoundQuery query;
  private final Plan node;
  private final Settings withoutSteps;
  private final Set<Column> outer = new LinkedHashSet<>();
  private Ids ids;
  private boolean isInRecursion;

  NodeQuery(BoundQuery query, int nodeId, Settings withoutSteps) {
    this.query = query;
    this.node =
        Plans.nodesWithSubqueries(query.plan())
            .filter(it -> it.id() == nodeId)
            .findFirst()
            .orElseThrow();
    this.withoutSteps = withoutSteps;
    this.ids = query.ids().fork();
  }

  NodeRows rows(Function<BoundQuery, Outcome> engine) {
    // A limit of no bound holds the node's place while its subquery is made into a join.
    Plan marker = new Plan.Limit(ids.node(), node.span(), node, null, null);
    Plan marked =
        Plans.transformWithSubqueries(query.plan(), it -> it.id() == node.id() ? marker : it);
    BoundQuery joined =
        Rewriter.rewrite(query.withPlan(marked, ids), withoutSteps, () -> {}).query();
    ids = joined.ids();
    Optional<Plan> part = partWith(marker.id(), joined.plan());
    List<Column> columns = Stream.concat(outer.stream(), node.columns().stream()).toList();
    if (part.isEmpty()) {
      Result none = new Result(columns.stream().map(Column::field).toList(), List.of());
      String note = "This node never runs: the answer does not depend on it.";
      return new NodeRows(none, false, 0, note, Optional.empty());
    }
    Expr oneMore = Exprs.bigint(NodeRows.MOST + 1L);
    Plan first = new Plan.Limit(ids.node(), node.span(), part.get(), oneMore, null);

    Outcome outcome = engine.apply(BoundQuery.of(first, columns, ids));
    return NodeRows.of(outcome, outer.size(), note());
  }

  private String note() {
    List<String> notes = new ArrayList<>();
    if (!outer.isEmpty()) {
      notes.add(
          "It runs for each %s, shown beside the rows that it then gives."
              .formatted(PlanText.list(outer)));
    }
    if (isInRecursion) {
      notes.add("It runs in each round of a recursion, and these are the rows of all rounds.");
    }
    if (Effects.isVolatile(query.plan())) {
      notes.add("The query calls random(), so another run may give other rows.");
    }
    return String.join(" ", notes);
  }

  private Optional<Plan> partWith(int sought, Plan plan) {
    if (plan.id() == sought) {
      return Optional.of(plan);
    }
    List<Plan> inputs = plan.inputs();
    for (int i = 0; i < inputs.size(); i++) {
      Optional<Plan> part = partWith(sought, inputs.get(i));
      if (part.isPresent()) {
        return i == 0 ? part : part.map(it -> withWhatItReads(it, plan));
      }
    }
    return Optional.empty();
  }

  /** Gives a part of a node's second input what it reads of the first. */
  private Plan withWhatItReads(Plan part, Plan parent) {
    return switch (parent) {
      case Plan.With with -> Plans.withInputs(with, List.of(with.definition(), part));
      case Plan.DependentJoin join -> forEachOuterValue(part, join);
      case Plan.Join join when Plans.ownsDomain(join) ->
          new Plan.With(
              join.id(),
              join.span(),
              "outer rows",
              join.left(),
              Plans.transform(
                  part,
                  it ->
                      it instanceof Plan.Domain domain && domain.owner() == join.id()
                          ? spelledOut(domain, join)
                          : it));
      case Plan.Recursive it when Plans.readsShared(part, it.id()) -> overAllRounds(part, it);
      default -> part;
    };
  }

  /** The round before is replaced by the rows of every round, from a copy of the recursion. */
  private Plan overAllRounds(Plan part, Plan.Recursive recursion) {
    isInRecursion = true;
    PlanCopy copy = new PlanCopy(recursion, ids);
    return Plans.replaceReads(
        part, recursion.id(), scan -> Plans.inPlaceOf(scan, copy.plan(), copy.of(scan.sources())));
  }

  private Plan forEachOuterValue(Plan part, Plan.DependentJoin join) {
    List<Column> read = Plans.correlation(join.left(), part);
    if (read.isEmpty()) {
      return part;
    }
    List<Column> inner = List.copyOf(outer);
    outer.clear();
    outer.addAll(read);
    outer.addAll(inner);
    Plan values = distinct(join.left(), join.guard(), Item.passing(read));
    return new Plan.DependentJoin(join.id(), join.span(), values, part, Match.CROSS, Expr.TRUE);
  }

  /** A domain whose join is gone must read the outer rows as any shared part is read. */
  private Plan spelledOut(Plan.Domain domain, Plan.Join owner) {
    List<Column> sources = owner.left().columns();
    List<Column> copies = ids.copiesOf(sources);
    Map<Column, Column> renames = Renames.pair(sources, copies);
    Plan rows =
        new Plan.SharedScan(ids.node(), domain.span(), owner.id(), "outer rows", copies, sources);
    List<Item> keys = new ArrayList<>();
    for (Column source : domain.sources()) {
      keys.add(new Item(domain.columns().get(keys.size()), Exprs.rename(Expr.of(source), renames)));
    }
    return distinct(rows, Exprs.rename(domain.guard(), renames), keys);
  }

  private Plan distinct(Plan rows, Expr guard, List<Item> keys) {
    Plan asking = new Plan.Filter(ids.node(), rows.span(), rows, guard);
    return keys.isEmpty()
        ? new Plan.Limit(ids.node(), rows.span(), asking, Exprs.bigint(1), null)
        : new Plan.Aggregate(ids.node(), rows.span(), asking, keys, List.of());
  }
}
