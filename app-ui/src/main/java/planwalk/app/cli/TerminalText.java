package planwalk.app.cli;

import java.lang.Character.UnicodeScript;

/** How text behaves on a terminal's grid. */
final class TerminalText {
  private TerminalText() {}

  /** The text with its control characters spelled out, so that data cannot move the cursor. */
  static String visible(String text) {
    StringBuilder visible = new StringBuilder(text.length());
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      switch (c) {
        case '\n' -> visible.append("\\n");
        case '\r' -> visible.append("\\r");
        case '\t' -> visible.append("\\t");
        default -> {
          if (Character.isISOControl(c)) {
            visible.append("\\x%02X".formatted((int) c));
          } else {
            visible.append(c);
          }
        }
      }
    }
    return visible.toString();
  }

  /** How many cells the text fills. */
  static int width(String text) {
    return text.codePoints().map(c -> c < 0x80 ? 1 : widthBeyondAscii(c)).sum();
  }

  private static int widthBeyondAscii(int c) {
    int type = Character.getType(c);
    if (type == Character.NON_SPACING_MARK || type == Character.FORMAT) {
      return 0;
    }
    boolean wide =
        switch (UnicodeScript.of(c)) {
          case HAN, HIRAGANA, KATAKANA, HANGUL -> true;
          default -> Character.isEmojiPresentation(c);
        };
    return wide ? 2 : 1;
  }
}
