package planwalk.executor.expression.kernel;

import planwalk.executor.function.text.LikePattern;
import planwalk.executor.page.Positions;
import planwalk.executor.page.TextHeap;
import planwalk.executor.page.Vector;

/** LIKE, which reads a constant pattern once and matches it against bytes. */
record Like(Kernel forVaryingPattern) implements Kernel {
  private static final Test FOR_CONSTANT_PATTERN = Like::matches;

  @Override
  public Vector apply(Operands operands) {
    return choose(operands).apply(operands);
  }

  @Override
  public int[] select(Operands operands) {
    return choose(operands).select(operands);
  }

  private Kernel choose(Operands operands) {
    return operands.onlyFirstVaries() ? FOR_CONSTANT_PATTERN : forVaryingPattern;
  }

  private static int[] matches(Operands operands) {
    String escape =
        operands.count() > 2 ? (String) operands.constant(2) : LikePattern.DEFAULT_ESCAPE;
    LikePattern pattern = LikePattern.of((String) operands.constant(1), escape, false);
    TextHeap heap = operands.text(0).heap();
    int[] ids = operands.text(0).ids();
    if (pattern.hasClue() && areNeighbours(ids)) {
      return searchTogether(pattern, heap, ids[0], ids.length);
    }
    int[] rows = new int[ids.length];
    int count = 0;
    for (int row = 0; row < ids.length; row++) {
      rows[count] = row;
      count += pattern.matches(heap.bytes(), heap.start(ids[row]), heap.end(ids[row])) ? 1 : 0;
    }
    return Positions.trim(rows, count);
  }

  private static boolean areNeighbours(int[] ids) {
    int gaps = 0;
    for (int row = 0; row < ids.length; row++) {
      gaps |= ids[row] - ids[0] - row;
    }
    return gaps == 0;
  }

  private static int[] searchTogether(LikePattern pattern, TextHeap heap, int first, int count) {
    byte[] text = heap.bytes();
    int end = heap.start(first + count);
    int[] rows = new int[count];
    int found = 0;
    int id = first;
    for (int at = pattern.nextClue(text, heap.start(id), end);
        at < end;
        at = pattern.nextClue(text, heap.start(++id), end)) {
      while (heap.end(id) <= at) {
        id++;
      }
      rows[found] = id - first;
      found += pattern.matches(text, heap.start(id), heap.end(id)) ? 1 : 0;
    }
    return Positions.trim(rows, found);
  }
}
