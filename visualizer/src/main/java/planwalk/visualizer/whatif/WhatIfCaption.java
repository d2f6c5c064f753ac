package planwalk.visualizer.whatif;

import java.util.Optional;
import planwalk.executor.plan.JoinAlgorithm;
import planwalk.planner.choose.AlgorithmNames;
import planwalk.planner.outline.Words;
import planwalk.planner.walk.Choice;
import planwalk.planner.whatif.Totals;
import planwalk.visualizer.scene.Shape;
import planwalk.visualizer.story.Caption;
import planwalk.visualizer.story.Narration;

/** Says what some changes did to the cost of a plan. */
final class WhatIfCaption {
  private static final String INVITATION =
      "Change the **memory**, add an **index** or take over a **join**, and the query is planned and run again. Your tables and settings stay as they are.";

  private WhatIfCaption() {}

  static Caption of(
      int changes,
      Totals before,
      Totals after,
      boolean countsCpu,
      Optional<Choice.Algorithm> shunsIndex) {
    String sentence =
        changes == 0
            ? INVITATION
            : effect(changes, before, after, countsCpu)
                + shunsIndex.map(WhatIfCaption::unused).orElse("");
    return new Caption("What if…", "", Narration.marked(sentence), Shape.NO_NODE);
  }

  /** What an index nested loop would cost, if one can run this join. */
  static Optional<Choice.Cost> indexLoop(Choice.Algorithm join) {
    return join.candidates().stream()
        .filter(it -> it.algorithm() == JoinAlgorithm.INDEX_NESTED_LOOP)
        .flatMap(it -> it.cost().stream())
        .findFirst();
  }

  private static String unused(Choice.Algorithm join) {
    return " **No join uses an index**: an index nested loop would cost %s, against %s for %s."
        .formatted(
            amount(indexLoop(join).orElseThrow()),
            amount(join.winner().cost().orElseThrow()),
            AlgorithmNames.of(join.winner().algorithm()).phrase());
  }

  private static String amount(Choice.Cost cost) {
    return Words.count(cost.pageIo(), "page")
        + cost.cpu().map(cpu -> " + " + Words.number(cpu.pages()) + " of CPU").orElse("");
  }

  private static String effect(int changes, Totals before, Totals after, boolean countsCpu) {
    String estimate =
        "With %s, the estimated cost%s %s"
            .formatted(
                changes == 1 ? "this change" : "these " + changes + " changes",
                countsCpu ? ", with CPU," : "",
                move(before.estimated(), after.estimated()));
    if (after.moved().isEmpty()) {
      return estimate + ". Its run failed, and Run leads up to the failure.";
    }
    long moved = after.moved().get();
    return before
        .moved()
        .map(was -> "%s, and the count of a real run %s.".formatted(estimate, move(was, moved)))
        .orElse("%s, and a real run moves **%s**.".formatted(estimate, Words.count(moved, "page")));
  }

  private static String move(long from, long to) {
    return from == to
        ? "stays at **%s**".formatted(Words.count(to, "page"))
        : "%s from %s to **%s**"
            .formatted(to < from ? "falls" : "rises", Words.number(from), Words.count(to, "page"));
  }
}
