package planwalk.executor.exchange;

import java.util.List;
import java.util.stream.Stream;
import planwalk.executor.runtime.Crew;
import planwalk.executor.runtime.Lane;
import planwalk.executor.runtime.Operator;
import planwalk.executor.runtime.Sink;

/**
 * Streams the workers' rows to the coordinator, worker 0's first. It holds nothing. A reader that
 * wants its pages in order, such as a LIMIT, gets the workers one after another and can stop early.
 */
public record Gather(SenderGroup senders) implements Operator {
  @Override
  public void run(Sink sink) {
    List<Dispatch> asked = senders.ask();
    if (sink.isSerial() || !Crew.worksAtOnce(senders.coordinator(), asked.size())) {
      asked.forEach(dispatch -> dispatch.gatherInto(sink));
      return;
    }
    List<Lane> lanes = Stream.generate(sink::open).limit(asked.size()).toList();
    Crew.forEachWorker(
        senders.coordinator(), asked.size(), i -> gather(asked.get(i), lanes.get(i)));
  }

  private static void gather(Dispatch dispatch, Lane lane) {
    Object turn = new Object(); // a worker may have several threads, and a lane takes one at a time
    dispatch.gatherInto(
        () ->
            page -> {
              synchronized (turn) {
                lane.accept(page);
              }
            });
    lane.close();
  }
}
