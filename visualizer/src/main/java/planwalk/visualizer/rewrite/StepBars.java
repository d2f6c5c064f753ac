package planwalk.visualizer.rewrite;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import planwalk.executor.runtime.Cancellation;
import planwalk.planner.inspect.Agreement;
import planwalk.planner.inspect.Inspector;
import planwalk.planner.inspect.StepRun;
import planwalk.planner.outline.Outline;
import planwalk.planner.outline.Words;
import planwalk.planner.walk.Planning;
import planwalk.planner.walk.Walk;
import planwalk.visualizer.scene.Tone;
import planwalk.visualizer.story.Narration;
import planwalk.visualizer.story.Numbers;

/** The list of a query's steps, with the rows that each one's plan reads as they become known. */
public final class StepBars {
  public static final String HEADING = "ROWS READ BY EACH STEP’S PLAN";

  /** The most rows that the plan as written may have to look at, for its steps to run unasked. */
  private static final double QUICK_WORK = 2_000_000;

  private final List<String> titles;
  private final Map<Integer, StepRun> runs;
  private final Map<Integer, Agreement> agreements;

  /** What came of running one step's plan. */
  public record Measure(StepRun run, Agreement agreement) {}

  private StepBars(
      List<String> titles, Map<Integer, StepRun> runs, Map<Integer, Agreement> agreements) {
    this.titles = titles;
    this.runs = runs;
    this.agreements = agreements;
  }

  /** With nothing measured. */
  public static StepBars of(Planning planning) {
    return new StepBars(RewriteStage.shortTitles(planning), Map.of(), Map.of());
  }

  /** Whether the data is small enough to run every step without being asked to. */
  public static boolean isQuick(Walk walk) {
    return work(walk.planning().asWritten(), walk.planning().outline()) <= QUICK_WORK;
  }

  /** Assumes the worst: that joins pair all rows, and that every row runs every subquery. */
  private static double work(Outline node, Outline estimated) {
    if (node.children().isEmpty()) {
      return Math.max(
          1, estimated.find(node.id()).flatMap(Outline::size).map(Outline.Size::rows).orElse(1L));
    }
    boolean pairs =
        node.category() == Outline.Category.JOIN
            || node.category() == Outline.Category.DEPENDENT_JOIN;
    double inputs = pairs ? 1 : 0;
    double subqueries = 0;
    for (Outline child : node.children()) {
      double work = work(child, estimated);
      if (child.role() == Outline.Role.SUBQUERY) {
        subqueries += work;
      } else {
        inputs = pairs ? inputs * work : inputs + work;
      }
    }
    return Math.max(1, inputs) * (1 + subqueries);
  }

  /** Runs the step's plan, and the plan as written if that has not run yet. */
  public static Measure measure(Inspector inspector, int step, Cancellation cancellation) {
    return new Measure(inspector.run(step, cancellation), inspector.agreement(step, cancellation));
  }

  public StepBars with(int step, Measure measure) {
    return new StepBars(
        titles, plus(runs, step, measure.run), plus(agreements, step, measure.agreement));
  }

  /**
   * With a bar for a step that has not been compared, as the plan as written may take far longer.
   */
  public StepBars with(int step, StepRun run) {
    return new StepBars(titles, plus(runs, step, run), agreements);
  }

  private static <T> Map<Integer, T> plus(Map<Integer, T> known, int step, T value) {
    Map<Integer, T> more = new HashMap<>(known);
    more.put(step, value);
    return more;
  }

  /** The steps, and the plan as written. */
  public int size() {
    return titles.size();
  }

  public String label(int step) {
    return step == 0 ? titles.getFirst() : step + "  " + titles.get(step);
  }

  /** The length of the step's bar, where the longest is 1. */
  public double share(int step) {
    long most = runs.values().stream().mapToLong(StepRun::rowsRead).max().orElse(0);
    return of(step).map(it -> (double) it.rowsRead() / Math.max(1, most)).orElse(0.0);
  }

  /** The rows read, or nothing until the step has run. */
  public String number(int step) {
    return of(step)
        .map(it -> it.error().isPresent() ? "fails" : Numbers.brief(it.rowsRead()))
        .orElse("");
  }

  public String explanation(int step) {
    StepRun run = runs.get(step);
    if (run == null) {
      return "This step’s plan has not been run.";
    }
    List<String> lines =
        new ArrayList<>(List.of("Reads " + Words.count(run.rowsRead(), "row") + "."));
    if (run.subqueryRuns() > 0) {
      lines.add("Runs a subquery " + Words.count(run.subqueryRuns(), "time") + ".");
    }
    run.error().ifPresent(error -> lines.add("Stops at an error: " + error.getMessage() + "."));
    if (step > 0 && agreements.containsKey(step)) {
      lines.add(agreement(step).sentence());
    }
    return String.join("\n", lines);
  }

  /** Whether the results agree, once every step has run. */
  public Optional<Narration> verdict() {
    if (size() == 1
        || !runs.containsKey(0)
        || !IntStream.range(1, size()).allMatch(agreements::containsKey)) {
      return Optional.empty();
    }
    int worst =
        IntStream.range(1, size())
            .boxed()
            .max(Comparator.comparingInt(step -> doubt(agreement(step))))
            .orElseThrow();
    Narration none = Narration.of("");
    return Optional.of(
        switch (agreement(worst)) {
          case SAME -> none.bold("✓ Every step returns " + sameRows(), Tone.MATCH);
          case SAME_ERROR -> none.bold("✓ Every step raises the same error", Tone.MATCH);
          case SPARED -> none.bold("From step " + worst + ", the error is not reached", Tone.MUTED);
          case FREE_TO_DIFFER -> none.bold("This query’s rows may vary by plan", Tone.MUTED);
          case UNKNOWN -> none.bold("Step " + worst + " could not be compared", Tone.MUTED);
          case DIFFERENT -> none.bold("✗ Step " + worst + " gives another result", Tone.ERROR);
        });
  }

  private String sameRows() {
    long rows = of(0).orElseThrow().rows();
    return rows == 0
        ? "no rows"
        : rows == 1 ? "the same row" : "the same " + Words.count(rows, "row");
  }

  private static int doubt(Agreement agreement) {
    return switch (agreement) {
      case SAME, SAME_ERROR -> 0;
      case SPARED -> 1;
      case FREE_TO_DIFFER -> 2;
      case UNKNOWN -> 3;
      case DIFFERENT -> 4;
    };
  }

  private Agreement agreement(int step) {
    return Objects.requireNonNull(agreements.get(step));
  }

  private Optional<StepRun> of(int step) {
    return Optional.ofNullable(runs.get(step));
  }
}
