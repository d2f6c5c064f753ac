package planwalk.lessons.classroom;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import planwalk.executor.runtime.Cancellation;
import planwalk.lessons.format.Ask;
import planwalk.lessons.format.Block;
import planwalk.lessons.format.Lesson;
import planwalk.lessons.format.LessonFault;
import planwalk.lessons.format.LessonFile;
import planwalk.lessons.format.Occurrence;
import planwalk.lessons.question.Problem;
import planwalk.lessons.question.Verdict;
import planwalk.lessons.stage.Staging;

/** Takes a lesson from end to end, under seeds that between them give each set of its numbers. */
public final class LessonCheck {
  /** The most sets of numbers that are tried, unless more are asked for. */
  public static final int USUAL_SEEDS = 24;

  private static final int DRAWS_PER_SEED = 10;

  /** Besides its numbers, these can make a lesson work under one seed and not under another. */
  private static final Pattern CHANCE = Pattern.compile("(?i)random\\s*\\(|after\\s+any");

  /** The faults are in the order of their lines, and there are none in a lesson that passes. */
  public record Report(List<LessonFault> faults, int questions, int seeds) {}

  private final Cancellation cancellation;
  private final Map<Integer, LessonFault> faults = new TreeMap<>();

  private LessonCheck(Cancellation cancellation) {
    this.cancellation = cancellation;
  }

  /** Tries at most this many seeds. */
  public static Report of(LessonFile file, int seeds, Cancellation cancellation) {
    LessonCheck check = new LessonCheck(cancellation);
    Set<List<Object>> tried = new HashSet<>();
    boolean usesChance = CHANCE.matcher(file.text()).find();
    int questions = 0;
    try {
      Staging staging = new Staging(file.read(1));
      questions = staging.lesson().questions().size();
      for (int seed = 1; seed <= seeds * DRAWS_PER_SEED && tried.size() < seeds; seed++) {
        staging = staging.withSeed(seed);
        if (tried.add(List.of(staging.lesson().numbers(), usesChance ? seed : 0))) {
          check.take(staging);
        }
        if (staging.lesson().numbers().isEmpty() && !usesChance) {
          break;
        }
      }
    } catch (LessonFault unreadable) {
      check.faults.putIfAbsent(unreadable.line(), unreadable);
    }
    return new Report(List.copyOf(check.faults.values()), questions, tried.size());
  }

  private void take(Staging staging) {
    staging.data(cancellation);
    Set<Block> brokenWalks = new HashSet<>();
    for (Block block : staging.lesson().blocks()) {
      if (staging.lesson().walkAt(block).filter(brokenWalks::contains).isPresent()) {
        continue;
      }
      try {
        take(block, staging);
      } catch (LessonFault fault) {
        faults.putIfAbsent(fault.line(), withNumbers(fault, staging.lesson()));
        if (block instanceof Block.Setup) {
          return;
        }
        brokenWalks.add(block);
      }
    }
  }

  private void take(Block block, Staging staging) {
    switch (block) {
      case Block.Prose _ -> {}
      case Block.Setup setup -> staging.sessionAt(setup, cancellation);
      case Block.Walk walk -> checkRuns(walk, staging);
      case Block.Show show -> staging.show(show, cancellation);
      case Block.Question question -> answer(Problem.pose(staging, question, cancellation));
    }
  }

  /** A query may fail where the lesson goes on to show that, or to ask about it. */
  private void checkRuns(Block.Walk walk, Staging staging) {
    var error = staging.walkAt(walk, cancellation).walk().outcome().error();
    Lesson lesson = staging.lesson();
    if (error.isPresent()
        && lesson.blocks().stream()
            .filter(it -> lesson.walkAt(it).equals(Optional.of(walk)))
            .noneMatch(LessonCheck::expectsError)) {
      throw new LessonFault(
          walk.line(),
          "this query fails: %s. If it is meant to, show \"the error\"."
              .formatted(error.get().getMessage()));
    }
  }

  private static boolean expectsError(Block block) {
    return switch (block) {
      case Block.Show show ->
          Set.of(Occurrence.ERROR, Occurrence.SECOND_MATCH).contains(show.cue().what());
      case Block.Question question -> question.ask() instanceof Ask.Result;
      default -> false;
    };
  }

  private void answer(Problem problem) {
    Block.Question question = problem.question();
    Verdict verdict = problem.judge(problem.solution(cancellation), cancellation);
    if (!verdict.right()) {
      throw new LessonFault(question.line(), "the right answer is refused. " + verdict.sentence());
    }
    if (question.ask() instanceof Ask.Query query
        && query.start().filter(it -> problem.judge(it.text(), cancellation).right()).isPresent()) {
      throw query
          .start()
          .get()
          .fault(
              "the query to repair passes already. Add an \"also:\" line with data on which it is wrong.");
    }
  }

  private static LessonFault withNumbers(LessonFault fault, Lesson lesson) {
    String numbers =
        lesson.numbers().entrySet().stream()
            .map(it -> it.getKey() + " = " + it.getValue())
            .collect(Collectors.joining(", "));
    String which = "seed " + lesson.seed() + (numbers.isEmpty() ? "" : ": " + numbers);
    return numbers.isEmpty() && lesson.seed() == 1
        ? fault
        : new LessonFault(fault.line(), fault.getMessage() + " (with " + which + ")");
  }
}
