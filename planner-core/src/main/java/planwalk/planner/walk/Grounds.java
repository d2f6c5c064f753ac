package planwalk.planner.walk;

import java.util.List;

/**
 * What an estimate rests on.
 *
 * @param assumption sentences that say where its numbers come from, and what it takes for granted
 * @param ifMore a sentence on what failed if far more rows come
 * @param ifFewer the same if far fewer come
 * @param charts the statistics of the columns that it consulted
 */
public record Grounds(String assumption, String ifMore, String ifFewer, List<ColumnChart> charts) {
  /** Grounds that fail in the same way in either direction. */
  public static Grounds of(String assumption, String ifWrong) {
    return new Grounds(assumption, ifWrong, ifWrong, List.of());
  }

  /** For an estimate that is right whenever those of its inputs are. */
  public static Grounds certain(String why) {
    return of(why, blaming(List.of()));
  }

  /** A sentence that blames one of these clauses. */
  public static String blaming(List<String> suspects) {
    return switch (suspects.size()) {
      case 0 -> "It only passes on the error of its input.";
      case 1 -> "An assumption failed: " + suspects.getFirst() + ".";
      default -> "An assumption failed: either " + String.join(", or ", suspects) + ".";
    };
  }

  public Grounds showing(List<ColumnChart> others) {
    return new Grounds(assumption, ifMore, ifFewer, others);
  }
}
