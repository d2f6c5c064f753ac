package planwalk.visualizer.story;

import planwalk.executor.trace.Event;
import planwalk.executor.trace.Task;

/** What the workers and the coordinator are called. */
public final class WorkerNames {
  private WorkerNames() {}

  /** Inside a sentence: "worker 2", or "the coordinator". */
  public static String of(int worker) {
    return worker == Task.COORDINATOR ? "the coordinator" : "worker " + worker;
  }

  /** Where a row is sent, which for a broadcast is "every worker". */
  public static String receiver(int worker) {
    return worker == Event.Sent.EVERY_WORKER ? "every worker" : of(worker);
  }

  /** To follow an operator's name: " on worker 2", or nothing for a task of the coordinator. */
  public static String place(Task task) {
    return task.onWorker() ? " on " + of(task.worker()) : "";
  }

  /** To begin a sentence. */
  public static String leading(int worker) {
    return worker == Task.COORDINATOR ? "The coordinator" : title(worker);
  }

  public static String title(int worker) {
    return worker == Task.COORDINATOR ? "Coordinator" : "Worker " + worker;
  }
}
