package planwalk.app.window.lesson;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import planwalk.datasets.Dataset;
import planwalk.executor.runtime.Cancellation;
import planwalk.lessons.format.Block;
import planwalk.lessons.format.Lesson;
import planwalk.lessons.question.Problem;
import planwalk.lessons.stage.Showing;
import planwalk.lessons.stage.Spot;
import planwalk.lessons.stage.Staging;

/** What a sitting goes through: a lesson, or a quiz. Whatever can be cancelled is slow work. */
final class Syllabus {
  private final String title;
  private final List<String> sections;
  private final List<Beat> beats;
  private final Optional<Staging> staging;
  private final Map<Block.Question, Problem> problems = new HashMap<>();

  Syllabus(Lesson lesson) {
    title = lesson.title();
    sections = lesson.sections().stream().map(Lesson.Section::title).toList();
    beats = Beat.of(lesson);
    staging = Optional.of(new Staging(lesson));
  }

  Syllabus(List<Problem> quiz) {
    title = "Quiz";
    sections = IntStream.rangeClosed(1, quiz.size()).mapToObj(it -> "Question " + it).toList();
    beats =
        IntStream.range(0, quiz.size())
            .mapToObj(it -> new Beat(it, List.of(quiz.get(it).question())))
            .toList();
    staging = Optional.empty();
    quiz.forEach(it -> problems.put(it.question(), it));
  }

  String title() {
    return title;
  }

  List<String> sections() {
    return sections;
  }

  List<Beat> beats() {
    return beats;
  }

  Optional<Lesson> lesson() {
    return staging.map(Staging::lesson);
  }

  List<Block.Question> questions() {
    return beats.stream().flatMap(it -> it.question().stream()).toList();
  }

  /** The beat that a line of the file is in. */
  int beatAt(int line) {
    return IntStream.range(0, beats.size())
        .filter(i -> beats.get(i).blocks().stream().anyMatch(it -> it.line() <= line))
        .max()
        .orElse(0);
  }

  /** The questions from a beat on that are about the walk on show there. */
  List<Block.Question> questionsAbout(int beat) {
    Optional<Block.Walk> walk = actionAt(beat).flatMap(this::walkAt);
    return beats.stream()
        .skip(beat)
        .flatMap(it -> it.question().stream())
        .filter(it -> walkAt(it).equals(walk))
        .toList();
  }

  /** A job that was cancelled may still be running when the next one starts. */
  synchronized Problem problem(Block.Question question, Cancellation cancellation) {
    return problems.computeIfAbsent(
        question, _ -> Problem.pose(staging.orElseThrow(), question, cancellation));
  }

  /** The block that last set the picture, at a beat or before it. */
  Optional<Block> actionAt(int beat) {
    return beats.subList(0, beat + 1).reversed().stream()
        .flatMap(it -> it.action().stream())
        .findFirst();
  }

  synchronized Showing showing(Block action, Cancellation cancellation) {
    return switch (action) {
      case Block.Question question -> problem(question, cancellation).start();
      case Block.Show show -> staging.orElseThrow().show(show, cancellation);
      default ->
          new Showing(staging.orElseThrow().walkAt(action, cancellation), new Spot.Rewrite(0));
    };
  }

  synchronized Dataset data(Cancellation cancellation) {
    return staging.orElseThrow().data(cancellation);
  }

  private Optional<Block.Walk> walkAt(Block block) {
    return lesson().flatMap(it -> it.walkAt(block));
  }
}
