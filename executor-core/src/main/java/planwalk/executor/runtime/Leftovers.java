package planwalk.executor.runtime;

import java.util.ArrayList;
import java.util.List;

/**
 * What workers keep for one another, such as the rows that wait at an exchange. No one worker can
 * tell when the last has done with them, so the coordinator frees them.
 */
public final class Leftovers {
  private final List<Runnable> clearings = new ArrayList<>();

  /** Notes, before the run, how to make something ready to be used afresh. */
  public void add(Runnable clear) {
    clearings.add(clear);
  }

  /** Runs an operator and then clears everything, however the run ended. */
  public Operator clearedAfter(Operator operator) {
    return sink -> {
      try {
        operator.run(sink);
      } finally {
        clearings.forEach(Runnable::run);
      }
    };
  }
}
