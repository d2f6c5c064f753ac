package planwalk.app.window.model;

import static java.util.concurrent.TimeUnit.MINUTES;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import javafx.beans.value.ObservableValue;

/** Stands in for the JavaFX thread: tasks wait until the test runs them. */
final class WindowThread implements Executor {
  private final BlockingQueue<Runnable> tasks = new LinkedBlockingQueue<>();

  @Override
  public void execute(Runnable task) {
    tasks.add(task);
  }

  void runUntilIdle(ObservableValue<String> activity) {
    while (!activity.getValue().isEmpty()) {
      runNext();
    }
  }

  void runNext() {
    try {
      Runnable task = tasks.poll(2, MINUTES);
      assertThat(task).as("a worker's report").isNotNull();
      task.run();
    } catch (InterruptedException e) {
      throw new AssertionError(e);
    }
  }
}
