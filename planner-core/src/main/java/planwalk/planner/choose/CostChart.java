package planwalk.planner.choose;

import java.util.List;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import planwalk.planner.cost.Formula;
import planwalk.planner.cost.Memory;
import planwalk.planner.cost.OperatorCost;
import planwalk.planner.walk.Choice;

/**
 * Works a formula out for the memory that there is, and for less and more.
 *
 * @param pagesToFit the chart runs until just after this many pages fit
 */
record CostChart(Memory memory, double pagesToFit) {
  private static final int POINTS = 24;
  private static final int SHORTEST = 10;

  Choice.Cost describe(OperatorCost cost, Optional<Formula> cpu) {
    Formula io = cost.pageIo(memory);
    return new Choice.Cost(
        io.symbols(),
        io.numbers(),
        io.rounded(),
        cost.assumes(),
        cpu.map(it -> new Choice.Cpu(it.numbers(), it.rounded())),
        frames().stream()
            .map(b -> new Choice.Point(b, cost.pageIo(memory.withFrames(b)).rounded()))
            .toList());
  }

  /** Every value of B, or else a spread. */
  private SortedSet<Integer> frames() {
    int first = Memory.FEWEST_FRAMES;
    double last = Math.max(Math.max(SHORTEST, pagesToFit + first + 1), memory.frames());
    SortedSet<Integer> frames = new TreeSet<>(List.of(memory.frames()));
    for (int i = 0; i < POINTS; i++) {
      double spread = first * Math.pow(last / first, i / (POINTS - 1.0));
      frames.add((int) Math.min(last, Math.max(first + i, Math.rint(spread))));
    }
    return frames;
  }
}
