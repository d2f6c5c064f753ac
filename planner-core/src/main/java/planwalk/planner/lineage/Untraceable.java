package planwalk.planner.lineage;

/** Says, in a sentence for the user, why no rerun can give an answer that is sure to be true. */
public final class Untraceable extends RuntimeException {
  Untraceable(String reason) {
    super(reason, null, false, false);
  }

  static Untraceable ofRecursion() {
    return new Untraceable(
        "The recursive step works on each round as a whole, so its rows cannot be followed one by one.");
  }

  static Untraceable ofDisagreement() {
    return new Untraceable("A rerun of the query did not treat this row as the first run did.");
  }

  String reason() {
    return String.valueOf(getMessage());
  }
}
