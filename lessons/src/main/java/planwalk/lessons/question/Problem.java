package planwalk.lessons.question;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import planwalk.executor.runtime.Cancellation;
import planwalk.lessons.format.Ask;
import planwalk.lessons.format.Block;
import planwalk.lessons.format.LessonFault;
import planwalk.lessons.stage.Showing;
import planwalk.lessons.stage.Sightings;
import planwalk.lessons.stage.Staged;
import planwalk.lessons.stage.Staging;
import planwalk.lessons.stage.TimeLimit;
import planwalk.planner.outline.Words;

/** A question put to a walk. Posing, judging and solving run the engine; the rest is at hand. */
public final class Problem {
  /** In characters. It keeps every hand-in small enough to read back. */
  public static final int LONGEST_ANSWER = 20_000;

  private final Block.Question question;
  private final Staged staged;
  private final Posing posing;
  private final Optional<Showing> chosenProof;

  private Problem(
      Block.Question question,
      Staged staged,
      long seed,
      TimeLimit limit,
      Cancellation cancellation) {
    Sightings sightings = new Sightings(staged.walk(), seed);
    this.question = question;
    this.staged = staged;
    this.chosenProof = question.show().map(cue -> new Showing(staged, sightings.find(cue).spot()));
    this.posing =
        switch (question.ask()) {
          case Ask.Predict it -> Predictions.pose(it, question.id(), staged, sightings);
          case Ask.Count it -> CountQuestion.pose(it, staged, cancellation);
          case Ask.Result _ -> ResultQuestion.pose(staged, cancellation);
          case Ask.Order _ -> OrderQuestion.pose(staged, seed);
          case Ask.Goal it -> new GoalQuestion(it, staged, limit).pose(cancellation);
          case Ask.Query it -> new QueryQuestion(it, staged, limit, cancellation).pose();
        };
  }

  /** A lesson's question. If it does not fit its walk, that is a {@link LessonFault}. */
  public static Problem pose(Staging staging, Block.Question question, Cancellation cancellation) {
    Staged staged = staging.walkAt(question, cancellation);
    return pose(question, staged, staging.lesson().seed(), TimeLimit.FOR_AN_ANSWER, cancellation);
  }

  /** A question about any walk, with a limit on each run of a student's SQL. */
  public static Problem pose(
      Block.Question question,
      Staged staged,
      long seed,
      TimeLimit limit,
      Cancellation cancellation) {
    return LessonFault.blaming(
        question.line(), () -> new Problem(question, staged, seed, limit, cancellation));
  }

  public Block.Question question() {
    return question;
  }

  /** The facts that the student needs, in plain text. It may be empty. */
  public String given() {
    return posing.given();
  }

  /** The question itself, in Markdown. */
  public String text() {
    return question.text().orElse(posing.text());
  }

  public Form form() {
    return posing.form();
  }

  /** Where the walk waits for the answer, which it has not yet shown. */
  public Showing start() {
    return new Showing(staged, posing.start());
  }

  /** Any text gets a verdict. Only a cancellation is raised. */
  public Verdict judge(String answer, Cancellation cancellation) {
    if (answer.length() > LONGEST_ANSWER) {
      return Verdict.wrong(
          "An answer is at most " + Words.count(LONGEST_ANSWER, "character") + ".");
    }
    Verdict verdict = posing.marker().judge(answer, cancellation);
    return new Verdict(verdict.right(), verdict.sentence(), chosenProof.or(verdict::proof));
  }

  /** A right answer. For a goal it is searched for, and finding none is a {@link LessonFault}. */
  public String solution(Cancellation cancellation) {
    return LessonFault.blaming(question.line(), () -> posing.marker().solution(cancellation));
  }

  /** An answer as people read it, with labels in the place of ids. */
  public String inWords(String answer) {
    return switch (form()) {
      case Form.Pick pick -> Form.Option.label(pick.options(), answer);
      case Form.Order order -> {
        List<String> ids = answer.lines().toList();
        yield IntStream.range(0, ids.size())
            .mapToObj(i -> (i + 1) + ". " + Form.Option.label(order.options(), ids.get(i)))
            .collect(Collectors.joining("\n"));
      }
      case Form.Count _, Form.Rows _, Form.Query _, Form.Tuning _ -> answer;
    };
  }
}
