package planwalk.datasets.typing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Locale;
import java.util.Set;
import planwalk.executor.page.VectorBuilder;
import planwalk.executor.type.Type;

/** Reads cells in one notation. It keeps the latest value, so each thread needs its own. */
abstract sealed class ValueParser permits NumberParser, DateParser, TruthParser {
  /** The cell is not written in this notation. */
  static final int MISFIT = -1;

  /** The cell is empty, or says that its value is missing. */
  static final int MISSING = -2;

  private static final Set<String> MISSING_WORDS =
      Set.of("na", "n/a", "#n/a", "<na>", "nan", "nat", "null", "none", "\\n");
  private static final int LONGEST_VALUE = 80;

  /** The cell's {@link Trait} bits, or else {@link #MISFIT} or {@link #MISSING}. */
  final int read(Block block, int row, int column) {
    byte[] bytes = block.cells().bytes();
    int id = block.id(row, column);
    int from = block.cells().start(id);
    int to = block.cells().end(id);
    while (from < to && isSpace(bytes[from])) {
      from++;
    }
    while (from < to && isSpace(bytes[to - 1])) {
      to--;
    }
    if (from == to) {
      return MISSING;
    } else if (to - from > LONGEST_VALUE) {
      return MISFIT;
    }
    int traits = parse(bytes, from, to);
    return traits == MISFIT && MISSING_WORDS.contains(lowerCase(bytes, from, to))
        ? MISSING
        : traits;
  }

  abstract int parse(byte[] bytes, int from, int to);

  /** Appends the latest value, to a column of a type that holds it. */
  abstract void appendTo(VectorBuilder column, Type type);

  /** The most digits of all the values so far. */
  Digits digits() {
    return Digits.NONE;
  }

  static String lowerCase(byte[] bytes, int from, int to) {
    return new String(bytes, from, to - from, UTF_8).toLowerCase(Locale.ROOT);
  }

  static boolean isDigit(byte character) {
    return character >= '0' && character <= '9';
  }

  private static boolean isSpace(byte character) {
    return character == ' ' || character == '\t';
  }
}
