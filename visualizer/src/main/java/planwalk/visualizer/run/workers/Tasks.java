package planwalk.visualizer.run.workers;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import planwalk.executor.plan.PhysicalPlan;
import planwalk.executor.plan.Side;
import planwalk.executor.trace.Counters;
import planwalk.executor.trace.Event;
import planwalk.executor.trace.Recording;
import planwalk.executor.trace.Task;
import planwalk.executor.trace.Traffic;
import planwalk.planner.walk.Walk;

/** A run's recording and counters, sorted out by task. */
public final class Tasks {
  private final Walk walk;
  private final Map<Task, List<Recording.Entry>> entries = new LinkedHashMap<>();

  public Tasks(Walk walk) {
    this.walk = walk;
    for (Recording.Entry entry : walk.outcome().recording().entries()) {
      entries.computeIfAbsent(entry.task(), _ -> new ArrayList<>()).add(entry);
    }
  }

  /** The coordinator, and then each worker. */
  public List<Integer> lanes() {
    return IntStream.range(Task.COORDINATOR, walk.settings().runOptions().workers())
        .boxed()
        .toList();
  }

  /** A worker's tasks, each after those that it waited for. */
  public List<Task> on(int worker) {
    List<Integer> fragments = new ArrayList<>();
    listFragments(walk.planning().physical(), fragments);
    fragments.add(Task.ROOT.fragment());
    return fragments.stream()
        .distinct()
        .map(id -> new Task(id, worker))
        .filter(entries::containsKey)
        .toList();
  }

  private static void listFragments(PhysicalPlan node, List<Integer> fragments) {
    List<PhysicalPlan> inputs = inputsInTurn(node);
    for (int i = 0; i < inputs.size(); i++) {
      listFragments(inputs.get(i), fragments);
      if (i == 0
          && node.id() >= 0
          && (node instanceof PhysicalPlan.Exchange || node instanceof PhysicalPlan.Share)) {
        fragments.add(node.id());
      }
    }
  }

  /** A node's inputs, in the order in which it first reads them. */
  static List<PhysicalPlan> inputsInTurn(PhysicalPlan node) {
    return node instanceof PhysicalPlan.Join join && join.held() == Side.RIGHT
        ? node.inputs().reversed()
        : node.inputs();
  }

  /** The nodes from this one down to the next exchanges, which are included as its sources. */
  static Stream<PhysicalPlan> fragmentFrom(PhysicalPlan top) {
    Stream<PhysicalPlan> below =
        top instanceof PhysicalPlan.Exchange ? Stream.empty() : inputsInTurn(top).stream();
    return Stream.concat(Stream.of(top), below.flatMap(Tasks::fragmentFrom));
  }

  /** The tasks of a fragment that ran, in order of worker. */
  List<Task> of(int fragment) {
    return entries.keySet().stream()
        .filter(task -> task.fragment() == fragment)
        .sorted(Comparator.comparingInt(Task::worker))
        .toList();
  }

  public List<Recording.Entry> entries(Task task) {
    return entries.getOrDefault(task, List.of());
  }

  /** A task's events of one kind, about one node. */
  <E extends Event> Stream<E> events(Task task, PhysicalPlan node, Class<E> kind) {
    return entries(task).stream()
        .map(Recording.Entry::event)
        .filter(event -> event.node() == node.id() && kind.isInstance(event))
        .map(kind::cast);
  }

  List<Recording.Entry> all() {
    return walk.outcome().recording().entries();
  }

  public Counters counters(Task task) {
    return requireNonNull(walk.outcome().counters().byTask().get(task));
  }

  Map<Task, Counters> counters() {
    return walk.outcome().counters().byTask();
  }

  Traffic traffic() {
    return walk.outcome().counters().traffic();
  }

  /** Whether a task was still under way when the run ended. */
  public boolean wasCutShort(Task task) {
    return !(entries(task).getLast().event() instanceof Event.SendingEnded);
  }

  boolean failed() {
    return walk.outcome().error().isPresent();
  }
}
