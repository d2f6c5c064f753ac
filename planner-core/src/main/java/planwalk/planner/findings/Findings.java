package planwalk.planner.findings;

import java.util.List;
import java.util.stream.Stream;
import planwalk.executor.runtime.Cancellation;
import planwalk.planner.outline.Words;
import planwalk.planner.walk.MeasuredSizes;
import planwalk.planner.walk.Walk;

/**
 * Looks over a finished run. The plan and the counters give the suspects, and only for a suspect is
 * anything run again, so a healthy query costs next to nothing.
 */
public final class Findings {
  private Findings() {}

  /** A run that failed has none. A cancellation raises a {@link SqlException}. */
  public static List<Finding> of(Walk walk, Cancellation cancellation) {
    if (walk.outcome().error().isPresent()) {
      return List.of();
    }
    Evidence evidence = new Evidence(walk, cancellation);
    return Stream.of(
            EmptiedNotIn.find(evidence),
            LostOuterJoin.find(evidence),
            AccidentalCrossJoin.find(evidence),
            MultiplyingJoin.find(evidence),
            HotKey.find(evidence),
            StragglingKey.find(evidence),
            Spill.find(evidence),
            estimate(walk))
        .flatMap(List::stream)
        .toList();
  }

  private static List<Finding> estimate(Walk walk) {
    return MeasuredSizes.of(walk).firstMiss().stream()
        .map(
            miss ->
                new Finding(
                    Finding.Kind.ESTIMATE,
                    "Expected %s, and got %s"
                        .formatted(
                            Words.count(miss.estimated(), "row"), Words.number(miss.measured())),
                    Words.withoutEmphasis(miss.sentence()),
                    miss.nodeId(),
                    miss.span()))
        .toList();
  }
}
