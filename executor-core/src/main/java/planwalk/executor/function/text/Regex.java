package planwalk.executor.function.text;

import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import org.jspecify.annotations.Nullable;
import planwalk.executor.error.SqlException;
import planwalk.executor.error.SqlState;

/** A regular expression. As in PostgreSQL, the leftmost match wins, and of those the longest. */
public final class Regex {
  private static final int MOST_STEPS = 20_000_000;
  private static final Pattern REFERENCE = Pattern.compile("\\\\([1-9&\\\\])");

  /** A page's rows mostly share their pattern. */
  private static final AtomicReference<@Nullable Regex> LATEST = new AtomicReference<>();

  private final String source;
  private final String flags;
  private final boolean reluctant;
  private final Pattern pattern;

  private Regex(String source, String flags) {
    if (!flags.matches("[gi]*")) {
      throw SqlException.unsupported("a regular expression flag other than g and i");
    }
    RegexSyntax syntax = new RegexSyntax(source);
    int options = Pattern.DOTALL | Pattern.UNICODE_CHARACTER_CLASS;
    try {
      this.pattern =
          Pattern.compile(
              syntax.java(), flags.contains("i") ? options | Pattern.CASE_INSENSITIVE : options);
    } catch (PatternSyntaxException malformed) {
      throw RegexSyntax.invalid(malformed.getDescription().toLowerCase(Locale.ROOT));
    }
    this.source = source;
    this.flags = flags;
    this.reluctant = syntax.isReluctant();
  }

  /** The flag i ignores case, and g replaces every match. */
  public static Regex of(String source, String flags) {
    Regex regex = LATEST.get();
    if (regex == null || !regex.source.equals(source) || !regex.flags.equals(flags)) {
      regex = new Regex(source, flags);
      LATEST.set(regex);
    }
    return regex;
  }

  public boolean isFoundIn(String text) {
    return pattern.matcher(new Rationed(text)).find();
  }

  /** The first match, or its first group if the pattern has one. */
  public @Nullable String extract(String text) {
    Matcher match = matcher(text);
    return findLongest(match, 0, text) ? match.group(Math.min(match.groupCount(), 1)) : null;
  }

  /** In the replacement, {@code \1} to {@code \9} are the groups and {@code \&} is the match. */
  public String replace(String text, String replacement) {
    Matcher match = matcher(text);
    StringBuilder result = new StringBuilder();
    int copied = 0;
    int from = 0;
    while (from <= text.length() && findLongest(match, from, text)) {
      result.append(text, copied, match.start());
      result.append(
          REFERENCE
              .matcher(replacement)
              .replaceAll(it -> Matcher.quoteReplacement(meaning(it.group(1), match))));
      Texts.checkLength(result.length() - text.length());
      copied = match.end();
      if (!flags.contains("g")) {
        break;
      }
      from = copied > match.start() ? copied : after(copied, text);
    }
    return result.append(text, copied, text.length()).toString();
  }

  private static String meaning(String reference, Matcher match) {
    if (reference.equals("\\")) {
      return reference;
    }
    int group = reference.equals("&") ? 0 : Integer.parseInt(reference);
    return group > match.groupCount() ? "" : Objects.toString(match.group(group), "");
  }

  private Matcher matcher(String text) {
    if (reluctant) {
      throw SqlException.unsupported("cutting text by a non-greedy quantifier")
          .withHint("Say what to stop at, as in [^,]* for .*?.");
    }
    return pattern.matcher(new Rationed(text)).useAnchoringBounds(false).useTransparentBounds(true);
  }

  /** Java stops at the first match, so later ends are tried for as long as more text could help. */
  @SuppressWarnings(
      "JdkObsolete") // hitEnd is meant for just this: could more input change a match?
  private static boolean findLongest(Matcher match, int from, String text) {
    if (!match.region(from, text.length()).find()) {
      return false;
    }
    int start = match.start();
    int longest = match.end();
    for (int end = after(longest, text); end <= text.length(); end = after(end, text)) {
      if (match.region(start, end).matches()) {
        longest = end;
      } else if (!match.hitEnd()) {
        break;
      }
    }
    return match.region(start, longest).matches();
  }

  private static int after(int index, String text) {
    return index < text.length() ? text.offsetByCodePoints(index, 1) : index + 1;
  }

  /** Text that may be looked at only so often, since backtracking can take exponential time. */
  private static final class Rationed implements CharSequence {
    private final String text;
    private int steps;

    Rationed(String text) {
      this.text = text;
    }

    @Override
    public char charAt(int index) {
      if (++steps > MOST_STEPS) {
        throw new SqlException(
            SqlState.PROGRAM_LIMIT_EXCEEDED, "regular expression takes too many steps");
      }
      return text.charAt(index);
    }

    @Override
    public int length() {
      return text.length();
    }

    @Override
    public CharSequence subSequence(int start, int end) {
      return text.subSequence(start, end);
    }

    @Override
    public String toString() {
      return text;
    }
  }
}
