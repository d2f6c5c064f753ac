package planwalk.planner.lineage;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import planwalk.executor.plan.JoinKind;
import planwalk.executor.plan.SetOperator;
import planwalk.executor.table.Table;
import planwalk.planner.lineage.Verdict.Kind;
import planwalk.planner.lineage.Whereabouts.Stop;
import planwalk.planner.lineage.Whereabouts.Trail;
import planwalk.planner.logical.Column;
import planwalk.planner.logical.Item;
import planwalk.planner.logical.Plan;
import planwalk.planner.logical.Plans;
import planwalk.planner.outline.Outline;
import planwalk.planner.outline.Words;

/**
 * Follows a table row up the plan. Where it can, it runs each operator on just the rows that the
 * table row has become, so that a whole trail costs about one run of the query.
 */
final class Follower {
  private static final int MOST_RESULT_ROWS = 20;

  private final Reruns reruns;
  private final NumberedPlan numbered;
  private final Derive derive;
  private final Verdicts verdicts;
  private final ResultRows result;

  /** The leaves that were written inside a subquery. Unnesting may lift its other nodes out. */
  private final Set<Integer> inSubqueries;

  Follower(Reruns reruns, ResultRows result, Plan asWritten) {
    this.reruns = reruns;
    this.numbered = reruns.numbered();
    this.derive = reruns.derive();
    this.verdicts = new Verdicts(reruns);
    this.result = result;
    this.inSubqueries =
        Plans.nodesWithSubqueries(asWritten)
            .filter(node -> node.inputs().isEmpty())
            .map(Plan::id)
            .collect(Collectors.toCollection(HashSet::new));
    Plans.nodes(asWritten).map(Plan::id).forEach(inSubqueries::remove);
  }

  List<Trail> trails(Table table, int row) {
    return pathsTo(table, numbered.root())
        .map(path -> follow(path, row))
        .sorted(Comparator.comparing(Trail::isInSubquery))
        .toList();
  }

  /** Each path starts at a scan of the table, and ends with the node. */
  private Stream<List<Plan>> pathsTo(Table table, Plan node) {
    if (numbered.table(node).filter(table::equals).isPresent()) {
      return Stream.of(List.of(node));
    }
    return numbered.sources(node).stream()
        .flatMap(input -> pathsTo(table, input))
        .map(path -> Stream.concat(path.stream(), Stream.of(node)).toList());
  }

  private Trail follow(List<Plan> path, int row) {
    Plan scan = path.getFirst();
    List<Stop> stops = new ArrayList<>();
    List<Integer> resultRows = new ArrayList<>();
    Verdict end;
    try {
      end = climb(path, row, stops, resultRows);
    } catch (Untraceable e) {
      Outline next =
          path.stream()
              .flatMap(it -> numbered.shown(it).stream())
              .limit(stops.size() + 1L)
              .toList()
              .getLast();
      end = Verdict.of(Kind.UNKNOWN, next, e.reason());
    }
    boolean isInSubquery =
        path.stream()
            .flatMap(it -> numbered.origin(it).stream())
            .anyMatch(it -> inSubqueries.contains(it.id()));
    return new Trail(
        numbered.name(scan), isInSubquery, List.copyOf(stops), end, List.copyOf(resultRows));
  }

  private Verdict climb(List<Plan> path, int row, List<Stop> stops, List<Integer> resultRows) {
    Plan scan = path.getFirst();
    Column number = NumberedPlan.identity(scan).getFirst();
    RowSet rows = reruns.rows(derive.filter(scan, Derive.has(number, (long) row)));
    stops.add(new Stop(numbered.shown(scan).orElseThrow(), 1));
    boolean isGrouped = false;
    for (int i = 1; i < path.size(); i++) {
      Plan node = path.get(i);
      int side = node.inputs().getFirst().id() == path.get(i - 1).id() ? 0 : 1;
      String subject = subject(rows.count(), isGrouped);
      if (side == 1 && onlyTests(node)) {
        return verdicts.onlyTested(node, rows, subject);
      }
      RowSet next =
          node instanceof Plan.Sort ? rows : reruns.rows(through(node, side, rows.plan()));
      if (next.isEmpty()) {
        return verdicts.dropped(node, side, rows, subject);
      }
      numbered.shown(node).ifPresent(it -> stops.add(new Stop(it, next.count())));
      isGrouped =
          node instanceof Plan.Aggregate it
              ? !it.measures().isEmpty()
              : isGrouped && next.count() <= rows.count();
      rows = next;
    }
    return arrived(rows, stops.getLast().operator(), resultRows);
  }

  private static String subject(long rows, boolean isGrouped) {
    if (rows == 1) {
      return isGrouped ? "its group" : "it";
    }
    return "the %s that it is in".formatted(Words.count(rows, isGrouped ? "group" : "row"));
  }

  private static boolean onlyTests(Plan node) {
    return (node instanceof Plan.AnyJoin join && !join.kind().emitsPairs())
        || (node instanceof Plan.SetOperation it && it.operator() == SetOperator.EXCEPT);
  }

  /** The rows of a node that these rows of one of its inputs go into. */
  private Plan through(Plan node, int side, Plan rows) {
    return switch (node) {
      case Plan.Filter _, Plan.Project _ -> Plans.withInputs(node, List.of(rows));
      case Plan.Aggregate it -> {
        List<Item> keys = it.keys().stream().map(key -> derive.item(key.value())).toList();
        Plan groups = derive.project(rows, keys);
        yield derive.matching(reruns.all(it), NumberedPlan.identity(it), groups, groups.columns());
      }
      case Plan.Unary it -> {
        List<Column> identity = NumberedPlan.identity(it);
        yield derive.matching(reruns.all(it), identity, rows, identity);
      }
      case Plan.AnyJoin it -> joined(it, side, rows);
      case Plan.SetOperation it -> {
        List<Column> own = NumberedPlan.branchColumns(it, side);
        yield it.isUnionAll()
            ? derive.renamed(rows, own, it.columns())
            : derive.matching(reruns.all(it), it.columns(), rows, own);
      }
      case Plan.Recursive it -> {
        Rounds.readIn(it, numbered);
        Plan first =
            derive.renamed(rows, side == 0 ? it.seedColumns() : it.stepColumns(), it.columns());
        Plan descendants =
            derive.closure(it.id(), it.columns(), first, reruns.step(it), it.stepColumns());
        yield derive.matching(reruns.allRounds(it), it.columns(), descendants, it.columns());
      }
      default -> throw new IllegalArgumentException("no input to come from: " + node.id());
    };
  }

  /** The other side's rows must not be padded for lack of partners that were only left out. */
  private Plan joined(Plan.AnyJoin join, int side, Plan rows) {
    Plan other = reruns.all(join.inputs().get(1 - side));
    Plan whole = Plans.withInputs(join, side == 0 ? List.of(rows, other) : List.of(other, rows));
    if (!NumberedPlan.pads(join, side)) {
      return whole;
    }
    JoinKind kind = join.kind() == JoinKind.FULL ? JoinKind.LEFT : JoinKind.INNER;
    return derive.join(kind, rows, other, join.condition());
  }

  private Verdict arrived(RowSet rows, Outline root, List<Integer> positions) {
    List<List<@Nullable Object>> values = new ArrayList<>();
    for (int i = 0; i < Math.min(rows.count(), MOST_RESULT_ROWS); i++) {
      Map<Column, @Nullable Object> row = rows.row(i);
      values.add(reruns.resultColumns().stream().<@Nullable Object>map(row::get).toList());
    }
    ResultRows.Found found = result.find(values);
    positions.addAll(found.firsts());
    String first = Words.number(positions.getFirst() + 1);
    String sentence;
    if (rows.count() > 1) {
      sentence = "It goes into %s of the result.".formatted(Words.count(rows.count(), "row"));
    } else if (found.total() > 1) {
      sentence =
          "It goes into one of %s equal rows of the result, the first of which is row %s."
              .formatted(Words.number(found.total()), first);
    } else {
      sentence = "It goes into row %s of the result.".formatted(first);
    }
    return Verdict.of(Kind.ARRIVED, root, sentence);
  }
}
