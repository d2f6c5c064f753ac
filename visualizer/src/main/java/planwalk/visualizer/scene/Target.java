package planwalk.visualizer.scene;

import planwalk.executor.plan.JoinAlgorithm;

/** What a click asks about. The step names the plan, as a picture may show two. */
public sealed interface Target
    permits Target.Node,
        Target.Predicate,
        Target.Watch,
        Target.CreateIndex,
        Target.Lane,
        Target.Option,
        Target.Fold,
        Target.Reveal,
        Zoom {
  /** The rows that a node produces. */
  record Node(int step, int nodeId) implements Target {}

  /** The history of one of a node's predicates, counted from 0. */
  record Predicate(int step, int nodeId, int index) implements Target {}

  /** The run of one candidate for a join. */
  record Watch(int nodeId, JoinAlgorithm algorithm) implements Target {}

  /** What a join would come to with an index that it lacks. */
  record CreateIndex(int nodeId, String table, String column) implements Target {}

  /** What happened on one worker, or on the coordinator. */
  record Lane(int worker) implements Target {}

  /** One of the answers to a question, counted from 0. */
  record Option(int number) implements Target {}

  /** Folds away what is below a node, or brings it back. */
  record Fold(Lens.Spot spot) implements Target {}

  /** Turns to a node that was left out for lack of room. */
  record Reveal(Lens.Spot spot) implements Target {}
}
