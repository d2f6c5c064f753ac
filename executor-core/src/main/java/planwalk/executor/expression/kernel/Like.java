package planwalk.executor.expression.kernel;

import planwalk.executor.function.text.LikePattern;
import planwalk.executor.page.Positions;
import planwalk.executor.page.TextHeap;
import planwalk.executor.page.TextVector;
import planwalk.executor.page.Vector;

/** LIKE and ILIKE, which read a constant pattern once and match it against bytes. */
record Like(boolean ignoresCase, Kernel rowByRow) implements Kernel {
  @Override
  public Vector apply(Operands operands) {
    return choose(operands).apply(operands);
  }

  @Override
  public int[] select(Operands operands) {
    return choose(operands).select(operands);
  }

  private Kernel choose(Operands operands) {
    if (!operands.onlyFirstVaries()) {
      return rowByRow;
    }
    TextVector text =
        ignoresCase ? TextKernels.changeCase(operands.text(0), false) : operands.text(0);
    return text == null ? rowByRow : (Test) _ -> matches(text, operands);
  }

  private int[] matches(TextVector text, Operands operands) {
    String escape =
        operands.count() > 2 ? (String) operands.constant(2) : LikePattern.DEFAULT_ESCAPE;
    LikePattern pattern = LikePattern.of((String) operands.constant(1), escape, ignoresCase);
    TextHeap heap = text.heap();
    int[] ids = text.ids();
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
