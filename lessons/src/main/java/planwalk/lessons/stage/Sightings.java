package planwalk.lessons.stage;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import planwalk.executor.trace.Row;
import planwalk.lessons.format.Cue;
import planwalk.lessons.format.LessonFault;
import planwalk.lessons.format.Occurrence;
import planwalk.lessons.format.Seeds;
import planwalk.planner.walk.Choice;
import planwalk.planner.walk.Walk;

/** Finds the place in a walk that a cue names. Of a run, it looks at what was recorded. */
public final class Sightings {
  private static final String KEY = "key ";

  private final Walk walk;
  private final long seed;
  private final Operators operators;
  private final List<Sighting> all = new ArrayList<>();

  public Sightings(Walk walk, long seed) {
    this.walk = walk;
    this.seed = seed;
    this.operators = new Operators(walk);
    for (int step = 0; step <= walk.planning().steps().size(); step++) {
      all.add(Sighting.of(new Spot.Rewrite(step)));
    }
    List<Choice> choices = walk.planning().choices();
    for (int i = 0; i < choices.size(); i++) {
      all.add(new Sighting(new Spot.Choose(i), Optional.of(choices.get(i)), Optional.empty()));
    }
    all.add(Sighting.of(new Spot.RunStart()));
    walk.outcome().recording().entries().stream()
        .flatMap(Move::in)
        .forEach(move -> all.add(new Sighting(move.spot(), Optional.empty(), Optional.of(move))));
    all.add(Sighting.of(new Spot.RunEnd()));
  }

  /** Raises a {@link LessonFault} if the walk has no such place. */
  public Sighting find(Cue cue) {
    return find(cue, "", _ -> true);
  }

  /**
   * The same among the places that suit a question.
   *
   * @param question its id, so that two questions about "any probe" get two probes
   */
  public Sighting find(Cue cue, String question, Predicate<Sighting> suits) {
    List<Sighting> named = named(cue, question);
    List<Sighting> fit = named.stream().filter(suits).toList();
    int needed = cue.which() == Cue.Which.THIRD ? 3 : cue.which() == Cue.Which.SECOND ? 2 : 1;
    if (fit.size() < needed) {
      String written = cue.written().text();
      throw cue.written()
          .fault(
              named.size() < needed
                  ? "this walk has no moment \"%s\". %s".formatted(written, advice(cue))
                  : "this question cannot be asked at \""
                      + written
                      + "\". It needs a moment that decides it, among 2 to 32 options.");
    }
    return switch (cue.which()) {
      case FIRST, SECOND, THIRD -> fit.get(needed - 1);
      case LAST -> fit.getLast();
      case ANY -> Seeds.pick(fit, seed, question + " " + cue.what().words());
    };
  }

  /** The first place at which this happens to the operator that reads these tables. */
  public Optional<Sighting> first(Occurrence what, List<String> tables) {
    return all.stream().filter(it -> is(it, what) && reads(it, tables)).findFirst();
  }

  public Optional<Sighting> last(Occurrence what, List<String> tables) {
    return all.reversed().stream().filter(it -> is(it, what) && reads(it, tables)).findFirst();
  }

  public Optional<Sighting> next(Sighting after, Occurrence what, List<String> tables) {
    return all.stream()
        .skip(all.indexOf(after) + 1L)
        .filter(it -> is(it, what) && reads(it, tables))
        .findFirst();
  }

  private List<Sighting> named(Cue cue, String question) {
    int from = cue.after().map(it -> all.indexOf(find(it, question, _ -> true)) + 1).orElse(0);
    return all.stream()
        .skip(from)
        .filter(it -> is(it, cue.what()) && reads(it, cue.tables()))
        .filter(it -> cue.with().map(value -> has(it, value)).orElse(true))
        .toList();
  }

  private String advice(Cue cue) {
    if (cue.what() == Occurrence.REWRITE) {
      return listing(
          "Its rules are", walk.planning().steps().stream().flatMap(it -> it.rules().stream()));
    }
    List<Sighting> sameKind = all.stream().filter(it -> is(it, cue.what())).toList();
    if (sameKind.isEmpty()) {
      return listing(
          "It has",
          Arrays.stream(Occurrence.values())
              .filter(what -> first(what, List.of()).isPresent())
              .map(Occurrence::words));
    }
    return listing(
        "It has " + sameKind.size() + " of that kind, of",
        sameKind.stream().map(it -> String.join(" and ", operators.tables(node(it)))));
  }

  private static String listing(String lead, Stream<String> items) {
    List<String> distinct = items.filter(it -> !it.isEmpty()).distinct().toList();
    return lead + ": " + (distinct.isEmpty() ? "none" : String.join(", ", distinct)) + ".";
  }

  private boolean is(Sighting sighting, Occurrence what) {
    return switch (sighting.spot()) {
      case Spot.Rewrite(int step) ->
          what == (step == 0 ? Occurrence.AS_WRITTEN : Occurrence.REWRITE);
      case Spot.Choose _ -> what == occurrence(sighting.choice().orElseThrow());
      case Spot.RunStart _ -> what == Occurrence.RUN_START;
      case Spot.InRun _ ->
          operators
              .find(node(sighting))
              .filter(node -> sighting.move().orElseThrow().is(what, node))
              .isPresent();
      case Spot.RunEnd _ ->
          what == Occurrence.RUN_END
              || (what == Occurrence.ERROR && walk.outcome().error().isPresent());
      case Spot.Found _, Spot.Before _, Spot.Bill _ -> false;
    };
  }

  private static Occurrence occurrence(Choice choice) {
    return switch (choice) {
      case Choice.Sizes _ -> Occurrence.ESTIMATES;
      case Choice.JoinOrder _ -> Occurrence.JOIN_ORDER;
      case Choice.Algorithm _ -> Occurrence.ALGORITHM_CHOICE;
      case Choice.Budget _ -> Occurrence.MEMORY_CHECK;
      case Choice.Routing _ -> Occurrence.ROUTING;
      case Choice.Distribution _ -> Occurrence.DISTRIBUTION_CHOICE;
    };
  }

  private boolean reads(Sighting sighting, List<String> tables) {
    return operators.reads(node(sighting), tables);
  }

  private int node(Sighting sighting) {
    return sighting
        .choice()
        .map(Choice::nodeId)
        .or(() -> sighting.move().map(move -> move.event().node()))
        .orElse(walk.planning().physical().id());
  }

  private boolean has(Sighting sighting, String wanted) {
    if (sighting.spot() instanceof Spot.Rewrite(int step)) {
      return step > 0 && walk.planning().steps().get(step - 1).rules().contains(wanted);
    }
    return sighting.move().flatMap(Move::row).filter(row -> has(row, wanted)).isPresent();
  }

  private static boolean has(Row row, String wanted) {
    return wanted.startsWith(KEY)
        ? RowText.values(row.key()).equals(wanted.substring(KEY.length()))
        : row.values().stream().map(RowText::value).anyMatch(wanted::equals);
  }
}
