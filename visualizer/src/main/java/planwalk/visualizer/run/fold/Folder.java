package planwalk.visualizer.run.fold;

import planwalk.executor.error.SqlException;
import planwalk.executor.plan.PhysicalPlan;
import planwalk.executor.trace.Event;
import planwalk.executor.trace.Rows;

/** Follows one run of one plan node, and adds a step whenever there is something to see. */
interface Folder {
  /** Takes an event of the node itself. */
  void accept(Event event);

  /** Takes a page from one of the node's inputs. */
  default void receive(PhysicalPlan input, Rows page) {}

  /** Says that the run has failed, whether in this node or elsewhere. */
  default void interrupt(SqlException error) {}

  static Folder of(PhysicalPlan node, Storyboard board) {
    return switch (node) {
      case PhysicalPlan.Join join -> new JoinFolder(join, board);
      case PhysicalPlan.DependentJoin join -> new DependentFolder(join, board);
      case PhysicalPlan.Scan _,
          PhysicalPlan.Values _,
          PhysicalPlan.Series _,
          PhysicalPlan.SharedScan _,
          PhysicalPlan.Share _,
          PhysicalPlan.Filter _,
          PhysicalPlan.Project _,
          PhysicalPlan.Limit _ ->
          new StreamFolder(node, board);
      case PhysicalPlan.Aggregate _, PhysicalPlan.Sort _, PhysicalPlan.SetOperation _ ->
          new GatherFolder(node, board);
      default -> throw new IllegalStateException(); // TODO
    };
  }
}
