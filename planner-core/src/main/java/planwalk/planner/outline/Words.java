package planwalk.planner.outline;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The small change of sentences: numbers, plurals and lists. */
public final class Words {
  private static final int LONGEST_LIST = 4;

  /** A quote that touches a letter or a digit on its outer side is an apostrophe. */
  private static final Pattern STRING_OR_MARK =
      Pattern.compile("(?<![\\p{L}\\p{N}'])(?:'[^']*+')++(?![\\p{L}\\p{N}])|\\*\\*");

  private Words() {}

  /** A whole number with its thousands marked. */
  public static String number(Number value) {
    return String.format(Locale.ROOT, "%,.0f", value.doubleValue());
  }

  /** "1 row" or "1,200 rows". */
  public static String count(Number value, String noun) {
    return number(value) + " " + noun + (Math.round(value.doubleValue()) == 1 ? "" : "s");
  }

  /** The text, or its first so many characters and an ellipsis. */
  public static String abridged(String text, int most) {
    if (text.length() <= most) {
      return text;
    }
    return text.substring(0, Character.isLowSurrogate(text.charAt(most)) ? most - 1 : most) + "…";
  }

  public static String capitalised(String text) {
    return Character.toUpperCase(text.charAt(0)) + text.substring(1);
  }

  /** A sentence without the marks of its **emphasis**. */
  public static String withoutEmphasis(String sentence) {
    return String.join("", splitAtEmphasis(sentence));
  }

  /** A sentence's plain and **bold** stretches by turns. Stars in a SQL string mark nothing. */
  public static List<String> splitAtEmphasis(String sentence) {
    List<String> parts = new ArrayList<>();
    int start = 0;
    for (Matcher found = STRING_OR_MARK.matcher(sentence); found.find(); ) {
      if (found.group().equals("**")) {
        parts.add(sentence.substring(start, found.start()));
        start = found.end();
      }
    }
    parts.add(sentence.substring(start));
    return parts;
  }

  /** A constant's name as text and JSON spell it. */
  public static String lower(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT);
  }

  /** "a", "a and b", or "a, b, c and 5 more". */
  public static String list(List<String> names) {
    if (names.size() < 2) {
      return String.join("", names);
    }
    int shown = Math.min(names.size(), LONGEST_LIST) - 1;
    String last = names.size() > LONGEST_LIST ? names.size() - shown + " more" : names.getLast();
    return String.join(", ", names.subList(0, shown)) + " and " + last;
  }
}
