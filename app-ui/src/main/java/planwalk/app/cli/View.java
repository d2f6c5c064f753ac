package planwalk.app.cli;

import java.util.List;
import java.util.stream.IntStream;
import planwalk.executor.runtime.Cancellation;
import planwalk.executor.table.Catalog;
import planwalk.planner.findings.Findings;
import planwalk.planner.inspect.Inspector;
import planwalk.planner.inspect.Trap;
import planwalk.planner.session.Statement;
import planwalk.planner.sql.calcite.CalcitePlanner;
import planwalk.visualizer.aside.Asides;
import planwalk.visualizer.debug.Answers;
import planwalk.visualizer.rewrite.Notation;
import planwalk.visualizer.story.Exhibit;
import planwalk.visualizer.timeline.Moment;
import planwalk.visualizer.timeline.Stage;
import planwalk.visualizer.timeline.Timeline;

/** What {@code export} can show of a moment. */
enum View {
  TREE,
  ALGEBRA,
  SQL,
  /** The wrong rewrite that the step avoids. */
  SKIPPED,
  CALCITE,
  SEMANTICS,
  FINDINGS;

  /** Whether only the Rewrite stage has it. */
  boolean needsRewrite() {
    return this != TREE && this != FINDINGS;
  }

  /** The moment to show when none is named. */
  Moment usualMoment(Timeline timeline) {
    Moment lastRewrite = new Moment(Stage.REWRITE, timeline.walk().planning().stepCount());
    if (this == SKIPPED) {
      return withTraps(timeline).stream().findFirst().orElse(lastRewrite);
    }
    return needsRewrite() ? lastRewrite : timeline.last();
  }

  Exhibit of(Timeline timeline, Moment moment, Statement query, Catalog catalog) {
    if (needsRewrite() && moment.stage() != Stage.REWRITE) {
      throw new WrongCall("this --view needs a moment of Rewrite, such as --at rewrite:1");
    }
    return switch (this) {
      case TREE -> timeline.exhibit(moment, Notation.TREE);
      case ALGEBRA -> timeline.exhibit(moment, Notation.ALGEBRA);
      case SQL -> timeline.exhibit(moment, Notation.SQL);
      case SKIPPED -> skipped(timeline, moment);
      case CALCITE ->
          Asides.calcite(CalcitePlanner.plan(query.text(), catalog), timeline.outline(moment));
      case FINDINGS -> Answers.findings(Findings.of(timeline.walk(), new Cancellation()), timeline);
      case SEMANTICS -> semantics(timeline.inspector());
    };
  }

  private static List<Moment> withTraps(Timeline timeline) {
    return IntStream.rangeClosed(1, timeline.walk().planning().stepCount())
        .filter(step -> !timeline.inspector().traps(step).isEmpty())
        .mapToObj(step -> new Moment(Stage.REWRITE, step))
        .toList();
  }

  private static Exhibit skipped(Timeline timeline, Moment moment) {
    Inspector inspector = timeline.inspector();
    List<Trap> traps = inspector.traps(moment.step());
    if (traps.isEmpty()) {
      List<String> others = withTraps(timeline).stream().map(Moment::toString).toList();
      throw new WrongCall(
          others.isEmpty()
              ? "no step of this query avoids a classic trap"
              : moment + " avoids no classic trap; try --at " + String.join(" or ", others));
    }
    Trap trap = traps.getFirst();
    return Asides.trap(trap, inspector.run(trap, new Cancellation()), timeline.outline(moment));
  }

  private static Exhibit semantics(Inspector inspector) {
    if (!inspector.hasInSubquery()) {
      throw new WrongCall("the two semantics differ only for a query with IN (subquery)");
    }
    return Asides.semantics(inspector.compareSemantics(new Cancellation()));
  }
}
