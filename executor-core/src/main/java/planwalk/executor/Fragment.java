package planwalk.executor;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import planwalk.executor.exchange.Delivery;
import planwalk.executor.join.KeyErrors;
import planwalk.executor.operator.SharedRows;
import planwalk.executor.plan.PhysicalPlan;
import planwalk.executor.runtime.Execution;
import planwalk.executor.runtime.Leftovers;
import planwalk.executor.trace.Task;

/** A stretch of a plan between exchanges, and what the tasks that run it have in common. */
final class Fragment {
  private final int id;
  private final Execution root;
  private final Leftovers leftovers;
  private final Map<Integer, Execution> tasks = new HashMap<>();
  private final IdentityHashMap<PhysicalPlan, Delivery> deliveries = new IdentityHashMap<>();
  private final IdentityHashMap<PhysicalPlan, KeyErrors> keyErrors = new IdentityHashMap<>();
  private final IdentityHashMap<PhysicalPlan, IntFunction<SharedRows>> sharedParts =
      new IdentityHashMap<>();

  private Fragment(int id, Execution root, Leftovers leftovers) {
    this.id = id;
    this.root = root;
    this.leftovers = leftovers;
  }

  static Fragment root(Execution root) {
    Fragment top = new Fragment(Task.ROOT.fragment(), root, new Leftovers());
    top.tasks.put(Task.COORDINATOR, root);
    return top;
  }

  /** The fragment below a node of this one. */
  Fragment below(PhysicalPlan node, Leftovers clearedWith) {
    return new Fragment(node.id(), root, clearedWith);
  }

  Leftovers leftovers() {
    return leftovers;
  }

  Execution coordinator() {
    return root;
  }

  Execution on(int worker) {
    return tasks.computeIfAbsent(worker, _ -> root.forTask(new Task(id, worker)));
  }

  Delivery delivery(PhysicalPlan.Exchange node, Supplier<Delivery> make) {
    return deliveries.computeIfAbsent(
        node,
        _ -> {
          Delivery delivery = make.get();
          leftovers.add(delivery::clear);
          return delivery;
        });
  }

  /** The delivery of an exchange whose receiver has been made. */
  Delivery delivery(PhysicalPlan.Exchange node) {
    return requireNonNull(deliveries.get(node));
  }

  KeyErrors keyErrors(PhysicalPlan.Join node) {
    return keyErrors.computeIfAbsent(
        node,
        _ -> {
          KeyErrors errors = new KeyErrors();
          leftovers.add(errors::reset);
          return errors;
        });
  }

  /** A shared part, as each worker or the coordinator reads it. */
  IntFunction<SharedRows> sharedPart(
      PhysicalPlan.Share node, Supplier<IntFunction<SharedRows>> make) {
    return sharedParts.computeIfAbsent(node, _ -> make.get());
  }
}
