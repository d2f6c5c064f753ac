package planwalk.executor.expression.kernel;

import org.jspecify.annotations.Nullable;
import planwalk.executor.function.text.Utf8;
import planwalk.executor.page.LongVector;
import planwalk.executor.page.TextHeap;
import planwalk.executor.page.TextVector;
import planwalk.executor.page.Vector;
import planwalk.executor.type.Type;

/** The commonest functions on text, without making a string. */
final class TextKernels {
  private TextKernels() {}

  static Vector length(Operands operands) {
    TextHeap heap = operands.text(0).heap();
    int[] ids = operands.text(0).ids();
    long[] lengths = new long[ids.length];
    for (int row = 0; row < ids.length; row++) {
      lengths[row] = Utf8.length(heap.bytes(), heap.start(ids[row]), heap.end(ids[row]));
    }
    return new LongVector(Type.INTEGER, lengths, operands.nulls());
  }

  static @Nullable Vector substring(Operands operands) {
    if (!operands.onlyFirstVaries() || !(operands.constant(1) instanceof Long start)) {
      return null;
    }
    long count = operands.count() > 2 ? (Long) operands.constant(2) : Long.MAX_VALUE;
    if (count < 0) {
      return null;
    }
    // Positions before the first count towards the length, though they hold nothing.
    long kept = count + Math.min(start - 1, 0);
    TextHeap heap = operands.text(0).heap();
    TextHeap.Builder parts = new TextHeap.Builder(operands.size());
    for (int id : operands.text(0).ids()) {
      int from = Utf8.skip(heap.bytes(), heap.start(id), heap.end(id), start - 1);
      parts.write(heap.bytes(), from, Utf8.skip(heap.bytes(), from, heap.end(id), kept));
      parts.endEntry();
    }
    return TextVector.over(Type.TEXT, parts.build(), operands.nulls());
  }

  static Vector concatenate(Operands operands) {
    TextHeap.Builder joined = new TextHeap.Builder(operands.size());
    TextVector left = operands.text(0);
    TextVector right = operands.text(1);
    int leftStep = operands.step(0);
    int rightStep = operands.step(1);
    for (int row = 0; row < operands.size(); row++) {
      int id = left.ids()[row * leftStep];
      joined.write(left.heap().bytes(), left.heap().start(id), left.heap().end(id));
      joined.add(right.heap(), right.ids()[row * rightStep]);
    }
    return TextVector.over(Type.TEXT, joined.build(), operands.nulls());
  }
}
