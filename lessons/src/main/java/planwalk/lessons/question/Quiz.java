package planwalk.lessons.question;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import planwalk.executor.runtime.Cancellation;
import planwalk.executor.trace.Counters;
import planwalk.lessons.format.Ask;
import planwalk.lessons.format.Block;
import planwalk.lessons.format.LessonFault;
import planwalk.lessons.format.Measure;
import planwalk.lessons.format.Prediction;
import planwalk.lessons.stage.Staged;
import planwalk.lessons.stage.TimeLimit;

/** Makes up questions about any walk: those of a lesson's kinds that it gives cause to ask. */
public final class Quiz {
  private static final int MOST_PREDICTIONS = 4;
  private static final int MOST_COUNTS = 2;

  /** Beyond this many rows read, nobody works out a count by hand or waits for a goal's search. */
  private static final int BY_HAND = 2000;

  private static final List<Measure> TELLING_COUNTS =
      List.of(
          Measure.SUBQUERY_RUNS,
          Measure.SHUFFLES,
          Measure.SORTED_RUNS,
          Measure.BLOCKS,
          Measure.PARTITIONS);

  /** A question, and the fields that would ask it in a lesson. */
  public record Item(String fields, Problem problem) {}

  private final Staged staged;
  private final long seed;
  private final Cancellation cancellation;

  private Quiz(Staged staged, long seed, Cancellation cancellation) {
    this.staged = staged;
    this.seed = seed;
    this.cancellation = cancellation;
  }

  /** There is always at least one. Another seed asks about other rows. */
  public static List<Problem> on(Staged staged, long seed, Cancellation cancellation) {
    return items(staged, seed, cancellation).stream().map(Item::problem).toList();
  }

  public static List<Item> items(Staged staged, long seed, Cancellation cancellation) {
    return new Quiz(staged, seed, cancellation).items();
  }

  /** In the order of the walk, so that no answer shows the next one's. */
  private List<Item> items() {
    List<Item> items = new ArrayList<>();
    ask("order").ifPresent(items::add);
    Stream.of(
            Prediction.ALGORITHM,
            Prediction.DISTRIBUTION,
            Prediction.WORKER,
            Prediction.PARTITION,
            Prediction.RUN,
            Prediction.PAGE,
            Prediction.MARK,
            Prediction.SLOT,
            Prediction.OUTPUT)
        .flatMap(it -> ask(it.words()).stream())
        .limit(MOST_PREDICTIONS)
        .forEach(items::add);
    Counters counters = staged.walk().outcome().counters();
    boolean small = counters.rowsRead() <= BY_HAND;
    if (small) {
      Stream.concat(
              TELLING_COUNTS.stream().flatMap(it -> count(it).stream()).limit(MOST_COUNTS - 1),
              count(Measure.PAGE_IO).stream())
          .forEach(items::add);
    }
    ask("result").or(() -> ask(Measure.ROWS.words())).ifPresent(items::add);
    if (small) {
      goal(counters).ifPresent(items::add);
    }
    return List.copyOf(items);
  }

  private Optional<Item> count(Measure what) {
    return ask(what.words()).filter(it -> Long.parseLong(it.problem.solution(cancellation)) > 1);
  }

  private Optional<Item> goal(Counters counters) {
    var frames = staged.walk().settings().bufferPages();
    Optional<Item> noSpill =
        frames.stream()
            .mapToObj(
                it -> "goal\nreach: no spill\nchange: buffer_pages %s..%s".formatted(it, it + 20))
            .flatMap(it -> ask(it).stream())
            .findFirst();
    long pages = counters.pageReads() + counters.pageWrites();
    return noSpill.or(
        () -> ask("goal\nreach: page I/O < " + pages + "\nchange: join_strategy, indexes"));
  }

  /** Nothing if the question does not fit the walk, or if it is a goal that cannot be reached. */
  private Optional<Item> ask(String what) {
    String id =
        what.lines()
            .findFirst()
            .orElseThrow()
            .toLowerCase(Locale.ROOT)
            .replace("/", "")
            .replace(' ', '-');
    String fields = "ask: " + what;
    Block.Question question = Block.Question.read(id, fields);
    try {
      Problem problem = Problem.pose(question, staged, seed, TimeLimit.FOR_AN_ANSWER, cancellation);
      if (question.ask() instanceof Ask.Goal) {
        problem.solution(cancellation);
      }
      return Optional.of(new Item(fields, problem));
    } catch (LessonFault doesNotFit) {
      return Optional.empty();
    }
  }
}
