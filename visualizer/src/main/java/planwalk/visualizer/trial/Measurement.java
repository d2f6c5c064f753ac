package planwalk.visualizer.trial;

import java.time.Duration;
import planwalk.executor.Outcome;
import planwalk.planner.explain.NodePages;
import planwalk.planner.outline.Words;
import planwalk.planner.walk.Walk;
import planwalk.visualizer.story.Numbers;

/**
 * What came of a trial, in words.
 *
 * @param figure for a table's cell
 * @param time of the whole query, or empty
 * @param detail says what was counted
 */
public record Measurement(String figure, String time, String detail) {
  public static final Measurement RUNNING = new Measurement("…", "", "It is running.");
  public static final Measurement NONE = new Measurement("–", "", "It has not been run.");

  static Measurement of(Walk walk, int joinId) {
    Outcome outcome = walk.outcome();
    if (outcome.error().isPresent()) {
      return new Measurement(
          "failed", "", "Its run failed: " + outcome.error().get().getMessage() + ".");
    }
    long whole = outcome.counters().pageReads() + outcome.counters().pageWrites();
    String time = brief(outcome.runTime());
    String query = "The whole query moved %s, in %s.".formatted(Words.count(whole, "page"), time);
    long runs = outcome.counters().runsByNode().getOrDefault(joinId, 0L);
    if (runs == 0) {
      return new Measurement("never ran", time, "The answer did not need this join. " + query);
    }
    String counted =
        runs == 1
            ? ", counted as its formula counts them. "
            : " in its " + Words.count(runs, "run") + ", and the formula is for one. ";
    String where = walk.settings().workers() > 1 ? " where it was busiest" : "";
    return new NodePages(
            walk.planning().physical(), outcome.counters(), walk.settings().runOptions())
        .of(joinId)
        .map(
            pages ->
                new Measurement(
                    Numbers.brief(pages),
                    time,
                    "This join moved " + Words.count(pages, "page") + where + counted + query))
        .orElseThrow();
  }

  private static String brief(Duration time) {
    long millis = Math.max(1, time.toMillis());
    return millis < 10_000 ? Words.number(millis) + " ms" : Words.number(time.toSeconds()) + " s";
  }
}
