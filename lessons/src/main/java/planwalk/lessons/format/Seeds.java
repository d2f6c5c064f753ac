package planwalk.lessons.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import java.util.Random;
import java.util.UUID;
import java.util.concurrent.ThreadLocalRandom;

/** Chance that repeats. Hand-ins rely on it, so it uses only algorithms that Java specifies. */
public final class Seeds {
  private static final long MOST = 999_999_999;

  private Seeds() {}

  /** A seed for a new student. */
  public static long fresh() {
    return ThreadLocalRandom.current().nextLong(1, MOST);
  }

  /** Dice for one purpose, so that a lesson's other draws do not move them. */
  public static Random dice(long seed, String purpose) {
    UUID hash = UUID.nameUUIDFromBytes((seed + " " + purpose).getBytes(UTF_8));
    return new Random(hash.getLeastSignificantBits());
  }

  public static <T> T pick(List<T> from, long seed, String purpose) {
    return from.get(dice(seed, purpose).nextInt(from.size()));
  }
}
