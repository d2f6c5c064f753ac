package planwalk.executor.expression;

import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import planwalk.executor.error.SqlException;
import planwalk.executor.page.KeyBitmap;
import planwalk.executor.page.KeyRange;
import planwalk.executor.page.PackedColumn;
import planwalk.executor.page.Page;
import planwalk.executor.page.TextHeap;
import planwalk.executor.page.TextVector;
import planwalk.executor.page.Vector;
import planwalk.executor.type.Type;

/**
 * A condition that reads only one text column. Where the table has a dictionary for that column, it
 * is tried once on each string, and the rows are then picked by their packed numbers.
 */
final class TextTest implements Evaluator {
  /** The numbers of the strings that pass. Without a bitmap, they are all from first to last. */
  private record Passing(TextHeap dictionary, int first, int last, @Nullable KeyBitmap numbers) {}

  private final Scalar.Input column;
  private final Evaluator asWritten;
  private volatile @Nullable Passing latest;

  private TextTest(Scalar.Input column, Evaluator asWritten) {
    this.column = column;
    this.asWritten = asWritten;
  }

  /** The condition as such a test if it is one, and otherwise as written. */
  static Evaluator recognize(Scalar.Call condition, Evaluator asWritten) {
    Set<Scalar> read = new HashSet<>();
    addVariables(condition, read);
    return read.size() == 1
            && read.iterator().next() instanceof Scalar.Input column
            && column.type().storage() == Type.Storage.TEXT
            && Hazards.isSafe(condition)
        ? new TextTest(column, asWritten)
        : asWritten;
  }

  private static void addVariables(Scalar scalar, Set<Scalar> read) {
    if (scalar instanceof Scalar.Call call) {
      for (int i = 0; i < call.arguments().size() && read.size() < 2; i++) {
        addVariables(call.arguments().get(i), read);
      }
    } else if (!(scalar instanceof Scalar.Constant)) {
      read.add(scalar);
    }
  }

  boolean hasMetDictionary() {
    return latest != null;
  }

  @Override
  public Vector evaluate(Page page) {
    return asWritten.evaluate(page);
  }

  @Override
  public int[] select(Page page) {
    PackedColumn packed = page.packed(column.index());
    TextHeap dictionary = packed == null ? null : packed.dictionary();
    if (packed == null || dictionary == null || packed.nulls() != null) {
      return asWritten.select(page);
    }
    Passing passing = latest;
    if (passing == null || !passing.dictionary.equals(dictionary)) {
      if (dictionary.size() > page.size()) {
        return asWritten.select(page);
      }
      try {
        passing = tryOn(dictionary);
      } catch (SqlException _) {
        return asWritten.select(page); // The string that overflowed may be in no row of this page.
      }
      latest = passing;
    }
    return passing.numbers == null
        ? packed.between(passing.first, passing.last)
        : packed.among(passing.numbers);
  }

  private Passing tryOn(TextHeap dictionary) {
    Vector strings = TextVector.over(column.type(), dictionary, null);
    int[] numbers =
        asWritten.select(Page.of(strings.size(), Collections.nCopies(column.index() + 1, strings)));
    int first = numbers.length == 0 ? 0 : numbers[0];
    int last = numbers.length == 0 ? -1 : numbers[numbers.length - 1];
    if (last - first + 1 == numbers.length) {
      return new Passing(dictionary, first, last, null);
    }
    long[] keys = Arrays.stream(numbers).asLongStream().toArray();
    return new Passing(
        dictionary, first, last, KeyBitmap.of(keys, null, new KeyRange(first, last)));
  }
}
