package planwalk.planner.lineage;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import planwalk.executor.error.Span;
import planwalk.executor.function.Function;
import planwalk.executor.plan.JoinKind;
import planwalk.executor.plan.SetOperator;
import planwalk.planner.logical.Column;
import planwalk.planner.logical.Expr;
import planwalk.planner.logical.Exprs;
import planwalk.planner.logical.Item;
import planwalk.planner.logical.Plan;
import planwalk.planner.outline.ExprText;
import planwalk.planner.outline.Outline;
import planwalk.planner.outline.PlanText;
import planwalk.planner.outline.Words;

/** Goes from some rows of a node down to the table rows that made them. */
final class Backtrace {
  private final Reruns reruns;
  private final NumberedPlan numbered;
  private final Derive derive;
  private final Map<Integer, Long> rowsByNode = new HashMap<>();
  private final List<TableRows> sources = new ArrayList<>();
  private final Set<String> remarks = new LinkedHashSet<>();

  /**
   * Rows of a node that went into the row in question.
   *
   * @param rows have the node's columns, and maybe those of nodes above it
   * @param mayRepeat whether a join above may have put one row of the node in several of them
   */
  private record Makings(RowSet rows, boolean mayRepeat, boolean onlyTested) {
    Makings next(RowSet others) {
      return new Makings(others, false, onlyTested);
    }
  }

  private Backtrace(Reruns reruns) {
    this.reruns = reruns;
    this.numbered = reruns.numbered();
    this.derive = reruns.derive();
  }

  static Lineage.Traced of(Reruns reruns, int position, RowSet row, List<String> remarks) {
    Backtrace trace = new Backtrace(reruns);
    trace.remarks.addAll(remarks);
    Outline way = trace.visit(reruns.numbered().root(), new Makings(row, false, false));
    return new Lineage.Traced(
        position,
        way,
        Map.copyOf(trace.rowsByNode),
        List.copyOf(trace.sources),
        List.copyOf(trace.remarks),
        reruns.hasPinned());
  }

  /** The table rows whose values are in these rows of a node. */
  static List<TableRows> sources(Reruns reruns, Plan node, RowSet rows) {
    Backtrace trace = new Backtrace(reruns);
    trace.visit(node, new Makings(rows, true, false));
    return trace.sources.stream().filter(it -> !it.onlyTested()).toList();
  }

  private Outline visit(Plan node, Makings makings) {
    List<Outline> children = new ArrayList<>();
    long count = makings.rows.count();
    if (node instanceof Plan.Scan scan && count > 0) {
      count = addSource(scan, makings);
    } else if (count > 0) {
      if (makings.mayRepeat && count > 1) {
        count = reruns.count(derive.distinct(makings.rows.plan(), NumberedPlan.identity(node)));
      }
      children = visitInputs(node, makings);
    }
    rowsByNode.put(node.id(), count);
    Optional<Outline> shown = numbered.shown(node);
    if (shown.isEmpty()) {
      return children.isEmpty() ? visit(node.inputs().getFirst(), makings) : children.getFirst();
    }
    Outline it = shown.get();
    return new Outline(
        node.id(),
        it.title(),
        it.detail(),
        it.algorithm(),
        it.span(),
        it.category(),
        it.role(),
        it.size(),
        List.of(),
        it.columns(),
        children);
  }

  private long addSource(Plan.Scan scan, Makings makings) {
    List<Column> number = NumberedPlan.identity(scan);
    RowSet rows =
        makings.mayRepeat
            ? reruns.rows(derive.distinct(makings.rows.plan(), number))
            : makings.rows;
    int at = rows.plan().columns().indexOf(number.getFirst());
    List<Integer> numbers =
        IntStream.range(0, rows.head().rowCount())
            .mapToObj(row -> ((Long) requireNonNull(rows.head().row(row).get(at))).intValue())
            .sorted()
            .limit(TableRows.MOST)
            .toList();
    sources.add(
        new TableRows(
            numbered.table(scan).orElseThrow(),
            numbered.name(scan),
            rows.count(),
            numbers,
            scan.positions().subList(0, scan.positions().size() - 1),
            makings.onlyTested));
    return rows.count();
  }

  private List<Outline> visitInputs(Plan node, Makings makings) {
    if (numbered.sources(node).isEmpty()) {
      return List.of();
    }
    return switch (node) {
      case Plan.Aggregate it -> List.of(visit(it.input(), makings.next(groupsOf(it, makings))));
      case Plan.Unary it -> {
        if (it instanceof Plan.Window window) {
          remarkOn(window, makings.rows);
        }
        yield List.of(visit(it.input(), makings));
      }
      case Plan.AnyJoin it when it.kind().emitsPairs() ->
          List.of(visitSide(it, 0, makings), visitSide(it, 1, makings));
      case Plan.AnyJoin it ->
          List.of(
              visit(it.left(), makings),
              visit(it.right(), new Makings(witnesses(it, makings.rows), false, true)));
      case Plan.SetOperation it ->
          List.of(visitBranch(it, 0, makings), visitBranch(it, 1, makings));
      case Plan.Recursive it when numbered.readsAnyTable(it) -> visitRounds(it, makings);
      default -> List.of();
    };
  }

  private RowSet groupsOf(Plan.Aggregate aggregate, Makings makings) {
    Plan input = reruns.all(aggregate.input());
    List<Item> keys = aggregate.keys().stream().map(key -> derive.item(key.value())).toList();
    List<Column> wanted = NumberedPlan.identity(aggregate);
    Plan keyed = derive.beside(input, keys);
    Plan members;
    if (makings.rows.count() == 1) {
      // As constants, the keys can move down to the scans.
      Map<Column, @Nullable Object> group = makings.rows.row(0);
      List<Expr> tests = new ArrayList<>();
      keys.forEach(key -> tests.add(Derive.has(key.column(), group.get(wanted.get(tests.size())))));
      members = derive.filter(keyed, Exprs.and(tests));
    } else {
      List<Column> own = keys.stream().map(Item::column).toList();
      members = derive.matching(keyed, own, makings.rows.plan(), wanted);
    }
    RowSet rows = reruns.rows(members);
    if (rows.isEmpty()) {
      remarks.add(
          "No row of %s reached the aggregate, which gives a row even so."
              .formatted(numbered.name(aggregate.input())));
    }
    return rows;
  }

  private void remarkOn(Plan.Window window, RowSet rows) {
    List<Item> keys = window.partition().stream().map(derive::item).toList();
    List<Column> columns = keys.stream().map(Item::column).toList();
    Plan keyed = derive.beside(reruns.all(window.input()), keys);
    Plan partitions = derive.matching(keyed, columns, derive.beside(rows.plan(), keys), columns);
    remarks.add(
        "The window worked out %s from %s of %s."
            .formatted(
                Words.list(window.items().stream().map(ExprText::of).toList()),
                rows.count() == 1 ? "a partition" : "partitions with a total",
                Words.count(reruns.count(partitions), "row")));
  }

  private Outline visitSide(Plan.AnyJoin join, int side, Makings makings) {
    Plan input = join.inputs().get(side);
    RowSet rows = makings.rows;
    if (NumberedPlan.pads(join, side)) {
      Expr isPresent = Exprs.test(Function.IS_NOT_NULL, Expr.of(NumberedPlan.presence(input)));
      rows = reruns.rows(derive.filter(rows.plan(), isPresent));
      if (rows.isEmpty()) {
        remarks.add(
            "The %s found no partner in %s, and put NULLs in its place."
                .formatted(PlanText.of(join.kind()), numbered.name(input)));
      }
    }
    return visit(input, new Makings(rows, true, makings.onlyTested));
  }

  /** The right rows that decided a semi join or a mark. */
  private RowSet witnesses(Plan.AnyJoin join, RowSet rows) {
    Plan left = derive.renamed(rows.plan(), join.columns(), join.columns());
    RowSet found = reruns.rows(derive.limit(left, 0, 0));
    if (join.kind() != JoinKind.ANTI) {
      Plan right = reruns.all(join.right());
      found = reruns.rows(derive.matching(right, left, join.match().conditionAndTest()));
      if (found.isEmpty() && rows.count() == 1 && join.match().test() != null) {
        found = reruns.rows(derive.matching(right, left, join.match().leavesMarkOpen()));
        if (!found.isEmpty()) {
          remarks.add(
              "Its mark is NULL: %s is never TRUE, and is NULL for %s of %s."
                  .formatted(
                      ExprText.of(requireNonNull(join.match().test())),
                      Words.count(found.count(), "row"),
                      numbered.name(join.right())));
        }
      }
    }
    if (found.isEmpty()) {
      remarks.add(
          "The %s found no match in %s."
              .formatted(PlanText.of(join.kind()), numbered.name(join.right())));
    }
    return found;
  }

  private Outline visitBranch(Plan.SetOperation operation, int side, Makings makings) {
    Plan branch = operation.inputs().get(side);
    List<Column> columns = NumberedPlan.branchColumns(operation, side);
    Plan rows = makings.rows.plan();
    if (operation.isUnionAll()) {
      Plan own = derive.filter(rows, Derive.has(NumberedPlan.isFromLeft(operation), side == 0));
      RowSet found = reruns.rows(derive.renamed(own, operation.columns(), columns));
      return visit(branch, new Makings(found, makings.mayRepeat, makings.onlyTested));
    }
    RowSet equal =
        reruns.rows(derive.matching(reruns.all(branch), columns, rows, operation.columns()));
    if (operation.all() && equal.count() > 1) {
      remarks.add(
          "%s ALL only counts equal rows and does not tell them apart, so all are shown."
              .formatted(operation.operator()));
    }
    boolean subtracts = operation.operator() == SetOperator.EXCEPT && side == 1;
    return visit(branch, new Makings(equal, false, makings.onlyTested || subtracts));
  }

  /** A row of a recursion comes from a row of the round before, and so on back to the seed. */
  private List<Outline> visitRounds(Plan.Recursive recursion, Makings makings) {
    Plan.SharedScan round = Rounds.readIn(recursion, numbered);
    List<Column> columns = recursion.columns();
    Plan steps = reruns.rows(reruns.all(recursion.step())).plan();
    int id = derive.ids().node();
    Plan later =
        new Plan.SharedScan(
            derive.ids().node(), Span.NONE, id, "later", derive.ids().copiesOf(columns), columns);
    Plan earlier = derive.matching(steps, recursion.stepColumns(), later, later.columns());
    List<Column> ofRound =
        columns.stream().map(it -> round.columns().get(round.sources().indexOf(it))).toList();
    RowSet ancestors =
        reruns.rows(derive.closure(id, columns, makings.rows.plan(), earlier, ofRound));
    Plan seeds = reruns.all(recursion.seed());
    RowSet first =
        reruns.rows(derive.matching(seeds, recursion.seedColumns(), ancestors.plan(), columns));
    RowSet rest =
        reruns.rows(derive.matching(steps, recursion.stepColumns(), ancestors.plan(), columns));
    if (first.count() + rest.count() > ancestors.count()) {
      remarks.add("The recursion reaches equal rows in more than one way, and every way is shown.");
    }
    return List.of(
        visit(recursion.seed(), makings.next(first)), visit(recursion.step(), makings.next(rest)));
  }
}
