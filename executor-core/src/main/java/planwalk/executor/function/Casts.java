package planwalk.executor.function;

import planwalk.executor.type.Type;

/** Converts one value to another type. */
public final class Casts {
  private Casts() {}

  /** Reads a literal, or a field of a file. Text too long for a varchar is an error. */
  public static Object parse(String text, Type type) {
    throw new UnsupportedOperationException();
  }

  /** An explicit CAST, which cuts text short to fit a varchar. */
  public static Object cast(Object value, Type from, Type to) {
    throw new UnsupportedOperationException();
  }
}
