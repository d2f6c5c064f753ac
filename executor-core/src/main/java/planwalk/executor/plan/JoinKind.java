package planwalk.executor.plan;

/** What a join emits, whatever {@link JoinAlgorithm} finds its pairs. */
public enum JoinKind {
  /** Each matching pair. */
  INNER,
  /** Each pair, and each left row without a match, padded with NULLs. */
  LEFT,
  /** Each pair, and each right row without a match, padded with NULLs. */
  RIGHT,
  /** Each pair, and the rows of both sides without a match, padded with NULLs. */
  FULL,
  /** Each left row that has a match, once. */
  SEMI,
  /** Each left row that has no match. */
  ANTI,
  /** Each left row, and after its columns a boolean that says whether it has a match. */
  MARK,
  /** A mark join whose mark is never NULL, as Spark has it. */
  EXISTENCE,
  /** A left join in which a second match for one left row is an error. */
  SINGLE;

  /** Whether the output has the columns of both sides. If not, one match is as good as many. */
  public boolean emitsPairs() {
    return switch (this) {
      case INNER, LEFT, RIGHT, FULL, SINGLE -> true;
      case SEMI, ANTI, MARK, EXISTENCE -> false;
    };
  }

  /** Whether the output has a boolean after the left columns. */
  public boolean marks() {
    return this == MARK || this == EXISTENCE;
  }

  /** Whether a row of this side is emitted even if it has no match. */
  public boolean keepsUnmatched(Side side) {
    return switch (this) {
      case INNER, SEMI -> false;
      case LEFT, ANTI, MARK, EXISTENCE, SINGLE -> side == Side.LEFT;
      case RIGHT -> side == Side.RIGHT;
      case FULL -> true;
    };
  }

  /** Whether the join must remember which rows of this side have found a match. */
  public boolean tracks(Side side) {
    return keepsUnmatched(side) || (this == SEMI && side == Side.LEFT);
  }
}
