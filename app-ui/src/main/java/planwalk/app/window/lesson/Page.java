package planwalk.app.window.lesson;

import java.util.List;
import java.util.Optional;
import planwalk.lessons.question.Problem;
import planwalk.lessons.question.Verdict;

/**
 * A section, as far as it has been read.
 *
 * @param section counted from 0. One past the last is the page that sums up
 * @param fresh the index of the first entry that goes with the picture on show
 */
public record Page(int section, String title, List<Entry> entries, int fresh) {
  public sealed interface Entry {}

  public record Prose(String markdown) implements Entry {}

  /**
   * A question, and how it went if it has been answered.
   *
   * @param isOpen whether it is taking an answer now
   */
  public record Asked(Problem problem, Optional<Outcome> outcome, boolean isOpen)
      implements Entry {}

  /** An answer is not the student's own if a presenter showed it. */
  public record Outcome(String answer, Verdict verdict, boolean isOwn) {}

  /** Something that the lesson's author must mend. */
  public record Fault(String message) implements Entry {}

  /** The marks so far. */
  public record Score(int points, int outOf, int unanswered) implements Entry {}

  public Optional<Asked> open() {
    return entries.stream()
        .<Asked>mapMulti(
            (entry, found) -> {
              if (entry instanceof Asked asked && asked.isOpen()) {
                found.accept(asked);
              }
            })
        .findFirst();
  }
}
