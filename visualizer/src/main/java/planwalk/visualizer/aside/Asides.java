package planwalk.visualizer.aside;

import planwalk.executor.error.Span;
import planwalk.planner.inspect.PredicateHistory;
import planwalk.planner.inspect.SemanticsComparison;
import planwalk.planner.inspect.Trap;
import planwalk.planner.inspect.TrapRun;
import planwalk.planner.inspect.WrongBroadcast;
import planwalk.planner.outline.Outline;
import planwalk.planner.outline.Words;
import planwalk.planner.sql.calcite.CalcitePlan;
import planwalk.visualizer.scene.Picture;
import planwalk.visualizer.scene.Shape;
import planwalk.visualizer.scene.Tone;
import planwalk.visualizer.story.Caption;
import planwalk.visualizer.story.Enlarged;
import planwalk.visualizer.story.Exhibit;
import planwalk.visualizer.story.Narration;

/**
 * The answers to a learner's questions. Each is drawn from data that has been worked out already.
 */
public final class Asides {
  private Asides() {}

  /** Each form that a predicate has had, with the one that it has at this step outlined. */
  public static Exhibit history(PredicateHistory history, int step) {
    Caption caption =
        new Caption(
            "Where did this predicate come from?",
            Words.count(history.forms().size(), "form"),
            story(history),
            Shape.NO_NODE);
    return new Exhibit(
        caption,
        new Enlarged(new HistoryScene(history, step)),
        history.typed().isPresent() ? history.span() : Span.NONE);
  }

  private static Narration story(PredicateHistory history) {
    PredicateHistory.Form first = history.forms().getFirst();
    PredicateHistory.Form last = history.forms().getLast();
    Narration origin =
        history.typed().isPresent()
            ? Narration.of("This predicate comes from what ").bold("you typed").then(". ")
            : Narration.of("You did not type this predicate: ")
                .bold(first.step() == 0 ? "the translation" : inSentence(first))
                .then(" made it. ");
    if (history.forms().size() == 1) {
      return origin
          .then("It is in the ")
          .bold(last.nodeTitle())
          .then(", and no step up to here has moved or changed it.");
    }
    return origin
        .then("It started in the ")
        .bold(first.nodeTitle())
        .then(", and " + inSentence(last) + " left it in the ")
        .bold(last.nodeTitle())
        .then(".");
  }

  private static String inSentence(PredicateHistory.Form form) {
    return form.when().replace("Step", "step");
  }

  /** The tempting wrong rewrite beside the right plan, with the rows that it loses or gains. */
  public static Exhibit trap(Trap trap, TrapRun run, Outline right) {
    Narration words = Narration.marked(trap.why()).then(" ").then(Narration.marked(run.sentence()));
    Caption caption =
        new Caption("What if we skipped this?", "a wrong rewrite", words, trap.nodeId());
    return new Exhibit(
        caption,
        new Enlarged(new TrapScene(trap, run, right)),
        right.find(trap.nodeId()).map(Outline::span).orElse(Span.NONE));
  }

  /** A refused broadcast that was run anyway, with the rows that it repeats. */
  public static Exhibit wrongBroadcast(WrongBroadcast shown) {
    String workers = "on " + Words.count(shown.walk().settings().workers(), "worker");
    Caption caption =
        new Caption(
            WrongBroadcast.LABEL, workers, Narration.marked(shown.sentence()), Shape.NO_NODE);
    return new Exhibit(caption, new Enlarged(WrongBroadcastScene.of(shown)), Span.NONE);
  }

  public static Exhibit calcite(CalcitePlan calcite, Outline ours) {
    Narration words =
        switch (calcite) {
          case CalcitePlan.Made made ->
              Narration.marked(made.summary())
                  .then(" Its plan has ")
                  .bold(operators(made.decorrelated()))
                  .then(", and Planwalk’s has ")
                  .bold(operators(ours))
                  .then(".");
          case CalcitePlan.Failed _ ->
              Narration.of("Calcite ")
                  .bold("could not", Tone.ERROR)
                  .then(" plan this query, so there is only Planwalk’s plan to show.");
        };
    Caption caption = new Caption("What does Calcite do?", "", words, Shape.NO_NODE);
    return new Exhibit(caption, new Enlarged(new CalciteScene(calcite, ours)), Span.NONE);
  }

  private static String operators(Outline plan) {
    return Words.count(plan.nodes().count(), "operator");
  }

  public static Exhibit semantics(SemanticsComparison comparison) {
    Caption caption =
        new Caption(
            "One query, two semantics", "", Narration.marked(comparison.sentence()), Shape.NO_NODE);
    Picture picture =
        comparison
            .error()
            .<Picture>map(Apology::of)
            .orElse(new SemanticsScene(comparison.difference()));
    return new Exhibit(caption, new Enlarged(picture), Span.NONE);
  }
}
