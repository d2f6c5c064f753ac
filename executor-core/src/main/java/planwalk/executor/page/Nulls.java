package planwalk.executor.page;

import org.jspecify.annotations.Nullable;

/** Work on a vector's NULL flags, where no array means that no row is NULL. */
public final class Nulls {
  private Nulls() {}

  public static boolean @Nullable [] gather(boolean @Nullable [] nulls, int[] rows) {
    if (nulls == null) {
      return null;
    }
    boolean[] picked = new boolean[rows.length];
    boolean any = false;
    for (int i = 0; i < rows.length; i++) {
      picked[i] = nulls[rows[i]];
      any |= picked[i];
    }
    return any ? picked : null;
  }

  /** The rows that are NULL in either. */
  public static boolean @Nullable [] either(boolean @Nullable [] a, boolean @Nullable [] b) {
    if (a == null || b == null) {
      return a == null ? b : a;
    }
    boolean[] either = new boolean[a.length];
    for (int i = 0; i < a.length; i++) {
      either[i] = a[i] || b[i];
    }
    return either;
  }

  /** Those of some rows that are not NULL. It writes over the list that it is given. */
  public static int[] leaveOut(int[] rows, boolean @Nullable [] nulls) {
    if (nulls == null) {
      return rows;
    }
    int count = 0;
    for (int row : rows) {
      rows[count] = row;
      count += nulls[row] ? 0 : 1;
    }
    return Positions.trim(rows, count);
  }

  static int bytes(boolean @Nullable [] nulls) {
    return nulls == null ? 0 : nulls.length;
  }
}
