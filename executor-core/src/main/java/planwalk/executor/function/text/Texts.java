package planwalk.executor.function.text;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;
import planwalk.executor.error.SqlException;
import planwalk.executor.error.SqlState;

/** Functions on one string. Lengths are in code points, and positions count from 1. */
public final class Texts {
  /** How long a function that multiplies text may make it. */
  private static final int MAX_LENGTH = 10_000_000;

  private Texts() {}

  public static int length(String text) {
    return text.codePointCount(0, text.length());
  }

  public static String lower(String text) {
    return map(text, Character::toLowerCase);
  }

  public static String upper(String text) {
    return map(text, Character::toUpperCase);
  }

  public static String capitalizeWords(String text) {
    StringBuilder result = new StringBuilder();
    boolean inWord = false;
    for (int c : text.codePoints().toArray()) {
      result.appendCodePoint(inWord ? Character.toLowerCase(c) : Character.toUpperCase(c));
      inWord = Character.isLetterOrDigit(c);
    }
    return result.toString();
  }

  public static String substring(String text, long start) {
    return text.substring(offset(text, start - 1));
  }

  public static String substring(String text, long start, long count) {
    if (count < 0) {
      throw new SqlException(SqlState.SUBSTRING_ERROR, "negative substring length not allowed");
    }
    return text.substring(offset(text, start - 1), offset(text, start - 1 + count));
  }

  /** The first characters or, for a negative count, all but the last. */
  public static String left(String text, long count) {
    return text.substring(0, offset(text, count < 0 ? length(text) + count : count));
  }

  /** The last characters or, for a negative count, all but the first. */
  public static String right(String text, long count) {
    return text.substring(offset(text, count < 0 ? -count : length(text) - count));
  }

  /** Where a part first occurs, or 0. */
  public static long position(String text, String part) {
    int at = text.indexOf(part);
    return at < 0 ? 0 : text.codePointCount(0, at) + 1L;
  }

  /** The field with this number, counting from the end if it is negative. */
  public static String splitPart(String text, String delimiter, long number) {
    if (number == 0) {
      throw new SqlException(SqlState.INVALID_PARAMETER_VALUE, "field position must not be zero");
    }
    List<String> fields = split(text, delimiter);
    long index = number > 0 ? number - 1 : fields.size() + number;
    return index >= 0 && index < fields.size() ? fields.get((int) index) : "";
  }

  public static String replace(String text, String old, String replacement) {
    List<String> kept = split(text, old);
    checkLength((kept.size() - 1L) * replacement.length());
    return String.join(replacement, kept);
  }

  /** Swaps each character of one list for its like in another, or drops it if that is too short. */
  public static String translate(String text, String from, String to) {
    List<Integer> originals = from.codePoints().boxed().toList();
    int[] swaps = to.codePoints().toArray();
    StringBuilder result = new StringBuilder();
    for (int character : text.codePoints().toArray()) {
      int place = originals.indexOf(character);
      if (place < swaps.length) {
        result.appendCodePoint(place < 0 ? character : swaps[place]);
      }
    }
    return result.toString();
  }

  public static String trim(String text, String unwanted) {
    return trimLeft(trimRight(text, unwanted), unwanted);
  }

  public static String trimLeft(String text, String unwanted) {
    int start = 0;
    while (start < text.length() && unwanted.indexOf(text.codePointAt(start)) >= 0) {
      start = text.offsetByCodePoints(start, 1);
    }
    return text.substring(start);
  }

  public static String trimRight(String text, String unwanted) {
    int end = text.length();
    while (end > 0 && unwanted.indexOf(text.codePointBefore(end)) >= 0) {
      end = text.offsetByCodePoints(end, -1);
    }
    return text.substring(0, end);
  }

  public static String padLeft(String text, long width, String fill) {
    return padding(width - length(text), fill) + text.substring(0, offset(text, width));
  }

  public static String padRight(String text, long width, String fill) {
    return text.substring(0, offset(text, width)) + padding(width - length(text), fill);
  }

  public static String repeat(String text, long times) {
    checkLength(times * length(text));
    return text.repeat((int) Math.max(times, 0));
  }

  public static String character(long code) {
    boolean surrogate = code >= Character.MIN_SURROGATE && code <= Character.MAX_SURROGATE;
    if (code <= 0 || code > Character.MAX_CODE_POINT || surrogate) {
      throw new SqlException(
          code < 0 ? SqlState.INVALID_PARAMETER_VALUE : SqlState.PROGRAM_LIMIT_EXCEEDED,
          "no character has the number " + code);
    }
    return Character.toString((int) code);
  }

  private static String padding(long count, String fill) {
    if (count <= 0 || fill.isEmpty()) {
      return "";
    }
    return left(repeat(fill, Math.ceilDiv(count, length(fill))), count);
  }

  private static List<String> split(String text, String delimiter) {
    List<String> fields = new ArrayList<>();
    int start = 0;
    int end = delimiter.isEmpty() ? -1 : text.indexOf(delimiter);
    while (end >= 0) {
      fields.add(text.substring(start, end));
      start = end + delimiter.length();
      end = text.indexOf(delimiter, start);
    }
    fields.add(text.substring(start));
    return fields;
  }

  /** Where this many characters end, stopping at either end of the text. */
  private static int offset(String text, long characters) {
    return text.offsetByCodePoints(0, Math.clamp(characters, 0, length(text)));
  }

  private static String map(String text, IntUnaryOperator mapping) {
    StringBuilder mapped = new StringBuilder(text.length());
    for (int at = 0; at < text.length(); at += Character.charCount(text.codePointAt(at))) {
      mapped.appendCodePoint(mapping.applyAsInt(text.codePointAt(at)));
    }
    return mapped.toString();
  }

  static void checkLength(long length) {
    if (length > MAX_LENGTH) {
      throw new SqlException(
          SqlState.PROGRAM_LIMIT_EXCEEDED, "the text would exceed " + MAX_LENGTH + " characters");
    }
  }
}
