package planwalk.executor.exchange;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import planwalk.executor.error.SqlException;
import planwalk.executor.join.BuildFacts;
import planwalk.executor.memory.OperatorMemory;
import planwalk.executor.plan.PhysicalPlan;
import planwalk.executor.runtime.Crew;
import planwalk.executor.runtime.Execution;
import planwalk.executor.runtime.Operator;
import planwalk.executor.runtime.Workspace;
import planwalk.executor.trace.Event;
import planwalk.executor.trace.Store;

/**
 * An exchange whose rows go to workers: a shuffle, a broadcast or a scatter.
 *
 * <ol>
 *   <li><b>Send.</b> When the first receiver asks, every sender runs to its end. Each row goes into
 *       its receiver's inbox, a {@link Workspace} that spills at the receiver's expense.
 *   <li><b>Receive.</b> Each worker reads its own inbox, and frees it.
 * </ol>
 *
 * <p>No sender ever waits for a receiver, so there is no deadlock, and one thread is enough.
 */
public final class Delivery {
  private record Receiver(Execution execution, OperatorMemory memory) {}

  private final SenderGroup senders;
  private final PhysicalPlan.Exchange node;
  private final Consumer<SqlException> onKeyError;
  private final Map<Integer, Receiver> receivers = new HashMap<>();
  private @Nullable Map<Integer, Workspace> inboxes;
  private BuildFacts facts = BuildFacts.EMPTY;

  /**
   * If {@code onKeyError} returns, the page whose keys could not be worked out goes to worker 0.
   */
  public Delivery(SenderGroup senders, Consumer<SqlException> onKeyError) {
    this.senders = senders;
    this.node = senders.node();
    this.onKeyError = onKeyError;
  }

  /** One worker's end of the exchange. */
  public Operator receiver(Execution execution) {
    int worker = execution.task().worker();
    receivers.put(worker, new Receiver(execution, execution.memoryFor("an exchange")));
    return sink -> {
      try (Workspace inbox = requireNonNull(delivered().get(worker))) {
        inbox.finishForReading();
        execution
            .tracer(node)
            .part(() -> new Event.Received(node.id(), inbox.rowCount(), inbox.pagesOnDisk()));
        inbox.read(sink);
      }
    };
  }

  /** Whether no sender had a row, and whether any had a NULL in the mark's key. */
  public synchronized BuildFacts facts() {
    delivered();
    return facts;
  }

  /** Frees what was not read. The next receiver to ask makes the senders run again. */
  public synchronized void clear() {
    if (inboxes != null) {
      inboxes.values().forEach(Workspace::close);
      inboxes = null;
    }
  }

  private synchronized Map<Integer, Workspace> delivered() {
    Execution coordinator = senders.coordinator();
    coordinator.checkRunning();
    if (inboxes == null) {
      Map<Integer, Workspace> fresh = new HashMap<>();
      var store = new Store(node.id(), Store.Kind.FRAMES, "Inbox", node.fields());
      receivers.forEach(
          (worker, to) -> fresh.put(worker, new Workspace(store, to.memory, to.execution)));
      inboxes = fresh;
      List<Dispatch> asked = senders.ask();
      coordinator.forOthers(
          () -> Crew.forEachWorker(coordinator, asked.size(), i -> send(asked.get(i), fresh)));
      facts = asked.stream().map(Dispatch::facts).reduce(BuildFacts.EMPTY, BuildFacts::with);
    }
    return inboxes;
  }

  private void send(Dispatch dispatch, Map<Integer, Workspace> to) {
    Router router =
        new Router(
            node,
            dispatch,
            onKeyError,
            (receiver, rows) -> {
              // A worker that never runs the fragment above has no inbox, and its rows are lost.
              Workspace inbox = to.get(receiver);
              if (inbox != null) {
                inbox.add(rows);
              }
            });
    dispatch.run(() -> router::route);
  }
}
