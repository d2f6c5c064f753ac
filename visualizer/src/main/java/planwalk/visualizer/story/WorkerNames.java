package planwalk.visualizer.story;

import planwalk.executor.trace.Task;

/** What the workers and the coordinator are called. */
public final class WorkerNames {
  private WorkerNames() {}

  /** Inside a sentence: "worker 2", or "the coordinator". */
  public static String of(int worker) {
    return worker == Task.COORDINATOR ? "the coordinator" : "worker " + worker;
  }

  /** To begin a sentence. */
  public static String leading(int worker) {
    return worker == Task.COORDINATOR ? "The coordinator" : title(worker);
  }

  public static String title(int worker) {
    return worker == Task.COORDINATOR ? "Coordinator" : "Worker " + worker;
  }
}
