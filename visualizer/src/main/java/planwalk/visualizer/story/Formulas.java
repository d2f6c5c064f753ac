package planwalk.visualizer.story;

import java.util.ArrayList;
import java.util.List;
import planwalk.visualizer.scene.TextStyle;

/**
 * Breaks a formula into lines as a typesetter would: before a sign, in as few brackets as can be.
 */
public final class Formulas {
  private Formulas() {}

  /** A term that is too long for any line is left whole. */
  public static List<String> lines(String formula, TextStyle style, double room) {
    List<String> lines = new ArrayList<>();
    String rest = formula;
    for (int at = bestBreak(rest, style, room); at > 0; at = bestBreak(rest, style, room)) {
      lines.add(rest.substring(0, at));
      rest = rest.substring(at + 1);
    }
    lines.add(rest);
    return lines;
  }

  /** The space at which to break, or 0 if the text fits or cannot be broken. */
  private static int bestBreak(String text, TextStyle style, double room) {
    int best = 0;
    int tightest = Integer.MAX_VALUE;
    int depth = 0;
    for (int i = 0; i < text.length() - 1 && style.width(text) > room; i++) {
      char here = text.charAt(i);
      char next = text.charAt(i + 1);
      depth += "(⌈".indexOf(here) >= 0 ? 1 : ")⌉".indexOf(here) >= 0 ? -1 : 0;
      int binding = 2 * depth + ("+−=".indexOf(next) >= 0 ? 0 : 1);
      boolean isBeforeSign = here == ' ' && "+−=×/".indexOf(next) >= 0;
      if (isBeforeSign && binding <= tightest && style.width(text.substring(0, i)) <= room) {
        best = i;
        tightest = binding;
      }
    }
    return best;
  }
}
