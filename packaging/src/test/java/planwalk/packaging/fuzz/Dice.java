package planwalk.packaging.fuzz;

import java.util.List;
import java.util.SplittableRandom;

/** Seeded choices. */
final class Dice {
  private final SplittableRandom random;

  Dice(long seed) {
    random = new SplittableRandom(seed);
  }

  int below(int bound) {
    return random.nextInt(bound);
  }

  boolean oneIn(int chances) {
    return below(chances) == 0;
  }

  String pick(String... choices) {
    return pick(List.of(choices));
  }

  String pick(List<String> choices) {
    return choices.get(below(choices.size()));
  }
}
