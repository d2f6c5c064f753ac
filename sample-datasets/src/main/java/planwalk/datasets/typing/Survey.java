package planwalk.datasets.typing;

import java.util.EnumMap;
import java.util.Map;

/** How well a column fits each notation. Blocks are surveyed apart, and their surveys added up. */
public final class Survey {
  public static final Survey NO_ROWS = new Survey(Map.of());

  private final Map<Notation, Fit> fits;

  private Survey(Map<Notation, Fit> fits) {
    this.fits = fits;
  }

  public static Survey of(Block block, int column) {
    Map<Notation, Fit> fits = new EnumMap<>(Notation.class);
    for (Notation notation : Notation.values()) {
      Fit twin = fits.get(notation.twin());
      boolean isAsTwin = twin != null && twin.isPerfect() && !twin.has(Trait.DEPENDS_ON_NOTATION);
      fits.put(notation, twin != null && isAsTwin ? twin : Fit.of(notation, block, column));
    }
    return new Survey(fits);
  }

  /** The survey of these rows and the ones that follow. */
  public Survey and(Survey later) {
    Map<Notation, Fit> both = new EnumMap<>(Notation.class);
    for (Notation notation : Notation.values()) {
      both.put(notation, fit(notation).and(later.fit(notation)));
    }
    return new Survey(both);
  }

  /** Whether no cell holds a value, in any type but text. */
  public boolean isEmpty() {
    return fit(Notation.TRUTH).fits() + fit(Notation.TRUTH).misfits() == 0;
  }

  /** Whether the column can be read in this notation, but not in its twin. */
  boolean proves(Notation notation) {
    return fit(notation).isPerfect() && !fit(notation.twin()).isPerfect();
  }

  Fit fit(Notation notation) {
    return fits.getOrDefault(notation, Fit.NO_VALUES);
  }
}
