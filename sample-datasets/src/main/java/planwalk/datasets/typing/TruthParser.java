package planwalk.datasets.typing;

import planwalk.executor.page.VectorBuilder;
import planwalk.executor.type.Type;

/** Reads {@code true} and {@code false}, and their looser spellings. */
final class TruthParser extends ValueParser {
  private boolean truth;

  @Override
  int parse(byte[] bytes, int from, int to) {
    String word = lowerCase(bytes, from, to);
    truth = "ty1".indexOf(word.charAt(0)) >= 0;
    return switch (word) {
      case "true", "false" -> 0;
      case "t", "f", "yes", "no", "y", "n", "1", "0" -> Trait.LOOSE_TRUTH.bit;
      default -> MISFIT;
    };
  }

  @Override
  void appendTo(VectorBuilder column, Type type) {
    column.appendLong(truth ? 1 : 0);
  }
}
