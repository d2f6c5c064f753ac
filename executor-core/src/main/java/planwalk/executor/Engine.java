package planwalk.executor;

import java.util.List;
import java.util.Optional;
import planwalk.executor.error.SqlException;
import planwalk.executor.memory.MemoryBudget;
import planwalk.executor.memory.Reservation;
import planwalk.executor.page.Page;
import planwalk.executor.plan.PhysicalPlan;
import planwalk.executor.plan.RunOptions;
import planwalk.executor.runtime.Cancellation;
import planwalk.executor.runtime.Execution;
import planwalk.executor.runtime.PageCollector;
import planwalk.executor.trace.Meters;
import planwalk.executor.trace.Recorder;
import planwalk.executor.trace.Task;

/** Runs physical plans. An error in the data or a cancellation is returned in the outcome. */
public final class Engine {
  /** A result is not working memory, so it has a bound of its own: this share of the heap. */
  private static final double RESULT_SHARE_OF_HEAP = 0.25;

  private Engine() {}

  public static Outcome run(PhysicalPlan plan, RunOptions options, Cancellation cancellation) {
    return execute(plan, options, cancellation, false, new Meters());
  }

  /** Runs the same operators on one thread, and keeps their events. */
  public static Outcome record(PhysicalPlan plan, RunOptions options, Cancellation cancellation) {
    return execute(plan, options, cancellation, true, new Meters());
  }

  static Outcome execute(
      PhysicalPlan plan,
      RunOptions options,
      Cancellation cancellation,
      boolean watched,
      Meters meters) {
    Recorder recorder = new Recorder(watched, meters);
    Execution execution = new Execution(options, cancellation, meters, recorder);
    Execution top = plan.exchangesRows() ? execution.forTask(Task.ROOT) : execution;
    List<Page> pages = List.of();
    Optional<SqlException> error = Optional.empty();
    try (Reservation memory = roomForResult()) {
      pages = PageCollector.collect(Operators.forPlan(plan, top), memory);
    } catch (SqlException e) {
      error = Optional.of(e);
    }
    execution.checkNothingLeaked();
    return new Outcome(
        new Result(plan.fields(), pages),
        meters.read(),
        recorder.finish(),
        error,
        execution.elapsed());
  }

  private static Reservation roomForResult() {
    long bytes = (long) (Runtime.getRuntime().maxMemory() * RESULT_SHARE_OF_HEAP);
    return new MemoryBudget(bytes, new Meters()).forOperator("the result").forRows();
  }
}
