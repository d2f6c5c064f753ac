package planwalk.executor.expression;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import planwalk.executor.error.SqlException;
import planwalk.executor.page.Page;
import planwalk.executor.page.Vector;

/**
 * An AND that filters with the operand first that drops most rows for least work. Now and then it
 * tries them all on a page to find out which that is. Only the operands before the first that can
 * fail are moved, so each guard still comes before what it guards.
 */
final class Conjuncts implements Evaluator {
  private static final int FEWEST_ROWS_TO_LEARN_FROM = 512;
  private static final int PAGES_BETWEEN_TRIALS = 256;

  /** What a row costs, in searches of a packed value. */
  private static final int ORDINARY_COST = 6;

  private static final int TEXT_COST = 30;

  private record Ranked(Evaluator operand, double costPerRowDropped) {}

  private final Connective.And asWritten;
  private final int movable;
  private final AtomicInteger pages = new AtomicInteger();
  private volatile Connective.And best;

  private Conjuncts(List<Evaluator> operands, int movable) {
    this.asWritten = new Connective.And(operands);
    this.movable = movable;
    this.best = asWritten;
  }

  static Evaluator of(Scalar.Call and, List<Evaluator> operands) {
    int safe = (int) and.arguments().stream().takeWhile(Hazards::isSafe).count();
    List<Evaluator> fused = new ArrayList<>(ColumnRange.fuse(operands.subList(0, safe)));
    int movable = fused.size();
    fused.addAll(ColumnRange.fuse(operands.subList(safe, operands.size())));
    return movable < 2 ? new Connective.And(fused) : new Conjuncts(fused, movable);
  }

  @Override
  public Vector evaluate(Page page) {
    return asWritten.evaluate(page);
  }

  @Override
  public int[] select(Page page) {
    if (page.size() >= FEWEST_ROWS_TO_LEARN_FROM
        && pages.getAndIncrement() % PAGES_BETWEEN_TRIALS == 0) {
      best = learnFrom(page);
    }
    Connective.And order = best;
    if (order.operands().equals(asWritten.operands())) {
      return order.select(page);
    }
    // Only a safe operand is tried again, as another may draw random numbers.
    Undecided passing = new Undecided(page);
    try {
      Connective.And.narrow(passing, order.operands().subList(0, movable));
    } catch (SqlException _) {
      return asWritten.select(page); // An earlier operand may keep out the row that overflowed.
    }
    Connective.And.narrow(passing, order.operands().subList(movable, order.operands().size()));
    return passing.rows();
  }

  private Connective.And learnFrom(Page page) {
    List<Evaluator> operands = new ArrayList<>(asWritten.operands());
    List<Ranked> ranked = new ArrayList<>();
    for (Evaluator operand : operands.subList(0, movable)) {
      try {
        double dropped = 1.0 + page.size() - operand.select(page).length;
        ranked.add(new Ranked(operand, cost(operand) / dropped));
      } catch (SqlException _) {
        return asWritten;
      }
    }
    ranked.sort(Comparator.comparingDouble(Ranked::costPerRowDropped));
    for (int i = 0; i < movable; i++) {
      operands.set(i, ranked.get(i).operand);
    }
    return new Connective.And(operands);
  }

  private static int cost(Evaluator operand) {
    return switch (operand) {
      case ColumnRange _ -> 1;
      case ColumnSet _ -> 3;
      case TextTest text -> text.hasMetDictionary() ? 2 : TEXT_COST;
      default -> ORDINARY_COST;
    };
  }
}
