package planwalk.visualizer.run.cost;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import planwalk.executor.plan.PhysicalPlan;
import planwalk.executor.shortcut.Saving;
import planwalk.executor.trace.Counters;
import planwalk.planner.outline.SavingText;
import planwalk.visualizer.run.fold.Nodes;
import planwalk.visualizer.run.fold.Step;
import planwalk.visualizer.run.fold.Storyboard;
import planwalk.visualizer.run.snapshot.SavedWork;
import planwalk.visualizer.story.Caption;
import planwalk.visualizer.story.Narration;
import planwalk.visualizer.story.Progress;

/** A last moment for each shortcut that the engine took: what it did, and what that saved. */
public final class Shortcuts {
  /** A shortcut's picture also has those just before it, up to this many in all. */
  private static final int MOST_SHOWN = 3;

  private Shortcuts() {}

  public static void tell(Storyboard board, Counters counters) {
    Nodes nodes = board.nodes();
    List<SavedWork.Entry> told = new ArrayList<>();
    for (PhysicalPlan node : Nodes.descendants(nodes.root()).toList().reversed()) {
      for (Saving saving : counters.savings()) {
        if (saving.node() == node.id()) {
          SavingText text = SavingText.of(saving, board.plan());
          String title = text.name() + ": " + nodes.title(node);
          told.add(
              new SavedWork.Entry(
                  told.size(), title, text.unit(), saving.done(), saving.without()));
          var caption =
              new Caption(title, nodes.detail(node), Narration.marked(text.sentence()), node.id());
          var work =
              new SavedWork(
                  List.copyOf(told.subList(Math.max(0, told.size() - MOST_SHOWN), told.size())));
          board.close(
              "Shortcuts", Step.closing(caption, work, Progress.of(counters), Optional.empty()));
        }
      }
    }
  }
}
