package planwalk.executor.join.hash;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import java.util.function.LongPredicate;
import org.jspecify.annotations.Nullable;
import planwalk.executor.join.CandidateFinder;
import planwalk.executor.join.JoinKeys;
import planwalk.executor.join.JoinSteps;
import planwalk.executor.join.KeyedRows;
import planwalk.executor.join.Probe;
import planwalk.executor.page.Nulls;
import planwalk.executor.plan.Side;
import planwalk.executor.trace.Event;

/**
 * Finds the candidates for a correlated or row-valued IN, whose test is some equalities. The join's
 * keys pick the outer row's group. Within the group, a pair can make the test TRUE only if it is
 * equal on those too, and NULL only if one of its rows has a NULL in them. So it searches:
 *
 * <ol>
 *   <li>the held rows without a NULL, for equal ones;
 *   <li>after a miss, for each way in which the two rows can have NULLs, the held rows that are
 *       equal where neither has one. That ends at the first pair for which the test is NULL.
 * </ol>
 */
final class NullAwareTable implements CandidateFinder {
  /** The held rows of one pattern, hashed without the columns of another. */
  private record Part(int pattern, int ignored) {}

  private static final long TABLE_BYTES_PER_ROW = 64;

  private final JoinKeys testKeys;
  private final boolean testKeysSuffice;
  private final Side streamed;
  private final KeyedRows held;
  private final Function<KeyedRows, HashTable> newTable;
  private final HashTable withoutNulls;
  private final KeyedRows heldTest;
  private final boolean heldHasNull;
  private final int[] heldPatterns;
  private final LongPredicate tryGrow;
  private final Map<Part, Part> granted = new HashMap<>();
  private final Map<Part, HashTable> withNulls = new HashMap<>();

  NullAwareTable(
      JoinSteps join,
      KeyedRows held,
      Function<KeyedRows, HashTable> newTable,
      LongPredicate tryGrow) {
    this.tryGrow = tryGrow;
    this.testKeys = new JoinKeys(join.node.spec().testKeys(), join.execution);
    this.testKeysSuffice = join.node.spec().testKeysSuffice();
    this.streamed = join.streamed;
    this.held = held;
    this.newTable = newTable;
    this.heldTest = testKeys.of(join.held, held.rows());
    this.heldHasNull = heldTest.anyNullKey();
    this.heldPatterns = NullPatterns.distinct(NullPatterns.of(heldTest.keys()));
    this.withoutNulls = newTable.apply(wholeKey(held, heldTest));
  }

  HashTable withoutNulls() {
    return withoutNulls;
  }

  @Override
  public void findCandidates(Probe probe) {
    KeyedRows group = probe.rows();
    KeyedRows test = testKeys.of(streamed, group.rows());
    KeyedRows wholeKey = wholeKey(group, test);
    if (testKeysSuffice) {
      probe.searchOnTest();
    }
    withoutNulls.findCandidates(probe, wholeKey);
    probe.settleForNull();
    if (heldHasNull || test.anyNullKey()) {
      searchAmongNulls(probe, group, test);
    }
  }

  private void searchAmongNulls(Probe probe, KeyedRows group, KeyedRows test) {
    int[] patterns = NullPatterns.of(test.keys());
    for (int own : NullPatterns.distinct(patterns)) {
      for (int other : heldPatterns) {
        int either = own | other;
        if (either != NullPatterns.NONE) {
          Part part = affordable(new Part(other, either));
          table(part)
              .findCandidates(probe, NullPatterns.keyed(group, test, patterns, own, part.ignored));
        }
      }
    }
  }

  /** Without room for another table, the rows with NULLs share one that is keyed by group alone. */
  private synchronized Part affordable(Part wanted) {
    int coarse = wanted.pattern == NullPatterns.NONE ? NullPatterns.NONE : NullPatterns.SOME;
    return granted.computeIfAbsent(
        wanted,
        _ ->
            tryGrow.test(TABLE_BYTES_PER_ROW * held.size())
                ? wanted
                : new Part(coarse, NullPatterns.SOME));
  }

  /** Most joins never meet a NULL, so each of these tables waits until it is needed. */
  private synchronized HashTable table(Part part) {
    return withNulls.computeIfAbsent(
        part,
        _ ->
            newTable.apply(
                NullPatterns.keyed(
                    held, heldTest, NullPatterns.of(heldTest.keys()), part.pattern, part.ignored)));
  }

  @Override
  public Event.@Nullable Slot slotOf(KeyedRows rows, int row) {
    return withoutNulls.slotOf(wholeKey(rows, testKeys.of(streamed, rows.rows())), row);
  }

  private static KeyedRows wholeKey(KeyedRows group, KeyedRows test) {
    return new KeyedRows(
        group.rows(),
        group.keys().beside(test.keys()),
        Nulls.either(group.nullKeys(), test.nullKeys()),
        group.keys().width() == 0 && test.exact());
  }
}
