package planwalk.packaging.fuzz;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.stream.Stream;
import planwalk.planner.print.sql.Dialect;

/** A query's text with its parts marked, so that it can be made smaller a part at a time. */
record Draft(String marked) {
  /** The kinds of part, and the least that each can be. */
  enum Part {
    QUERY("SELECT 1"),
    CONDITION("TRUE"),
    VALUE("1"),
    OPTION("");

    private final String least;

    Part(String least) {
      this.least = least;
    }

    String mark(String text) {
      return "‹" + name() + ":" + text + "›";
    }
  }

  private record Place(Part part, int start, int end) {}

  /** Text that DuckDB needs spelt in another way. */
  static String spelt(String standard, String forDuckDb) {
    return "«" + standard + "¦" + forDuckDb + "»";
  }

  String sql(Dialect dialect) {
    return marked
        .replaceAll("‹\\w+:|›", "")
        .replaceAll("«(.*?)¦(.*?)»", dialect == Dialect.DUCKDB ? "$2" : "$1");
  }

  /** Drafts in which one part has given way to its least form, or to a like part inside it. */
  Stream<Draft> smaller() {
    List<Place> places = places();
    return places.stream()
        .flatMap(
            place ->
                Stream.concat(
                        Stream.of(place.part.least),
                        places.stream()
                            .filter(it -> it.part == place.part)
                            .filter(it -> it.start > place.start && it.end < place.end)
                            .map(it -> marked.substring(it.start, it.end)))
                    .map(it -> marked.substring(0, place.start) + it + marked.substring(place.end)))
        .map(Draft::new);
  }

  /** Outermost first. */
  private List<Place> places() {
    List<Place> places = new ArrayList<>();
    Deque<Integer> open = new ArrayDeque<>();
    for (int i = 0; i < marked.length(); i++) {
      if (marked.charAt(i) == '‹') {
        open.push(i);
      } else if (marked.charAt(i) == '›') {
        int start = open.pop();
        Part part = Part.valueOf(marked.substring(start + 1, marked.indexOf(':', start)));
        places.add(new Place(part, start, i + 1));
      }
    }
    return places.reversed();
  }
}
