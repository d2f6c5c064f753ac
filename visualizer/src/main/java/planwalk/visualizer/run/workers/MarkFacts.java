package planwalk.visualizer.run.workers;

import static java.util.Objects.requireNonNull;
import static planwalk.visualizer.run.fold.Phrases.bold;
import static planwalk.visualizer.run.fold.Phrases.say;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import planwalk.executor.plan.JoinKind;
import planwalk.executor.plan.PhysicalPlan;
import planwalk.executor.trace.Event;
import planwalk.executor.trace.Task;
import planwalk.visualizer.run.fold.Phrases;
import planwalk.visualizer.run.snapshot.Role;
import planwalk.visualizer.run.snapshot.WorkersSnapshot;
import planwalk.visualizer.run.snapshot.WorkersSnapshot.Crossing;
import planwalk.visualizer.run.snapshot.WorkersSnapshot.Lane;
import planwalk.visualizer.run.snapshot.WorkersSnapshot.Load;
import planwalk.visualizer.run.snapshot.WorkersSnapshot.State;
import planwalk.visualizer.run.snapshot.WorkersSnapshot.Tag;
import planwalk.visualizer.scene.Tone;
import planwalk.visualizer.story.Caption;
import planwalk.visualizer.story.Grain;
import planwalk.visualizer.story.Narration;
import planwalk.visualizer.story.WorkerNames;

/** The two facts that a three-valued mark needs from all the workers, and a two-valued does not. */
final class MarkFacts {
  private static final String CHAPTER = "The mark's facts";

  private record Facts(long rows, boolean hasNull) {
    Facts with(Facts more) {
      return new Facts(rows + more.rows, hasNull || more.hasNull);
    }

    Load tags() {
      return new Load.Tags(
          List.of(
              hasNull ? new Tag("holds a NULL", Tone.NULL) : new Tag("no NULL", Tone.MUTED),
              rows == 0 ? new Tag("empty", Tone.PLAIN) : new Tag("not empty", Tone.MUTED)));
    }
  }

  private MarkFacts() {}

  /** Each sender's facts going to the coordinator, and their totals coming back. */
  static void tellGathering(Reel reel, Passage passage) {
    Map<Integer, Facts> own = new TreeMap<>();
    for (Task sender : passage.senders) {
      reel.tasks
          .events(sender, passage.node, Event.SendingEnded.class)
          .forEach(
              end ->
                  own.put(
                      sender.worker(),
                      new Facts(passage.rowsFrom(sender.worker()), end.hadNullKey())));
    }
    if (own.size() < passage.senders.size()) {
      return; // the run failed first
    }
    Facts all = own.values().stream().reduce(Facts::with).orElseThrow();
    Tone tone = all.hasNull ? Tone.NULL : Tone.PLAIN;
    List<Integer> withNull =
        own.keySet().stream().filter(at -> requireNonNull(own.get(at)).hasNull).toList();
    List<Lane> reports =
        reel.lanes(
            at ->
                new Lane(
                    at,
                    own.containsKey(at) ? own.get(at).tags() : Load.NOTHING,
                    at == Task.COORDINATOR ? all.tags() : Load.NOTHING,
                    withNull.contains(at) ? State.LIT : State.BUSY));
    List<Crossing> up =
        own.keySet().stream()
            .map(at -> new Crossing(at, Task.COORDINATOR, tone, withNull.contains(at)))
            .toList();
    String finding =
        withNull.isEmpty()
            ? "None saw a NULL."
            : withNull.size() == 1
                ? "Only " + WorkerNames.of(withNull.getFirst()) + " saw a NULL."
                : withNull.size() + " workers saw a NULL.";
    add(
        reel,
        passage,
        say(
            "A miss depends on all of ",
            passage.rowsName(),
            ", which no worker has. So each reports two facts: does its part hold a ",
            Phrases.NULL,
            ", and is it empty? ",
            finding),
        new WorkersSnapshot(
            "Its own part", "All the parts together", reports, up, Role.NONE, 0, null));
    List<Lane> answers =
        reel.lanes(
            at ->
                at == Task.COORDINATOR
                    ? new Lane(at, all.tags(), Load.NOTHING, State.BUSY)
                    : new Lane(at, Load.NOTHING, all.tags(), State.BUSY));
    List<Crossing> down =
        passage.receivers.stream()
            .map(at -> new Crossing(Task.COORDINATOR, at, tone, true))
            .toList();
    add(
        reel,
        passage,
        say("Every worker learns both totals. ", consequence(all)),
        new WorkersSnapshot(
            "All the parts together",
            "What its join now knows",
            answers,
            down,
            Role.NONE,
            0,
            null));
  }

  private static Narration consequence(Facts all) {
    if (all.rows == 0) {
      return say(
          "The right side is empty everywhere, so every mark is ",
          Phrases.FALSE,
          ", even for a NULL key.");
    }
    return all.hasNull
        ? say(
            "A miss is now ",
            Phrases.NULL,
            " even on a worker that holds no NULL itself, and would have said FALSE.")
        : say(
            "With no NULL anywhere a miss is ",
            Phrases.FALSE,
            ". Only a NULL key gets ",
            Phrases.NULL,
            ", as there are rows that it might equal.");
  }

  private static void add(
      Reel reel, Passage passage, Narration sentence, WorkersSnapshot snapshot) {
    reel.add(
        CHAPTER,
        new Caption(
            "The mark's two facts", reel.nodes.detail(passage.node), sentence, passage.node.id()),
        snapshot,
        Grain.PHASE);
  }

  /** Says why a join that marks its rows asked the other workers nothing. */
  static void tellIfNoneNeeded(Reel reel, int fragment, PhysicalPlan node) {
    if (!(node instanceof PhysicalPlan.Join join)
        || !join.spec().kind().marks()
        || (join.right() instanceof PhysicalPlan.Exchange right && right.markKey() != null)) {
      return;
    }
    boolean threeValued = join.spec().nullAwareKey() || join.spec().test() != null;
    String kind =
        join.spec().kind() == JoinKind.EXISTENCE
            ? "An existence join"
            : "This mark, as for EXISTS,";
    Narration sentence =
        threeValued
            ? say(
                "Each worker has all the right rows that its left rows are compared with. It sees for itself whether they hold a ",
                Phrases.NULL,
                " or are none, so ",
                bold("no facts are gathered"),
                ".")
            : say(
                kind,
                " says ",
                Phrases.FALSE,
                " for every miss. A NULL or an empty side on another worker cannot change that, so ",
                bold("no facts are gathered"),
                ".");
    Set<Integer> busy =
        reel.tasks.of(fragment).stream().map(Task::worker).collect(Collectors.toSet());
    Load question = new Load.Tags(List.of(new Tag("a match here?", Tone.PLAIN)));
    List<Tag> marks =
        new ArrayList<>(List.of(new Tag("TRUE", Tone.MATCH), new Tag("FALSE", Tone.PLAIN)));
    if (threeValued) {
      marks.add(new Tag("NULL", Tone.NULL));
    }
    Load nothing = new Load.Tags(List.of(new Tag("nothing to gather", Tone.MUTED)));
    List<Lane> lanes =
        reel.lanes(
            at ->
                busy.contains(at)
                    ? new Lane(at, question, new Load.Tags(marks), State.BUSY)
                    : new Lane(
                        at,
                        Load.NOTHING,
                        at == Task.COORDINATOR ? nothing : Load.NOTHING,
                        State.IDLE));
    List<Crossing> own =
        busy.stream().sorted().map(at -> new Crossing(at, at, Tone.PLAIN, true)).toList();
    reel.add(
        "Join",
        new Caption("No facts are needed", reel.nodes.detail(join), sentence, join.id()),
        new WorkersSnapshot(
            "All that it asks", "The marks that it can give alone", lanes, own, Role.NONE, 0, null),
        Grain.PHASE);
  }
}
