package planwalk.executor.join;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import planwalk.executor.error.SqlException;
import planwalk.executor.error.SqlState;
import planwalk.executor.expression.Evaluator;
import planwalk.executor.expression.Scalar;
import planwalk.executor.page.LongVector;
import planwalk.executor.page.Page;
import planwalk.executor.page.Positions;
import planwalk.executor.plan.JoinKind;
import planwalk.executor.plan.JoinSpec;
import planwalk.executor.plan.PhysicalPlan;
import planwalk.executor.plan.Side;
import planwalk.executor.runtime.Execution;
import planwalk.executor.runtime.Lane;
import planwalk.executor.runtime.Uninterrupted;
import planwalk.executor.trace.Fate.Reason;
import planwalk.executor.type.Type;

/**
 * The part of a join that is its kind, written once for every algorithm and for either side held.
 *
 * <ol>
 *   <li>{@link #judge} says which candidate pairs match.
 *   <li>{@link #emit} sets their match bits and gives the pairs, if the kind wants them.
 *   <li>{@link #settle} gives what a row comes to once it has met all that it ever will: padded,
 *       kept, dropped or marked.
 * </ol>
 */
public final class Matcher {
  private final PhysicalPlan node;
  private final JoinSpec spec;
  private final Side heldSide;
  private final int[] outputs;
  private final int[] pairOutputs;
  private final Execution execution;
  private final List<Type> leftTypes;
  private final List<Type> rightTypes;
  private final @Nullable Evaluator residual;
  private final @Nullable Evaluator test;

  public Matcher(
      PhysicalPlan node, JoinSpec spec, Side heldSide, int[] outputs, Execution execution) {
    this.node = node;
    this.spec = spec;
    this.heldSide = heldSide;
    this.outputs = outputs;
    this.execution = execution;
    this.leftTypes = node.inputs().getFirst().types();
    this.rightTypes = node.inputs().getLast().types();
    this.pairOutputs = Arrays.stream(outputs).map(this::nearestCopy).toArray();
    this.residual = spec.residual() == null ? null : execution.evaluator(spec.residual());
    this.test = spec.test() == null ? null : execution.evaluator(spec.test());
  }

  /** A pair has its key twice, and the streamed row's is at hand while the held row's is not. */
  private int nearestCopy(int column) {
    for (JoinSpec.Key key : spec.keys()) {
      if (key.left() instanceof Scalar.Input left
          && key.right() instanceof Scalar.Input right
          && leftTypes.get(left.index()).equals(rightTypes.get(right.index()))
          && left.type().storage() == Type.Storage.LONG) {
        int inRight = leftTypes.size() + right.index();
        if (column == left.index() || column == inRight) {
          return heldSide == Side.LEFT ? inRight : left.index();
        }
      }
    }
    return column;
  }

  public JoinKind kind() {
    return spec.kind();
  }

  JoinSpec spec() {
    return spec;
  }

  public Side heldSide() {
    return heldSide;
  }

  public Execution execution() {
    return execution;
  }

  public List<Type> types(Side side) {
    return side == Side.LEFT ? leftTypes : rightTypes;
  }

  public MatchBits newBits(Side side, int rows) {
    return kind().tracks(side)
        ? new MatchBits(new boolean[rows], new boolean[test == null ? 0 : rows])
        : MatchBits.UNUSED;
  }

  /**
   * Of pairs with equal keys, those that match. Those for which a mark's test is NULL are noted in
   * the left bits.
   *
   * @param passTest whether the search has already shown that test to be TRUE of them all
   */
  public Pairs judge(
      Pairs pairs, boolean passTest, KeyedRows streamed, MatchBits streamedBits, Block block) {
    if (residual != null) {
      pairs = pairs.keep(residual.select(sideBySide(pairs, streamed, block)));
    }
    if (test != null && !passTest) {
      Page rows = sideBySide(pairs, streamed, block);
      LongVector truth = (LongVector) test.evaluate(rows);
      boolean[] unknown = (heldSide == Side.LEFT ? block.bits() : streamedBits).unknown();
      boolean[] isTrue = new boolean[pairs.size()];
      int[] leftRows = rowsOf(Side.LEFT, pairs);
      for (int pair = 0; pair < isTrue.length; pair++) {
        if (truth.isNull(pair)) {
          unknown[leftRows[pair]] = true;
        } else {
          isTrue[pair] = truth.values()[pair] != 0;
        }
      }
      pairs = pairs.keep(Positions.where(isTrue, true));
    }
    return pairs;
  }

  public void emit(
      Pairs matches, KeyedRows streamed, MatchBits streamedBits, Block block, Lane out) {
    setMatched(heldSide, matches, block.bits());
    setMatched(heldSide.other(), matches, streamedBits);
    if (kind().emitsPairs()) {
      out.accept(sideBySide(matches, streamed, block).withRowIds(null).project(pairOutputs));
    }
  }

  /**
   * The way out for pairs whose left rows have more to meet. A single join emits a first match
   * before it knows that there is no second, so a LIMIT or an EXISTS must not stop it in between.
   */
  public Lane whileSearching(Uninterrupted search, Lane out) {
    return kind() == JoinKind.SINGLE ? search.toward(out) : out;
  }

  private void setMatched(Side side, Pairs matches, MatchBits bits) {
    boolean[] matched = bits.matched();
    if (matched.length == 0) {
      return;
    }
    boolean atMostOne = kind() == JoinKind.SINGLE;
    for (int row : rowsOf(side, matches)) {
      if (!matched[row]) { // a needless write would take the cache line from the other threads
        matched[row] = true;
      } else if (atMostOne) {
        throw new SqlException(
                SqlState.CARDINALITY_VIOLATION,
                "more than one row returned by a subquery used as an expression")
            .at(node.header().span());
      }
    }
  }

  /** The output for a range of rows of a side that the kind {@link JoinKind#tracks}. */
  public Page settle(
      Side side, KeyedRows rows, MatchBits bits, BuildFacts facts, int from, int count) {
    Page settled =
        switch (kind()) {
          case SEMI -> rows.rows().select(where(bits, true, from, count));
          case ANTI -> rows.rows().select(where(bits, false, from, count));
          case MARK, EXISTENCE ->
              rows.rows().slice(from, count).beside(marks(rows, bits, facts, from, count));
          case LEFT, RIGHT, FULL, SINGLE ->
              padded(side, rows.rows().select(where(bits, false, from, count)));
          case INNER -> throw new IllegalStateException("an inner join has no rows to settle");
        };
    return settled.project(outputs);
  }

  /** What is known of a row that has met all that it ever will. */
  public Reason reason(KeyedRows rows, MatchBits bits, BuildFacts facts, int row) {
    if (bits.matched()[row]) {
      return Reason.MATCH;
    }
    if (test != null && bits.unknown()[row]) {
      return Reason.TEST_WAS_NULL;
    }
    if (spec.nullAwareKey() && facts.isEmpty()) {
      return Reason.OTHER_SIDE_IS_EMPTY;
    }
    if (rows.hasNullKey(row)) {
      return Reason.NULL_KEY;
    }
    return spec.nullAwareKey() && facts.hasNull() ? Reason.OTHER_SIDE_HAS_NULL : Reason.NO_MATCH;
  }

  /** Whether a row with no match might have had one, were some NULL known. */
  public boolean makesMarkNull(Reason reason) {
    return switch (reason) {
      case TEST_WAS_NULL, OTHER_SIDE_HAS_NULL -> true;
      case NULL_KEY -> spec.nullAwareKey();
      case MATCH, NO_MATCH, OTHER_SIDE_IS_EMPTY, SECOND_MATCH, WAITS_FOR_LATER_BLOCKS -> false;
    };
  }

  private Page marks(KeyedRows rows, MatchBits bits, BuildFacts facts, int from, int count) {
    boolean[] matched = bits.matched();
    long[] values = new long[count];
    for (int i = 0; i < count; i++) {
      values[i] = matched[from + i] ? 1 : 0;
    }
    boolean[] ifMissed = nullIfMissed(rows, bits, facts);
    boolean always = spec.nullAwareKey() && facts.hasNull();
    boolean[] nulls = always || ifMissed != null ? new boolean[count] : null;
    for (int i = 0; nulls != null && i < count; i++) {
      nulls[i] = (ifMissed == null || always || ifMissed[from + i]) && !matched[from + i];
    }
    return Page.of(new LongVector(Type.BOOLEAN, values, nulls));
  }

  /** The rows whose own {@link #reason} for a miss would make their marks NULL, if any. */
  private boolean @Nullable [] nullIfMissed(KeyedRows rows, MatchBits bits, BuildFacts facts) {
    if (test != null) {
      return bits.unknown();
    }
    return spec.nullAwareKey() && !facts.isEmpty() ? rows.nullKeys() : null;
  }

  private Page padded(Side side, Page unmatched) {
    Page nulls = Page.ofNulls(types(side.other()), unmatched.size());
    return (side == Side.LEFT ? unmatched.beside(nulls) : nulls.beside(unmatched)).withRowIds(null);
  }

  private static int[] where(MatchBits bits, boolean matched, int from, int count) {
    boolean[] flags = bits.matched();
    int[] rows = new int[count];
    int found = 0;
    for (int row = from; row < from + count; row++) {
      rows[found] = row;
      found += flags[row] == matched ? 1 : 0;
    }
    return Positions.trim(rows, found);
  }

  private int[] rowsOf(Side side, Pairs pairs) {
    return side == heldSide ? pairs.held() : pairs.streamed();
  }

  /** Each pair as one row, left columns first. No column is fetched until it is read. */
  private Page sideBySide(Pairs pairs, KeyedRows streamed, Block block) {
    Page fromStream = streamed.rows().select(pairs.streamed());
    Page fromBlock = block.rows().rows().select(pairs.held());
    return heldSide == Side.LEFT ? fromBlock.beside(fromStream) : fromStream.beside(fromBlock);
  }
}
