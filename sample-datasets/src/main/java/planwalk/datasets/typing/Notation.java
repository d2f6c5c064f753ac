package planwalk.datasets.typing;

/** A way of writing values. Some come in twins, which read the same text differently. */
enum Notation {
  /** {@code 1,234.5} */
  DECIMAL_POINT("a number"),
  /** {@code 1.234,5} */
  DECIMAL_COMMA("a number with a decimal comma"),
  /** {@code 31/01/2024}, and every spelling that leaves no doubt. */
  DAY_FIRST("a date"),
  /** {@code 01/31/2024}, and every spelling that leaves no doubt. */
  MONTH_FIRST("a date with the month first"),
  TRUTH("true or false");

  /** What a value is, as in "x is not …". */
  final String noun;

  Notation(String noun) {
    this.noun = noun;
  }

  ValueParser parser() {
    return switch (this) {
      case DECIMAL_POINT -> new NumberParser('.');
      case DECIMAL_COMMA -> new NumberParser(',');
      case DAY_FIRST -> new DateParser(/* dayFirst= */ true);
      case MONTH_FIRST -> new DateParser(/* dayFirst= */ false);
      case TRUTH -> new TruthParser();
    };
  }

  Notation twin() {
    return switch (this) {
      case DECIMAL_POINT -> DECIMAL_COMMA;
      case DECIMAL_COMMA -> DECIMAL_POINT;
      case DAY_FIRST -> MONTH_FIRST;
      case MONTH_FIRST -> DAY_FIRST;
      case TRUTH -> TRUTH;
    };
  }
}
