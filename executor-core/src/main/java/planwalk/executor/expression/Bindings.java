package planwalk.executor.expression;

import static java.util.Objects.requireNonNull;

import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * The current value of each {@link Scalar.Parameter}. A dependent join sets them between runs of
 * its inner side, never while that side is running. A worker also sees the coordinator's.
 */
public final class Bindings {
  private final Map<Integer, Optional<Object>> values = new ConcurrentHashMap<>();
  private final @Nullable Bindings outer;

  public Bindings() {
    this(null);
  }

  public Bindings(@Nullable Bindings outer) {
    this.outer = outer;
  }

  public @Nullable Object get(int slot) {
    Optional<Object> value = values.get(slot);
    return value == null ? requireNonNull(outer).get(slot) : value.orElse(null);
  }

  public void set(int slot, @Nullable Object value) {
    values.put(slot, Optional.ofNullable(value));
  }
}
