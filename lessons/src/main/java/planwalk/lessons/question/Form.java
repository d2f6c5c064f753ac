package planwalk.lessons.question;

import java.util.List;
import planwalk.lessons.format.Prediction;

/** How an answer is given. Every answer is text, which is what a hand-in keeps. */
public sealed interface Form {
  /**
   * One option's id. Where the options are slots, partitions, pages, runs or workers, the ids are
   * their numbers in the engine's events, and they can be clicked in the scene.
   */
  record Pick(Prediction what, int nodeId, List<Option> options) implements Form {}

  /** A whole number. */
  record Count() implements Form {}

  /** A row on each line, with commas between its values. Or "no rows", or "error". */
  record Rows(List<String> columns) implements Form {}

  /** Every option's id, one on each line. The options come shuffled. */
  record Order(List<Option> options) implements Form {}

  /** One query. It starts as this text, which may be empty. */
  record Query(String start) implements Form {}

  /** The query, after any statements that change settings, indexes or placement. */
  record Tuning(String start) implements Form {}

  /** Whether what is given says how to answer, and so is read after the question. */
  default boolean asksFirst() {
    return this instanceof Rows || this instanceof Query || this instanceof Tuning;
  }

  record Option(String id, String label) {
    static String label(List<Option> options, String id) {
      return options.stream()
          .filter(it -> it.id.equals(id))
          .map(Option::label)
          .findFirst()
          .orElse(id);
    }
  }
}
