package planwalk.executor.trace;

/**
 * One worker's run of one fragment of a plan. A fragment is the nodes from below an exchange down
 * to the next exchanges. On one worker, the whole run is the root task.
 *
 * @param fragment the id of the exchange that it feeds, or of the shared part that it defines
 * @param worker from 0, or {@link #COORDINATOR}
 */
public record Task(int fragment, int worker) {
  public static final int COORDINATOR = -1;
  public static final Task ROOT = new Task(-1, COORDINATOR);

  public boolean onWorker() {
    return worker != COORDINATOR;
  }
}
