package planwalk.planner.walk;

import java.util.List;
import java.util.Optional;

/**
 * How a column's values are spread in its table's sample.
 *
 * @param summary such as "12 distinct, 6% NULL"
 * @param sampled the rows of the sample, which the bars share out
 * @param predicate the condition whose rows are shaded
 */
public record ColumnChart(
    String column,
    Kind kind,
    String summary,
    int sampled,
    Optional<String> predicate,
    List<Bar> bars) {

  /** What the bars stand for. */
  public enum Kind {
    /** Ranges of equal width, each labelled with its lower end. */
    HISTOGRAM("histogram"),
    /** Every value of the sample, in order. */
    VALUES("values"),
    /** The most common values, and then all the others in one bar. */
    COMMON_VALUES("common values");

    private final String label;

    Kind(String label) {
      this.label = label;
    }

    public String label() {
      return label;
    }
  }

  /**
   * Some rows of the sample.
   *
   * @param covers the bar's values in full, such as "10 to under 20"
   * @param kept how many of them pass the predicate
   */
  public record Bar(String label, String covers, int rows, int kept, boolean isNull) {}
}
