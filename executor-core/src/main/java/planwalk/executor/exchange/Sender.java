package planwalk.executor.exchange;

import planwalk.executor.runtime.Execution;
import planwalk.executor.runtime.Operator;

/** One task's end of an exchange: the rows that it makes, and where it counts them. */
public record Sender(Execution execution, Operator rows) {
  int worker() {
    return execution.task().worker();
  }
}
