package planwalk.planner.walk;

import java.util.Locale;

/** How a join's sides are brought together on several workers. Ties go to the earlier. */
public enum Strategy {
  LOOKUP("Lookup"),
  COLOCATED("Colocated"),
  SHUFFLE("Shuffle"),
  BROADCAST_RIGHT("Broadcast"),
  APPLY("Apply"),
  /** Both sides go to the coordinator. It is only for a join that no other strategy can run. */
  GATHER("Gather");

  private final String title;

  Strategy(String title) {
    this.title = title;
  }

  public String title() {
    return title;
  }

  /** The name in a sentence, or beside a join. */
  public String label() {
    return title.toLowerCase(Locale.ROOT);
  }
}
