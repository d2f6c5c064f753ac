package planwalk.planner.sql.parse;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.Set;

/** What the pre-pass has seen inside one pair of brackets, or outside them all. */
final class Level {
  /** The name just before the opening bracket, or empty. */
  final String function;

  /** For each join whose ON or USING is still to come, the latest first. */
  final Deque<OpenJoin> openJoins = new ArrayDeque<>();

  /** Which of LIMIT and OFFSET have been seen. */
  final Set<String> rowCounts = new HashSet<>();

  /** The piece that stands for the latest keyword between two arguments, or -1. */
  int separator = -1;

  int joins;
  int operators;
  boolean holdsQuery;
  boolean awaitsFrom;
  boolean sawLike;
  boolean sorts;

  Level(String function) {
    this.function = function;
  }

  boolean isJoin() {
    return joins > 0 && !holdsQuery;
  }

  /**
   * A join without its condition.
   *
   * @param rightSide the number of the first piece after the word JOIN
   * @param joins how many joins the level had seen, this one included
   */
  record OpenJoin(int rightSide, int joins) {}
}
