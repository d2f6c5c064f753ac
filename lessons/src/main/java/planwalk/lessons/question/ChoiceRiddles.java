package planwalk.lessons.question;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import planwalk.lessons.question.Form.Option;
import planwalk.planner.choose.AlgorithmNames;
import planwalk.planner.outline.Words;
import planwalk.planner.walk.Choice;
import planwalk.planner.walk.Strategies;

/** Asks what the planner chooses for a join, unless the user has pinned that. */
final class ChoiceRiddles {
  private ChoiceRiddles() {}

  static Optional<Riddle> algorithm(Choice choice) {
    if (!(choice instanceof Choice.Algorithm join) || join.pinned().isPresent()) {
      return Optional.empty();
    }
    List<Option> options =
        join.candidates().stream()
            .filter(it -> it.cost().isPresent())
            .map(Choice.Candidate::algorithm)
            .distinct()
            .sorted()
            .map(it -> new Option(id(it), AlgorithmNames.of(it).title()))
            .toList();
    return Optional.of(
        new Riddle(
            "%s is joined to %s, with B = %s."
                .formatted(
                    sized(join.left()), sized(join.right()), Words.number(join.bufferPages())),
            "Which algorithm does the planner choose?",
            options,
            id(join.winner().algorithm()),
            plain(join.why())));
  }

  private static String sized(Choice.Input input) {
    return "%s (%s)".formatted(input.name(), Words.count(input.pages(), "page"));
  }

  static Optional<Riddle> distribution(Choice choice) {
    if (!(choice instanceof Choice.Distribution join) || join.strategies().pinned().isPresent()) {
      return Optional.empty();
    }
    Strategies ways = join.strategies();
    List<Option> options =
        ways.candidates().stream()
            .map(Strategies.Candidate::strategy)
            .distinct()
            .sorted()
            .map(it -> new Option(id(it), it.title()))
            .toList();
    return Optional.of(
        new Riddle(
            "There are %s. %s %s"
                .formatted(
                    Words.count(ways.workers(), "worker"),
                    placed(ways.left()),
                    placed(ways.right())),
            "How does the planner bring the two sides together?",
            options,
            id(ways.winner().strategy()),
            plain(join.why())));
  }

  private static String placed(Strategies.Side side) {
    return "%s, and has %s.".formatted(side.place(), Words.count(side.rows(), "row"));
  }

  private static String id(Enum<?> value) {
    return value.name().toLowerCase(Locale.ROOT);
  }

  private static String plain(String emphasised) {
    return Words.withoutEmphasis(emphasised);
  }
}
