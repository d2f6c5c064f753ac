package planwalk.lessons.format;

import java.util.Collection;
import java.util.List;
import java.util.Optional;
import planwalk.planner.sql.Spelling;

/** A word or phrase of the format. Released lessons rely on its spelling. */
public interface Term {
  String words();

  static <T extends Term> Optional<T> find(T[] terms, String words) {
    return List.of(terms).stream().filter(it -> it.words().equalsIgnoreCase(words)).findFirst();
  }

  /** The fault of a word that is none of those known. It names the nearest, or else all. */
  static LessonFault unknown(String kind, Passage typed, Collection<String> known) {
    String advice =
        Spelling.nearest(typed.text(), known, (typed.text().length() + 1) / 3)
            .map(it -> "Perhaps you meant \"" + it + "\".")
            .orElse(known.isEmpty() ? "There are none." : "Use " + String.join(", ", known) + ".");
    return typed.fault("there is no %s \"%s\". %s".formatted(kind, typed.text(), advice));
  }

  static List<String> wordsOf(Term[] terms) {
    return List.of(terms).stream().map(Term::words).toList();
  }
}
