package planwalk.datasets.csv;

import java.util.regex.Pattern;

/**
 * Keeps a spreadsheet from running a cell as a formula, by an apostrophe in front of it. A value
 * that already looks guarded gets one more, so that taking one off always gives the value back.
 */
final class FormulaGuard {
  /** The signs that open a formula, in their full-width forms too. */
  private static final String SIGNS = "=+-@＝＋－＠";

  private static final Pattern NEGATIVE_NUMBER = Pattern.compile("-\\d+(\\.\\d+)?([eE][+-]?\\d+)?");

  private FormulaGuard() {}

  static String put(String value) {
    return isNeeded(value) ? "'" + value : value;
  }

  static String remove(String cell) {
    return isOn(cell) ? cell.substring(1) : cell;
  }

  static boolean isOn(String cell) {
    return cell.startsWith("'") && isNeeded(cell);
  }

  private static boolean isNeeded(String value) {
    int start = 0;
    while (start < value.length() && value.charAt(start) == '\'') {
      start++;
    }
    // A spreadsheet may trim a cell before it looks for a sign.
    String bare = value.substring(start).stripLeading();
    return !bare.isEmpty()
        && SIGNS.indexOf(bare.charAt(0)) >= 0
        && !NEGATIVE_NUMBER.matcher(bare).matches();
  }
}
