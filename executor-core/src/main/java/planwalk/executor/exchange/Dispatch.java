package planwalk.executor.exchange;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import planwalk.executor.join.BuildFacts;
import planwalk.executor.page.Page;
import planwalk.executor.plan.PhysicalPlan;
import planwalk.executor.runtime.Sink;
import planwalk.executor.trace.Event;
import planwalk.executor.trace.Task;
import planwalk.executor.trace.Traffic;
import planwalk.executor.watch.Sampler;
import planwalk.executor.watch.Tracer;

/** One run of one sender. It counts and reports what goes to each receiver. */
final class Dispatch {
  private final PhysicalPlan.Exchange node;
  private final Sender sender;
  private final List<@Nullable Object> askedFor;
  private final boolean lastGather;
  private final Tracer tracer;
  private final long[] rows;
  private final long[] bytes;
  private volatile boolean sawNullKey;

  Dispatch(
      PhysicalPlan.Exchange node,
      Sender sender,
      List<@Nullable Object> askedFor,
      boolean lastGather) {
    this.node = node;
    this.sender = sender;
    this.askedFor = askedFor;
    this.lastGather = lastGather;
    this.tracer = sender.execution().tracer(node);
    this.rows = new long[node.to().gathers() ? 1 : sender.execution().options().workers()];
    this.bytes = new long[rows.length];
  }

  Sender sender() {
    return sender;
  }

  /** Runs the sender's rows into a sink. What was sent is counted even if the run ends early. */
  void run(Sink sink) {
    tracer.phase(() -> new Event.SendingBegan(node.id(), askedFor));
    try {
      sender.rows().run(sink);
    } finally {
      for (int i = 0; i < rows.length; i++) {
        count(i);
      }
    }
    tracer.part(() -> new Event.SendingEnded(node.id(), rowsSoFar(), sawNullKey));
  }

  /** Runs the sender's rows to the coordinator. */
  void gatherInto(Sink sink) {
    run(
        sink.through(
            next ->
                lazy -> {
                  Page page = lazy.load();
                  add(0, page);
                  report(page, Page.of(page.size(), List.of()), _ -> Task.COORDINATOR);
                  next.accept(page);
                }));
  }

  synchronized void add(int receiver, Page page) {
    rows[receiver] += page.size();
    bytes[receiver] += page.bytes();
  }

  void noteNullKey() {
    sawNullKey = true;
  }

  BuildFacts facts() {
    return new BuildFacts(Arrays.stream(rows).sum() == 0, sawNullKey);
  }

  /** Reports a page whose rows have all been added. */
  void report(Page page, Page keys, IntUnaryOperator receiverOf) {
    tracer.page(
        page.size(),
        () -> {
          List<Event.Route> shown =
              IntStream.range(0, Sampler.shownOf(page.size()))
                  .mapToObj(
                      i -> new Event.Route(Sampler.row(page, keys, i), receiverOf.applyAsInt(i)))
                  .toList();
          return new Event.Sent(node.id(), shown, page.size(), rowsSoFar());
        });
  }

  private List<Long> rowsSoFar() {
    return Arrays.stream(rows).boxed().toList();
  }

  private void count(int receiver) {
    boolean gathers = node.to().gathers();
    if (rows[receiver] == 0 && !gathers) {
      return;
    }
    int from = sender.worker();
    int to = gathers ? Task.COORDINATOR : receiver;
    long trips =
        from == to ? 0 : Math.max(1, sender.execution().options().pagesFor(rows[receiver]));
    sender
        .execution()
        .meters()
        .sent(
            new Traffic.Link(
                node.id(), from, to, lastGather, rows[receiver], bytes[receiver], trips));
  }
}
