package planwalk.visualizer.compare;

import java.util.ArrayList;
import java.util.List;
import planwalk.executor.Outcome;
import planwalk.planner.inspect.RowDifference;
import planwalk.planner.outline.Words;
import planwalk.visualizer.scene.Tone;

/** Whether two runs gave the same rows, in any order. */
record Results(Tone tone, String sentence) {
  static Results of(Outcome a, Outcome b) {
    List<String> failures = new ArrayList<>();
    a.error().ifPresent(error -> failures.add("A failed: " + error.getMessage() + "."));
    b.error().ifPresent(error -> failures.add("B failed: " + error.getMessage() + "."));
    if (!failures.isEmpty()) {
      return new Results(Tone.ERROR, String.join(" ", failures));
    }
    RowDifference rows = RowDifference.between(a.result(), b.result());
    if (!rows.isEmpty()) {
      return new Results(
          Tone.ERROR,
          "The results differ: %s only in A, and %s only in B."
              .formatted(
                  Words.count(rows.onlyInFirst().size(), "row"),
                  Words.number(rows.onlyInSecond().size())));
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
}
