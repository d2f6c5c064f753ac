package planwalk.planner.cost;

import java.util.Locale;
import java.util.function.Function;
import planwalk.planner.outline.Words;

/**
 * Arithmetic that knows how it is written, so the number that decides and the formula on screen
 * cannot disagree.
 *
 * @param text writes the formula, in symbols if given true and otherwise with the numbers in
 */
public record Formula(double value, Function<Boolean, String> text, boolean isSum) {
  static Formula named(String symbol, double value) {
    return new Formula(value, inSymbols -> inSymbols ? symbol : figure(value), false);
  }

  /** A whole number, or a mean to two places. */
  public static String figure(double value) {
    return value == Math.rint(value)
        ? Words.number(value)
        : String.format(Locale.ROOT, "%,.2f", value);
  }

  public static Formula of(int constant) {
    return named(Integer.toString(constant), constant);
  }

  Formula plus(Formula other) {
    return new Formula(value + other.value, s -> text.apply(s) + " + " + other.text.apply(s), true);
  }

  /** The sum, without a term that is zero. */
  Formula plusAny(Formula other) {
    return other.value == 0 ? this : plus(other);
  }

  /** The sum of some terms, of which only the last is written if it is zero. */
  static Formula sum(Formula... terms) {
    Formula sum = terms[terms.length - 1];
    for (int i = terms.length - 2; i >= 0; i--) {
      sum = terms[i].value == 0 ? sum : terms[i].plus(sum);
    }
    return sum;
  }

  Formula minus(Formula other) {
    return new Formula(value - other.value, s -> text.apply(s) + " − " + other.factor(s), true);
  }

  Formula times(Formula other) {
    return new Formula(value * other.value, s -> factor(s) + " × " + other.factor(s), false);
  }

  Formula twice() {
    return of(2).times(this);
  }

  public Formula over(Formula other) {
    return new Formula(value / other.value, s -> factor(s) + " / " + other.factor(s), false);
  }

  Formula roundedUp() {
    return new Formula(Math.ceil(value), s -> "⌈" + text.apply(s) + "⌉", false);
  }

  public long rounded() {
    return Math.round(value);
  }

  public String symbols() {
    return text.apply(true);
  }

  public String numbers() {
    return text.apply(false);
  }

  private String factor(boolean inSymbols) {
    return isSum ? "(" + text.apply(inSymbols) + ")" : text.apply(inSymbols);
  }
}
