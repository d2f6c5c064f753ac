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
    int[] rows = new int[ids.length];
    int count = 0;
    for (int row = 0; row < ids.length; row++) {
      rows[count] = row;
      count += pattern.matches(heap.bytes(), heap.start(ids[row]), heap.end(ids[row])) ? 1 : 0;
    }
    return Positions.trim(rows, count);
  }
}
