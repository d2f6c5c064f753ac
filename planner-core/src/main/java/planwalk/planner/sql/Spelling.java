package planwalk.planner.sql;

import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;
import planwalk.executor.error.SqlException;

/** Guesses what a misspelt word was meant to be. */
public final class Spelling {
  private static final int LONGEST_WORD = 64;

  private Spelling() {}

  /** The error with a hint that names the nearest candidate, if one is near enough. */
  public static SqlException suggest(
      SqlException error, String kind, String typed, Collection<String> candidates) {
    return nearest(typed, candidates, (typed.length() + 1) / 3)
        .map(name -> error.withHint("Perhaps you meant the " + kind + " \"" + name + "\"."))
        .orElse(error);
  }

  /** The candidate that takes the fewest slips of the finger to mistype as this word. */
  public static Optional<String> nearest(String typed, Collection<String> candidates, int slips) {
    if (typed.length() > LONGEST_WORD) {
      return Optional.empty();
    }
    return candidates.stream()
        .filter(name -> name.length() <= LONGEST_WORD && distance(typed, name) <= slips)
        .min(Comparator.comparingInt(name -> distance(typed, name)));
  }

  /** Edit distance, ignoring case, in which swapping two neighbours is one edit. */
  private static int distance(String typed, String name) {
    String a = typed.toLowerCase(Locale.ROOT);
    String b = name.toLowerCase(Locale.ROOT);
    int[][] edits = new int[a.length() + 1][b.length() + 1];
    for (int i = 0; i <= a.length(); i++) {
      for (int j = 0; j <= b.length(); j++) {
        if (i == 0 || j == 0) {
          edits[i][j] = i + j;
          continue;
        }
        int replace = edits[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
        edits[i][j] = Math.min(replace, Math.min(edits[i - 1][j], edits[i][j - 1]) + 1);
        if (i > 1
            && j > 1
            && a.charAt(i - 1) == b.charAt(j - 2)
            && a.charAt(i - 2) == b.charAt(j - 1)) {
          edits[i][j] = Math.min(edits[i][j], edits[i - 2][j - 2] + 1);
        }
      }
    }
    return edits[a.length()][b.length()];
  }
}
