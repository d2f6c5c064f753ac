package planwalk.executor.join.hash;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import planwalk.executor.join.CandidateFinder;
import planwalk.executor.join.JoinKeys;
import planwalk.executor.join.JoinSteps;
import planwalk.executor.join.KeyedRows;
import planwalk.executor.join.Probe;
import planwalk.executor.page.Nulls;
import planwalk.executor.page.Page;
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
  /** One side's rows, with codes for the group and for the group and test together. */
  private record Views(KeyedRows wholeKey, KeyedRows groupIfNoNull, KeyedRows groupIfNull) {}

  private final JoinKeys testKeys;
  private final Side streamed;
  private final HashTable withoutNulls;
  private final HashTable withNulls;
  private final HashTable groups;

  NullAwareTable(JoinSteps join, KeyedRows held, Function<KeyedRows, HashTable> newTable) {
    this.testKeys = new JoinKeys(join.node.spec().testKeys(), join.execution);
    this.streamed = join.streamed;
    Views views = views(join.held, held);
    this.withoutNulls = newTable.apply(views.wholeKey);
    this.withNulls = newTable.apply(views.groupIfNull);
    this.groups = newTable.apply(held);
  }

  HashTable withoutNulls() {
    return withoutNulls;
  }

  @Override
  public void findCandidates(Probe probe) {
    Views views = views(streamed, probe.rows());
    withoutNulls.findCandidates(probe, views.wholeKey);
    probe.settleForNull();
    withNulls.findCandidates(probe, views.groupIfNoNull);
    groups.findCandidates(probe, views.groupIfNull);
  }

  @Override
  public Event.@Nullable Slot slotOf(KeyedRows rows, int row) {
    return withoutNulls.slotOf(views(streamed, rows).wholeKey, row);
  }

  private Views views(Side side, KeyedRows group) {
    KeyedRows test = testKeys.of(side, group.rows());
    boolean[] eitherNull = Nulls.either(group.nullKeys(), test.nullKeys());
    boolean[] leftOutIfNoNull = new boolean[group.size()];
    for (int row = 0; row < leftOutIfNoNull.length; row++) {
      leftOutIfNoNull[row] = group.hasNullKey(row) || !test.hasNullKey(row);
    }
    Page keys = group.keys().beside(test.keys());
    return new Views(
        new KeyedRows(group.rows(), keys, eitherNull, group.keys().width() == 0 && test.exact()),
        new KeyedRows(group.rows(), group.keys(), eitherNull, group.exact()),
        new KeyedRows(group.rows(), group.keys(), leftOutIfNoNull, group.exact()));
  }
}
