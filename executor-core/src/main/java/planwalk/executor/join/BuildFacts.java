package planwalk.executor.join;

/**
 * The two facts about the whole held side that settle an IN which finds no match. They outlive any
 * split: a NULL in one partition bears on the misses in all of them.
 */
public record BuildFacts(boolean isEmpty, boolean hasNull) {
  public static final BuildFacts EMPTY = new BuildFacts(true, false);

  public BuildFacts with(KeyedRows more) {
    return with(new BuildFacts(more.size() == 0, more.anyNullKey()));
  }

  public BuildFacts with(BuildFacts more) {
    return new BuildFacts(isEmpty && more.isEmpty, hasNull || more.hasNull);
  }
}
