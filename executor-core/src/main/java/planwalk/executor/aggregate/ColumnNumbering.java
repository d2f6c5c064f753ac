package planwalk.executor.aggregate;

import java.math.BigDecimal;
import java.util.Map;
import java.util.TreeMap;
import planwalk.executor.page.DoubleVector;
import planwalk.executor.page.Hashing;
import planwalk.executor.page.LongVector;
import planwalk.executor.page.ObjectVector;
import planwalk.executor.page.TextDictionary;
import planwalk.executor.page.TextVector;
import planwalk.executor.page.Vector;
import planwalk.executor.type.Values;

/**
 * Numbers the distinct values of one column from 0, as they are first seen. NULL is one of them.
 */
final class ColumnNumbering {
  private static final int BYTES_PER_OBJECT = 96;

  private final Numbering numbering = new Numbering();
  private final TextDictionary strings = new TextDictionary();
  private final Map<Object, Integer> objects = new TreeMap<>(Values::compare);
  private int nullNumber = -1;

  long bytes() {
    return numbering.bytes() + strings.bytes() + (long) objects.size() * BYTES_PER_OBJECT;
  }

  int[] numbers(Vector column) {
    return switch (column) {
      case LongVector _, DoubleVector _ -> numbers(Hashing.codes(column), column);
      case TextVector text -> numbers(widen(strings.numbers(text)), column);
      case ObjectVector boxed -> numbers(boxed);
    };
  }

  /** Numbers rows by codes that are equal only for equal values. */
  private int[] numbers(long[] codes, Vector column) {
    if (column.nulls() == null) {
      return numbering.numbers(codes);
    }
    int[] numbers = new int[codes.length];
    for (int row = 0; row < numbers.length; row++) {
      numbers[row] = column.isNull(row) ? nullNumber() : numbering.number(codes[row]);
    }
    return numbers;
  }

  private int[] numbers(ObjectVector column) {
    int[] numbers = new int[column.size()];
    for (int row = 0; row < numbers.length; row++) {
      numbers[row] =
          switch (column.get(row)) {
            case null -> nullNumber();
            // The same decimal may arrive as a long on another page.
            case BigDecimal decimal
                when column.type().isFixedDecimal() && Values.fitsLong(decimal) ->
                numbering.number(Values.toLong(decimal));
            case Object value -> objects.computeIfAbsent(value, _ -> numbering.skipNumber());
          };
    }
    return numbers;
  }

  private int nullNumber() {
    if (nullNumber < 0) {
      nullNumber = numbering.skipNumber();
    }
    return nullNumber;
  }

  private static long[] widen(int[] numbers) {
    long[] wide = new long[numbers.length];
    for (int i = 0; i < wide.length; i++) {
      wide[i] = numbers[i];
    }
    return wide;
  }
}
