package planwalk.lessons.format;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import planwalk.planner.settings.Setting;

/** What a question asks for. None holds an answer, apart from a query's model solution. */
public sealed interface Ask {
  /** Whether the student builds something, and so may try until it works. */
  default boolean allowsRetries() {
    return this instanceof Goal || this instanceof Query;
  }

  record Predict(Prediction what, Cue at) implements Ask {}

  /** A count for the whole walk, or for the operator that reads these tables. */
  record Count(Measure what, List<String> tables) implements Ask {}

  record Result() implements Ask {}

  /** The order of the rewrite steps. */
  record Order() implements Ask {}

  /** Limits to meet, and what may be changed to meet them. */
  record Goal(List<Limit> limits, List<Dial> settings, Set<Means> means) implements Ask {}

  record Limit(Measure what, long most) {}

  /** A setting that the student may change, and the values that it may take. */
  record Dial(Setting setting, List<String> values) {}

  /** What may be changed besides settings. */
  enum Means implements Term {
    HINTS("hints"),
    INDEXES("indexes"),
    PLACEMENT("placement");

    private final String words;

    Means(String words) {
      this.words = words;
    }

    @Override
    public String words() {
      return words;
    }
  }

  /**
   * A query to write.
   *
   * @param start a faulty query, if the task is to repair it
   * @param also scripts that each change the data into one more dataset to check on
   * @param ordered whether the order of the rows counts
   */
  record Query(Passage solution, Optional<Passage> start, List<Passage> also, boolean ordered)
      implements Ask {}
}
