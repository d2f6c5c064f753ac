package planwalk.visualizer.run.fold;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import planwalk.executor.error.SqlException;
import planwalk.executor.error.SqlState;
import planwalk.executor.plan.PhysicalPlan;
import planwalk.executor.plan.RunOptions;
import planwalk.executor.table.Sharding;
import planwalk.executor.trace.Event;
import planwalk.executor.trace.Recording;
import planwalk.executor.trace.Task;
import planwalk.planner.outline.Outline;
import planwalk.planner.outline.Thinning;
import planwalk.planner.walk.Walk;
import planwalk.visualizer.run.snapshot.Disk;
import planwalk.visualizer.run.snapshot.Role;
import planwalk.visualizer.run.snapshot.Snapshot;
import planwalk.visualizer.run.snapshot.View;
import planwalk.visualizer.story.Caption;
import planwalk.visualizer.story.Chapter;
import planwalk.visualizer.story.Grain;
import planwalk.visualizer.story.Narration;
import planwalk.visualizer.story.Progress;

/** A telling in the making: the steps and chapters so far, and what has been explained. */
public final class Storyboard {
  /** An idea is explained in full this many times, and after that only named. */
  private static final int FULL_TELLINGS = 2;

  /** As many as a scrubber can label. */
  private static final int MOST_CHAPTERS = 10;

  private static final String AND_MORE = " and more";

  private final Outline plan;
  private final Set<Integer> thinned;
  private final Set<Integer> topN;
  private final Nodes nodes;
  private final Task task;
  private final RunOptions options;
  private final Tape tape;
  private final Pipelines pipelines;
  private final Ledger ledger;

  private final List<Step> steps = new ArrayList<>();
  private final NavigableMap<Integer, String> chapterAt = new TreeMap<>();
  private final Map<List<Object>, Integer> tellings = new HashMap<>();
  private final Map<Integer, View.Scope> scopes = new HashMap<>();
  private final Optional<SqlState> failure;
  private final Set<Integer> muted = new HashSet<>();

  /** For the part of a walk's recording that is one task's. */
  public Storyboard(Walk walk, Task task, Recording recording) {
    this.options = walk.settings().runOptions();
    this.task = task;
    this.plan = walk.planning().outline();
    this.thinned = Thinning.nodes(plan, walk.outcome().counters().savings());
    this.topN = Thinning.topN(walk.outcome().counters().savings());
    Sharding sharding = options.sharding();
    this.nodes =
        new Nodes(
            walk.planning().physical(),
            plan,
            table -> task.onWorker() ? table.shard(sharding, task.worker()) : table);
    this.failure = walk.outcome().error().map(SqlException::state);
    this.pipelines = new Pipelines(nodes);
    this.ledger = new Ledger(nodes, walk, recording);
    this.tape = new Tape(recording, nodes, this::hear);
  }

  private void hear(Event event, long pageReads) {
    pipelines.hear(event);
    ledger.hear(event, pageReads);
  }

  public Nodes nodes() {
    return nodes;
  }

  public RunOptions options() {
    return options;
  }

  /**
   * Whether this is one worker's part of the run, whose formulas take an even share of the rows.
   */
  public boolean isOnWorker() {
    return task.onWorker();
  }

  public Tape tape() {
    return tape;
  }

  /** Counts a telling of an idea, and says whether it still deserves the full explanation. */
  public boolean isFresh(Object... idea) {
    return tellings.merge(List.of(idea), 1, Integer::sum) <= FULL_TELLINGS;
  }

  public Ledger ledger() {
    return ledger;
  }

  public Outline plan() {
    return plan;
  }

  /** Whether a join filter took rows away at or below this node, for a join above it. */
  public boolean isThinned(PhysicalPlan node) {
    return thinned.contains(nodes.reporter(node).id());
  }

  /** Whether this sort or window dropped rows, as only its first few were wanted. */
  public boolean isTopN(PhysicalPlan node) {
    return topN.contains(node.id());
  }

  public boolean failedWith(SqlState state) {
    return failure.equals(Optional.of(state));
  }

  /** The table that an input's pipeline begins with, if it does, and how much has been read. */
  public Optional<Disk.TablePages> tablePages(
      PhysicalPlan input, String name, Role role, boolean readAhead) {
    return input.source() instanceof PhysicalPlan.Scan scan
        ? Optional.of(
            new Disk.TablePages(
                name, role, options.pagesFor(nodes.rowCount(scan)), pagesRead(scan), readAhead))
        : Optional.empty();
  }

  /** How many pages a scan has read in its current pass. */
  long pagesRead(PhysicalPlan.Scan scan) {
    return options.pagesFor(tape.rowsRead(scan));
  }

  /** Adds a moment that has no algorithm to show. */
  public void add(PhysicalPlan node, String title, Narration narration, Snapshot snapshot) {
    add(new Caption(title, "", narration, node.id()), snapshot, Routine.NONE, Act.FLOW);
  }

  public void add(Caption caption, Snapshot snapshot, Routine routine, Act act) {
    if (isMuted(caption.nodeId())) {
      return;
    }
    PhysicalPlan node = nodes.get(caption.nodeId());
    Progress progress = tape.progress();
    var view = new View(snapshot, routine.at(act), scopesAround(node));
    steps.add(
        new Step(
            caption,
            view,
            act,
            act.grain(),
            progress,
            ledger.tally(node, progress),
            pipelines.through(node),
            tape.tick()));
  }

  /** Says that the last moment finished a page. */
  public void endPage() {
    if (!steps.isEmpty()) {
      steps.set(steps.size() - 1, steps.getLast().atLeast(Grain.PAGE));
    }
  }

  /** Removes the last step if it is of this kind, so that it can be told again with more. */
  public boolean takeBack(Predicate<Step> kind) {
    boolean taken =
        !steps.isEmpty() && !chapterAt.containsKey(steps.size()) && kind.test(steps.getLast());
    if (taken) {
      steps.removeLast();
    }
    return taken;
  }

  /** Adds a step after the last row has moved, in a chapter of this name. */
  public void close(String chapter, Step step) {
    if (chapterAt.isEmpty() && !steps.isEmpty()) {
      chapterAt.put(0, steps.getFirst().caption().title());
    }
    if (chapterAt.isEmpty() || !chapterAt.lastEntry().getValue().equals(chapter)) {
      chapterAt.put(steps.size(), chapter);
    }
    steps.add(step);
  }

  /** Says what this subtree is being run for, until it is entered again. */
  public void enter(PhysicalPlan subtree, View.Scope scope) {
    scopes.put(nodes.reporter(subtree).id(), scope);
  }

  private List<View.Scope> scopesAround(PhysicalPlan node) {
    List<View.Scope> around = new ArrayList<>();
    for (PhysicalPlan at = node; at != null; at = nodes.consumer(at)) {
      View.Scope scope = scopes.get(at.id());
      if (scope != null) {
        around.addFirst(scope);
      }
    }
    return List.copyOf(around);
  }

  /** From now on, the nodes of this subtree add no steps. */
  public void mute(PhysicalPlan subtree) {
    Nodes.descendants(subtree).forEach(node -> muted.add(node.id()));
  }

  public boolean isMuted(int node) {
    return muted.contains(node);
  }

  /**
   * Begins a chapter about a node. It includes the steps just before in which rows were on their
   * way to the node. What runs once for each outer row has no chapters of its own.
   */
  public void chapter(PhysicalPlan node, String name) {
    Map.Entry<Integer, String> last = chapterAt.lastEntry();
    if ((last != null && last.getValue().equals(name)) || nodes.isRerun(node)) {
      return;
    }
    int first = last == null ? 0 : steps.size();
    while (last != null
        && first > last.getKey() + 1
        && nodes.streamsInto(steps.get(first - 1).caption().nodeId(), node)) {
      first--;
    }
    chapterAt.put(first, name);
  }

  /** The moments. A chapter begins a phase, whatever its first moment shows. */
  public List<Step> steps() {
    return IntStream.range(0, steps.size())
        .mapToObj(i -> chapterAt.containsKey(i) ? steps.get(i).atLeast(Grain.PHASE) : steps.get(i))
        .toList();
  }

  /** The chapters, leaving room on the scrubber for so many others. */
  public List<Chapter> chapters(int others) {
    List<Chapter> chapters = new ArrayList<>();
    chapterAt.forEach(
        (first, name) -> {
          int end = Objects.requireNonNullElse(chapterAt.higherKey(first), steps.size());
          chapters.add(new Chapter(name, first, end - first));
        });
    while (chapters.size() > MOST_CHAPTERS - others) {
      mergeShortestNeighbours(chapters);
    }
    return List.copyOf(chapters);
  }

  /** The last two chapters, such as the cost and the result, always stand alone. */
  private static void mergeShortestNeighbours(List<Chapter> chapters) {
    int at =
        IntStream.range(0, chapters.size() - 3)
            .boxed()
            .min(
                Comparator.comparingInt(
                    i -> chapters.get(i).length() + chapters.get(i + 1).length()))
            .orElseThrow();
    Chapter first = chapters.get(at);
    int length = first.length() + chapters.remove(at + 1).length();
    String label = first.label().endsWith(AND_MORE) ? first.label() : first.label() + AND_MORE;
    chapters.set(at, new Chapter(label, first.first(), length));
  }
}
