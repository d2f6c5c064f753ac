package planwalk.executor.operator;

import org.jspecify.annotations.Nullable;
import planwalk.executor.memory.OperatorMemory;
import planwalk.executor.runtime.Execution;
import planwalk.executor.runtime.Operator;
import planwalk.executor.runtime.Workspace;
import planwalk.executor.trace.Store;

/**
 * Rows that a plan reads in several places, such as a CTE or a domain. They are computed when first
 * read, so that a part which nothing reads cannot fail.
 */
public final class SharedPart implements SharedRows {
  private final Operator definition;
  private final Store store;
  private final Execution execution;
  private final OperatorMemory memory;
  private @Nullable Workspace rows;

  public SharedPart(Operator definition, Store store, Execution execution) {
    this.definition = definition;
    this.store = store;
    this.execution = execution;
    this.memory = execution.memoryFor("a shared part of the plan");
  }

  /** Runs the body and then forgets the rows, since the next run may have other parameters. */
  public Operator during(Operator body) {
    return sink -> {
      try {
        body.run(sink);
      } finally {
        forget();
      }
    };
  }

  public synchronized void forget() {
    if (rows != null) {
      rows.close();
      rows = null;
    }
  }

  @Override
  public synchronized Workspace rows() {
    execution.checkRunning();
    if (rows == null) {
      Workspace fresh = new Workspace(store, memory, execution);
      rows = fresh;
      execution.forOthers(
          () -> {
            definition.run(() -> page -> fresh.add(page.load()));
            fresh.finish();
          });
    }
    return rows;
  }
}
