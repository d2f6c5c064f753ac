package planwalk.visualizer.trial;

import java.time.Duration;
import java.util.Optional;
import java.util.stream.IntStream;
import planwalk.executor.Outcome;
import planwalk.planner.outline.Words;
import planwalk.planner.walk.Walk;
import planwalk.visualizer.run.RunStage;
import planwalk.visualizer.story.Numbers;
import planwalk.visualizer.story.Tally;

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

  /** The join's count is the one that the Run stage sets beside its formula. */
  static Measurement of(Walk walk, int joinId) {
    Outcome outcome = walk.outcome();
    if (outcome.error().isPresent()) {
      return new Measurement(
          "failed", "", "Its run failed: " + outcome.error().get().getMessage() + ".");
    }
    long whole = outcome.counters().pageReads() + outcome.counters().pageWrites();
    String time = brief(outcome.runTime());
    String query =
        "The whole query moved %s, in %s on one thread."
            .formatted(Words.count(whole, "page"), time);
    return finalTally(new RunStage(walk), joinId)
        .map(
            tally ->
                new Measurement(
                    Numbers.brief(tally.counted()),
                    time,
                    "This join moved %s, counted as its formula counts them. %s"
                        .formatted(Words.count(tally.counted(), "page"), query)))
        .orElse(
            new Measurement(
                Numbers.brief(whole) + " in all",
                time,
                "This join's pages cannot be told from the others'. " + query));
  }

  private static Optional<Tally> finalTally(RunStage run, int joinId) {
    int last = run.length() - 1;
    return IntStream.iterate(last, step -> step >= 0, step -> step - 1)
        .takeWhile(step -> run.progress(step).equals(run.progress(last)))
        .filter(step -> run.caption(step).nodeId() == joinId)
        .mapToObj(run::tally)
        .flatMap(Optional::stream)
        .findFirst();
  }

  private static String brief(Duration time) {
    long millis = Math.max(1, time.toMillis());
    return millis < 10_000 ? Words.number(millis) + " ms" : Words.number(time.toSeconds()) + " s";
  }
}
