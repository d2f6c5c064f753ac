package planwalk.planner.rewrite.simplify;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import planwalk.executor.plan.JoinKind;
import planwalk.executor.plan.Side;
import planwalk.planner.logical.BoundQuery;
import planwalk.planner.logical.Column;
import planwalk.planner.logical.Expr;
import planwalk.planner.logical.Exprs;
import planwalk.planner.logical.Ids;
import planwalk.planner.logical.Item;
import planwalk.planner.logical.Plan;
import planwalk.planner.logical.Plans;
import planwalk.planner.logical.Renames;
import planwalk.planner.logical.property.Effects;
import planwalk.planner.outline.ExprText;
import planwalk.planner.outline.PlanText;
import planwalk.planner.rewrite.rule.CleanUp;
import planwalk.planner.rewrite.rule.Context;
import planwalk.planner.rewrite.rule.Rewrite;

/**
 * Moves each conjunct down to the lowest place that has its columns: above a scan, or into a join's
 * condition.
 *
 * <p>A row removed early costs nothing later. Nothing enters the padded side of an outer join from
 * above, or passes a limit. A conjunct that can fail overtakes no test and no join that might have
 * removed the row, and a volatile one stays where it is.
 */
public final class PushFilters implements CleanUp {
  private static final Rewrite.Title TITLE =
      new Rewrite.Title("Push the filters down", "Push filters down");

  @Override
  public Optional<Rewrite> cleanUp(Plan root, Context context) {
    Descent descent = new Descent(context, true);
    Plan pushed = descent.push(root, List.of());
    List<Move> moves = descent.moves;
    return moves.isEmpty()
        ? Optional.empty()
        : Rewrite.of(pushed, TITLE, moves.getFirst().conjunct.span(), () -> why(moves));
  }

  /** A plan that tests a condition as early as it can, and each place where it does. */
  public record Pushed(Plan plan, List<Landing> landings) {}

  /** One copy of a conjunct, as it was given and as the node that tests it reads it. */
  public record Landing(Expr given, Expr conjunct, int nodeId) {}

  /** Moves just one filter down, and leaves alone the parts of its input that it does not reach. */
  public static Pushed push(Plan.Filter filter, Ids ids) {
    Context context = Context.of(BoundQuery.of(filter, List.of(), ids));
    Descent descent = new Descent(context, false);
    Plan pushed = descent.push(filter.input(), Test.of(filter.predicate(), filter));
    return new Pushed(pushed, descent.landings.getOrDefault(filter.id(), List.of()));
  }

  private static String why(List<Move> moves) {
    Move move = moves.getFirst();
    String place =
        move.isCondition
            ? "as the condition that joins " + PlanText.name(move.target)
            : move.target instanceof Plan.Scan
                ? "as " + PlanText.name(move.target) + " is read"
                : "right above the " + PlanText.title(move.target).toLowerCase(Locale.ROOT);
    String others =
        switch (moves.size()) {
          case 1 -> "";
          case 2 -> " One other test moves down too.";
          default -> " " + (moves.size() - 1) + " other tests move down too.";
        };
    return "**%s** is now tested %s, so the rows that fail it go no further.%s"
        .formatted(ExprText.of(move.conjunct), place, others);
  }

  private record Move(Expr conjunct, Plan target, boolean isCondition) {}

  /**
   * A conjunct on its way down.
   *
   * @param origin the filter or join that it came from
   * @param given how it read there
   */
  private record Test(Expr conjunct, Plan origin, Expr given) {
    static List<Test> of(Expr condition, Plan origin) {
      return Exprs.conjuncts(condition).stream().map(it -> new Test(it, origin, it)).toList();
    }

    Test renamed(Map<Column, Column> renames) {
      return new Test(Exprs.rename(conjunct, renames), origin, given);
    }

    boolean isSafeWithout(Set<Column> columns) {
      return !Exprs.reads(conjunct, columns) && Effects.isSafe(conjunct);
    }
  }

  private static final class Descent {
    final Context context;
    final List<Move> moves = new ArrayList<>();
    final Set<Integer> usedFilterIds = new HashSet<>();

    /** By the id of the node that they came from. */
    final Map<Integer, List<Landing>> landings = new HashMap<>();

    final boolean seeksFilters;

    Descent(Context context, boolean seeksFilters) {
      this.context = context;
      this.seeksFilters = seeksFilters;
    }

    /** The plan, with these tests applied to its rows as far down as they can go. */
    Plan push(Plan plan, List<Test> arriving) {
      if (arriving.isEmpty() && !seeksFilters) {
        return plan;
      }
      List<Test> tests = new ArrayList<>(arriving);
      if (plan instanceof Plan.Filter filter) {
        tests.addAll(0, Test.of(filter.predicate(), filter));
        boolean isVolatile = Effects.isVolatile(filter.predicate());
        List<Test> going = take(tests, test -> !isVolatile || isSafe(test));
        return filter(push(filter.input(), going), tests);
      }
      Plan below =
          switch (plan) {
            case Plan.Sort it -> Plans.withInput(it, push(it.input(), take(tests, _ -> true)));
            case Plan.Project it -> through(it, it.items(), tests);
            case Plan.Aggregate it when !it.keys().isEmpty() -> through(it, it.keys(), tests);
            case Plan.Window it -> through(it, wholePartitions(it), tests);
            case Plan.AnyJoin it -> intoJoin(it, tests);
            case Plan.SetOperation it -> intoBranches(it, take(tests, this::isSafe));
            case Plan.With it ->
                Plans.withInputs(
                    it,
                    List.of(
                        push(it.definition(), List.of()), push(it.body(), take(tests, _ -> true))));
            default -> Plans.mapInputs(plan, input -> push(input, List.of()));
          };
      return filter(below, tests);
    }

    boolean isSafe(Test test) {
      return Effects.isSafe(test.conjunct);
    }

    /** Removes the tests that may go on. One that can fail goes only if all before it did. */
    static List<Test> take(List<Test> tests, Predicate<Test> mayGo) {
      List<Test> going = new ArrayList<>();
      List<Test> staying = new ArrayList<>();
      for (Test test : tests) {
        boolean goes = mayGo.test(test) && (staying.isEmpty() || !Effects.canFail(test.conjunct));
        (goes ? going : staying).add(test);
      }
      tests.clear();
      tests.addAll(staying);
      return going;
    }

    /** A test passes a node that only hands on the columns that it reads. */
    Plan through(Plan.Unary node, List<Item> items, List<Test> tests) {
      Map<Column, Column> sources = new HashMap<>();
      for (Item item : items) {
        if (item.value() instanceof Expr.ColumnRef ref) {
          sources.put(item.column(), ref.column());
        }
      }
      Set<Column> computed = new HashSet<>(node.columns());
      computed.removeAll(sources.keySet());
      List<Test> going = take(tests, test -> !Exprs.reads(test.conjunct, computed));
      return Plans.withInput(node, push(node.input(), renamed(going, sources)));
    }

    /** A test of these columns removes a partition whole, which changes no other. */
    static List<Item> wholePartitions(Plan.Window window) {
      return window.partition().stream()
          .flatMap(
              key ->
                  key instanceof Expr.ColumnRef ref
                      ? Stream.of(Item.passing(ref.column()))
                      : Stream.empty())
          .toList();
    }

    Plan intoBranches(Plan.SetOperation node, List<Test> tests) {
      Plan left =
          push(node.left(), renamed(tests, Renames.pair(node.columns(), node.leftColumns())));
      Plan right =
          push(node.right(), renamed(tests, Renames.pair(node.columns(), node.rightColumns())));
      return Plans.withInputs(node, List.of(left, right));
    }

    static List<Test> renamed(List<Test> tests, Map<Column, Column> renames) {
      return tests.stream().map(test -> test.renamed(renames)).toList();
    }

    Plan intoJoin(Plan.AnyJoin node, List<Test> above) {
      JoinKind kind = node.kind();
      Set<Column> left = new HashSet<>(node.left().columns());
      Set<Column> right = new HashSet<>(node.right().columns());
      if (kind.marks()) {
        right.add(node.match().markColumn());
      }
      // From above, a side that is never padded may be filtered. From the condition, one whose
      // unmatched rows are dropped anyway.
      List<Test> toLeft = new ArrayList<>();
      List<Test> toRight = new ArrayList<>();
      if (!kind.keepsUnmatched(Side.RIGHT)) {
        toLeft.addAll(take(above, test -> test.isSafeWithout(right)));
      }
      if (!(node instanceof Plan.Join join)) {
        return Plans.withInputs(
            node, List.of(push(node.left(), toLeft), push(node.right(), toRight)));
      }
      if (kind == JoinKind.INNER || kind == JoinKind.RIGHT) {
        toRight.addAll(take(above, test -> test.isSafeWithout(left)));
      }
      List<Test> condition = new ArrayList<>(Test.of(join.condition(), join));
      if (!kind.keepsUnmatched(Side.LEFT)) {
        toLeft.addAll(take(condition, test -> test.isSafeWithout(right)));
      }
      if (!kind.keepsUnmatched(Side.RIGHT)) {
        toRight.addAll(take(condition, test -> test.isSafeWithout(left)));
      }
      if (kind == JoinKind.INNER) {
        above.forEach(test -> moves.add(new Move(test.conjunct, join, true)));
        condition.addAll(take(above, _ -> true));
      }
      land(condition, join);
      return new Plan.Join(
          join.id(),
          join.span(),
          push(join.left(), toLeft),
          push(join.right(), toRight),
          join.match().withCondition(Exprs.and(conjuncts(condition))));
    }

    /** A filter keeps its id, so that it is seen to move. */
    Plan filter(Plan input, List<Test> tests) {
      if (tests.isEmpty()) {
        return input;
      }
      for (Test test : tests) {
        if (!(test.origin instanceof Plan.Filter origin && origin.input().id() == input.id())) {
          moves.add(new Move(test.conjunct, input, false));
        }
      }
      List<Expr> conjuncts = conjuncts(tests);
      for (Test test : tests) {
        if (test.origin instanceof Plan.Filter origin && usedFilterIds.add(origin.id())) {
          return land(tests, Context.remainder(origin, input, conjuncts));
        }
      }
      return land(tests, context.filter(input, conjuncts));
    }

    Plan land(List<Test> tests, Plan node) {
      for (Test test : tests) {
        landings
            .computeIfAbsent(test.origin.id(), _ -> new ArrayList<>())
            .add(new Landing(test.given, test.conjunct, node.id()));
      }
      return node;
    }

    static List<Expr> conjuncts(List<Test> tests) {
      return tests.stream().map(Test::conjunct).toList();
    }
  }
}
