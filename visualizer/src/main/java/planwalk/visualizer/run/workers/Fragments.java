package planwalk.visualizer.run.workers;

import planwalk.executor.plan.PhysicalPlan;
import planwalk.executor.plan.Routing;
import planwalk.executor.trace.Task;
import planwalk.visualizer.run.fold.Storyboard;

/** Tells a run on several workers one fragment after another, each after those that feed it. */
public final class Fragments {
  private final Reel reel;

  private Fragments(Reel reel) {
    this.reel = reel;
  }

  public static void tell(Tasks tasks, Storyboard board) {
    Reel reel = new Reel(tasks, board);
    PhysicalPlan root = board.nodes().root();
    new Fragments(reel).visit(root);
    new Workload(reel, Task.ROOT.fragment(), root).tell();
    reel.finish(Task.ROOT.fragment());
    if (!tasks.failed()) {
      new WorkerCosts(reel).tell();
    }
  }

  private void visit(PhysicalPlan node) {
    switch (node) {
      case PhysicalPlan.Exchange exchange -> exchange(exchange);
      case PhysicalPlan.Share share -> {
        visit(share.definition());
        if (share.id() >= 0) {
          new Workload(reel, share.id(), share.definition()).tell();
          reel.finish(share.id());
        }
        visit(share.body());
      }
      default -> Tasks.inputsInTurn(node).forEach(this::visit);
    }
  }

  private void exchange(PhysicalPlan.Exchange node) {
    if (reel.tasks.of(node.id()).isEmpty()) {
      return;
    }
    Passage passage = new Passage(reel, node);
    boolean rerun = reel.nodes.isRerun(node);
    if (rerun && node.to().gathers()) {
      new Calls(reel, passage).tell();
    }
    visit(node.input());
    new Workload(reel, node.id(), node.input()).tell();
    if (node.to() instanceof Routing.Stay) {
      reel.finish(node.id());
    } else {
      new Sending(reel, passage).tell(!rerun);
    }
    if (node.markKey() != null && !rerun) {
      MarkFacts.tellGathering(reel, passage);
    }
  }
}
