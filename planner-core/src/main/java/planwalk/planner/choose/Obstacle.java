package planwalk.planner.choose;

import java.util.Optional;
import planwalk.planner.logical.Plan;
import planwalk.planner.outline.PlanText;
import planwalk.planner.walk.Choice;

/**
 * What keeps an algorithm from running a join.
 *
 * @param why a clause, such as "student.id has no index"
 */
record Obstacle(String why, Choice.Remedy remedy) {
  /** One that takes another query to remove. The remedy completes "It needs". */
  static Obstacle needing(String why, String need) {
    return new Obstacle(why, new Choice.Remedy("It needs " + need, Optional.empty()));
  }

  /** For a join without keys, which the algorithm would use in this way. */
  static Obstacle noKey(Plan.Join join, JoinTerms terms, String use) {
    if (!terms.testKeys().isEmpty()) {
      return needing(
          "a row with a NULL must meet every other, so there is no key to " + use,
          "EXISTS in place of IN, or columns that are NOT NULL");
    }
    return needing(
        "there is no equality to " + use,
        "an = between %s and %s, outside any OR"
            .formatted(PlanText.name(join.left()), PlanText.name(join.right())));
  }

  /** One that this index removes. */
  static Obstacle removedBy(String why, Choice.MissingIndex index) {
    return new Obstacle(why, new Choice.Remedy("Run " + index.statement(), Optional.of(index)));
  }
}
