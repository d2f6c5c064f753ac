package planwalk.planner.physical;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import planwalk.executor.error.Span;
import planwalk.executor.expression.Scalar;
import planwalk.executor.plan.AggregateCall;
import planwalk.executor.plan.AggregateStep;
import planwalk.executor.plan.JoinSpec;
import planwalk.executor.plan.PhysicalPlan;
import planwalk.executor.plan.PhysicalPlan.Header;
import planwalk.executor.plan.Side;
import planwalk.executor.plan.SortKey;
import planwalk.executor.plan.WindowCall;
import planwalk.executor.type.Field;
import planwalk.executor.type.Type;
import planwalk.planner.choose.ChosenPlan;
import planwalk.planner.choose.JoinTerms;
import planwalk.planner.choose.Way;
import planwalk.planner.logical.Column;
import planwalk.planner.logical.Expr;
import planwalk.planner.logical.Exprs;
import planwalk.planner.logical.Item;
import planwalk.planner.logical.Measure;
import planwalk.planner.logical.Ordering;
import planwalk.planner.logical.Plan;
import planwalk.planner.logical.Plans;
import planwalk.planner.logical.Scalars;
import planwalk.planner.logical.WindowItem;
import planwalk.planner.logical.property.Equality;

/**
 * Gives each column its position. A node keeps its id, so the engine's events point at the plan on
 * screen. Filters and joins pass on only the columns that are needed above them.
 */
public final class Lowering {
  /** A physical node, and the column at each of its positions. */
  private record Node(PhysicalPlan plan, List<Column> columns) {
    List<Integer> positions(List<Column> wanted) {
      return wanted.stream().map(columns::indexOf).toList();
    }
  }

  private final ChosenPlan chosen;

  /** The parameter that stands for each outer column in the dependent joins being lowered. */
  private final Map<Column, Scalar> parameters = new HashMap<>();

  /** Each shared part, by its owner's id. */
  private final Map<Integer, Node> shared = new HashMap<>();

  private int slots;
  private int plumbingId;

  private Lowering(ChosenPlan chosen) {
    this.chosen = chosen;
  }

  /** The plan that gives these columns of the chosen plan, under these names. */
  public static PhysicalPlan lower(ChosenPlan chosen, List<Column> result, List<String> names) {
    return lower(chosen, chosen.plan(), result, names);
  }

  /** The same for a plan that is made of parts of the chosen one. */
  public static PhysicalPlan lower(
      ChosenPlan chosen, Plan plan, List<Column> result, List<String> names) {
    Lowering lowering = new Lowering(chosen);
    List<Field> fields = new ArrayList<>();
    result.forEach(column -> fields.add(new Field(names.get(fields.size()), column.type())));
    return lowering.arrange(lowering.lower(plan, Set.copyOf(result)), result, fields);
  }

  private Node lower(Plan plan, Set<Column> needed) {
    Set<Column> read = Plans.neededOfInputs(plan, needed);
    return switch (plan) {
      case Plan.Scan it -> whole(it, new PhysicalPlan.Scan(header(it), it.table(), it.positions()));
      case Plan.Values it -> {
        var rows = it.rows().stream().map(row -> scalars(row, List.of())).toList();
        yield whole(it, new PhysicalPlan.Values(header(it), rows));
      }
      case Plan.Series it -> {
        List<Scalar> bounds = scalars(List.of(it.start(), it.stop(), it.step()), List.of());
        yield whole(
            it, new PhysicalPlan.Series(header(it), bounds.get(0), bounds.get(1), bounds.get(2)));
      }
      case Plan.SharedScan it -> {
        List<Integer> positions = sharedBy(it.owner()).positions(it.sources());
        yield whole(it, new PhysicalPlan.SharedScan(header(it), it.owner(), positions));
      }
      case Plan.Domain it -> whole(it, domain(it));
      case Plan.Unary it -> unary(it, lower(it.input(), read), needed);
      case Plan.Join it -> join(it, read, needed);
      case Plan.DependentJoin it -> dependentJoin(it, read);
      case Plan.SetOperation it -> {
        PhysicalPlan left = branch(it.left(), it.leftColumns());
        PhysicalPlan right = branch(it.right(), it.rightColumns());
        yield whole(
            it, new PhysicalPlan.SetOperation(header(it), it.operator(), it.all(), left, right));
      }
      case Plan.Recursive it -> {
        PhysicalPlan seed = branch(it.seed(), it.seedColumns());
        shared.put(it.id(), new Node(seed, it.columns()));
        PhysicalPlan step = branch(it.step(), it.stepColumns());
        yield whole(it, new PhysicalPlan.Recursive(header(it), it.id(), seed, step, it.all()));
      }
      case Plan.With it -> {
        Node definition = lower(it.definition(), Set.copyOf(it.definition().columns()));
        shared.put(it.id(), definition);
        Node body = lower(it.body(), needed);
        Header header = header(it, body.columns);
        yield new Node(
            new PhysicalPlan.Share(header, it.id(), definition.plan, body.plan), body.columns);
      }
    };
  }

  private Node unary(Plan.Unary plan, Node input, Set<Column> needed) {
    List<Column> in = input.columns;
    return switch (plan) {
      case Plan.Filter it -> {
        List<Column> kept = in.stream().filter(needed::contains).toList();
        Scalar predicate = scalar(it.predicate(), in);
        yield new Node(
            new PhysicalPlan.Filter(header(it, kept), input.plan, predicate, input.positions(kept)),
            kept);
      }
      case Plan.Project it ->
          whole(it, new PhysicalPlan.Project(header(it), input.plan, values(it.items(), in)));
      case Plan.Aggregate it -> {
        var calls = it.measures().stream().map(measure -> call(measure, in)).toList();
        yield whole(
            it, new PhysicalPlan.Aggregate(header(it), input.plan, values(it.keys(), in), calls));
      }
      case Plan.AggregatePhase it -> whole(it, phase(it, input));
      case Plan.Exchange it -> {
        var lowering = new ExchangeLowering(expr -> scalar(expr, in));
        yield new Node(lowering.exchange(header(it, in), input.plan, it.move()), in);
      }
      case Plan.Sort it when chosen.skips(it) -> input;
      case Plan.Sort it ->
          new Node(new PhysicalPlan.Sort(header(it, in), input.plan, keys(it.keys(), in)), in);
      case Plan.Window it -> {
        List<Column> given = concat(in, it.items().stream().map(WindowItem::column).toList());
        var calls = it.items().stream().map(item -> call(item, in)).toList();
        yield new Node(
            new PhysicalPlan.Window(
                header(it, given),
                input.plan,
                scalars(it.partition(), in),
                keys(it.order(), in),
                calls),
            given);
      }
      case Plan.Limit it -> {
        Scalar count = ifAny(it.count(), List.of());
        Scalar offset = ifAny(it.offset(), List.of());
        yield new Node(new PhysicalPlan.Limit(header(it, in), input.plan, count, offset), in);
      }
    };
  }

  private PhysicalPlan phase(Plan.AggregatePhase phase, Node input) {
    List<Column> keys = phase.keys().stream().map(Item::column).toList();
    return new PhysicalPlan.Aggregate(
        header(phase),
        input.plan,
        phase.isFinal() ? references(keys, input.columns) : values(phase.keys(), input.columns),
        phase.measures().stream()
            .map(it -> phase.isFinal() ? it.shape() : call(it, input.columns))
            .toList(),
        phase.isFinal() ? AggregateStep.FINAL : AggregateStep.PARTIAL);
  }

  private Node join(Plan.Join join, Set<Column> read, Set<Column> needed) {
    Node left = lower(chosen.wayFor(join).partToRun(join.left(), Side.LEFT), read);
    if (!Plans.ownsDomain(join)) {
      return join(join, left, read, needed);
    }
    shared.put(join.id(), left);
    Node body = join(join, readAll(join.id()), read, needed);
    Header header = plumbing(body.plan.fields());
    return new Node(new PhysicalPlan.Share(header, join.id(), left.plan, body.plan), body.columns);
  }

  private Node join(Plan.Join join, Node left, Set<Column> read, Set<Column> needed) {
    Way way = chosen.wayFor(join);
    Node right = lower(way.partToRun(join.right(), Side.RIGHT), read);
    List<Column> given = givenBy(join, left, right);
    List<Column> kept = given.stream().filter(needed::contains).toList();
    return new Node(
        new PhysicalPlan.Join(
            header(join, kept),
            left.plan,
            right.plan,
            spec(way.terms(), left, right),
            way.method(),
            way.held(),
            kept.stream().map(given::indexOf).toList()),
        kept);
  }

  private Node dependentJoin(Plan.DependentJoin join, Set<Column> read) {
    Node left = lower(join.left(), read);
    List<PhysicalPlan.Bind> binds = new ArrayList<>();
    for (Column column : Plans.outerColumns(join.right())) {
      if (left.columns.contains(column)) {
        binds.add(new PhysicalPlan.Bind(slots, left.columns.indexOf(column)));
        parameters.put(column, new Scalar.Parameter(slots++, column.type()));
      }
    }
    Node right = lower(join.right(), read);
    List<Column> given = givenBy(join, left, right);
    JoinSpec spec = spec(JoinTerms.withoutKeys(join), left, right);
    Scalar guard = unlessTrue(join.guard(), left.columns);
    return new Node(
        new PhysicalPlan.DependentJoin(
            header(join, given), left.plan, right.plan, spec, binds, guard, join.isApply()),
        given);
  }

  private static List<Column> givenBy(Plan.AnyJoin join, Node left, Node right) {
    if (join.kind().marks()) {
      return concat(left.columns, List.of(join.match().markColumn()));
    }
    return join.kind().emitsPairs() ? concat(left.columns, right.columns) : left.columns;
  }

  private JoinSpec spec(JoinTerms terms, Node left, Node right) {
    List<Column> pair = concat(left.columns, right.columns);
    return new JoinSpec(
        terms.kind(),
        keys(terms.keys(), left, right),
        unlessTrue(terms.residual(), pair),
        ifAny(terms.test(), pair),
        terms.nullAware(),
        keys(terms.testKeys(), left, right));
  }

  private List<JoinSpec.Key> keys(List<Equality> keys, Node left, Node right) {
    return keys.stream()
        .map(
            key ->
                new JoinSpec.Key(
                    scalar(key.left(), left.columns),
                    scalar(key.right(), right.columns),
                    key.nullSafe()))
        .toList();
  }

  private PhysicalPlan domain(Plan.Domain domain) {
    Node outer = readAll(domain.owner());
    List<Integer> sources = outer.positions(domain.sources());
    Scalar guard = scalar(domain.guard(), outer.columns);
    PhysicalPlan asked =
        new PhysicalPlan.Filter(plumbing(fields(domain.sources())), outer.plan, guard, sources);
    if (sources.isEmpty()) {
      // An aggregate without keys would give a row even if there were none.
      return new PhysicalPlan.Limit(
          header(domain), asked, new Scalar.Constant(1L, Type.BIGINT), null);
    }
    List<Scalar> keys = references(domain.sources(), domain.sources());
    return new PhysicalPlan.Aggregate(header(domain), asked, keys, List.of());
  }

  private Node readAll(int owner) {
    Node part = sharedBy(owner);
    Header header = plumbing(part.plan.fields());
    return new Node(
        new PhysicalPlan.SharedScan(header, owner, part.positions(part.columns)), part.columns);
  }

  private Node sharedBy(int owner) {
    return Objects.requireNonNull(shared.get(owner));
  }

  private PhysicalPlan branch(Plan plan, List<Column> columns) {
    return arrange(lower(plan, Set.copyOf(columns)), columns, fields(columns));
  }

  private PhysicalPlan arrange(Node input, List<Column> columns, List<Field> fields) {
    return new PhysicalPlan.Project(
        plumbing(fields), input.plan, references(columns, input.columns));
  }

  private AggregateCall call(Measure it, List<Column> page) {
    List<Scalar> arguments = scalars(it.arguments(), page);
    Scalar filter = ifAny(it.filter(), page);
    return new AggregateCall(
        it.function(), arguments, it.distinct(), filter, it.column().type(), it.span());
  }

  private WindowCall call(WindowItem it, List<Column> page) {
    List<Scalar> arguments = scalars(it.arguments(), page);
    Scalar filter = ifAny(it.filter(), page);
    return new WindowCall(
        it.function(), arguments, filter, it.frame(), it.column().type(), it.span());
  }

  private List<SortKey> keys(List<Ordering> order, List<Column> page) {
    return order.stream()
        .map(key -> new SortKey(scalar(key.value(), page), key.descending(), key.nullsFirst()))
        .toList();
  }

  private Scalar scalar(Expr expr, List<Column> page) {
    return Scalars.of(
        expr,
        column ->
            page.contains(column)
                ? new Scalar.Input(page.indexOf(column), column.type())
                : Objects.requireNonNull(parameters.get(column), () -> "nothing gives " + column));
  }

  private List<Scalar> scalars(List<? extends Expr> exprs, List<Column> page) {
    return exprs.stream().map(expr -> scalar(expr, page)).toList();
  }

  private List<Scalar> values(List<Item> items, List<Column> page) {
    return scalars(items.stream().map(Item::value).toList(), page);
  }

  private List<Scalar> references(List<Column> columns, List<Column> page) {
    return scalars(Expr.of(columns), page);
  }

  private @Nullable Scalar ifAny(@Nullable Expr expr, List<Column> page) {
    return expr == null ? null : scalar(expr, page);
  }

  private @Nullable Scalar unlessTrue(Expr condition, List<Column> page) {
    return Exprs.isTrue(condition) ? null : scalar(condition, page);
  }

  private static Node whole(Plan logical, PhysicalPlan physical) {
    return new Node(physical, logical.columns());
  }

  private static Header header(Plan plan) {
    return header(plan, plan.columns());
  }

  private static Header header(Plan plan, List<Column> columns) {
    return new Header(plan.id(), plan.span(), fields(columns));
  }

  private Header plumbing(List<Field> fields) {
    return new Header(--plumbingId, Span.NONE, fields);
  }

  private static List<Field> fields(List<Column> columns) {
    return columns.stream().map(Column::field).toList();
  }

  private static List<Column> concat(List<Column> first, List<Column> second) {
    return Stream.concat(first.stream(), second.stream()).toList();
  }
}
