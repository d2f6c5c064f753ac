package planwalk.app.window.model;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import planwalk.executor.runtime.Cancellation;
import planwalk.planner.inspect.Inspector;
import planwalk.planner.inspect.StepRun;
import planwalk.planner.walk.Walk;
import planwalk.visualizer.rewrite.StepBars;
import planwalk.visualizer.timeline.Timeline;

/** Runs each rewrite step's plan in the background, for the bars in the list of steps. */
public final class StepMeter {
  private final ObjectProperty<Optional<StepBars>> bars =
      new SimpleObjectProperty<>(Optional.empty());
  private final BooleanProperty complete = new SimpleBooleanProperty(true);
  private final Worker worker;

  /** What is still to do, in order. A job that is stopped stays, to be started again. */
  private final Deque<Job> jobs = new ArrayDeque<>();

  /** Runs the engine, and gives the change to make to the bars. */
  private record Job(String description, Function<Cancellation, UnaryOperator<StepBars>> work) {}

  StepMeter(Worker worker) {
    this.worker = worker;
  }

  /** Empty until there is a walk. */
  public ObservableValue<Optional<StepBars>> bars() {
    return bars;
  }

  /** "Running step 3", or nothing. */
  public ObservableValue<String> activity() {
    return worker.activity();
  }

  /** Whether every step has been measured. */
  public ObservableValue<Boolean> complete() {
    return complete;
  }

  /** Stops measuring, or goes on from where it stopped. */
  public void toggle() {
    if (!stop()) {
      measure();
    }
  }

  /** Says whether there was anything to stop. */
  boolean stop() {
    return worker.drop();
  }

  void show(Timeline timeline) {
    clear();
    Walk walk = timeline.walk();
    Inspector inspector = timeline.inspector();
    int last = walk.planning().stepCount();
    // The last plans are the quickest, and comparing waits for the slowest: the plan as written.
    for (int step = last; step >= 0; step--) {
      jobs.add(run(inspector, step));
    }
    for (int step = 0; step <= last; step++) {
      jobs.add(compare(inspector, step));
    }
    complete.set(false);
    bars.set(Optional.of(StepBars.of(walk.planning())));
    if (StepBars.isQuick(walk)) {
      worker.giveWayToTheWindow();
      measure();
    }
  }

  void clear() {
    stop();
    jobs.clear();
    complete.set(true);
    bars.set(Optional.empty());
  }

  private void measure() {
    complete.set(jobs.isEmpty());
    if (!jobs.isEmpty()) {
      Job job = jobs.getFirst();
      worker.start(
          job.description(),
          job.work(),
          change -> {
            jobs.removeFirst();
            bars.set(bars.get().map(change));
            measure();
          });
    }
  }

  private static Job run(Inspector inspector, int step) {
    return new Job(
        "Running " + Place.planName(step),
        cancellation -> {
          StepRun run = inspector.run(step, cancellation);
          return before -> before.with(step, run);
        });
  }

  private static Job compare(Inspector inspector, int step) {
    return new Job(
        "Comparing the results",
        cancellation -> {
          StepBars.Measure measure = StepBars.measure(inspector, step, cancellation);
          return before -> before.with(step, measure);
        });
  }
}
