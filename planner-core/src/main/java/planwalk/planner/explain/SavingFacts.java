package planwalk.planner.explain;

import java.util.List;
import planwalk.executor.shortcut.Saving;
import planwalk.planner.outline.Outline;
import planwalk.planner.outline.SavingText;
import planwalk.planner.outline.Words;

/** The shortcuts that a run took, each under its operator. */
final class SavingFacts {
  private SavingFacts() {}

  static void add(Facts facts, Outline plan, Measured run) {
    List<Saving> savings =
        run.counters().savings().stream().filter(it -> plan.find(it.node()).isPresent()).toList();
    if (!savings.isEmpty()) {
      facts.gap().words("Shortcuts").endLine();
    }
    facts.each("shortcuts", savings, it -> tell(it, plan));
  }

  private static Facts tell(Saving saving, Outline plan) {
    return PageFacts.heading(plan.find(saving.node()).orElseThrow())
        .key("shortcut", Words.lower(saving.shortcut()))
        .key("done", saving.done())
        .key("without", saving.without())
        .sentence("sentence", SavingText.of(saving, plan).sentence())
        .endParagraph();
  }
}
