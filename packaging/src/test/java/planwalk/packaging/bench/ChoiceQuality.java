package planwalk.packaging.bench;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import planwalk.datasets.Datasets;
import planwalk.executor.Engine;
import planwalk.executor.Outcome;
import planwalk.executor.error.SqlState;
import planwalk.executor.plan.JoinAlgorithm;
import planwalk.executor.plan.PhysicalPlan;
import planwalk.executor.runtime.Cancellation;
import planwalk.executor.table.Catalog;
import planwalk.packaging.bench.Workload.Query;
import planwalk.planner.outline.Outline;
import planwalk.planner.session.Session;
import planwalk.planner.session.Statement;
import planwalk.planner.settings.Settings;
import planwalk.planner.walk.Planning;

/**
 * Whether the planner picks well: the pages that its plan moves, against the fewest that any forced
 * algorithm moves. Pages are counted, not timed, so the figures are the same on any machine.
 */
final class ChoiceQuality {
  static final double NEAR = 1.2;
  static final double GOAL = 0.95;

  private static final long FIRST_PATIENCE_MS = 100;

  /** The joins of one dataset, and the values of B at which to run them. */
  record Suite(
      String dataset, int rowsPerPage, String hash, List<Integer> frames, List<String> indexes) {}

  static final Suite UNIVERSITY =
      new Suite(
          "university",
          3,
          "modulo",
          List.of(3, 4, 5, 7, 10),
          List.of("student (id)", "enrolled (course_id)"));

  static final Suite FLIGHTS =
      new Suite(
          "flights",
          50,
          "mix",
          List.of(4, 8, 16, 32, 64),
          List.of("flights (tailnum)", "airports (faa)"));

  /** One join at one B. If nothing that was forced did better, the best is the chosen plan. */
  record Trial(String join, int frames, String chosen, long pages, String best, long bestPages) {
    double ratio() {
      return (double) pages / (double) bestPages;
    }
  }

  private final Suite suite;
  private final Session session;

  ChoiceQuality(Suite suite) {
    this.suite = suite;
    this.session =
        new Session(
            new Catalog(Datasets.load(suite.dataset).tables()),
            Settings.CLASSROOM
                .with("rows_per_page", "" + suite.rowsPerPage)
                .with("hash_function", suite.hash));
    for (String index : suite.indexes) {
      session.execute(Statement.of("CREATE INDEX ON " + index), new Cancellation());
    }
  }

  /** Prints every trial that a forced algorithm won, and returns whether the goal was met. */
  static boolean run() {
    List<Trial> trials = new ArrayList<>();
    for (Suite suite : List.of(UNIVERSITY, FLIGHTS)) {
      List<Trial> own = new ChoiceQuality(suite).trials();
      own.stream().filter(it -> it.ratio() > 1).forEach(ChoiceQuality::print);
      summarise(suite.dataset, own);
      trials.addAll(own);
    }
    summarise("in all", trials);
    return nearShare(trials) >= GOAL;
  }

  static double nearShare(List<Trial> trials) {
    return (double) trials.stream().filter(it -> it.ratio() <= NEAR).count() / trials.size();
  }

  List<Trial> trials() {
    return Workload.named("choice-" + suite.dataset + ".sql").stream()
        .flatMap(query -> suite.frames.stream().map(frames -> trial(query, frames)))
        .toList();
  }

  private Trial trial(Query query, int frames) {
    session.set("buffer_pages", "" + frames);
    Planning chosen = plan(query, "auto");
    long pages = pagesUpTo(chosen.physical(), Long.MAX_VALUE);
    Planning best = chosen;
    long fewest = pages;
    for (JoinAlgorithm algorithm : JoinAlgorithm.values()) {
      Planning forced = plan(query, algorithm.name().toLowerCase(Locale.ROOT));
      boolean isTheSame = forced.physical().equals(chosen.physical());
      long moved = isTheSame ? pages : pagesUpTo(forced.physical(), fewest);
      if (moved < fewest) {
        best = forced;
        fewest = moved;
      }
    }
    String name = suite.dataset + " " + query.name();
    return new Trial(name, frames, algorithms(chosen), pages, algorithms(best), fewest);
  }

  private Planning plan(Query query, String strategy) {
    session.set("join_strategy", strategy);
    return session.plan(Statement.of(query.sql()));
  }

  /**
   * The pages that a plan moves. A slow run is only given up once it has moved {@code enough}, when
   * it has lost whatever its end would be. Until then it is run again with more time.
   */
  private long pagesUpTo(PhysicalPlan plan, long enough) {
    for (long patience = FIRST_PATIENCE_MS; ; patience *= 4) {
      Settings settings = session.settings().with("statement_timeout", patience + "ms");
      Outcome outcome = Engine.run(plan, settings.runOptions(), new Cancellation());
      long pages = outcome.counters().pageReads() + outcome.counters().pageWrites();
      if (outcome.error().filter(it -> it.state() == SqlState.QUERY_CANCELED).isEmpty()) {
        outcome.orThrow();
        return pages;
      }
      if (pages >= enough) {
        return pages;
      }
    }
  }

  private static String algorithms(Planning planning) {
    return planning
        .outline()
        .nodes()
        .map(Outline::algorithm)
        .filter(it -> !it.isEmpty())
        .collect(joining(" + "));
  }

  private static void print(Trial it) {
    System.out.printf(
        Locale.ROOT,
        "%5.2f×  %s, B = %d: %,d pages by %s, against %,d by %s%n",
        it.ratio(),
        it.join,
        it.frames,
        it.pages,
        it.chosen,
        it.bestPages,
        it.best);
  }

  private static void summarise(String label, List<Trial> trials) {
    System.out.printf(
        Locale.ROOT,
        "%s: %d joins in %d trials, %.1f%% within %.1f× of the best, and at worst %.2f×%n",
        label,
        trials.stream().map(Trial::join).distinct().count(),
        trials.size(),
        100 * nearShare(trials),
        NEAR,
        trials.stream().mapToDouble(Trial::ratio).max().orElseThrow());
  }
}
