package planwalk.executor.expression.kernel;

import static java.nio.charset.StandardCharsets.UTF_8;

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

  /** The first or the last characters, for a constant count that is not negative. */
  static @Nullable Vector end(Operands operands, boolean first) {
    if (!operands.onlyFirstVaries() || (Long) operands.constant(1) < 0) {
      return null;
    }
    long count = (Long) operands.constant(1);
    TextHeap heap = operands.text(0).heap();
    byte[] text = heap.bytes();
    TextHeap.Builder parts = new TextHeap.Builder(operands.size());
    for (int id : operands.text(0).ids()) {
      int from = heap.start(id);
      int to = heap.end(id);
      parts.write(
          text,
          first ? from : Utf8.skipBack(text, from, to, count),
          first ? Utf8.skip(text, from, to, count) : to);
      parts.endEntry();
    }
    return TextVector.over(Type.TEXT, parts.build(), operands.nulls());
  }

  static @Nullable Vector position(Operands operands) {
    if (!operands.onlyFirstVaries() || operands.constant(1).equals("")) {
      return null;
    }
    byte[] part = ((String) operands.constant(1)).getBytes(UTF_8);
    TextHeap heap = operands.text(0).heap();
    int[] ids = operands.text(0).ids();
    long[] positions = new long[ids.length];
    for (int row = 0; row < ids.length; row++) {
      int from = heap.start(ids[row]);
      int at = Utf8.indexOf(heap.bytes(), from, heap.end(ids[row]), part);
      positions[row] = at < 0 ? 0 : Utf8.length(heap.bytes(), from, at) + 1;
    }
    return new LongVector(Type.INTEGER, positions, operands.nulls());
  }

  /** Upper or lower case, if all the text is ASCII, where that is one bit of each letter. */
  static @Nullable TextVector changeCase(TextVector text, boolean toUpper) {
    TextHeap.Builder copy = new TextHeap.Builder(text.size());
    for (int id : text.ids()) {
      copy.add(text.heap(), id);
    }
    TextHeap heap = copy.build();
    return Utf8.flipCase(heap.bytes(), heap.start(heap.size()), toUpper ? 'a' : 'A')
        ? TextVector.over(Type.TEXT, heap, text.nulls())
        : null;
  }

  static Vector ofIntegers(Operands operands) {
    TextHeap.Builder numerals = new TextHeap.Builder(operands.size());
    byte[] digits = new byte[Long.toString(Long.MIN_VALUE).length()];
    for (long value : operands.longs(0)) {
      int at = digits.length;
      long rest = value;
      do {
        digits[--at] = (byte) ('0' + Math.abs(rest % 10));
        rest /= 10;
      } while (rest != 0);
      if (value < 0) {
        digits[--at] = '-';
      }
      numerals.write(digits, at, digits.length);
      numerals.endEntry();
    }
    return TextVector.over(Type.TEXT, numerals.build(), operands.nulls());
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
