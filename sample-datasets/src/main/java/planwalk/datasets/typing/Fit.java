package planwalk.datasets.typing;

import java.util.Comparator;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * How well the values of a column fit one notation.
 *
 * @param examples the first cell that has each trait
 */
record Fit(
    long fits, long misfits, Optional<Cell> misfit, Map<Trait, Cell> examples, Digits digits) {
  static final Fit NO_VALUES = new Fit(0, 0, Optional.empty(), Map.of(), Digits.NONE);

  /** One would settle the type. A few tell a column of words from one of numbers with a slip. */
  private static final int ENOUGH_MISFITS = 8;

  static Fit of(Notation notation, Block block, int column) {
    ValueParser parser = notation.parser();
    Map<Trait, Cell> examples = new EnumMap<>(Trait.class);
    Cell misfit = null;
    int fits = 0;
    int misfits = 0;
    int seen = 0;
    for (int row = 0; row < block.rows() && misfits < ENOUGH_MISFITS; row++) {
      int traits = parser.read(block, row, column);
      if (traits == ValueParser.MISFIT) {
        misfit = misfits == 0 ? block.cell(row, column) : misfit;
        misfits++;
      } else if (traits != ValueParser.MISSING) {
        fits++;
        if ((traits & ~seen) != 0) {
          remember(traits, block.cell(row, column), examples);
          seen |= traits;
        }
      }
    }
    return new Fit(fits, misfits, Optional.ofNullable(misfit), examples, parser.digits());
  }

  private static void remember(int traits, Cell cell, Map<Trait, Cell> examples) {
    for (Trait trait : Trait.values()) {
      if ((traits & trait.bit) != 0) {
        examples.putIfAbsent(trait, cell);
      }
    }
  }

  /** The fit of these rows and the ones that follow. */
  Fit and(Fit later) {
    Map<Trait, Cell> both = new EnumMap<>(Trait.class);
    both.putAll(later.examples);
    both.putAll(examples);
    return new Fit(
        fits + later.fits,
        misfits + later.misfits,
        misfit.or(later::misfit),
        both,
        digits.and(later.digits));
  }

  boolean isPerfect() {
    return misfits == 0 && fits > 0;
  }

  boolean has(Trait trait) {
    return examples.containsKey(trait);
  }

  /** The first cell that has one of these traits. */
  Optional<Cell> example(Trait... traits) {
    return Stream.of(traits)
        .flatMap(trait -> Stream.ofNullable(examples.get(trait)))
        .min(Comparator.comparingLong(Cell::line));
  }
}
