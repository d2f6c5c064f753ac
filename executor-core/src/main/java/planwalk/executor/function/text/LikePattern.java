package planwalk.executor.function.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import planwalk.executor.error.SqlException;
import planwalk.executor.error.SqlState;

/**
 * A LIKE pattern, cut into segments at each {@code %}. The first must match at the text's start and
 * the last at its end. Each of the others takes the earliest place left, so nothing is ever undone.
 */
public final class LikePattern {
  public static final String DEFAULT_ESCAPE = "\\";

  /** Stands for {@code _} in a segment. UTF-8 never uses this byte. */
  private static final byte ANY = (byte) 0xFF;

  private static final int NO_MATCH = -1;

  private static final int SHORTEST_CLUE = 3;

  private final Segment[] segments;
  private final byte[] clue;

  private LikePattern(List<Segment> segments) {
    this.segments = segments.toArray(Segment[]::new);
    // A pattern that is tied to the start or the end fails sooner there than any search would.
    boolean floats = segments.getFirst().characters == 0 && segments.getLast().characters == 0;
    this.clue =
        segments.stream()
            .filter(segment -> floats && segment.isPlain)
            .map(Segment::bytes)
            .max(Comparator.comparingInt(bytes -> bytes.length))
            .orElse(new byte[0]);
  }

  /** Reads a pattern. One that ignores case is for matching against lower-case text. */
  public static LikePattern of(String pattern, String escape, boolean ignoreCase) {
    if (Texts.length(escape) > 1) {
      throw invalid("invalid escape string").withHint("It must be empty or one character.");
    }
    int escapeCharacter = escape.isEmpty() ? -1 : escape.codePointAt(0);
    List<Segment> segments = new ArrayList<>();
    ByteArrayOutputStream segment = new ByteArrayOutputStream();
    boolean escaped = false;
    for (int c : pattern.codePoints().toArray()) {
      if (!escaped && c == escapeCharacter) {
        escaped = true;
      } else if (!escaped && c == '%') {
        segments.add(Segment.of(segment.toByteArray()));
        segment.reset();
      } else if (!escaped && c == '_') {
        segment.write(ANY);
      } else {
        segment.writeBytes(
            Character.toString(ignoreCase ? Character.toLowerCase(c) : c).getBytes(UTF_8));
        escaped = false;
      }
    }
    if (escaped) {
      throw invalid("LIKE pattern must not end with escape character");
    }
    segments.add(Segment.of(segment.toByteArray()));
    return new LikePattern(segments);
  }

  public boolean matches(String text) {
    byte[] bytes = text.getBytes(UTF_8);
    return matches(bytes, 0, bytes.length);
  }

  public boolean matches(byte[] text, int from, int to) {
    int last = segments.length - 1;
    int at = segments[0].endFrom(text, from, to);
    if (last == 0) {
      return at == to;
    }
    for (int i = 1; i < last && at != NO_MATCH; i++) {
      at = segments[i].endOfFirst(text, at, to);
    }
    return at != NO_MATCH && segments[last].ends(text, at, to);
  }

  /**
   * Where a match could next be in some strings that lie end to end: the start of the next copy of
   * the longest piece that every match holds, or {@code to}. One search of them all spares stopping
   * at the end of each.
   */
  public int nextClue(byte[] text, int from, int to) {
    int found = Utf8.indexOf(text, from, to, clue);
    return found < 0 ? to : found;
  }

  /** Whether {@link #nextClue} would pass over most strings. */
  public boolean hasClue() {
    return clue.length >= SHORTEST_CLUE;
  }

  private static SqlException invalid(String message) {
    return new SqlException(SqlState.INVALID_ESCAPE_SEQUENCE, message);
  }

  /** A run of the pattern that matches a fixed number of characters. */
  private record Segment(byte[] bytes, int characters, boolean isPlain) {
    static Segment of(byte[] bytes) {
      boolean plain = bytes.length > 0;
      for (byte unit : bytes) {
        plain &= unit != ANY;
      }
      return new Segment(bytes, Utf8.length(bytes, 0, bytes.length), plain);
    }

    /** Where a match that starts exactly here ends. */
    int endFrom(byte[] text, int from, int to) {
      int at = from;
      for (byte unit : bytes) {
        if (at == to || (unit != ANY && unit != text[at])) {
          return NO_MATCH;
        }
        at = unit == ANY ? Utf8.skip(text, at, to, 1) : at + 1;
      }
      return at;
    }

    /** Where the earliest match ends. */
    int endOfFirst(byte[] text, int from, int to) {
      if (isPlain) {
        int start = Utf8.indexOf(text, from, to, bytes);
        return start < 0 ? NO_MATCH : start + bytes.length;
      }
      for (int at = from; ; at = Utf8.skip(text, at, to, 1)) {
        int end = endFrom(text, at, to);
        if (end != NO_MATCH || at == to) {
          return end;
        }
      }
    }

    /** Whether the text ends with a match. */
    boolean ends(byte[] text, int from, int to) {
      return endFrom(text, Utf8.skipBack(text, from, to, characters), to) == to;
    }
  }
}
