package planwalk.visualizer.run.fold;

import planwalk.executor.error.SqlException;
import planwalk.executor.plan.PhysicalPlan;
import planwalk.executor.trace.Event;
import planwalk.executor.trace.Rows;

/** Follows one run of one plan node, and adds a step whenever there is something to see. */
public interface Folder {
  /** Takes an event of the node itself. */
  void accept(Event event);

  /** Takes a page from one of the node's inputs. */
  default void receive(PhysicalPlan input, Rows page) {}

  /** Says that the run has failed, whether in this node or elsewhere. */
  default void interrupt(SqlException error) {}
}
