package planwalk.planner.sql;

import java.util.Set;
import java.util.regex.Pattern;

/** SQL's keywords, in lower case. */
public final class Keywords {
  /** The words that PostgreSQL does not allow as the bare name of a table or column. */
  private static final Set<String> RESERVED =
      words(
          """
          all analyze and any array as asc asymmetric both case cast check collate column
          constraint create cross current_date current_time current_timestamp current_user default
          deferrable desc distinct do else end except false fetch for foreign from full grant group
          having ilike in initially inner intersect into is isnull join lateral leading left like
          limit localtime localtimestamp natural not notnull null offset on only or order outer
          overlaps placing primary references returning right select session_user similar some
          symmetric table tablesample then to trailing true union unique user using variadic when
          where window with""");

  /** Keywords that may also be names, though they seldom are. */
  private static final Set<String> UNRESERVED =
      words(
          """
          between by delete drop escape exists explain filter if insert interval nulls over
          partition recursive reset set show update values""");

  private static final Pattern BARE_NAME =
      Pattern.compile("[\\p{Ll}\\p{Lo}_][\\p{Ll}\\p{Lo}\\d_]*");

  private Keywords() {}

  public static boolean isReserved(String word) {
    return RESERVED.contains(word);
  }

  public static boolean isKeyword(String word) {
    return RESERVED.contains(word) || UNRESERVED.contains(word);
  }

  /** The words of a list that only white space divides. */
  public static Set<String> words(String list) {
    return Set.of(list.split("\\s+"));
  }

  /** A name as it must be typed: in quotes, unless it can do without. */
  public static String quoted(String name) {
    boolean bare = BARE_NAME.matcher(name).matches() && !isReserved(name);
    return bare ? name : '"' + name.replace("\"", "\"\"") + '"';
  }
}
