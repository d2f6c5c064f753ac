package planwalk.executor.function.text;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/** Works on a stretch of UTF-8 without decoding it. */
public final class Utf8 {
  private static final VarHandle EIGHT_BYTES =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
  private static final long EACH_BYTE = 0x0101010101010101L;
  private static final long HIGH_BITS = 0x8080808080808080L;

  private Utf8() {}

  public static int length(byte[] text, int from, int to) {
    int characters = 0;
    for (int at = from; at < to; at++) {
      characters += continues(text[at]) ? 0 : 1;
    }
    return characters;
  }

  /** Where some characters end, or {@code to} if there are fewer. */
  public static int skip(byte[] text, int from, int to, long characters) {
    int at = from;
    long skipped = 0;
    // Eight bytes without a high bit are eight characters.
    while (characters > skipped
        && at < to
        && at + Long.BYTES <= text.length
        && ((long) EIGHT_BYTES.get(text, at) & HIGH_BITS) == 0) {
      int step = (int) Math.min(Math.min(Long.BYTES, to - at), characters - skipped);
      at += step;
      skipped += step;
    }
    for (; skipped < characters && at < to; skipped++) {
      do {
        at++;
      } while (at < to && continues(text[at]));
    }
    return at;
  }

  /** Where the last so many characters begin, or {@code from} if there are fewer. */
  public static int skipBack(byte[] text, int from, int to, long characters) {
    int at = to;
    for (long wanted = characters; wanted > 0 && at > from; ) {
      wanted -= continues(text[--at]) ? 0 : 1;
    }
    return at;
  }

  /**
   * Changes the case of the 26 letters from {@code a}, in place and eight bytes at a time. If any
   * byte is not ASCII, it spoils the text and answers false.
   */
  public static boolean flipCase(byte[] text, int length, char a) {
    long fromA = EACH_BYTE * (0x80 - a);
    long pastZ = EACH_BYTE * (0x80 - a - 26);
    long seen = 0;
    int at = 0;
    for (; at + Long.BYTES <= length; at += Long.BYTES) {
      long eight = (long) EIGHT_BYTES.get(text, at);
      long letters = (eight + fromA) & ~(eight + pastZ) & HIGH_BITS;
      EIGHT_BYTES.set(text, at, eight ^ letters >>> 2);
      seen |= eight;
    }
    for (; at < length; at++) {
      seen |= text[at];
      text[at] = (byte) (text[at] >= a && text[at] < a + 26 ? text[at] ^ 0x20 : text[at]);
    }
    return (seen & HIGH_BITS) == 0;
  }

  /** Whether this byte is inside a character rather than first in one. */
  static boolean continues(byte unit) {
    return (unit & 0xC0) == 0x80;
  }

  /**
   * Where a part that is not empty first occurs, or -1. It tries eight places at once, and looks
   * closer only at those where both the part's first byte and its last are right.
   */
  public static int indexOf(byte[] text, int from, int to, byte[] part) {
    int last = part.length - 1;
    long firsts = EACH_BYTE * Byte.toUnsignedLong(part[0]);
    long lasts = EACH_BYTE * Byte.toUnsignedLong(part[last]);
    int limit = to - last;
    int wideLimit = Math.min(limit, text.length - last - Long.BYTES);
    int at = from;
    for (; at < wideLimit; at += Long.BYTES) {
      long differences =
          ((long) EIGHT_BYTES.get(text, at) ^ firsts)
              | ((long) EIGHT_BYTES.get(text, at + last) ^ lasts);
      long zeros = (differences - EACH_BYTE) & ~differences & HIGH_BITS;
      for (; zeros != 0; zeros &= zeros - 1) {
        int candidate = at + Long.numberOfTrailingZeros(zeros) / Byte.SIZE;
        if (startsWith(text, candidate, to, part)) {
          return candidate;
        }
      }
    }
    for (; at < limit; at++) {
      if (startsWith(text, at, to, part)) {
        return at;
      }
    }
    return -1;
  }

  static boolean startsWith(byte[] text, int from, int to, byte[] part) {
    if (to - from < part.length) {
      return false;
    }
    for (int i = 0; i < part.length; i++) {
      if (text[from + i] != part[i]) {
        return false;
      }
    }
    return true;
  }
}
