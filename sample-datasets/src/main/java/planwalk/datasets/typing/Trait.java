package planwalk.datasets.typing;

/** Something about the way that a value is written, which bears on its column's type. */
enum Trait {
  /** It holds a point or a comma, or its day and month could change places. */
  DEPENDS_ON_NOTATION,
  BEYOND_INTEGER,
  BEYOND_BIGINT,
  FRACTION,
  /** An exponent, or infinity. */
  FLOATING,
  THOUSANDS,
  PLUS,
  MINUS,
  LEADING_ZERO,
  TIME,
  ZONE,
  SHORT_YEAR,
  DOTTED_DATE,
  /** A truth value such as {@code yes} or {@code 0}, which could as well be a word or a number. */
  LOOSE_TRUTH;

  /** A value's traits are the bits of an int, as they are found for millions of cells. */
  @SuppressWarnings("EnumOrdinal")
  final int bit = 1 << ordinal();
}
