package planwalk.executor.join.hash;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import planwalk.executor.join.KeyedRows;
import planwalk.executor.page.LongVector;
import planwalk.executor.page.Page;
import planwalk.executor.trace.Event;
import planwalk.executor.type.Type;
import planwalk.executor.watch.Profiler;

/** A hash table as pictures show it: each slot with one chain of all its rows. */
record ChainView(HashTable table) {
  /** The slots that a key can have. Where each has its own, one more stands for having none. */
  int slotCount() {
    return table.slots().count() - (table.slots().onePerKey() ? 1 : 0);
  }

  boolean isUsed(int slot) {
    return table.firstRowsIn(slot).findAny().isPresent();
  }

  Event.@Nullable Slot searchedBy(KeyedRows streamed, int row) {
    int slot = table.slotOfRow(streamed, row);
    return streamed.hasNullKey(row) || slot == slotCount() ? null : describe(slot);
  }

  /** Measures the chains of evenly spaced rows, so that a long chain cannot be missed. */
  Profiler.ChainSample sampleChains(int most) {
    KeyedRows rows = table.rows();
    int count = Math.min(most, rows.size());
    int[] lengths =
        IntStream.range(0, count)
            .map(i -> (int) ((long) i * rows.size() / count))
            .filter(row -> !rows.hasNullKey(row))
            .map(row -> table.slotOfRow(rows, row))
            .sorted()
            .map(this::chainLength)
            .toArray();
    return new Profiler.ChainSample(lengths, rows.size());
  }

  private int chainLength(int slot) {
    KeyGroups byKey = table.groups();
    return table.firstRowsIn(slot).map(first -> byKey == null ? 1 : byKey.sizeOf(first)).sum();
  }

  /** A slot and its chain, for a picture. */
  Event.Slot describe(int slot) {
    return new Event.Slot(slot, table.rows().sample(chain(slot)));
  }

  /** Every chain, slot by slot, with the slot's number before each row. */
  List<Page> chains() {
    int[] used = IntStream.range(0, slotCount()).filter(this::isUsed).toArray();
    int[] order = Arrays.stream(used).flatMap(this::chain).toArray();
    long[] numbers =
        Arrays.stream(used).flatMap(slot -> chain(slot).map(_ -> slot)).asLongStream().toArray();
    return List.of(
        Page.of(new LongVector(Type.BIGINT, numbers, null))
            .beside(table.rows().rows().select(order)));
  }

  /** The rows in a slot, in the order in which they are held. */
  private IntStream chain(int slot) {
    KeyGroups byKey = table.groups();
    IntStream firsts = table.firstRowsIn(slot);
    return (byKey == null ? firsts : firsts.flatMap(byKey::rowsOf)).sorted();
  }
}
