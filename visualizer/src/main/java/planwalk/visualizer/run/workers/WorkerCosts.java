package planwalk.visualizer.run.workers;

import static planwalk.planner.outline.Words.count;
import static planwalk.planner.outline.Words.number;
import static planwalk.visualizer.run.fold.Phrases.bold;
import static planwalk.visualizer.run.fold.Phrases.say;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;
import planwalk.executor.plan.PhysicalPlan;
import planwalk.executor.plan.Routing;
import planwalk.executor.plan.Senders;
import planwalk.executor.trace.Counters;
import planwalk.executor.trace.Event;
import planwalk.executor.trace.Traffic;
import planwalk.visualizer.run.snapshot.Grid;
import planwalk.visualizer.run.snapshot.Notice;
import planwalk.visualizer.run.snapshot.Role;
import planwalk.visualizer.run.snapshot.WorkersSnapshot;
import planwalk.visualizer.run.snapshot.WorkersSnapshot.Lane;
import planwalk.visualizer.run.snapshot.WorkersSnapshot.Load;
import planwalk.visualizer.run.snapshot.WorkersSnapshot.State;
import planwalk.visualizer.run.snapshot.WorkersSnapshot.Tag;
import planwalk.visualizer.scene.Tone;
import planwalk.visualizer.story.Caption;
import planwalk.visualizer.story.Grain;
import planwalk.visualizer.story.Narration;
import planwalk.visualizer.story.WorkerNames;

/** The chapter on cost: what each exchange moved, and the pages that each worker read and wrote. */
final class WorkerCosts {
  private static final String CHAPTER = "Cost";

  private final Reel reel;
  private final int root;

  WorkerCosts(Reel reel) {
    this.reel = reel;
    this.root = reel.nodes.reporter(reel.nodes.root()).id();
  }

  void tell() {
    traffic();
    pages();
  }

  private void traffic() {
    List<Grid.Line> lines = new ArrayList<>();
    for (PhysicalPlan node : inTurn(reel.nodes.root()).toList()) {
      if (node instanceof PhysicalPlan.Exchange exchange && !reel.tasks.of(node.id()).isEmpty()) {
        Passage passage = new Passage(reel, exchange);
        Traffic own = passage.traffic;
        lines.add(
            Grid.Line.ofWords(
                lines.size(),
                passage.title(),
                number(passage.totalRows()),
                number(expected(passage)),
                number(own.rowsExchanged()),
                number(own.roundTrips())));
      }
    }
    List<Grid.Column> columns = new ArrayList<>(List.of(new Grid.Column("exchange", false)));
    Stream.of("rows", "expected", "crossed", "round trips")
        .forEach(name -> columns.add(new Grid.Column(name, true)));
    Traffic all = reel.tasks.traffic();
    long before = all.rowsExchanged() - all.rowsGathered();
    Narration sentence =
        all.rowsGathered() == 0
            ? say(bold(count(before, "row")), " crossed in all.")
            : say(
                bold(before == 0 ? "No rows" : count(before, "row")),
                " crossed before the last gather, which moved ",
                number(all.rowsGathered()),
                ". That is ",
                number(all.rowsExchanged()),
                " in all.");
    List<Notice.Figure> figures =
        List.of(
            new Notice.Figure(all.rowsExchanged(), "rows exchanged"),
            new Notice.Figure(all.bytes(), "bytes"),
            new Notice.Figure(all.roundTrips(), "round trips"));
    reel.add(
        CHAPTER,
        new Caption("Cost: traffic", "", sentence, root),
        new Notice(List.of(), new Grid("", columns, lines, 0, false), figures),
        Grain.PHASE);
  }

  /** In the order in which the story came to them. */
  private static Stream<PhysicalPlan> inTurn(PhysicalPlan node) {
    return Stream.concat(
        Tasks.inputsInTurn(node).stream().flatMap(WorkerCosts::inTurn), Stream.of(node));
  }

  /** How many of an exchange's rows should cross, if their keys fall evenly. */
  private double expected(Passage passage) {
    double others =
        passage.node.from() instanceof Senders.Coordinator ? reel.workers : reel.workers - 1;
    double share =
        switch (passage.node.to()) {
          case Routing.Hash _, Routing.Random _ -> others / reel.workers;
          case Routing.Broadcast _ -> others;
          case Routing.Stay _ -> 0;
          case Routing.Gather _, Routing.Merge _ -> 1;
        };
    return share * passage.totalRows();
  }

  private void pages() {
    long most = reel.tasks.lanes().stream().mapToLong(this::pageIo).max().orElseThrow();
    long total = reel.tasks.lanes().stream().mapToLong(this::pageIo).sum();
    int busiest =
        reel.tasks.lanes().stream().filter(at -> pageIo(at) == most).findFirst().orElseThrow();
    long inboxes = reel.tasks.lanes().stream().mapToLong(this::inboxPages).sum();
    List<Lane> lanes =
        reel.lanes(
            at -> {
              List<Tag> tags =
                  List.of(
                      new Tag(number(sum(at, Counters::pageReads)) + " read", Tone.PLAIN),
                      new Tag(number(sum(at, Counters::pageWrites)) + " written", Tone.PLAIN));
              return new Lane(
                  at,
                  new Load.Tags(tags),
                  new Load.Bar(pageIo(at), most, count(pageIo(at), "page")),
                  pageIo(at) == 0 ? State.IDLE : State.BUSY);
            });
    String spilled =
        inboxes == 0
            ? ""
            : " That includes "
                + count(inboxes, "page")
                + " written by inboxes that outgrew memory.";
    Narration sentence =
        total == 0
            ? say("No page was read or written.")
            : say(
                "The page I/O comes to ",
                bold(count(total, "page")),
                ".",
                spilled,
                " The busiest is ",
                WorkerNames.of(busiest),
                ", with ",
                bold(number(most)),
                ".");
    reel.add(
        CHAPTER,
        new Caption("Cost: pages", "", sentence, root),
        new WorkersSnapshot("Pages", "Page I/O", lanes, List.of(), Role.NONE, 0, null),
        Grain.PHASE);
  }

  /** An inbox that is filled many times may go unrecorded, so this is a lower bound. */
  private long inboxPages(int worker) {
    return reel.tasks.on(worker).stream()
        .flatMap(task -> reel.tasks.entries(task).stream())
        .mapToLong(entry -> entry.event() instanceof Event.Received inbox ? inbox.pagesOnDisk() : 0)
        .sum();
  }

  private long pageIo(int worker) {
    return sum(worker, task -> task.pageReads() + task.pageWrites());
  }

  private long sum(int worker, ToLongFunction<Counters> amount) {
    return reel.tasks.counters().entrySet().stream()
        .filter(task -> task.getKey().worker() == worker)
        .mapToLong(task -> amount.applyAsLong(task.getValue()))
        .sum();
  }
}
