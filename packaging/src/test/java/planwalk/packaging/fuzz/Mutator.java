package planwalk.packaging.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * Spoils good inputs a little. It works on words and signs, and borrows from the other inputs, so
 * that most of what it makes gets well into a parser before anything is wrong.
 */
final class Mutator {
  private static final Pattern PIECE = Pattern.compile("(?s)\\w+|.");
  private static final Pattern NUMBER = Pattern.compile("\\d+");
  private static final Pattern WORD = Pattern.compile("\\w+");
  private static final List<String> NUMBERS =
      List.of(
          "0",
          "-1",
          "1",
          "39",
          "0.5",
          "1e400",
          "1e-400",
          "1e99999999999",
          "2147483647",
          "2147483648",
          "-2147483648",
          "9223372036854775807",
          "-9223372036854775808",
          "9".repeat(45),
          "null");
  private static final List<String> SPLINTERS =
      List.of(
          "'", "\"", "(", ")", "()", "''", "\"\"", "[]", "{}", ",", ";", ".", "\\", "/*", "--",
          "$$", "\n", "\r", "\t", "\0", "é", "İ", "😀", "\uFEFF", "\u00A0", "٣");

  private final Dice dice;
  private final List<List<String>> inputs;

  Mutator(Dice dice, List<String> inputs) {
    this.dice = dice;
    this.inputs = inputs.stream().map(Mutator::pieces).toList();
  }

  private static List<String> pieces(String text) {
    return PIECE.matcher(text).results().map(MatchResult::group).toList();
  }

  String text() {
    List<String> pieces = new ArrayList<>(anyInput());
    do {
      change(pieces);
    } while (!pieces.isEmpty() && dice.oneIn(2));
    return String.join("", pieces);
  }

  /** Now and then these are not UTF-8. */
  byte[] bytes() {
    byte[] bytes = text().getBytes(UTF_8);
    if (bytes.length > 0 && dice.oneIn(20)) {
      bytes[dice.below(bytes.length)] = (byte) dice.below(256);
    }
    return bytes;
  }

  private void change(List<String> pieces) {
    int at = dice.below(pieces.size());
    List<String> stretch = stretchAt(pieces, at);
    switch (dice.below(12)) {
      case 0, 1 -> stretch.clear();
      case 2 -> pieces.addAll(dice.below(pieces.size()), List.copyOf(stretch));
      case 3 -> pieces.addAll(at, borrowed());
      case 4 -> {
        stretch.clear();
        pieces.addAll(at, borrowed());
      }
      case 5 -> pieces.add(at, dice.pick(SPLINTERS));
      case 6 -> pieces.set(at, dice.pick(SPLINTERS));
      case 7, 8 -> replaceNext(pieces, at, NUMBER, dice.pick(NUMBERS));
      case 9, 10 -> replaceNext(pieces, at, WORD, anyWord());
      default -> {
        if (dice.oneIn(2)) {
          pieces.subList(at, pieces.size()).clear();
        } else {
          pieces.add(at, String.join("", stretch).repeat(dice.oneIn(4) ? 3000 : 2));
        }
      }
    }
  }

  private static void replaceNext(List<String> pieces, int from, Pattern kind, String with) {
    for (int i = from; i < pieces.size(); i++) {
      if (kind.matcher(pieces.get(i)).matches()) {
        pieces.set(i, with);
        return;
      }
    }
  }

  private String anyWord() {
    List<String> words = anyInput().stream().filter(WORD.asMatchPredicate()).toList();
    return words.isEmpty() ? "" : dice.pick(words);
  }

  private List<String> borrowed() {
    List<String> other = anyInput();
    return stretchAt(other, dice.below(other.size()));
  }

  private List<String> stretchAt(List<String> pieces, int at) {
    return pieces.subList(at, Math.min(pieces.size(), at + 1 + dice.below(dice.oneIn(2) ? 2 : 12)));
  }

  private List<String> anyInput() {
    return inputs.get(dice.below(inputs.size()));
  }
}
