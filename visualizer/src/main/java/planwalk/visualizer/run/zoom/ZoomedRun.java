package planwalk.visualizer.run.zoom;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import planwalk.executor.error.Span;
import planwalk.executor.plan.PhysicalPlan;
import planwalk.executor.plan.RunOptions;
import planwalk.executor.trace.Profile;
import planwalk.planner.outline.Outline;
import planwalk.planner.walk.Walk;
import planwalk.visualizer.run.fold.Nodes;

/** The run that is being zoomed into, and what its operators are called. */
final class ZoomedRun {
  final Profile profile;
  final TimeAxis axis;
  final RunOptions options;

  /** It remembers names as they are asked for, so only this class asks, under its lock. */
  private final Nodes nodes;

  private final Outline outline;
  private final List<Integer> topDown;

  /** How many nodes have each title. */
  private final Map<String, Long> titles;

  ZoomedRun(Walk walk, Profile profile) {
    this.profile = profile;
    this.axis = new TimeAxis(profile);
    this.options = walk.settings().runOptions();
    this.outline = walk.planning().outline();
    this.nodes = new Nodes(walk.planning().physical(), outline, UnaryOperator.identity());
    this.topDown = outline.nodes().map(Outline::id).distinct().toList();
    this.titles =
        outline.nodes().collect(Collectors.groupingBy(Outline::title, Collectors.counting()));
  }

  PhysicalPlan node(int id) {
    return nodes.get(id);
  }

  /** The order of the plan tree, from the top down. */
  Comparator<Integer> planOrder() {
    return Comparator.comparingInt(topDown::indexOf);
  }

  String title(int id) {
    return nodes.title(node(id));
  }

  String detail(int id) {
    return nodes.detail(node(id));
  }

  /** A plan may have five hash joins, so in a list each is named with what it works on. */
  synchronized String label(int id) {
    PhysicalPlan node = node(id);
    if (node.inputs().isEmpty() || titles.getOrDefault(title(id), 0L) < 2) {
      return title(id);
    }
    PhysicalPlan input =
        node instanceof PhysicalPlan.Join join ? join.input(join.held()) : node.inputs().getLast();
    String rows = nodes.rowsName(input);
    String which = rows.contains(" + ") ? detail(id) : rows;
    return which.isEmpty() ? title(id) : title(id) + " · " + which;
  }

  /** The title and detail, for a tooltip. */
  String about(int id) {
    return (title(id) + "\n" + detail(id)).strip();
  }

  synchronized String inputName(PhysicalPlan node, PhysicalPlan input) {
    return nodes.inputName(node, input);
  }

  Span span(int id) {
    return outline.find(id).map(Outline::span).orElse(Span.NONE);
  }

  /** Whether one node's pages go straight to another. */
  boolean feeds(int id, int other) {
    PhysicalPlan consumer = nodes.consumer(node(id));
    return consumer != null && consumer.id() == other;
  }

  long nanos(Profile.Mark mark, int id) {
    int index = profile.nodes().indexOf(id);
    return index < 0 ? 0 : mark.nanosByNode().get(index);
  }

  /** The node that took the most time between two marks. */
  int busiest(int fromMark, int toMark) {
    List<Long> before = profile.marks().get(fromMark).nanosByNode();
    List<Long> after = profile.marks().get(toMark).nanosByNode();
    return IntStream.range(0, after.size())
        .boxed()
        .max(Comparator.comparingLong(i -> after.get(i) - before.get(i)))
        .map(profile.nodes()::get)
        .orElse(outline.id());
  }
}
