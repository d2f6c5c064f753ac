package planwalk.planner.logical;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import planwalk.planner.logical.Plan.Aggregate;
import planwalk.planner.logical.Plan.AggregatePhase;
import planwalk.planner.logical.Plan.DependentJoin;
import planwalk.planner.logical.Plan.Domain;
import planwalk.planner.logical.Plan.Exchange;
import planwalk.planner.logical.Plan.Filter;
import planwalk.planner.logical.Plan.Join;
import planwalk.planner.logical.Plan.Limit;
import planwalk.planner.logical.Plan.Project;
import planwalk.planner.logical.Plan.Recursive;
import planwalk.planner.logical.Plan.Scan;
import planwalk.planner.logical.Plan.Series;
import planwalk.planner.logical.Plan.SetOperation;
import planwalk.planner.logical.Plan.SharedScan;
import planwalk.planner.logical.Plan.Sort;
import planwalk.planner.logical.Plan.Values;
import planwalk.planner.logical.Plan.Window;
import planwalk.planner.logical.Plan.With;

/** Walks plans and rebuilds them. A rebuilt node keeps its id and its span. */
public final class Plans {
  private Plans() {}

  /** The plan's nodes, parents first. Those inside subquery expressions are not among them. */
  public static Stream<Plan> nodes(Plan plan) {
    List<Plan> nodes = new ArrayList<>();
    addNodes(plan, nodes);
    return nodes.stream();
  }

  /** Those of them that are of one kind. */
  public static <T extends Plan> Stream<T> nodes(Plan plan, Class<T> kind) {
    return nodes(plan).filter(kind::isInstance).map(kind::cast);
  }

  private static void addNodes(Plan plan, List<Plan> into) {
    into.add(plan);
    plan.inputs().forEach(input -> addNodes(input, into));
  }

  /** The plan's nodes, parents first, with those inside subquery expressions. Each comes once. */
  public static Stream<Plan> nodesWithSubqueries(Plan plan) {
    return nodes(plan)
        .flatMap(
            node ->
                Stream.concat(
                    Stream.of(node),
                    subqueries(node).stream().flatMap(it -> nodesWithSubqueries(it.plan()))));
  }

  /** The subqueries in the expressions of this node alone. BETWEEN repeats one; this does not. */
  public static List<Expr.Subquery> subqueries(Plan plan) {
    Map<Integer, Expr.Subquery> found = new LinkedHashMap<>();
    expressions(plan).forEach(expr -> addSubqueries(expr, found));
    return List.copyOf(found.values());
  }

  private static void addSubqueries(Expr expr, Map<Integer, Expr.Subquery> into) {
    Exprs.children(expr).forEach(child -> addSubqueries(child, into));
    if (expr instanceof Expr.Subquery subquery) {
      into.putIfAbsent(subquery.plan().id(), subquery);
    }
  }

  public static Plan withInput(Plan.Unary plan, Plan input) {
    return withInputs(plan, List.of(input));
  }

  /** The node with one input replaced, or the node itself if that is the input it has. */
  @SuppressWarnings("ReferenceEquality") // comparing whole plans would cost more than rebuilding
  public static Plan withInput(Plan plan, int index, Plan input) {
    if (plan.inputs().get(index) == input) {
      return plan;
    }
    List<Plan> inputs = new ArrayList<>(plan.inputs());
    inputs.set(index, input);
    return withInputs(plan, inputs);
  }

  /** A project over a new input, which also hands on those of these columns that the input has. */
  public static Plan alsoPassing(Project project, Plan input, Collection<Column> wanted) {
    Set<Column> more = new LinkedHashSet<>(wanted);
    more.retainAll(new HashSet<>(input.columns()));
    project.columns().forEach(more::remove);
    return new Project(project.id(), project.span(), input, Item.andPassing(project.items(), more));
  }

  /** Whether a plan reads the shared part that has this owner. */
  public static boolean readsShared(Plan plan, int owner) {
    return countReads(plan, owner) > 0;
  }

  public static long countReads(Plan plan, int owner) {
    return nodes(plan, SharedScan.class).filter(scan -> scan.owner() == owner).count();
  }

  /** Changes each read of one shared part. */
  public static Plan replaceReads(Plan plan, int owner, Function<SharedScan, Plan> change) {
    return transform(
        plan,
        node ->
            node instanceof SharedScan scan && scan.owner() == owner ? change.apply(scan) : node);
  }

  /** Gives these columns of a definition as those of a read. */
  public static Plan inPlaceOf(SharedScan scan, Plan definition, List<Column> sources) {
    List<Item> items = new ArrayList<>();
    for (int i = 0; i < scan.columns().size(); i++) {
      items.add(new Item(scan.columns().get(i), Expr.of(sources.get(i))));
    }
    return new Project(scan.id(), scan.span(), definition, items);
  }

  public static Plan mapInputs(Plan plan, UnaryOperator<Plan> change) {
    List<Plan> inputs = new ArrayList<>(plan.inputs());
    inputs.replaceAll(change);
    return withInputs(plan, inputs);
  }

  public static Plan withInputs(Plan plan, List<Plan> inputs) {
    if (inputs.isEmpty()) {
      return plan;
    }
    Plan first = inputs.getFirst();
    Plan last = inputs.getLast();
    return switch (plan) {
      case Scan _, Values _, Series _, SharedScan _, Domain _ -> plan;
      case Filter it -> new Filter(it.id(), it.span(), first, it.predicate());
      case Project it -> new Project(it.id(), it.span(), first, it.items());
      case Aggregate it -> new Aggregate(it.id(), it.span(), first, it.keys(), it.measures());
      case Sort it -> new Sort(it.id(), it.span(), first, it.keys());
      case Window it ->
          new Window(it.id(), it.span(), first, it.partition(), it.order(), it.items());
      case Exchange it -> new Exchange(it.id(), it.span(), first, it.move());
      case AggregatePhase it -> it.with(first, it.keys(), it.measures());
      case Recursive it -> it.with(first, last, it.seedColumns(), it.stepColumns());
      case Limit it -> new Limit(it.id(), it.span(), first, it.count(), it.offset());
      case Join it -> new Join(it.id(), it.span(), first, last, it.match());
      case DependentJoin it ->
          new DependentJoin(it.id(), it.span(), first, last, it.match(), it.guard());
      case With it -> new With(it.id(), it.span(), it.name(), first, last);
      case SetOperation it -> it.with(first, last, it.leftColumns(), it.rightColumns());
    };
  }

  /** Changes every node, from the leaves up. */
  public static Plan transform(Plan plan, UnaryOperator<Plan> change) {
    return change.apply(mapInputs(plan, input -> transform(input, change)));
  }

  /** Changes every node, from the leaves up, those inside subquery expressions too. */
  public static Plan transformWithSubqueries(Plan plan, UnaryOperator<Plan> change) {
    UnaryOperator<Expr> enter =
        expr ->
            expr instanceof Expr.Subquery subquery
                ? subquery.withPlan(transformWithSubqueries(subquery.plan(), change))
                : expr;
    return transform(
        plan, node -> change.apply(mapExpressions(node, expr -> Exprs.transform(expr, enter))));
  }

  /** The expressions of this node alone. */
  public static List<Expr> expressions(Plan plan) {
    List<Expr> found = new ArrayList<>();
    mapExpressions(
        plan,
        expr -> {
          found.add(expr);
          return expr;
        });
    return found;
  }

  /** A filter's predicate, or a join's condition. */
  public static Expr condition(Plan filterOrJoin) {
    return filterOrJoin instanceof Filter it
        ? it.predicate()
        : ((Plan.AnyJoin) filterOrJoin).condition();
  }

  /** Changes the expressions of this node alone. */
  public static Plan mapExpressions(Plan plan, UnaryOperator<Expr> change) {
    int id = plan.id();
    return switch (plan) {
      case Scan _, SharedScan _, SetOperation _, With _, Recursive _ -> plan;
      case Values it ->
          new Values(id, it.span(), it.columns(), map(it.rows(), row -> map(row, change)));
      case Series it ->
          new Series(
              id,
              it.span(),
              it.column(),
              change.apply(it.start()),
              change.apply(it.stop()),
              change.apply(it.step()));
      case Domain it ->
          new Domain(
              id, it.span(), it.owner(), it.columns(), it.sources(), change.apply(it.guard()));
      case Filter it -> new Filter(id, it.span(), it.input(), change.apply(it.predicate()));
      case Project it -> new Project(id, it.span(), it.input(), mapItems(it.items(), change));
      case Aggregate it ->
          new Aggregate(
              id,
              it.span(),
              it.input(),
              mapItems(it.keys(), change),
              map(it.measures(), measure -> mapMeasure(measure, change)));
      case Sort it ->
          new Sort(id, it.span(), it.input(), map(it.keys(), key -> mapOrdering(key, change)));
      case Limit it ->
          new Limit(
              id, it.span(), it.input(), ifAny(it.count(), change), ifAny(it.offset(), change));
      case Window it ->
          new Window(
              id,
              it.span(),
              it.input(),
              map(it.partition(), change),
              map(it.order(), key -> mapOrdering(key, change)),
              map(it.items(), item -> mapWindowItem(item, change)));
      case Exchange it -> new Exchange(id, it.span(), it.input(), it.move().map(change));
      case AggregatePhase it when it.isFinal() -> it; // only the partial phase evaluates anything
      case AggregatePhase it ->
          it.with(
              it.input(),
              mapItems(it.keys(), change),
              map(it.measures(), measure -> mapMeasure(measure, change)));
      case Join it -> it.withMatch(mapMatch(it.match(), change));
      case DependentJoin it ->
          new DependentJoin(
              id,
              it.span(),
              it.left(),
              it.right(),
              mapMatch(it.match(), change),
              change.apply(it.guard()));
    };
  }

  private static List<Item> mapItems(List<Item> items, UnaryOperator<Expr> change) {
    return map(items, item -> new Item(item.column(), change.apply(item.value())));
  }

  private static Measure mapMeasure(Measure it, UnaryOperator<Expr> change) {
    Expr filter = ifAny(it.filter(), change);
    List<Expr> arguments = map(it.arguments(), change);
    return new Measure(it.column(), it.function(), arguments, it.distinct(), filter, it.span());
  }

  private static WindowItem mapWindowItem(WindowItem it, UnaryOperator<Expr> change) {
    Expr filter = ifAny(it.filter(), change);
    List<Expr> arguments = map(it.arguments(), change);
    return new WindowItem(it.column(), it.function(), arguments, filter, it.frame(), it.span());
  }

  static Ordering mapOrdering(Ordering it, UnaryOperator<Expr> change) {
    return new Ordering(change.apply(it.value()), it.descending(), it.nullsFirst());
  }

  private static Match mapMatch(Match it, UnaryOperator<Expr> change) {
    return new Match(it.kind(), change.apply(it.condition()), it.mark(), ifAny(it.test(), change));
  }

  private static @Nullable Expr ifAny(@Nullable Expr expr, UnaryOperator<Expr> change) {
    return expr == null ? null : change.apply(expr);
  }

  static <T> List<T> map(List<T> list, UnaryOperator<T> change) {
    List<T> changed = new ArrayList<>(list);
    changed.replaceAll(change);
    return changed;
  }

  /** The columns that this node alone reads, in expressions or by name. */
  public static Set<Column> columnsRead(Plan plan) {
    Set<Column> read = new LinkedHashSet<>();
    expressions(plan).forEach(expr -> Exprs.addColumns(expr, read));
    if (plan instanceof Domain domain) {
      read.addAll(domain.sources());
    } else if (plan instanceof SetOperation operation) {
      read.addAll(operation.leftColumns());
      read.addAll(operation.rightColumns());
    } else if (plan instanceof Recursive recursive) {
      read.addAll(recursive.seedColumns());
      read.addAll(recursive.stepColumns());
    } else if (plan instanceof AggregatePhase phase && phase.isFinal()) {
      read.addAll(phase.input().columns());
    }
    return read;
  }

  /** What a node's inputs must give, if these columns are needed of the node. */
  public static Set<Column> neededOfInputs(Plan plan, Set<Column> needed) {
    Set<Column> read = columnsRead(plan);
    boolean groups = plan instanceof Aggregate || plan instanceof AggregatePhase;
    if (!(groups || plan instanceof Project || plan instanceof SetOperation)) {
      read.addAll(needed);
    }
    if (plan instanceof Plan.AnyJoin join) {
      read.addAll(outerColumns(join.right()));
    }
    return read;
  }

  /** The columns that a plan reads from outside itself. If there are any, it is correlated. */
  public static Set<Column> outerColumns(Plan plan) {
    Set<Column> outer = columnsRead(plan);
    plan.inputs().forEach(input -> outer.addAll(outerColumns(input)));
    if (!outer.isEmpty()) {
      plan.inputs().forEach(input -> input.columns().forEach(outer::remove));
    }
    return outer;
  }

  public static boolean reads(Plan plan, Collection<Column> outer) {
    return !Collections.disjoint(outerColumns(plan), outer);
  }

  /** The node that gives a plan's rows, below any filters and projections. */
  public static Plan source(Plan plan) {
    return plan instanceof Filter || plan instanceof Project
        ? source(plan.inputs().getFirst())
        : plan;
  }

  /** The columns of an outer plan that an inner one reads. */
  public static List<Column> correlation(Plan outer, Plan inner) {
    Set<Column> read = outerColumns(inner);
    return read.isEmpty() ? List.of() : outer.columns().stream().filter(read::contains).toList();
  }

  /** Whether a {@link Domain} in the join's right side reads its left side. */
  public static boolean ownsDomain(Join join) {
    return nodes(join.right(), Domain.class).anyMatch(domain -> domain.owner() == join.id());
  }
}
