package planwalk.executor.operator;

import java.util.Locale;
import planwalk.executor.aggregate.DistinctRows;
import planwalk.executor.error.SqlException;
import planwalk.executor.error.SqlState;
import planwalk.executor.memory.OperatorMemory;
import planwalk.executor.page.Page;
import planwalk.executor.plan.PhysicalPlan;
import planwalk.executor.runtime.Execution;
import planwalk.executor.runtime.Lane;
import planwalk.executor.runtime.Operator;
import planwalk.executor.runtime.Sink;
import planwalk.executor.runtime.Workspace;
import planwalk.executor.trace.Event;
import planwalk.executor.trace.Store;

/**
 * A recursive CTE. The seed's rows are round 0, and the step turns each round into the next until
 * one is empty. Rows go out as they are found, so a LIMIT ends even an endless recursion.
 *
 * <p>Under UNION it must remember every row so far, and that memory does not spill.
 */
public final class Recursion implements SharedRows {
  private static final long MOST_ROUNDS = 10_000_000;
  private static final long MOST_ROWS = 100_000_000;

  private final PhysicalPlan.Recursive node;
  private final Execution execution;
  private final OperatorMemory memory;
  private Workspace lastRound;
  private long rowsFound;

  public Recursion(PhysicalPlan.Recursive node, Execution execution) {
    this.node = node;
    this.execution = execution;
    this.memory = execution.memoryFor("the recursive query");
    this.lastRound = newRound();
  }

  @Override
  public Workspace rows() {
    return lastRound;
  }

  public Operator operator(Operator seed, Operator step) {
    return sink -> {
      try (DistinctRows seen = new DistinctRows(memory.forRows())) {
        Lane out = sink.open();
        rowsFound = 0;
        runRound(seed, seen, out);
        for (long round = 1; lastRound.rowCount() > 0; round++) {
          execution.checkRunning();
          refusePast(MOST_ROUNDS, round, "rounds");
          report(round);
          runRound(step, seen, out);
        }
        out.close();
      } finally {
        lastRound.close();
      }
    };
  }

  private void runRound(Operator input, DistinctRows seen, Lane out) {
    Workspace round = newRound();
    try {
      input.run(
          Sink.serial(
              page -> {
                Page fresh = node.all() ? page : page.select(seen.firstSeen(page));
                seen.reserveOrFail();
                rowsFound += fresh.size();
                refusePast(MOST_ROWS, rowsFound, "rows");
                round.add(fresh);
                out.accept(fresh);
              }));
      round.finish();
    } finally {
      lastRound.close();
      lastRound = round;
    }
  }

  private static void refusePast(long most, long count, String what) {
    if (count > most) {
      throw new SqlException(
              SqlState.PROGRAM_LIMIT_EXCEEDED,
              String.format(Locale.ROOT, "more than %,d %s in a recursive query", most, what))
          .withHint(
              "It may never end. Give its step a WHERE that stops it, or write UNION without ALL if the rows go round in a cycle.");
    }
  }

  private Workspace newRound() {
    var store = new Store(node.id(), Store.Kind.FRAMES, "Rows of a round", node.fields());
    return new Workspace(store, memory, execution);
  }

  private void report(long round) {
    execution
        .tracer(node)
        .phase(() -> new Event.RoundBegan(node.id(), round, lastRound.rowCount()));
  }
}
