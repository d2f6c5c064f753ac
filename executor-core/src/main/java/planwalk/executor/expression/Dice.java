package planwalk.executor.expression;

import java.util.SplittableRandom;
import java.util.function.Supplier;
import planwalk.executor.page.DoubleVector;
import planwalk.executor.page.Hashing;
import planwalk.executor.page.Vector;
import planwalk.executor.type.Type;

/** The values of {@code random()} in a run that must repeat. Such a run has only one thread. */
public final class Dice {
  private final long seed;
  private long rolls;

  public Dice(long seed) {
    this.seed = seed;
  }

  Vector roll(int rows) {
    var random = new SplittableRandom(Hashing.combine(seed, rolls++));
    return new DoubleVector(Type.DOUBLE, random.doubles(rows).toArray(), null);
  }

  /** Does work whose rolls make no difference to those that follow. */
  public <T> T unseen(Supplier<T> work) {
    long before = rolls;
    try {
      return work.get();
    } finally {
      rolls = before;
    }
  }
}
