package planwalk.executor.expression;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The current value of each {@link Scalar.Parameter}. A dependent join sets them between runs of
 * its inner side, never while that side is running.
 */
public final class Bindings {
  private @Nullable Object[] values = {};

  public @Nullable Object get(int slot) {
    return values[slot];
  }

  public void set(int slot, @Nullable Object value) {
    if (slot >= values.length) {
      values = Arrays.copyOf(values, slot + 1);
    }
    values[slot] = value;
  }
}
