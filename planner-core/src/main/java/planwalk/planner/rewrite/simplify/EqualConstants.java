package planwalk.planner.rewrite.simplify;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import planwalk.executor.plan.Side;
import planwalk.planner.logical.Column;
import planwalk.planner.logical.Expr;
import planwalk.planner.logical.Expr.ColumnRef;
import planwalk.planner.logical.Exprs;
import planwalk.planner.logical.Item;
import planwalk.planner.logical.Plan;
import planwalk.planner.logical.Plans;
import planwalk.planner.logical.property.Equality;
import planwalk.planner.outline.ExprText;
import planwalk.planner.rewrite.rule.CleanUp;
import planwalk.planner.rewrite.rule.Context;
import planwalk.planner.rewrite.rule.Rewrite;

/**
 * {@code Join(l.a = r.b, Filter(l.a = 5, l), r)} gains {@code Filter(r.b = 5)} on r.
 *
 * <p>No other row of r can match. Not for a side whose unmatched rows the join keeps, nor for the
 * test of a mark, in which a NULL counts although it does not match.
 */
public final class EqualConstants implements CleanUp {
  private static final Rewrite.Title TITLE =
      new Rewrite.Title("Carry a constant across the join", "Carry constants across");

  /**
   * A plan, with the columns that are one constant wherever they are not NULL.
   *
   * @param tests for each of them, the test that says so
   */
  private record Known(Plan plan, Map<Column, Expr> tests) {}

  private record Inference(Expr given, Expr equality, Expr follows) {}

  /** A filter that has been pushed into a union is out of sight, and must not be made again. */
  private final Set<Column> alreadyFiltered = new HashSet<>();

  @Override
  public Optional<Rewrite> cleanUp(Plan root, Context context) {
    List<Inference> made = new ArrayList<>();
    Plan result = visit(root, context, made).plan;
    if (made.isEmpty()) {
      return Optional.empty();
    }
    Inference first = made.getFirst();
    return Rewrite.of(
        result,
        TITLE,
        first.given.span(),
        () ->
            "%s and %s give **%s**, which can be tested before the join."
                .formatted(
                    ExprText.of(first.given),
                    ExprText.of(first.equality),
                    ExprText.of(first.follows)));
  }

  private Known visit(Plan node, Context context, List<Inference> made) {
    List<Known> inputs = new ArrayList<>();
    node.inputs().forEach(input -> inputs.add(visit(input, context, made)));
    if (node instanceof Plan.Join join) {
      if (!join.kind().keepsUnmatched(Side.LEFT)) {
        inputs.set(0, filtered(inputs.getFirst(), inputs.getLast(), join, context, made));
      }
      if (!join.kind().keepsUnmatched(Side.RIGHT)) {
        inputs.set(1, filtered(inputs.getLast(), inputs.getFirst(), join, context, made));
      }
    }
    Plan rebuilt = Plans.withInputs(node, inputs.stream().map(Known::plan).toList());
    return new Known(rebuilt, testsAbove(node, inputs));
  }

  /** One side of a join, under what follows from the constants of the other. */
  private Known filtered(
      Known side, Known other, Plan.Join join, Context context, List<Inference> made) {
    Map<Column, Expr> tests = new HashMap<>(side.tests);
    List<Expr> added = new ArrayList<>();
    for (Expr conjunct : Exprs.conjuncts(join.condition())) {
      for (Equality equality : bothWays(conjunct)) {
        if (equality.left() instanceof ColumnRef from
            && equality.right() instanceof ColumnRef to
            && other.tests.containsKey(from.column())
            && !tests.containsKey(to.column())
            && from.type().equals(to.type())
            && side.plan.columns().contains(to.column())
            && alreadyFiltered.add(to.column())) {
          Expr given = requireNonNull(other.tests.get(from.column()));
          Expr follows = Exprs.rename(given, Map.of(from.column(), to.column()));
          tests.put(to.column(), follows);
          added.add(follows);
          made.add(new Inference(given, conjunct, follows));
        }
      }
    }
    return new Known(context.filter(side.plan, added), tests);
  }

  private static Map<Column, Expr> testsAbove(Plan node, List<Known> inputs) {
    Map<Column, Expr> tests = new HashMap<>();
    switch (node) {
      case Plan.Filter filter -> {
        tests.putAll(inputs.getFirst().tests);
        for (Expr conjunct : Exprs.conjuncts(filter.predicate())) {
          for (Equality equality : bothWays(conjunct)) {
            if (equality.left() instanceof ColumnRef ref
                && equality.right() instanceof Expr.Literal) {
              tests.putIfAbsent(ref.column(), conjunct);
            }
          }
        }
      }
      case Plan.Project it -> handOn(it.items(), inputs.getFirst(), tests);
      case Plan.Aggregate it -> handOn(it.keys(), inputs.getFirst(), tests);
      case Plan.Sort _, Plan.Limit _, Plan.Window _, Plan.With _ ->
          tests.putAll(inputs.getLast().tests);

      case Plan.AnyJoin _ -> inputs.forEach(input -> tests.putAll(input.tests));
      default -> {}
    }
    if (!tests.isEmpty()) {
      tests.keySet().retainAll(node.columns());
    }
    return tests;
  }

  private static void handOn(List<Item> items, Known input, Map<Column, Expr> tests) {
    for (Item item : items) {
      if (item.value() instanceof ColumnRef ref) {
        Expr test = input.tests.get(ref.column());
        if (test != null) {
          tests.put(item.column(), Exprs.rename(test, Map.of(ref.column(), item.column())));
        }
      }
    }
  }

  private static List<Equality> bothWays(Expr conjunct) {
    return Equality.bothWays(conjunct).stream().filter(it -> !it.nullSafe()).toList();
  }
}
