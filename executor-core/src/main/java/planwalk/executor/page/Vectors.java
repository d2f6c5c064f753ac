package planwalk.executor.page;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import planwalk.executor.type.Type;
import planwalk.executor.type.Values;

/** Work that spans several vectors of one type. */
public final class Vectors {
  private Vectors() {}

  /** The parts end to end. */
  public static Vector concat(Type type, List<Vector> parts) {
    return concat(type, parts, Jobs.ONE_BY_ONE);
  }

  static Vector concat(Type type, List<Vector> parts, Jobs jobs) {
    if (parts.size() == 1) {
      return parts.getFirst();
    }
    int size = Math.toIntExact(parts.stream().mapToLong(Vector::size).sum());
    if (size > 0 && parts.stream().allMatch(LongVector.class::isInstance)) {
      long[] values = copy(parts, part -> ((LongVector) part).values(), new long[size]);
      return new LongVector(type, values, concatNulls(parts, size));
    }
    if (size > 0 && parts.getFirst() instanceof DoubleVector) {
      double[] values = copy(parts, part -> ((DoubleVector) part).values(), new double[size]);
      return new DoubleVector(type, values, concatNulls(parts, size));
    }
    if (size > 0 && parts.getFirst() instanceof TextVector) {
      return concatText(type, parts, size, jobs);
    }
    VectorBuilder builder = new VectorBuilder(type, size);
    for (Vector part : parts) {
      for (int row = 0; row < part.size(); row++) {
        builder.appendFrom(part, row);
      }
    }
    return builder.build();
  }

  /** Orders two rows, neither of which is NULL. */
  public static int compare(Vector a, int aRow, Vector b, int bRow) {
    if (a instanceof LongVector x && b instanceof LongVector y) {
      return Long.compare(x.values()[aRow], y.values()[bRow]);
    }
    if (a instanceof TextVector x && b instanceof TextVector y) {
      return x.heap().compare(x.ids()[aRow], y.heap(), y.ids()[bRow]);
    }
    if (a instanceof DoubleVector x && b instanceof DoubleVector y) {
      return Values.compareDoubles(x.values()[aRow], y.values()[bRow]);
    }
    return Values.compare(requireNonNull(a.get(aRow)), requireNonNull(b.get(bRow)));
  }

  /** Copies each string, unless the parts use so few that one dictionary can serve them all. */
  private static Vector concatText(Type type, List<Vector> parts, int size, Jobs jobs) {
    List<TextVector> texts = parts.stream().map(TextVector.class::cast).toList();
    TextHeap first = texts.getFirst().heap();
    if (texts.stream().allMatch(text -> text.heap().equals(first))) {
      int[] ids = copy(parts, part -> ((TextVector) part).ids(), new int[size]);
      return new TextVector(type, first, ids, concatNulls(parts, size));
    }
    if (texts.stream().mapToLong(text -> text.heap().size()).sum() < size / 2) {
      TextDictionary dictionary = new TextDictionary();
      int[] ids = copy(parts, part -> dictionary.numbers((TextVector) part), new int[size]);
      return new TextVector(type, dictionary.heap(), ids, concatNulls(parts, size));
    }
    return TextVector.over(type, TextHeap.copyOf(texts, jobs), concatNulls(parts, size));
  }

  static boolean @Nullable [] concatNulls(List<Vector> parts, int size) {
    if (parts.stream().allMatch(part -> part.nulls() == null)) {
      return null;
    }
    return copy(parts, Vectors::nullFlags, new boolean[size]);
  }

  private static boolean[] nullFlags(Vector vector) {
    boolean[] nulls = vector.nulls();
    return nulls == null ? new boolean[vector.size()] : nulls;
  }

  private static <A> A copy(List<Vector> parts, Function<Vector, A> array, A whole) {
    int at = 0;
    for (Vector part : parts) {
      System.arraycopy(array.apply(part), 0, whole, at, part.size());
      at += part.size();
    }
    return whole;
  }
}
