package planwalk.executor.join;

/**
 * The two facts about the whole held side that settle an IN which finds no match. They outlive any
 * split: a NULL in one partition bears on the misses in all of them.
 */
record BuildFacts(boolean isEmpty, boolean hasNull) {
  static final BuildFacts EMPTY = new BuildFacts(true, false);

  BuildFacts with(KeyedRows more) {
    return new BuildFacts(isEmpty && more.size() == 0, hasNull || more.anyNullKey());
  }
}
