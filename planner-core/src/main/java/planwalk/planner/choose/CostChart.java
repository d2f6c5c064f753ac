package planwalk.planner.choose;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Function;
import planwalk.planner.cost.Formula;
import planwalk.planner.cost.Memory;
import planwalk.planner.cost.OperatorCost;
import planwalk.planner.walk.Choice;
import planwalk.planner.walk.Outlook;

/** Works formulas out for the memory that there is, and for less and more. */
final class CostChart {
  private static final int POINTS = 24;
  private static final int SHORTEST = 10;

  /** The winner is looked at for this many values of B, and between two that disagree. */
  private static final int PROBES = 128;

  private final Memory memory;
  private final Function<Memory, String> winner;
  private final int last;
  private final Outlook outlook;
  private final SortedSet<Integer> frames;

  /** The chart runs until just after {@code fitting} fits, which it does in so many frames. */
  CostChart(Memory memory, double framesToFit, String fitting, Function<Memory, String> winner) {
    this.memory = memory;
    this.winner = winner;
    long fitsFrom = Math.max(Memory.FEWEST_FRAMES, (long) framesToFit);
    this.last = (int) Math.max(Math.max(SHORTEST, fitsFrom * 1.1 + 2), memory.frames());
    this.outlook = new Outlook(reigns(), fitsFrom, fitting);
    this.frames = spread(POINTS);
    frames.add(memory.frames());
    if (fitsFrom <= last) {
      addStep((int) fitsFrom);
    }
    outlook.reigns().stream().limit(POINTS).forEach(reign -> addStep(reign.from()));
  }

  /** Both ends of a step, so that a line falls just where the cost does. */
  private void addStep(int to) {
    frames.add(Math.max(Memory.FEWEST_FRAMES, to - 1));
    frames.add(to);
  }

  Outlook outlook() {
    return outlook;
  }

  Choice.Cost describe(OperatorCost cost) {
    return describe(cost, Optional.empty(), Optional.empty(), cost::pageIo);
  }

  /** With other memory an algorithm may hold its other side, so its curve is given apart. */
  Choice.Cost describe(
      OperatorCost cost,
      Optional<Formula> work,
      Optional<Formula> cpu,
      Function<Memory, Formula> curve) {
    Formula io = cost.pageIo(memory);
    return new Choice.Cost(
        io.symbols(),
        io.numbers(),
        io.rounded(),
        cost.assumes(),
        work.map(it -> new Choice.Work(it.symbols(), it.numbers(), it.rounded())),
        cpu.map(it -> new Choice.Cpu(it.symbols(), it.numbers(), it.rounded())),
        frames.stream()
            .map(b -> new Choice.Point(b, curve.apply(memory.withFrames(b)).rounded()))
            .toList());
  }

  private List<Outlook.Reign> reigns() {
    List<Outlook.Reign> reigns = new ArrayList<>();
    int known = Memory.FEWEST_FRAMES;
    reigns.add(new Outlook.Reign(known, winnerWith(known)));
    SortedSet<Integer> probes = spread(PROBES);
    probes.add(memory.frames());
    for (int probe : probes) {
      String there = winnerWith(probe);
      while (!there.equals(reigns.getLast().name())) {
        known = firstWithout(reigns.getLast().name(), known, probe);
        reigns.add(new Outlook.Reign(known, winnerWith(known)));
      }
      known = probe;
    }
    return List.copyOf(reigns);
  }

  /** Halves a stretch that begins with this winner and ends with another. */
  private int firstWithout(String name, int from, int to) {
    if (to - from == 1) {
      return to;
    }
    int middle = from + (to - from) / 2;
    return winnerWith(middle).equals(name)
        ? firstWithout(name, middle, to)
        : firstWithout(name, from, middle);
  }

  private String winnerWith(int bufferPages) {
    return winner.apply(memory.withFrames(bufferPages));
  }

  /** Every value of B, or else so many that grow by a constant factor. */
  private SortedSet<Integer> spread(int points) {
    int first = Memory.FEWEST_FRAMES;
    SortedSet<Integer> spread = new TreeSet<>();
    for (int i = 0; i < points; i++) {
      double grown = first * Math.pow((double) last / first, i / (points - 1.0));
      spread.add((int) Math.min(last, Math.max(first + i, Math.rint(grown))));
    }
    return spread;
  }
}
