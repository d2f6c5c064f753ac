package planwalk.visualizer.run.workers;

import static planwalk.planner.outline.Words.count;
import static planwalk.planner.outline.Words.number;
import static planwalk.visualizer.run.fold.Phrases.bold;
import static planwalk.visualizer.run.fold.Phrases.code;
import static planwalk.visualizer.run.fold.Phrases.say;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import planwalk.executor.plan.PhysicalPlan;
import planwalk.executor.plan.Senders;
import planwalk.executor.plan.Side;
import planwalk.executor.trace.Event;
import planwalk.executor.trace.Recording;
import planwalk.executor.trace.Task;
import planwalk.visualizer.run.fold.ChipMaker;
import planwalk.visualizer.run.fold.Nodes;
import planwalk.visualizer.run.fold.Phrases;
import planwalk.visualizer.run.snapshot.Chip;
import planwalk.visualizer.run.snapshot.Role;
import planwalk.visualizer.run.snapshot.WorkersSnapshot;
import planwalk.visualizer.run.snapshot.WorkersSnapshot.Crossing;
import planwalk.visualizer.run.snapshot.WorkersSnapshot.Lane;
import planwalk.visualizer.run.snapshot.WorkersSnapshot.Load;
import planwalk.visualizer.run.snapshot.WorkersSnapshot.Matrix;
import planwalk.visualizer.run.snapshot.WorkersSnapshot.State;
import planwalk.visualizer.run.snapshot.WorkersSnapshot.Tag;
import planwalk.visualizer.run.snapshot.WorkersSnapshot.Traveller;
import planwalk.visualizer.scene.Tone;
import planwalk.visualizer.story.Caption;
import planwalk.visualizer.story.Grain;
import planwalk.visualizer.story.Narration;
import planwalk.visualizer.story.WorkerNames;

/**
 * A gather that runs again and again, as under apply: values go down to the workers that can hold a
 * match, and rows come back.
 */
final class Calls {
  /** After these, the totals tell the rest. */
  private static final int MOST_CALLS = 6;

  /**
   * One run of the gather.
   *
   * @param outer the left row that it was run for, unless it was run by a recursion
   */
  private record Call(
      Event.@Nullable Rerun outer, Recording.Entry start, List<Recording.Entry> entries) {
    <E extends Event> Stream<E> on(int worker, Class<E> kind) {
      return entries.stream()
          .filter(entry -> entry.task().worker() == worker)
          .map(Recording.Entry::event)
          .filter(kind::isInstance)
          .map(kind::cast);
    }

    boolean asked(int worker) {
      return on(worker, Event.SendingBegan.class).findAny().isPresent();
    }

    long rowsFrom(int worker) {
      return on(worker, Event.Sent.class).mapToLong(Event.Sent::count).sum();
    }
  }

  private final Reel reel;
  private final Passage passage;
  private final PhysicalPlan.@Nullable DependentJoin join;
  private final Map<Integer, Long> answered = new HashMap<>();

  Calls(Reel reel, Passage passage) {
    this.reel = reel;
    this.passage = passage;
    this.join =
        Nodes.descendants(reel.nodes.root())
            .filter(PhysicalPlan.DependentJoin.class::isInstance)
            .map(PhysicalPlan.DependentJoin.class::cast)
            .filter(each -> Nodes.has(each.right(), passage.node))
            .reduce((_, inner) -> inner)
            .orElse(null);
  }

  void tell() {
    for (Call call : calls()) {
      List<Integer> asked = reel.tasks.lanes().stream().filter(call::asked).toList();
      if (!asked.isEmpty()) {
        reel.reach(call.start);
        ask(call, asked);
        answer(call, asked);
      }
    }
  }

  /** The first calls, as far as they were recorded whole. */
  private List<Call> calls() {
    List<Call> calls = new ArrayList<>();
    Event.Rerun outer = null;
    for (Recording.Entry entry : reel.tasks.all()) {
      Event event = entry.event();
      boolean ofJoin = join != null && event.node() == join.id();
      if (!ofJoin && event.node() != passage.node.id()) {
        continue;
      }
      if (event instanceof Event.Skipped) {
        return calls.isEmpty() ? calls : calls.subList(0, calls.size() - 1);
      }
      if (ofJoin) {
        outer = event instanceof Event.Rerun rerun ? rerun : outer;
      } else if (event instanceof Event.Started) {
        if (calls.size() == MOST_CALLS) {
          break;
        }
        calls.add(new Call(outer, entry, new ArrayList<>()));
      } else if (entry.task().onWorker()) {
        calls.getLast().entries.add(entry);
      }
    }
    return calls;
  }

  private static List<String> values(Call call) {
    return call.outer == null ? List.of() : Phrases.equations(call.outer);
  }

  private void ask(Call call, List<Integer> asked) {
    String values = String.join(", ", values(call));
    Load request =
        new Load.Tags(List.of(new Tag(values.isEmpty() ? "run again" : values, Tone.CORRELATED)));
    Load outer = request;
    Narration lead = say("The coordinator asks");
    if (join != null && call.outer != null) {
      List<Integer> bound = join.binds().stream().map(PhysicalPlan.Bind::column).toList();
      Chip row =
          new ChipMaker(Side.LEFT, Role.STREAMED, join.left().fields(), List.of(), bound)
              .of(call.outer.left());
      outer =
          new Load.Rows(
              List.of(new Traveller("run/workers/outer/" + row.id(), row, Task.COORDINATOR, true)),
              1);
      lead =
          say(
              "For row ",
              Phrases.row(row),
              " the coordinator ",
              values.isEmpty() ? say("asks") : say("sends ", code(values, Tone.CORRELATED), " to"));
    }
    Load left = outer;
    List<Lane> lanes =
        reel.lanes(
            at ->
                at == Task.COORDINATOR
                    ? new Lane(at, left, Load.NOTHING, State.BUSY)
                    : new Lane(
                        at,
                        Load.NOTHING,
                        asked.contains(at) ? request : Load.NOTHING,
                        asked.contains(at) ? State.BUSY : State.IDLE));
    List<Crossing> down =
        asked.stream()
            .map(at -> new Crossing(Task.COORDINATOR, at, Tone.CORRELATED, true))
            .toList();
    add(say(lead, whom(call, asked)), "Left row", "Is asked", lanes, down, Grain.ROW);
  }

  private Narration whom(Call call, List<Integer> asked) {
    Narration first = bold(WorkerNames.of(asked.getFirst()));
    if (passage.node.from() instanceof Senders.OneCopy) {
      return say(" ", first, ". The rows are replicated, so one worker's answer is enough.");
    }
    Event.SendingBegan began =
        call.on(asked.getFirst(), Event.SendingBegan.class).findFirst().orElseThrow();
    if (began.askedFor().stream().anyMatch(Objects::isNull)) {
      return say(" ", first, " alone, which is where such a key would be placed.");
    }
    if (!began.askedFor().isEmpty()) {
      return say(
          " ",
          first,
          " alone: no other shard can hold key ",
          SendingWords.askedFor(passage.node, began),
          ".");
    }
    return asked.size() == reel.workers
        ? say(" ", bold("all " + reel.workers + " workers"), ", as any shard might hold a match.")
        : say(" the workers in turn, and has its answer after ", bold(number(asked.size())), ".");
  }

  private void answer(Call call, List<Integer> asked) {
    call.entries.forEach(reel::reach);
    asked.forEach(at -> answered.merge(at, call.rowsFrom(at), Long::sum));
    long rows = asked.stream().mapToLong(call::rowsFrom).sum();
    List<Traveller> back = new ArrayList<>();
    for (int at : asked) {
      call.on(at, Event.Sent.class)
          .flatMap(page -> page.shown().stream())
          .forEach(route -> back.add(passage.traveller(route.row(), at, Task.COORDINATOR, false)));
    }
    List<Lane> lanes =
        reel.lanes(
            at -> {
              if (at == Task.COORDINATOR) {
                return new Lane(at, Load.NOTHING, new Load.Rows(back, rows), State.BUSY);
              }
              long found = call.rowsFrom(at);
              Tag tag =
                  found == 0
                      ? new Tag("no rows", Tone.MUTED)
                      : new Tag(count(found, "row"), Tone.MATCH);
              return asked.contains(at)
                  ? new Lane(at, new Load.Tags(List.of(tag)), Load.NOTHING, State.BUSY)
                  : new Lane(at, Load.NOTHING, Load.NOTHING, State.IDLE);
            });
    List<Crossing> up =
        asked.stream()
            .map(at -> new Crossing(at, Task.COORDINATOR, Tone.MATCH, call.rowsFrom(at) > 0))
            .toList();
    long trips =
        asked.stream()
            .mapToLong(at -> Math.max(1, reel.options().pagesFor(call.rowsFrom(at))))
            .sum();
    Narration what =
        rows == 0
            ? say(bold("No rows"), " come back")
            : say(bold(count(rows, "row")), rows == 1 ? " comes back" : " come back");
    add(
        say(what, rows == 0 ? ", which still took " : ", in ", count(trips, "round trip"), "."),
        "Finds",
        "Comes back",
        lanes,
        up,
        Grain.PAGE);
  }

  private void add(
      Narration sentence,
      String left,
      String right,
      List<Lane> lanes,
      List<Crossing> ways,
      Grain grain) {
    String title = (join != null && join.apply() ? "Apply to " : "Ask for ") + passage.rowsName();
    Matrix matrix = passage.matrix((from, _) -> answered.getOrDefault(from, 0L));
    reel.add(
        passage.chapter(),
        new Caption(
            title,
            reel.nodes.detail(join == null ? passage.node : join),
            sentence,
            passage.node.id()),
        new WorkersSnapshot(left, right, lanes, ways, Role.NONE, 1, matrix),
        grain);
  }
}
