package planwalk.executor;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Consumer;
import planwalk.executor.error.SqlException;
import planwalk.executor.memory.MemoryBudget;
import planwalk.executor.memory.Reservation;
import planwalk.executor.page.Page;
import planwalk.executor.plan.JoinAlgorithm;
import planwalk.executor.plan.PhysicalPlan;
import planwalk.executor.plan.RunOptions;
import planwalk.executor.runtime.Cancellation;
import planwalk.executor.runtime.Execution;
import planwalk.executor.runtime.Operator;
import planwalk.executor.runtime.PageCollector;
import planwalk.executor.trace.Recording;
import planwalk.executor.trace.Task;
import planwalk.executor.watch.Journal;
import planwalk.executor.watch.Meters;
import planwalk.executor.watch.Recorder;
import planwalk.executor.watch.Sampler;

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
    long seed = options.seed().orElseGet(ThreadLocalRandom.current()::nextLong);
    Optional<Journal> journal =
        watched
            ? Optional.of(
                Journal.ofFirstRun(seed, meters, followsEveryRow(plan, options), nodeCount(plan)))
            : Optional.empty();
    var recorder = new Recorder(journal.orElse(null), meters);
    var execution = new Execution(options, cancellation, meters, recorder);
    List<Page> pages = new ArrayList<>();
    Optional<SqlException> error =
        drive(
            plan,
            execution,
            top -> {
              try (Reservation memory = roomForResult()) {
                pages.addAll(PageCollector.collect(top, memory));
              }
            });
    return new Outcome(
        new Result(plan.fields(), pages),
        meters.read(),
        journal.map(Journal::recording).orElse(Recording.NONE),
        journal
            .flatMap(Journal::profile)
            .map(profile -> new Replay(plan, options.withSeed(seed), profile)),
        error,
        execution.elapsed());
  }

  /** Runs a plan for the sake of its events, and keeps no result. */
  static Optional<SqlException> replay(
      PhysicalPlan plan,
      RunOptions options,
      Cancellation cancellation,
      Journal journal,
      Meters meters) {
    var execution = new Execution(options, cancellation, meters, new Recorder(journal, meters));
    return drive(plan, execution, top -> top.run(() -> _ -> {}));
  }

  private static Optional<SqlException> drive(
      PhysicalPlan plan, Execution execution, Consumer<Operator> reader) {
    Execution top = plan.exchangesRows() ? execution.forTask(Task.ROOT) : execution;
    Optional<SqlException> error = Optional.empty();
    try {
      reader.accept(Operators.forPlan(plan, top));
    } catch (SqlException e) {
      error = Optional.of(e);
    }
    execution.checkNothingLeaked();
    return error;
  }

  /** Short pages are shown whole, and a merge join or an exchange picks its rows up again later. */
  private static boolean followsEveryRow(PhysicalPlan plan, RunOptions options) {
    return options.rowsPerPage() <= Sampler.WHOLE_PAGE_ROWS
        || plan instanceof PhysicalPlan.Exchange
        || (plan instanceof PhysicalPlan.Join join && join.algorithm() == JoinAlgorithm.SORT_MERGE)
        || plan.inputs().stream().anyMatch(input -> followsEveryRow(input, options));
  }

  private static int nodeCount(PhysicalPlan plan) {
    return 1 + plan.inputs().stream().mapToInt(Engine::nodeCount).sum();
  }

  private static Reservation roomForResult() {
    long bytes = (long) (Runtime.getRuntime().maxMemory() * RESULT_SHARE_OF_HEAP);
    return new MemoryBudget(bytes, new Meters()).forOperator("the result").forRows();
  }
}
