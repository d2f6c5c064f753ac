package planwalk.visualizer.run.workers;

import static java.util.Objects.requireNonNull;
import static planwalk.planner.outline.Words.count;
import static planwalk.planner.outline.Words.number;
import static planwalk.visualizer.run.fold.Phrases.bold;
import static planwalk.visualizer.run.fold.Phrases.say;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import planwalk.executor.plan.AggregateStep;
import planwalk.executor.plan.PhysicalPlan;
import planwalk.executor.plan.Routing;
import planwalk.executor.table.Placement;
import planwalk.executor.trace.Counters;
import planwalk.executor.trace.Task;
import planwalk.planner.outline.Words;
import planwalk.visualizer.run.fold.Nodes;
import planwalk.visualizer.run.fold.Phrases;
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
import planwalk.visualizer.story.Numbers;
import planwalk.visualizer.story.WorkerNames;

/** The work of one fragment: what each worker took in, what it gave, and who had the most. */
final class Workload {
  private static final int MOST_INPUTS = 3;

  private final Reel reel;
  private final Nodes nodes;
  private final int fragment;
  private final PhysicalPlan top;
  private final Map<Integer, Counters> counters = new TreeMap<>();
  private final List<PhysicalPlan> sources;

  Workload(Reel reel, int fragment, PhysicalPlan top) {
    this.reel = reel;
    this.nodes = reel.nodes;
    this.fragment = fragment;
    this.top = top;
    reel.tasks.of(fragment).forEach(task -> counters.put(task.worker(), reel.tasks.counters(task)));
    this.sources =
        ran()
            .filter(node -> node instanceof PhysicalPlan.Exchange || node.inputs().isEmpty())
            .toList();
  }

  private Stream<PhysicalPlan> ran() {
    return Tasks.fragmentFrom(top)
        .filter(
            node ->
                counters.values().stream()
                    .anyMatch(task -> task.rowsByNode().containsKey(node.id())));
  }

  /** A fragment that only reads and filters has no moment: its rows are seen as they are sent. */
  void tell() {
    List<PhysicalPlan> operators =
        ran()
            .filter(
                node ->
                    Nodes.isJoin(node)
                        || Nodes.waitsForAll(node)
                        || node instanceof PhysicalPlan.Recursive)
            .toList()
            .reversed();
    if (operators.isEmpty()) {
      return;
    }
    boolean onWorkers = !counters.containsKey(Task.COORDINATOR);
    if (onWorkers) {
      operators.forEach(node -> MarkFacts.tellIfNoneNeeded(reel, fragment, node));
    }
    reel.finish(fragment);
    PhysicalPlan main =
        operators.stream().filter(Nodes::isJoin).findFirst().orElse(operators.getFirst());
    Optional<Straggler> straggler = Straggler.among(List.copyOf(counters.keySet()), this::rowsIn);
    Narration what = bold(Words.list(names(operators)));
    List<PhysicalPlan> joins = operators.stream().filter(Nodes::isJoin).toList();
    boolean severalJoins = joins.size() > 1;
    String insight = severalJoins ? insight(joins) : insight(main);
    Narration sentence =
        onWorkers
            ? say(lead(what), insight, straggler.map(Workload::waiting).orElseGet(this::invitation))
            : say(
                "The coordinator alone runs the ",
                what,
                ", on ",
                count(rowsIn(Task.COORDINATOR), "row"),
                ".",
                insight);
    long most = counters.keySet().stream().mapToLong(this::rowsIn).max().orElseThrow();
    List<Lane> lanes =
        reel.lanes(
            worker ->
                lane(worker, most, straggler.filter(it -> it.worker() == worker).isPresent()));
    String place = onWorkers ? " on the workers" : " on the coordinator";
    reel.add(
        Nodes.isJoin(main) ? "Join" : nodes.title(main),
        severalJoins
            ? new Caption(count(joins.size(), "join") + place, "", sentence, main.id())
            : new Caption(title(main) + place, nodes.detail(main), sentence, main.id()),
        new WorkersSnapshot(
            "Takes in", "Its share of the work", lanes, List.of(), Role.NONE, 0, null),
        Grain.PHASE);
  }

  /** A filter or a limit after the last of them is named too, as it decides what comes out. */
  private List<String> names(List<PhysicalPlan> operators) {
    Stream<PhysicalPlan> after =
        ran()
            .filter(
                node -> node instanceof PhysicalPlan.Filter || node instanceof PhysicalPlan.Limit)
            .filter(node -> Nodes.has(node, operators.getLast()))
            .toList()
            .reversed()
            .stream();
    Map<String, Integer> times = new LinkedHashMap<>();
    Stream.concat(operators.stream(), after)
        .forEach(node -> times.merge(name(node), 1, Integer::sum));
    return times.entrySet().stream()
        .map(
            it ->
                it.getValue() > 1 && it.getKey().endsWith("join")
                    ? count(it.getValue(), it.getKey())
                    : it.getKey())
        .toList();
  }

  private String name(PhysicalPlan node) {
    return title(node).toLowerCase(Locale.ROOT);
  }

  private String title(PhysicalPlan node) {
    return node instanceof PhysicalPlan.DependentJoin join && join.apply()
        ? "Apply"
        : nodes.title(node);
  }

  private Narration lead(Narration what) {
    return counters.size() == 1
        ? say("Only ", WorkerNames.of(counters.keySet().iterator().next()), " runs the ", what, ".")
        : say("Each worker runs the ", what, " on its own rows.");
  }

  private Narration invitation() {
    return say(reel.isFresh("open a lane") ? " Open a lane to watch one at work." : "");
  }

  private static Narration waiting(Straggler most) {
    return say(
        " ",
        bold(WorkerNames.title(most.worker())),
        " is the straggler, with ",
        number(most.rows()),
        " of ",
        count(most.total(), "row"),
        ": the query waits for it.");
  }

  private String insight(PhysicalPlan main) {
    if (main instanceof PhysicalPlan.Aggregate groups && groups.step() == AggregateStep.PARTIAL) {
      long out = counters.keySet().stream().mapToLong(worker -> rows(worker, main)).sum();
      return " That leaves " + count(out, "partial result") + " to send.";
    }
    if (main instanceof PhysicalPlan.Aggregate groups && groups.step() == AggregateStep.FINAL) {
      return " The final step merges the partial results of each group into one.";
    }
    if (!isInPlace(main)) {
      return "";
    }
    return main.inputs().stream()
        .filter(Workload::isReplicated)
        .findFirst()
        .map(
            side ->
                " Nothing moved, as each has all of " + Phrases.brief(nodes.rowsName(side)) + ".")
        .orElse(" Nothing moved, as both sides are placed on the key.");
  }

  private String insight(List<PhysicalPlan> joins) {
    return joins.stream().allMatch(this::isInPlace) ? " Nothing moved for any of them." : "";
  }

  private boolean isInPlace(PhysicalPlan join) {
    return join instanceof PhysicalPlan.Join
        && counters.size() > 1
        && Tasks.fragmentFrom(join)
            .noneMatch(
                node ->
                    node instanceof PhysicalPlan.SharedScan
                        || (node instanceof PhysicalPlan.Exchange moved
                            && !(moved.to() instanceof Routing.Stay)));
  }

  /** Whether every worker works out the same rows from its own copies. */
  private static boolean isReplicated(PhysicalPlan rows) {
    return switch (rows) {
      case PhysicalPlan.Scan scan -> scan.table().placement() instanceof Placement.Replicated;
      case PhysicalPlan.Exchange exchange -> exchange.to() instanceof Routing.Broadcast;
      case PhysicalPlan.SharedScan _ -> false;
      default -> rows.inputs().stream().allMatch(Workload::isReplicated);
    };
  }

  private long rows(int worker, PhysicalPlan node) {
    return requireNonNull(counters.get(worker))
        .rowsByNode()
        .getOrDefault(nodes.reporter(node).id(), 0L);
  }

  /** A loop reads its inner table many times, and the worker still has only the one shard. */
  private long rowsOnce(int worker, PhysicalPlan source) {
    long rows = rows(worker, source);
    return source instanceof PhysicalPlan.Scan scan
            && worker != Task.COORDINATOR
            && !nodes.isRerun(scan)
        ? Math.min(rows, scan.table().shard(reel.options().sharding(), worker).rowCount())
        : rows;
  }

  private long rowsIn(int worker) {
    return sources.stream().mapToLong(source -> rowsOnce(worker, source)).sum();
  }

  private Lane lane(int worker, long most, boolean straggles) {
    Counters own = counters.get(worker);
    if (own == null) {
      return new Lane(worker, Load.NOTHING, Load.NOTHING, State.IDLE);
    }
    List<Tag> inputs =
        sources.size() > MOST_INPUTS
            ? List.of(
                new Tag(
                    count(rowsIn(worker), "row") + " of " + sources.size() + " inputs", Tone.PLAIN))
            : sources.stream()
                .map(
                    source ->
                        new Tag(
                            Numbers.brief(rowsOnce(worker, source))
                                + " "
                                + Phrases.brief(nodes.rowsName(source)),
                            tone(source)))
                .toList();
    String label =
        "%s in · %s out · %s"
            .formatted(
                Numbers.brief(rowsIn(worker)),
                Numbers.brief(rows(worker, top)),
                count(own.pageReads() + own.pageWrites(), "page") + " of I/O");
    return new Lane(
        worker,
        new Load.Tags(inputs),
        new Load.Bar(rowsIn(worker), most, label),
        straggles ? State.LIT : State.BUSY);
  }

  private Tone tone(PhysicalPlan source) {
    if (!(nodes.sink(source) instanceof PhysicalPlan.Join join)) {
      return Tone.PLAIN;
    }
    return Nodes.has(join.input(join.held()), source) ? Tone.BUILD : Tone.PROBE;
  }
}
