package planwalk.planner.explain;

import static planwalk.planner.outline.Words.count;

import java.util.List;
import java.util.Locale;
import planwalk.executor.trace.Counters;
import planwalk.planner.outline.Outline;

/** What a run measured. */
public final class RunFacts {
  private RunFacts() {}

  /** The figures of a whole run. */
  public static Facts of(Stats stats) {
    Facts facts =
        new Facts()
            .words("Planned in ")
            .fact("plan_ms", stats.planMs(), millis(stats.planMs()))
            .words(" and ran in ")
            .fact("run_ms", stats.runMs(), millis(stats.runMs()))
            .words(".")
            .endLine()
            .words("Took ")
            .count("rows_read", stats.rowsRead(), "row")
            .words(" from tables. Read ")
            .count("page_reads", stats.pageReads(), "page")
            .words(" and wrote ")
            .number("page_writes", stats.pageWrites())
            .words(".")
            .endLine()
            .words("Held at most ")
            .count("peak_pages", stats.peakPages(), "frame")
            .words(" in one operator, and ")
            .count("peak_bytes", stats.peakBytes(), "byte")
            .words(" in all.")
            .endLine();
    unlessZero(facts, "rewrite_steps", stats.rewriteSteps(), "Rewriting took ", "step");
    unlessZero(facts, "subquery_runs", stats.subqueryRuns(), "Subqueries ran ", "time");
    unlessZero(facts, "rows_exchanged", stats.rowsExchanged(), "Workers exchanged ", "row");
    if (stats.rowsExchanged() > 0) {
      unlessZero(
          facts, "rows_gathered", stats.rowsGathered(), "The last gather accounts for ", "row");
    }
    return facts;
  }

  private static void unlessZero(Facts facts, String name, long number, String lead, String noun) {
    if (number == 0) {
      facts.key(name, number);
    } else {
      facts.words(lead).count(name, number, noun).words(".").endLine();
    }
  }

  private static String millis(double time) {
    return String.format(Locale.ROOT, "%.1f ms", time);
  }

  static void rows(Facts facts, Outline node, Measured run) {
    rows(facts, node.id(), node.category() == Outline.Category.SCAN ? "scan" : "run", run);
  }

  /** A node's true count. An estimate is of one run, so several runs are told apart. */
  static void rows(Facts facts, int node, String aRun, Measured run) {
    Counters counters = run.counters();
    Long rows = counters.rowsByNode().get(node);
    if (rows == null) {
      facts.fact("runs", 0, "  (never ran)");
      return;
    }
    long runs = run.runs(node);
    List<Long> byWorker = run.runsByWorker(node);
    facts.words("  (actual ");
    if (run.lookedUp().contains(node)) {
      facts.count("actual_rows", rows, "row").words(" from ").count("lookups", runs, "lookup");
    } else if (runs == 1) {
      facts.count("actual_rows", rows, "row").key("runs", runs);
    } else if (!run.askedOfOne().contains(node) && byWorker.stream().distinct().count() > 1) {
      // No one run stands for all if the workers made different numbers of them.
      facts
          .count("actual_rows", rows, "row")
          .fact("runs", runs, " in %s %ss".formatted(PageFacts.sum(byWorker), aRun));
    } else {
      boolean even = rows % runs == 0;
      double each = (double) rows / runs;
      facts
          .fact("rows_per_run", each, even ? count(each, "row") : average(each) + " rows")
          .words(" × ")
          .count("runs", runs, aRun)
          .words(even ? " = " : " ≈ ")
          .number("actual_rows", rows);
    }
    if (run.thinned().contains(node)) {
      facts.fact("after_join_filter", true, " after a join filter");
    }
    facts.words(")");
  }

  private static String average(double rows) {
    return String.format(Locale.ROOT, rows < 1 ? "%.2g" : "%,.1f", rows);
  }
}
