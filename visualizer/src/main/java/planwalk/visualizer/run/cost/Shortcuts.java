package planwalk.visualizer.run.cost;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import planwalk.executor.plan.PhysicalPlan;
import planwalk.executor.shortcut.Saving;
import planwalk.executor.trace.Counters;
import planwalk.planner.outline.SavingText;
import planwalk.planner.outline.Words;
import planwalk.visualizer.run.fold.Nodes;
import planwalk.visualizer.run.fold.Step;
import planwalk.visualizer.run.fold.Storyboard;
import planwalk.visualizer.run.snapshot.Grid;
import planwalk.visualizer.run.snapshot.Notice;
import planwalk.visualizer.run.snapshot.Notice.Figure;
import planwalk.visualizer.story.Caption;
import planwalk.visualizer.story.Narration;
import planwalk.visualizer.story.Progress;

/** A last moment for each shortcut that the engine took: what it did, and what that saved. */
public final class Shortcuts {
  private static final List<Grid.Column> COLUMNS =
      List.of(
          new Grid.Column("operator", false),
          new Grid.Column("shortcut", false),
          new Grid.Column("work done", true),
          new Grid.Column("without it", true));

  /** The list beside a shortcut ends with it, and has this many lines at most. */
  private static final int MOST_LINES = 5;

  private Shortcuts() {}

  public static void tell(Storyboard board, Counters counters) {
    Nodes nodes = board.nodes();
    List<Grid.Line> lines = new ArrayList<>();
    for (PhysicalPlan node : Nodes.descendants(nodes.root()).toList().reversed()) {
      for (Saving saving : counters.savings()) {
        if (saving.node() == node.id()) {
          SavingText text = SavingText.of(saving, board.plan());
          lines.add(
              Grid.Line.ofWords(
                  lines.size(),
                  nodes.title(node),
                  text.name(),
                  Words.number(saving.done()),
                  Words.number(saving.without())));
          var caption =
              new Caption(
                  text.name() + ": " + nodes.title(node),
                  nodes.detail(node),
                  Narration.marked(text.sentence()),
                  node.id());
          Notice notice = notice(saving, text, lines);
          board.close(
              "Shortcuts", Step.closing(caption, notice, Progress.of(counters), Optional.empty()));
        }
      }
    }
  }

  private static Notice notice(Saving saving, SavingText text, List<Grid.Line> soFar) {
    List<Grid.Line> latest = soFar.subList(Math.max(0, soFar.size() - MOST_LINES), soFar.size());
    return new Notice(
        List.of(),
        new Grid("", COLUMNS, List.copyOf(latest), 0, false),
        List.of(
            new Figure(saving.done(), text.unit()),
            new Figure(saving.without(), "without the shortcut")));
  }
}
