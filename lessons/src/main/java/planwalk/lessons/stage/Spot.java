package planwalk.lessons.stage;

import java.util.OptionalLong;
import planwalk.planner.findings.Finding;

/** A place in one walk, in terms that need no picture. */
public sealed interface Spot {
  /** Step 0 is the query as written. */
  record Rewrite(int step) implements Spot {}

  /** The choice at this index of {@code Planning.choices()}. */
  record Choose(int index) implements Spot {}

  record RunStart() implements Spot {}

  /** A recorded event, or what it tells of the row with this id. */
  record InRun(long tick, OptionalLong rowId) implements Spot {}

  /** The run's last moment, with its result or error and its counts. */
  record RunEnd() implements Spot {}

  /** The dearest operator's formula and count, if it counts so many pages. Or else another spot. */
  record Bill(long leastPages, Spot otherwise) implements Spot {}

  /** Where a finding shows. */
  record Found(Finding finding) implements Spot {}

  /** The moment before another, where a question about that one is asked. */
  record Before(Spot next) implements Spot {}
}
