package planwalk.planner.print.sql;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.HashSet;
import java.util.Locale;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import planwalk.planner.logical.Column;

/** Hands out names that differ even to an engine that ignores case. */
final class Names {
  /** PostgreSQL silently cuts a name at 63 bytes, which could make two the same. */
  private static final int LONGEST = 56;

  private static final Pattern QUALIFIER = Pattern.compile("\\w+\\.");
  private static final Pattern WORD = Pattern.compile("[\\p{L}_][\\p{L}\\p{N}_]*");

  private final Set<String> taken = new HashSet<>();

  Names copy() {
    Names copy = new Names();
    copy.taken.addAll(taken);
    return copy;
  }

  /** The wanted name, or the first of name2, name3 and so on that is free. */
  String take(String wanted) {
    String stem = wanted.getBytes(UTF_8).length > LONGEST ? "long_name" : wanted;
    String joint = stem.matches(".*\\d") ? "_" : "";
    String name = stem;
    for (int n = 2; !taken.add(name.toLowerCase(Locale.ROOT)); n++) {
      name = stem + joint + n;
    }
    return name;
  }

  /** A name for a column that may be called after its expression: max(e.grade) is max_grade. */
  String take(Column column) {
    String words =
        WORD.matcher(QUALIFIER.matcher(column.name()).replaceAll(""))
            .results()
            .limit(3)
            .map(MatchResult::group)
            .collect(Collectors.joining("_"));
    boolean isName = WORD.matcher(column.name()).matches();
    return take(isName ? words : words.isEmpty() ? "value" : words.toLowerCase(Locale.ROOT));
  }
}
