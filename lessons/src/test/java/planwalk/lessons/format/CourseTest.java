package planwalk.lessons.format;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import planwalk.executor.runtime.Cancellation;
import planwalk.lessons.question.Problem;
import planwalk.lessons.stage.Staging;

class CourseTest {
  private static final int SEEDS = 4;

  static Stream<String> names() {
    return Course.lessons().stream().map(LessonFile::name);
  }

  @ParameterizedTest
  @MethodSource("names")
  void hasAGoalASurpriseFourQuestionsAndARecap(String name) {
    Lesson lesson = read(name);
    assertThat(lesson.goal()).isNotBlank();
    assertThat(lesson.minutes().orElseThrow()).isBetween(10, 15);
    assertThat(lesson.numbers()).isNotEmpty();
    assertThat(lesson.questions()).hasSizeGreaterThanOrEqualTo(4);
    assertThat(lesson.sections().stream().map(Lesson.Section::title))
        .contains("A surprise")
        .endsWith("Recap");
  }

  @Test
  void asksEveryKindOfQuestion() {
    List<Ask> asks =
        names().flatMap(name -> read(name).questions().stream()).map(Block.Question::ask).toList();
    assertThat(asks.stream().<Class<?>>map(Ask::getClass))
        .contains(Ask.class.getPermittedSubclasses());
    assertThat(asks.stream().filter(Ask.Predict.class::isInstance).map(Ask.Predict.class::cast))
        .extracting(Ask.Predict::what)
        .contains(Prediction.values());
  }

  /**
   * The engine marks whatever it finds, so only this notices if an explanation stops being true.
   */
  @ParameterizedTest
  @CsvSource({
    "block-loops, more-memory, 20",
    "block-loops, smaller-outside, 22",
    "hash-join, more-memory, 7",
    "join-kinds, where-rows, 3",
    "external-sort, more-memory, 24",
    "sort-merge, refined, 42",
    "grace-hash, hybrid-writes, 7",
    "indexes, choice, block_nested_loop",
    "subquery-per-row, runs, 12",
    "domain, size, 6",
    "not-in, not-found, null",
    "not-in, not-in, 0",
    "not-in, spark, false",
    "count-bug, tempting, 0",
    "count-bug, logic, padded",
    "count-bug, two, error",
    "join-order, skewed, 1",
    "shuffle-broadcast, many-workers, shuffle",
    "shards, by-key, 8",
    "shards, same-key, colocated",
    "flights-bug, never-flew, 0"
  })
  void theAnswerIsTheOneThatTheTextExplains(String name, String id, String answer) {
    Cancellation cancellation = new Cancellation();
    Staging staging = new Staging(read(name));
    for (int seed = 1; seed <= SEEDS; seed++) {
      staging = staging.withSeed(seed);
      Block.Question question =
          staging.lesson().questions().stream()
              .filter(it -> it.id().equals(id))
              .findFirst()
              .orElseThrow();
      assertThat(Problem.pose(staging, question, cancellation).solution(cancellation))
          .as("seed %d", seed)
          .isEqualTo(answer);
    }
  }

  private static Lesson read(String name) {
    return Course.find(name).orElseThrow().read(1);
  }
}
