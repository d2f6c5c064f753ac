package planwalk.datasets.script;

/** Rewrites the expressions that pg_dump prints for checks, defaults and views. */
final class Idioms {
  private Idioms() {}

  static void rewrite(Sentence sentence, ForeignTypes types) {
    for (int at = 0; at < sentence.size(); at++) {
      if (sentence.get(at).is("::")) {
        cast(sentence, at + 1, types);
      } else if (sentence.has(at, "overriding", "system", "value")) {
        sentence.drop(at, at + 3);
      }
    }
    for (int at = 0; at < sentence.size(); at++) {
      if (sentence.has(at, "=", "any", "(") || sentence.has(at, "<>", "all", "(")) {
        inList(sentence, at);
      }
    }
  }

  /** A cast to a type that Planwalk lacks becomes one to the type that its columns are given. */
  private static void cast(Sentence sentence, int type, ForeignTypes types) {
    int name = sentence.lastPart(type);
    int end = sentence.has(name + 1, "with", "time", "zone") ? name + 4 : name + 1;
    end = sentence.past(end, "[", "]");
    if (sentence.get(name).isName() || end > name + 1) {
      ForeignTypes.Nearest nearest = types.nearest(sentence, type, end);
      if (nearest.change().isPresent() || sentence.has(name, "bpchar")) {
        sentence.replace(sentence.unqualify(type), end, nearest.sql());
      }
    }
  }

  /** {@code x = ANY ((ARRAY[a, b])::text[])} is how PostgreSQL keeps {@code x IN (a, b)}. */
  private static void inList(Sentence sentence, int operator) {
    int array = sentence.past(operator + 3, "(");
    if (sentence.has(array, "array", "[")) {
      int end = sentence.next(operator + 2);
      sentence.replace(operator, array + 2, sentence.has(operator, "=") ? " IN (" : " NOT IN (");
      sentence.replace(sentence.find(array + 2, end, "]"), end, ")");
    }
  }
}
