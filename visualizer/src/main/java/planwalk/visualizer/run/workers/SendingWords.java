package planwalk.visualizer.run.workers;

import static planwalk.planner.outline.Words.count;
import static planwalk.planner.outline.Words.number;
import static planwalk.visualizer.run.fold.Phrases.bold;
import static planwalk.visualizer.run.fold.Phrases.code;
import static planwalk.visualizer.run.fold.Phrases.say;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import planwalk.executor.expression.Scalar;
import planwalk.executor.plan.PhysicalPlan;
import planwalk.executor.plan.Routing;
import planwalk.executor.plan.Senders;
import planwalk.executor.trace.Event;
import planwalk.executor.trace.Row;
import planwalk.executor.trace.Task;
import planwalk.executor.type.Field;
import planwalk.visualizer.run.fold.ChipMaker;
import planwalk.visualizer.run.fold.Phrases;
import planwalk.visualizer.run.snapshot.Chip;
import planwalk.visualizer.story.Narration;
import planwalk.visualizer.story.WorkerNames;

/** The sentences of an exchange. */
final class SendingWords {
  private final Reel reel;
  private final Passage passage;
  private final Routing routing;

  SendingWords(Reel reel, Passage passage) {
    this.reel = reel;
    this.passage = passage;
    this.routing = passage.node.to();
  }

  String note() {
    return routing instanceof Routing.Hash
        ? "worker = " + formula()
        : reel.nodes.detail(passage.node);
  }

  private String formula() {
    return reel.options().sharding().formula(passage.keyTypes());
  }

  Narration opening() {
    Narration rows =
        bold(
            count(passage.totalRows(), passage.carriesStates() ? "partial result" : "row"),
            passage.role.tone());
    Narration where =
        switch (passage.node.from()) {
          case Senders.EveryWorker _ -> say("The workers have ", rows, " between them. ");
          case Senders.OneCopy _ ->
              say("Every worker has the same ", rows, ", so only worker 0 sends. ");
          case Senders.OwnerOf _ -> say(owner(), ", which has ", rows, ". ");
          case Senders.Coordinator _ -> say("The coordinator has ", rows, ". ");
        };
    return say(where, purpose());
  }

  private Narration owner() {
    Task sender = passage.senders.getFirst();
    return reel.tasks
        .events(sender, passage.node, Event.SendingBegan.class)
        .filter(began -> !began.askedFor().isEmpty())
        .findFirst()
        .map(
            began ->
                say(
                    "Key ",
                    bold(askedFor(passage.node, began)),
                    " can only be on ",
                    WorkerNames.of(sender.worker())))
        .orElse(say("The key rules out no worker, and all are asked for the part"));
  }

  static String askedFor(PhysicalPlan.Exchange node, Event.SendingBegan began) {
    List<Scalar> key = ((Senders.OwnerOf) node.from()).key();
    return Phrases.brief(
        ChipMaker.tuple(began.askedFor(), key.stream().map(Scalar::type).toList()));
  }

  private Narration purpose() {
    boolean states = passage.carriesStates();
    return switch (routing) {
      case Routing.Hash _ ->
          say(
              "Each goes to the worker numbered ",
              code(formula()),
              states ? ", so that the pieces of a group meet." : ", so that equal keys meet.");
      case Routing.Broadcast _ ->
          say("Each is copied to every worker, so any row finds its matches where it is.");
      case Routing.Random _ -> say("Each goes to a worker at random, which evens out the work.");
      case Routing.Stay _ -> say("They stay where they are.");
      case Routing.Gather _ ->
          say(
              states
                  ? "The coordinator needs them to finish the aggregate."
                  : "They go to the coordinator.");
      case Routing.Merge _ ->
          say(
              "Each worker's are in order, so the coordinator can merge them without sorting again.");
    };
  }

  Narration round(int pages, long rows, Sending.Move example) {
    Chip chip = passage.chip(example.row());
    Narration row =
        passage.carriesStates() ? state(chip, example.row()) : say("row ", Phrases.row(chip));
    String from = WorkerNames.of(example.from());
    String to = WorkerNames.of(example.to());
    String way =
        example.from() == example.to() ? " stays on " + to : " goes from " + from + " to " + to;
    Narration lead =
        pages == 1
            ? say("A page of ", bold(count(rows, "row")), " is sent. ")
            : say(pages, " workers send a page each, ", bold(count(rows, "row")), " in all. ");
    return switch (routing) {
      case Routing.Hash _ -> say(lead, reason(chip, example), row, way, ".");
      case Routing.Broadcast _ ->
          say(lead, "From ", from, ", ", row, " goes to all ", reel.workers, " workers.");
      case Routing.Random _ -> say(lead, "By chance, ", row, way, ".");
      case Routing.Gather _, Routing.Merge _, Routing.Stay _ -> say(lead, "Here ", row, way, ".");
    };
  }

  /** Such as "group 2's state (count = 4, sum = 12.5)". */
  private Narration state(Chip chip, Row row) {
    List<Field> fields = passage.node.fields();
    String states =
        IntStream.range(passage.groupKeys(), fields.size())
            .mapToObj(i -> Phrases.equation(fields.get(i), row.values().get(i)))
            .collect(Collectors.joining(", "));
    Narration group =
        passage.groupKeys() == 0 ? say("the one group") : say("group ", Phrases.key(chip));
    return states.isEmpty() ? group : say(group, ", with ", code(states), " so far,");
  }

  private Narration reason(Chip chip, Sending.Move move) {
    if (chip.nullKey() && passage.keyTypes().size() == 1) {
      return say("A ", Phrases.NULL, " key goes where 0 does, so ");
    }
    String key = Phrases.brief(chip.key());
    return say(
        code(
            formula().replace("key", key).replace("((", "(").replace("))", ")")
                + " = "
                + move.to()),
        ", so ");
  }

  Narration least(Sending.Move move, List<Row> heads) {
    Narration row = Phrases.row(passage.chip(move.row()));
    String from = WorkerNames.of(move.from());
    return heads.size() == 1
        ? say("The coordinator takes ", row, " from ", from, ".")
        : say(
            "Of the ",
            heads.size(),
            " rows that head the lanes, ",
            row,
            " comes first in the order, so it is taken from ",
            from,
            ".");
  }

  Narration summary() {
    long rows = passage.totalRows();
    long crossed = passage.traffic.rowsExchanged();
    int w = reel.workers;
    if (rows == 0) {
      return say("There are ", bold("no rows"), " to send.");
    }
    Narration moved = bold(count(crossed, "row"));
    if (routing.gathers()) {
      String order = routing instanceof Routing.Merge ? ", in order" : "";
      return say(
          "The coordinator has received ",
          moved,
          order,
          ", in ",
          count(passage.traffic.roundTrips(), "round trip"),
          ".");
    }
    boolean fromCoordinator = passage.node.from() instanceof Senders.Coordinator;
    if (routing instanceof Routing.Broadcast) {
      String sum =
          fromCoordinator
              ? "W × " + number(rows) + " = " + w
              : "(W − 1) × " + number(rows) + " = " + (w - 1);
      return say(
          "Every worker now has all ",
          count(rows, "row"),
          ". That moved ",
          code(sum + " × " + number(rows)),
          " = ",
          moved,
          ".");
    }
    if (fromCoordinator) {
      return say("Every row had to leave the coordinator, which moved ", moved, ".");
    }
    return say(
        say(
            bold(number(crossed) + " of " + count(rows, "row")),
            " crossed. One row in ",
            w,
            " is on the right worker by luck, "),
        say(
            "so expect about ",
            code("(W − 1)/W"),
            " of them: ",
            number((double) rows * (w - 1) / w),
            "."));
  }

  /** The key is named only if the recorded rows show it. */
  Narration skew(Straggler most, Optional<HotKey> hot, int recorded) {
    Narration share =
        say(
            bold(WorkerNames.title(most.worker())),
            " got ",
            number(most.rows()),
            " of ",
            count(most.total(), "row"),
            ", where an even share is ",
            number(most.evenShare()),
            ". ");
    if (hot.isEmpty()) {
      return say(share, "The keys happen to fall unevenly.");
    }
    String of = recorded == most.rows() ? " of them" : " of the " + number(recorded) + " recorded";
    return say(
        share,
        "The hot key ",
        Phrases.key(hot.get().row()),
        " is on ",
        number(hot.get().rows()),
        of,
        ", and no hash can part equal keys.");
  }
}
