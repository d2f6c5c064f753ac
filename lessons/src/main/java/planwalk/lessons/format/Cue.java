package planwalk.lessons.format;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A moment, named by what happens there, such as "the first probe with key 7 after the spill".
 *
 * @param tables those that its operator reads, or none for any operator
 * @param with a value of its row, "key" and its row's key, or the name of its rule
 */
public record Cue(
    Passage written,
    Which which,
    Occurrence what,
    List<String> tables,
    Optional<String> with,
    Optional<Cue> after) {
  private static final int LONGEST = 300;
  private static final Pattern SYNTAX =
      Pattern.compile(
          "(?:the )?(?<what>.*?)(?: of (?<tables>.+?))?(?: (?:with|by) (?<with>.+?))?"
              + "(?: after (?<after>.+))?",
          Pattern.CASE_INSENSITIVE | Pattern.DOTALL);

  /** Which one is meant, of several. */
  public enum Which implements Term {
    FIRST,
    SECOND,
    THIRD,
    LAST,
    /** The seed picks. */
    ANY;

    @Override
    public String words() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /** A cue with no conditions. */
  public static Cue of(Which which, Occurrence what, int line) {
    var written = new Passage(which.words() + " " + what.words(), line);
    return new Cue(written, which, what, List.of(), Optional.empty(), Optional.empty());
  }

  public static Cue read(Passage written) {
    String text = written.text().strip().replaceAll("\\s+", " ");
    Matcher parts = SYNTAX.matcher(text);
    if (text.length() > LONGEST || !parts.matches()) {
      throw written.fault("a moment is at most " + LONGEST + " characters");
    }
    String what = parts.group("what");
    String[] words = what.split(" ", 2);
    // "second match" is a thing of its own.
    Optional<Which> which =
        Term.find(Which.values(), words[0])
            .filter(_ -> words.length > 1 && Term.find(Occurrence.values(), what).isEmpty());
    return new Cue(
        new Passage(text, written.line()),
        which.orElse(Which.FIRST),
        occurrence(new Passage(which.isPresent() ? words[1] : what, written.line())),
        Optional.ofNullable(parts.group("tables")).map(Cue::tables).orElse(List.of()),
        Optional.ofNullable(parts.group("with")),
        Optional.ofNullable(parts.group("after")).map(it -> read(new Passage(it, written.line()))));
  }

  static List<String> tables(String names) {
    return Arrays.stream(names.split(",| and ")).map(String::strip).distinct().sorted().toList();
  }

  private static Occurrence occurrence(Passage words) {
    if (words.text().chars().anyMatch(Character::isDigit)) {
      throw words.fault(
          "a moment is named by what happens there, such as \"the first spill\", and not by number");
    }
    return Term.find(Occurrence.values(), words.text())
        .orElseThrow(() -> Term.unknown("moment", words, Term.wordsOf(Occurrence.values())));
  }
}
