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
  private final @Nullable Dice dice;

  public Bindings() {
    this(null, null);
  }

  /** With no dice, {@code random()} differs from run to run. */
  public Bindings(@Nullable Dice dice) {
    this(null, dice);
  }

  private Bindings(@Nullable Bindings outer, @Nullable Dice dice) {
    this.outer = outer;
    this.dice = dice;
  }

  public Bindings forWorker() {
    return new Bindings(this, dice);
  }

  @Nullable Dice dice() {
    return dice;
  }

  public @Nullable Object get(int slot) {
    Optional<Object> value = values.get(slot);
    return value == null ? requireNonNull(outer).get(slot) : value.orElse(null);
  }

  public void set(int slot, @Nullable Object value) {
    values.put(slot, Optional.ofNullable(value));
  }
}
