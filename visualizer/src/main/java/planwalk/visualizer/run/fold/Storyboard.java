package planwalk.visualizer.run.fold;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import planwalk.executor.plan.PhysicalPlan;
import planwalk.executor.plan.RunOptions;
import planwalk.executor.trace.Event;
import planwalk.planner.walk.Walk;
import planwalk.visualizer.run.gauge.Grain;
import planwalk.visualizer.run.snapshot.DependentSnapshot;
import planwalk.visualizer.run.snapshot.JoinSnapshot;
import planwalk.visualizer.run.snapshot.Snapshot;
import planwalk.visualizer.story.Caption;
import planwalk.visualizer.story.Chapter;
import planwalk.visualizer.story.Narration;
import planwalk.visualizer.story.Progress;

/** A telling in the making: the steps and chapters so far, and what has been explained. */
public final class Storyboard {
  /** An idea is explained in full this many times, and after that only named. */
  private static final int FULL_TELLINGS = 2;

  /** As many as a scrubber can label. */
  private static final int MOST_CHAPTERS = 10;

  private static final String AND_MORE = " and more";

  private final Nodes nodes;
  private final RunOptions options;
  private final Tape tape; private final Pipelines pipelines; private final Ledger ledger;

  private final List<Step> steps = new ArrayList<>();
  private final NavigableMap<Integer, String> chapterAt = new TreeMap<>();
  private final Map<List<Object>, Integer> tellings = new HashMap<>();
  private final Map<Integer, String> notes = new HashMap<>();
  private final Set<Integer> muted = new HashSet<>();

  public Storyboard(Walk walk) {
    this.nodes = new Nodes(walk.planning().physical(), walk.planning().outline());
    this.options = walk.settings().runOptions();
    this.pipelines = new Pipelines(nodes);
    this.ledger = new Ledger(nodes, walk);
    this.tape = new Tape(walk.outcome().recording(), nodes, this::hear);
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

  public Tape tape() {
    return tape;
  }

  /** Counts a telling of an idea, and says whether it still deserves the full explanation. */
  public boolean isFresh(Object... idea) {
    return tellings.merge(List.of(idea), 1, Integer::sum) <= FULL_TELLINGS;
  }

  public void add(PhysicalPlan node, String title, Narration narration, Snapshot snapshot) {
    add(new Caption(title, notes.getOrDefault(node.id(), ""), narration, node.id()), snapshot);
  }

  public void add(Caption caption, Snapshot snapshot) {
    if (!isMuted(caption.nodeId())) {
      PhysicalPlan node = nodes.get(caption.nodeId());
 Progress progress = tape.progress();
 boolean aboutRow = snapshot instanceof DependentSnapshot || (snapshot instanceof JoinSnapshot join && join.focus() != null);
 Grain grain = chapterAt.containsKey(steps.size()) ? Grain.PHASE : aboutRow ? Grain.ROW : Grain.PAGE;
 steps.add(new Step(caption, snapshot, grain, progress, ledger.tally(node, progress), pipelines.through(node)));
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

  /** Adds the last step, in a chapter of its own. */
  public void close(String chapter, Step step) {
    if (chapterAt.isEmpty() && !steps.isEmpty()) {
      chapterAt.put(0, steps.getFirst().caption().title());
    }
    chapterAt.put(steps.size(), chapter);
    steps.add(step);
  }

  /** Puts a note beside the titles of this subtree's steps. */
  public void annotate(PhysicalPlan subtree, String note) {
    Nodes.descendants(subtree).forEach(node -> notes.put(node.id(), note));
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

  public List<Step> steps() {
    return List.copyOf(steps);
  }

  public List<Chapter> chapters() {
    List<Chapter> chapters = new ArrayList<>();
    chapterAt.forEach(
        (first, name) -> {
          int end = Objects.requireNonNullElse(chapterAt.higherKey(first), steps.size());
          chapters.add(new Chapter(name, first, end - first));
        });
    while (chapters.size() > MOST_CHAPTERS) {
      mergeShortestNeighbours(chapters);
    }
    return List.copyOf(chapters);
  }

  /** The last chapter, which is the result or the error, always stands alone. */
  private static void mergeShortestNeighbours(List<Chapter> chapters) {
    int at =
        IntStream.range(0, chapters.size() - 2)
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
