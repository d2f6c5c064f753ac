package planwalk.executor.join;

import java.util.ArrayList;
import java.util.List;
import planwalk.executor.page.Hashing;

/**
 * How keys spread at one level of a hash join. Each level must spread them in a new way, because
 * the keys of one partition all agreed on the old one.
 *
 * @param modulo whether keys are divided, so that a student can follow, or else scrambled
 * @param path the partition taken at each split so far
 * @param divisor the product of those splits' partition counts
 */
record Spread(boolean modulo, List<Integer> path, long divisor) {
  static Spread top(boolean modulo) {
    return new Spread(modulo, List.of(), 1);
  }

  /** Which of {@code count} partitions or slots a key's code belongs to. */
  int pick(long code, int count) {
    long spread = modulo ? Math.floorDiv(code, divisor) : Hashing.combine(path.size() + 1, code);
    return Math.floorMod(spread, count);
  }

  String formula(int count) {
    if (!modulo) {
      return "hash" + (path.size() + 1) + "(key) mod " + count;
    }
    return (divisor == 1 ? "key" : "(key div " + divisor + ")") + " mod " + count;
  }

  /** The level below, inside one of {@code count} partitions. */
  Spread inside(int partition, int count) {
    List<Integer> longer = new ArrayList<>(path);
    longer.add(partition);
    long product = divisor > Long.MAX_VALUE / count ? Long.MAX_VALUE : divisor * count;
    return new Spread(modulo, List.copyOf(longer), product);
  }
}
