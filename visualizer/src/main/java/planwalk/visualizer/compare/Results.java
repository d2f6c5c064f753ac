package planwalk.visualizer.compare;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import planwalk.executor.Outcome;
import planwalk.executor.runtime.Cancellation;
import planwalk.planner.inspect.RowDifference;
import planwalk.planner.outline.Words;
import planwalk.visualizer.scene.Tone;

/** Whether two runs gave the same rows, in any order. */
record Results(Tone tone, String sentence) {
  static Results of(Outcome a, Outcome b, Cancellation cancellation) {
    List<String> failures = new ArrayList<>();
    a.error().ifPresent(error -> failures.add("A failed: " + error.getMessage() + "."));
    b.error().ifPresent(error -> failures.add("B failed: " + error.getMessage() + "."));
    if (!failures.isEmpty()) {
      return new Results(Tone.ERROR, String.join(" ", failures));
    }
    RowDifference rows = RowDifference.between(a.result(), b.result(), cancellation);
    if (!rows.isEmpty()) {
      String surplus =
          Stream.concat(
                  surplus("A", rows.onlyInFirst(), "B"), surplus("B", rows.onlyInSecond(), "A"))
              .collect(Collectors.joining(", and "));
      return new Results(Tone.ERROR, "The results differ: " + surplus + ".");
    }
    int count = a.result().rowCount();
    return new Results(
        Tone.MATCH,
        switch (count) {
          case 0 -> "Both results are empty.";
          case 1 -> "Both give the same row.";
          default -> "Both give the same " + Words.count(count, "row") + ".";
        });
  }

  private static Stream<String> surplus(String side, List<Integer> rows, String other) {
    return rows.isEmpty()
        ? Stream.empty()
        : Stream.of(side + " has " + Words.count(rows.size(), "row") + " that " + other + " lacks");
  }
}
