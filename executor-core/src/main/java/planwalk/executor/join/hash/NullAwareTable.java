package planwalk.executor.join.hash;

import java.util.function.Function;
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
 *   <li>after a miss, the group's held rows with a NULL;
 *   <li>and for a streamed row with a NULL, the whole group.
 * </ol>
 *
 * <p>The last two end at the first pair for which the test is NULL.
 */
final class NullAwareTable implements CandidateFinder {
  private final JoinKeys testKeys;
  private final boolean testKeysSuffice;
  private final Side streamed;
  private final KeyedRows held;
  private final Function<KeyedRows, HashTable> newTable;
  private final HashTable withoutNulls;
  private final @Nullable HashTable withNulls;
  private @Nullable HashTable groups;

  NullAwareTable(JoinSteps join, KeyedRows held, Function<KeyedRows, HashTable> newTable) {
    this.testKeys = new JoinKeys(join.node.spec().testKeys(), join.execution);
    this.testKeysSuffice = join.node.spec().testKeysSuffice();
    this.streamed = join.streamed;
    this.held = held;
    this.newTable = newTable;
    KeyedRows test = testKeys.of(join.held, held.rows());
    this.withoutNulls = newTable.apply(wholeKey(held, test));
    this.withNulls = test.anyNullKey() ? newTable.apply(groupIfNull(held, test)) : null;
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
    if (withNulls != null) {
      withNulls.findCandidates(probe, without(group, wholeKey.nullKeys()));
    }
    if (test.anyNullKey()) {
      groups().findCandidates(probe, groupIfNull(group, test));
    }
  }

  /** Most joins never meet a NULL, so this table waits for the first. */
  private synchronized HashTable groups() {
    if (groups == null) {
      groups = newTable.apply(held);
    }
    return groups;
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

  private static KeyedRows groupIfNull(KeyedRows group, KeyedRows test) {
    boolean[] leftOut = new boolean[group.size()];
    for (int row = 0; row < leftOut.length; row++) {
      leftOut[row] = group.hasNullKey(row) || !test.hasNullKey(row);
    }
    return without(group, leftOut);
  }

  private static KeyedRows without(KeyedRows group, boolean @Nullable [] leftOut) {
    return new KeyedRows(group.rows(), group.keys(), leftOut, group.exact());
  }
}
