package planwalk.lessons.question;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import planwalk.executor.error.SqlException;
import planwalk.executor.runtime.Cancellation;
import planwalk.lessons.format.Ask;
import planwalk.lessons.format.Measure;
import planwalk.lessons.stage.Counts;
import planwalk.lessons.stage.Showing;
import planwalk.lessons.stage.Spot;
import planwalk.lessons.stage.Staged;
import planwalk.lessons.stage.TimeLimit;
import planwalk.planner.inspect.RowDifference;
import planwalk.planner.outline.Words;

/**
 * Asks for the same query, on the same rows, within some limits. An answer is judged by its run.
 */
final class GoalQuestion implements Marker {
  private static final int MOST_TRIES = 500;

  private final Ask.Goal goal;
  private final Staged staged;
  private final TimeLimit limit;

  GoalQuestion(Ask.Goal goal, Staged staged, TimeLimit limit) {
    this.goal = goal;
    this.staged = staged;
    this.limit = limit;
  }

  Posing pose(Cancellation cancellation) {
    Unfit.ifFailed(staged);
    if (missed(staged, cancellation).isEmpty()) {
      throw Unfit.because("the walk reaches this goal already: " + measured(staged, cancellation));
    }
    return new Posing(
        "The goal is %s. The query starts with %s. You may change %s."
            .formatted(
                Words.list(goal.limits().stream().map(GoalQuestion::words).toList()),
                measured(staged, cancellation),
                GoalRules.allowed(goal)),
        "Make the query reach the goal.",
        new Form.Tuning(staged.query().text()),
        new Spot.RunEnd(),
        this);
  }

  private static String words(Ask.Limit limit) {
    if (limit.most() == 0) {
      return limit.what() == Measure.PAGE_WRITES ? "no spill" : "no " + limit.what().words();
    }
    return "at most " + amount(limit.most(), limit.what());
  }

  private static String amount(long count, Measure what) {
    String one =
        switch (what) {
          case PASSES -> "pass";
          case ROWS_READ, ROWS_EXCHANGED -> what.words().replace("rows", "row");
          default -> what.words().replaceFirst("s$", "");
        };
    String many = what == Measure.PAGE_IO ? one + "s" : what.words();
    return Words.number(count) + " " + (count == 1 ? one : many);
  }

  @Override
  public Verdict judge(String answer, Cancellation cancellation) {
    try {
      return limit.run(cancellation, limited -> run(answer, limited));
    } catch (SqlException error) {
      cancellation.check();
      return Verdict.wrong(Failures.sentence(error));
    }
  }

  private Verdict run(String answer, Cancellation cancellation) {
    Staged tried = new GoalRules(goal, staged).run(answer, cancellation);
    var outcome = tried.walk().outcome();
    Optional<Showing> end = Optional.of(new Showing(tried, new Spot.RunEnd()));
    if (outcome.error().isPresent()) {
      return new Verdict(false, Failures.sentence(outcome.error().get()), end);
    }
    if (!RowDifference.between(staged.walk().outcome().result(), outcome.result(), cancellation)
        .isEmpty()) {
      return new Verdict(false, "The query no longer returns the same rows.", end);
    }
    Optional<Ask.Limit> missed = missed(tried, cancellation);
    String measured = "The run has " + measured(tried, cancellation);
    return missed
        .map(
            it ->
                new Verdict(
                    false,
                    measured + ", and the goal is " + words(it) + ".",
                    Optional.of(
                        new Showing(
                            tried, new Proofs(tried.walk()).ofExcess(it.what(), cancellation)))))
        .orElse(new Verdict(true, measured + ", which reaches the goal.", end));
  }

  private Optional<Ask.Limit> missed(Staged run, Cancellation cancellation) {
    Counts counts = new Counts(run.walk(), cancellation);
    return goal.limits().stream()
        .filter(it -> counts.of(it.what(), List.of()) > it.most())
        .findFirst();
  }

  private String measured(Staged run, Cancellation cancellation) {
    Counts counts = new Counts(run.walk(), cancellation);
    List<String> amounts = new ArrayList<>();
    for (Ask.Limit it : goal.limits()) {
      amounts.add(amount(counts.of(it.what(), List.of()), it.what()));
    }
    return Words.list(amounts);
  }

  @Override
  public String solution(Cancellation cancellation) {
    Stream<String> tries = new GoalSearch(goal, staged).scripts().limit(MOST_TRIES);
    return tries
        .filter(script -> judge(script, cancellation).right())
        .findFirst()
        .orElseThrow(
            () ->
                Unfit.because(
                    "no way to reach this goal was found among the %s simplest changes of %s"
                        .formatted(MOST_TRIES, GoalRules.allowed(goal))));
  }
}
