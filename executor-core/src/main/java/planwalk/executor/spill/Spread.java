package planwalk.executor.spill;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import planwalk.executor.page.Hashing;
import planwalk.executor.plan.HashFunction;
import planwalk.executor.plan.RunOptions;
import planwalk.executor.type.Type;

/**
 * How keys spread at one level of splitting. Each level must spread them in a new way, because the
 * keys of one partition all agreed on the old one.
 *
 * @param modulo whether keys are divided, so that a student can follow, or else scrambled
 * @param path the partition taken at each split so far
 * @param divisor the product of those splits' partition counts, and of the workers before them
 */
public record Spread(boolean modulo, List<Integer> path, long divisor) {
  /** Even splitting in two has used up a 64-bit key by now. */
  private static final int MAX_SPLITS = 64;

  /** The first level. Only a single integer can be divided, as only that is its own code. */
  public static Spread top(RunOptions options, List<Type> keyTypes) {
    boolean oneInteger = keyTypes.size() == 1 && keyTypes.getFirst().isInteger();
    return new Spread(oneInteger && options.hashFunction() == HashFunction.MODULO, List.of(), 1);
  }

  /** The first level on one of several workers, whose keys all agree on {@code key mod workers}. */
  public Spread withinWorker(int workers) {
    return new Spread(modulo, path, workers);
  }

  /** Whether no further split can tell apart the keys that are left. */
  public boolean isSpent() {
    return path.size() >= MAX_SPLITS;
  }

  /** Which of {@code count} partitions or slots a key's code belongs to. */
  public int pick(long code, int count) {
    long spread = modulo ? Math.floorDiv(code, divisor) : Hashing.combine(path.size() + 1, code);
    return Math.floorMod(spread, count);
  }

  public String formula(int count) {
    if (!modulo) {
      return "hash" + (path.size() + 1) + "(key) mod " + count;
    }
    return (divisor == 1 ? "key" : "(key div " + divisor + ")") + " mod " + count;
  }

  /** Such as 2, or 2.0 for the first part of that partition. */
  public String nameOf(int partition) {
    return path.stream().map(outer -> outer + ".").collect(Collectors.joining()) + partition;
  }

  /** The level below, inside one of {@code count} partitions. */
  public Spread inside(int partition, int count) {
    List<Integer> longer = new ArrayList<>(path);
    longer.add(partition);
    long product = divisor > Long.MAX_VALUE / count ? Long.MAX_VALUE : divisor * count;
    return new Spread(modulo, List.copyOf(longer), product);
  }
}
