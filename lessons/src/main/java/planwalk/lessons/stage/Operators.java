package planwalk.lessons.stage;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import planwalk.executor.plan.PhysicalPlan;
import planwalk.planner.walk.Walk;

/** The operators of a walk, which a lesson knows by the tables that they read. */
public final class Operators {
  private final Map<Integer, PhysicalPlan> byId = new LinkedHashMap<>();

  public Operators(Walk walk) {
    below(walk.planning().physical()).forEach(node -> byId.put(node.id(), node));
  }

  private static Stream<PhysicalPlan> below(PhysicalPlan node) {
    return Stream.concat(Stream.of(node), node.inputs().stream().flatMap(Operators::below));
  }

  /** Parents first. */
  public Stream<PhysicalPlan> all() {
    return byId.values().stream();
  }

  public Optional<PhysicalPlan> find(int id) {
    return Optional.ofNullable(byId.get(id));
  }

  /** The names of the tables at or below an operator, sorted. */
  public List<String> tables(int id) {
    return find(id).stream()
        .flatMap(Operators::below)
        .filter(PhysicalPlan.Scan.class::isInstance)
        .map(scan -> ((PhysicalPlan.Scan) scan).table().name())
        .distinct()
        .sorted()
        .toList();
  }

  /** Whether an operator reads just these tables. No tables stand for any. */
  public boolean reads(int id, List<String> tables) {
    return tables.isEmpty() || tables(id).equals(tables);
  }
}
