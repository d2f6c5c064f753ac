package planwalk.app.window.model;

import java.time.Duration;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.beans.property.ReadOnlyDoubleProperty;
import javafx.beans.property.ReadOnlyDoubleWrapper;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.ReadOnlyStringWrapper;
import org.jspecify.annotations.Nullable;
import planwalk.datasets.input.Progress;
import planwalk.executor.error.SqlException;
import planwalk.executor.error.SqlState;
import planwalk.executor.runtime.Cancellation;

/**
 * Does the window's slow work off its thread. Only the newest job counts: starting one cancels the
 * one before, whose result is dropped even if it still arrives.
 */
public final class Worker {
  private static final Duration TIME_TO_DRAW = Duration.ofMillis(80);

  private final Executor windowThread;
  private final Consumer<SqlException> onFailure;
  private final ReadOnlyStringWrapper activity = new ReadOnlyStringWrapper("");
  private final ReadOnlyDoubleWrapper progress = new ReadOnlyDoubleWrapper(-1);
  private @Nullable Cancellation newest;
  private boolean isLoad;
  private long notBefore = System.nanoTime();

  public Worker(Executor windowThread, Consumer<SqlException> onFailure) {
    this.windowThread = windowThread;
    this.onFailure = onFailure;
  }

  /**
   * A worker for the same window, whose jobs neither cancel this one's nor are cancelled by them.
   */
  public Worker another(Consumer<SqlException> onItsFailure) {
    return new Worker(windowThread, onItsFailure);
  }

  /** What is being done, in words, or nothing. */
  public ReadOnlyStringProperty activity() {
    return activity.getReadOnlyProperty();
  }

  public <T> void start(String description, Function<Cancellation, T> job, Consumer<T> onSuccess) {
    if (newest != null) {
      newest.cancel();
    }
    Cancellation cancellation = new Cancellation();
    newest = cancellation;
    isLoad = false;
    progress.set(-1);
    activity.set(description);
    long wait = notBefore - System.nanoTime();
    // A thread for each job, so that one that is slow to notice its cancellation holds up no other.
    Thread.ofPlatform()
        .name("planwalk-worker")
        .daemon()
        .start(
            () -> {
              LockSupport.parkNanos(wait);
              Runnable report = attempt(job, cancellation, onSuccess);
              windowThread.execute(() -> finish(cancellation, report));
            });
  }

  /** Keeps the next jobs off the processor while the window draws what it has just been given. */
  void giveWayToTheWindow() {
    notBefore = System.nanoTime() + TIME_TO_DRAW.toNanos();
  }

  /** The share of the job that is done, or -1 if it does not say. */
  public ReadOnlyDoubleProperty progress() {
    return progress.getReadOnlyProperty();
  }

  /** Starts a job that reports its progress. */
  public <T> void load(String description, Function<Progress, T> job, Consumer<T> onSuccess) {
    AtomicInteger reported = new AtomicInteger();
    start(
        description,
        cancellation ->
            job.apply(new Progress(cancellation, it -> report(cancellation, reported, it))),
        onSuccess);
    isLoad = true;
  }

  private void report(Cancellation job, AtomicInteger reported, double share) {
    int percent = (int) (100 * share);
    if (reported.getAndAccumulate(percent, Math::max) < percent) {
      windowThread.execute(
          () -> progress.set(job.equals(newest) ? reported.get() / 100.0 : progress.get()));
    }
  }

  public boolean isBusy() {
    return newest != null;
  }

  /** Ends the current job without a word, and says whether there was one. */
  public boolean drop() {
    Cancellation dropped = newest;
    if (dropped != null) {
      dropped.cancel();
      finish(dropped, () -> {});
    }
    return dropped != null;
  }

  /** Ends the current job at once, as far as the user can tell. */
  public void cancel() {
    Cancellation cancelled = newest;
    if (cancelled != null) {
      cancelled.cancel();
      try {
        cancelled.check();
      } catch (SqlException error) {
        // The engine's words would blame the statement in the editor.
        SqlException told =
            isLoad ? new SqlException(error.state(), "the load was cancelled") : error;
        finish(cancelled, () -> onFailure.accept(told));
      }
    }
  }

  private <T> Runnable attempt(
      Function<Cancellation, T> job, Cancellation cancellation, Consumer<T> onSuccess) {
    try {
      T result = job.apply(cancellation);
      return () -> onSuccess.accept(result);
    } catch (SqlException error) {
      return () -> onFailure.accept(error);
    } catch (OutOfMemoryError error) {
      return () -> onFailure.accept(new SqlException(SqlState.OUT_OF_MEMORY, "out of memory"));
    } catch (RuntimeException | StackOverflowError bug) {
      SqlException error = new SqlException(SqlState.INTERNAL_ERROR, "internal error: " + bug);
      error.initCause(bug);
      return () -> onFailure.accept(error);
    }
  }

  private void finish(Cancellation job, Runnable report) {
    if (job.equals(newest)) {
      newest = null;
      progress.set(-1);
      activity.set("");
      report.run();
    }
  }
}
