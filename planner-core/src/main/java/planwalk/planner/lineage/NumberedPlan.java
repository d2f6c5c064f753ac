package planwalk.planner.lineage;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import planwalk.executor.plan.Side;
import planwalk.executor.table.Table;
import planwalk.executor.type.Type;
import planwalk.planner.logical.Column;
import planwalk.planner.logical.Expr;
import planwalk.planner.logical.Exprs;
import planwalk.planner.logical.Item;
import planwalk.planner.logical.Plan;
import planwalk.planner.logical.PlanCopy;
import planwalk.planner.logical.Plans;
import planwalk.planner.logical.Renames;
import planwalk.planner.outline.Outline;
import planwalk.planner.outline.Outliner;
import planwalk.planner.outline.PlanText;
import planwalk.planner.outline.Words;

/**
 * A plan with the same result as the chosen one, in which every row shows where it came from.
 *
 * <p>Each scan gives its rows' numbers as a last column, and no projection drops a column. So a row
 * holds all the rows that it was made from, down to the nearest aggregate, recursion or set
 * operation other than UNION ALL. Each read of a shared part has its own copy, so this is a tree.
 */
public final class NumberedPlan {
  private static final int MOST_NODES = 5000;

  private final Derive derive;
  private final Outline outline;
  private final Plan root;

  /** The node of the chosen plan that each node is, or is a copy of. Plumbing has none. */
  private final Map<Integer, Plan> origins = new HashMap<>();

  private final Map<Integer, Plan> definitions = new HashMap<>();
  private final Map<Integer, Plan.Recursive> recursions = new HashMap<>();
  private final Map<Table, Table> numberedTables = new HashMap<>();

  NumberedPlan(Plan chosen, Derive derive) {
    this.derive = derive;
    this.outline = Outliner.of(chosen);
    Plans.nodes(chosen).forEach(node -> origins.put(node.id(), node));
    Plan tree = asTree(chosen);
    noteRecursions(tree);
    this.root = Plans.transform(tree, this::widened);
    noteRecursions(root);
  }

  Plan root() {
    return root;
  }

  /** The first use of a node of the chosen plan. */
  public Plan find(int chosenId) {
    if (origins.get(chosenId) instanceof Plan.With with) {
      return find(with.body().id());
    }
    return Plans.nodes(root)
        .filter(node -> origin(node).filter(it -> it.id() == chosenId).isPresent())
        .findFirst()
        .orElseThrow(() -> new Untraceable("This part of the plan never runs."));
  }

  Optional<Plan> origin(Plan node) {
    return Optional.ofNullable(origins.get(node.id()));
  }

  /** The node as the user knows it, unless it is plumbing. */
  Optional<Outline> shown(Plan node) {
    return origin(node).flatMap(it -> outline.find(it.id()));
  }

  /** Such as "student s ⋈ enrolled e". */
  String name(Plan node) {
    return origin(node).map(PlanText::name).orElseGet(() -> name(node.inputs().getFirst()));
  }

  /** Such as "filtered student s". */
  String rowsName(Plan node) {
    return origin(node).map(PlanText::rowsName).orElseGet(() -> rowsName(node.inputs().getFirst()));
  }

  /** The inputs whose rows make a node's rows. A domain only repeats the outer rows' values. */
  List<Plan> sources(Plan node) {
    return origin(node).orElse(node) instanceof Plan.Domain ? List.of() : node.inputs();
  }

  /** The user's table, if this node scans one. */
  Optional<Table> table(Plan node) {
    return origin(node).orElse(null) instanceof Plan.Scan scan
        ? Optional.of(scan.table())
        : Optional.empty();
  }

  boolean readsAnyTable(Plan node) {
    return node instanceof Plan.Scan || sources(node).stream().anyMatch(this::readsAnyTable);
  }

  Plan.Recursive recursion(int id) {
    return Objects.requireNonNull(recursions.get(id));
  }

  /** A column of an outer join's side that is NULL only in padding. */
  static Column presence(Plan side) {
    return side.columns().getLast();
  }

  /** The column of a UNION ALL that is TRUE for a row of its left branch. */
  static Column isFromLeft(Plan.SetOperation union) {
    return union.columns().getLast();
  }

  static List<Column> branchColumns(Plan.SetOperation operation, int side) {
    return side == 0 ? operation.leftColumns() : operation.rightColumns();
  }

  static boolean pads(Plan.AnyJoin join, int side) {
    return join.kind().emitsPairs() && join.kind().keepsUnmatched(sideOf(side).other());
  }

  private static Side sideOf(int input) {
    return input == 0 ? Side.LEFT : Side.RIGHT;
  }

  /** Rows of a node that agree in these columns come from the same table rows. */
  static List<Column> identity(Plan node) {
    return switch (node) {
      case Plan.Scan it -> List.of(it.columns().getLast());
      case Plan.Aggregate it -> it.keys().stream().map(Item::column).toList();
      case Plan.Unary it -> identity(it.input());
      case Plan.AnyJoin it -> {
        Set<Column> both = new LinkedHashSet<>();
        for (int side = 0; side < (it.kind().emitsPairs() ? 2 : 1); side++) {
          both.addAll(identity(it.inputs().get(side)));
          if (pads(it, side)) {
            both.add(presence(it.inputs().get(side)));
          }
        }
        yield List.copyOf(both);
      }
      default -> node.columns();
    };
  }

  private void noteRecursions(Plan plan) {
    Plans.nodes(plan, Plan.Recursive.class).forEach(it -> recursions.put(it.id(), it));
  }

  private Plan asTree(Plan node) {
    return switch (node) {
      case Plan.With with -> {
        definitions.put(with.id(), asTree(with.definition()));
        yield asTree(with.body());
      }
      case Plan.Join join when Plans.ownsDomain(join) -> {
        Plan left = asTree(join.left());
        definitions.put(join.id(), left);
        yield Plans.withInputs(join, List.of(left, asTree(join.right())));
      }
      case Plan.SharedScan scan when definitions.containsKey(scan.owner()) -> {
        PlanCopy copy = copyOfDefinition(scan.owner());
        yield Plans.inPlaceOf(scan, copy.plan(), copy.of(scan.sources()));
      }
      case Plan.Domain domain -> spelledOut(domain);
      default -> Plans.mapInputs(node, this::asTree);
    };
  }

  private Plan spelledOut(Plan.Domain domain) {
    PlanCopy outer = copyOfDefinition(domain.owner());
    List<Column> read = List.copyOf(Plans.columnsRead(domain));
    Map<Column, Column> renames = Renames.pair(read, outer.of(read));
    List<Item> keys = Derive.items(domain.columns(), outer.of(domain.sources()));
    return new Plan.Aggregate(
        domain.id(),
        domain.span(),
        derive.filter(outer.plan(), Exprs.rename(domain.guard(), renames)),
        // Without a key there would be a row even if no outer row asked for one.
        keys.isEmpty() ? List.of(derive.item(Expr.TRUE)) : keys,
        List.of());
  }

  private PlanCopy copyOfDefinition(int owner) {
    Plan definition = Objects.requireNonNull(definitions.get(owner));
    PlanCopy copy = derive.copy(definition);
    Iterator<Plan> copies = Plans.nodes(copy.plan()).iterator();
    for (Plan node : Plans.nodes(definition).toList()) {
      int id = copies.next().id();
      origin(node).ifPresent(it -> origins.put(id, it));
    }
    if (origins.size() > MOST_NODES) {
      throw new Untraceable(
          "Counting each use of its shared parts, the plan has more than %s operators, which is too many to follow."
              .formatted(Words.number(MOST_NODES)));
    }
    return copy;
  }

  private Plan widened(Plan node) {
    return switch (node) {
      case Plan.Scan it -> numbered(it);
      case Plan.Project it -> Plans.alsoPassing(it, it.input(), it.input().columns());
      case Plan.AnyJoin it -> Plans.withInputs(it, List.of(marked(it, 0), marked(it, 1)));
      case Plan.SetOperation it when it.isUnionAll() -> withBothBranches(it);
      case Plan.SharedScan it -> withAllColumns(it);
      default -> node;
    };
  }

  private Plan numbered(Plan.Scan scan) {
    Table table = numberedTables.computeIfAbsent(scan.table(), it -> it.numbered(it.name(), "#"));
    List<Column> columns = concat(scan.columns(), List.of(derive.column(Type.INTEGER)));
    List<Integer> positions = concat(scan.positions(), List.of(scan.table().fields().size()));
    return new Plan.Scan(scan.id(), scan.span(), table, scan.alias(), columns, positions);
  }

  /** A scan is left bare, so that an index can still serve the join. Its number is never NULL. */
  private Plan marked(Plan.AnyJoin join, int side) {
    Plan input = join.inputs().get(side);
    Plan below = input instanceof Plan.Filter filter ? filter.input() : input;
    return pads(join, side) && !(below instanceof Plan.Scan)
        ? derive.beside(input, List.of(derive.item(Expr.TRUE)))
        : input;
  }

  /** After its own columns: all of the left branch's, all of the right's, and which one it was. */
  private Plan withBothBranches(Plan.SetOperation union) {
    List<Column> ofLeft = union.left().columns();
    List<Column> ofRight = union.right().columns();
    List<Item> leftPads = padding(ofRight);
    List<Item> rightPads = padding(ofLeft);
    List<Item> isLeft = List.of(derive.item(Expr.TRUE));
    List<Item> isRight = List.of(derive.item(Expr.FALSE));
    List<Column> leftMore = concat(ofLeft, columns(concat(leftPads, isLeft)));
    List<Column> rightMore = concat(concat(columns(rightPads), ofRight), columns(isRight));
    return new Plan.SetOperation(
        union.id(),
        union.span(),
        union.operator(),
        true,
        derive.beside(union.left(), concat(leftPads, isLeft)),
        derive.beside(union.right(), concat(rightPads, isRight)),
        concat(union.columns(), derive.ids().copiesOf(leftMore)),
        concat(union.leftColumns(), leftMore),
        concat(union.rightColumns(), rightMore));
  }

  private List<Item> padding(List<Column> columns) {
    return columns.stream().map(it -> derive.item(Derive.literal(null, it.type()))).toList();
  }

  private Plan withAllColumns(Plan.SharedScan round) {
    List<Column> missing = new ArrayList<>(recursion(round.owner()).columns());
    missing.removeAll(round.sources());
    return new Plan.SharedScan(
        round.id(),
        round.span(),
        round.owner(),
        round.name(),
        concat(round.columns(), derive.ids().copiesOf(missing)),
        concat(round.sources(), missing));
  }

  private static List<Column> columns(List<Item> items) {
    return items.stream().map(Item::column).toList();
  }

  private static <T> List<T> concat(List<T> first, List<T> second) {
    return Stream.concat(first.stream(), second.stream()).toList();
  }
}
