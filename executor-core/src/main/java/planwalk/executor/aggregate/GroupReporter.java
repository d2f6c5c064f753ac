package planwalk.executor.aggregate;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import planwalk.executor.page.Page;
import planwalk.executor.plan.Side;
import planwalk.executor.runtime.Execution;
import planwalk.executor.shortcut.Shortcut;
import planwalk.executor.spill.Partitioner;
import planwalk.executor.spill.Spread;
import planwalk.executor.trace.Event;
import planwalk.executor.trace.Phase;
import planwalk.executor.trace.Profile;
import planwalk.executor.trace.Rows;
import planwalk.executor.trace.Store;
import planwalk.executor.type.Field;
import planwalk.executor.watch.Inventory.Listing;
import planwalk.executor.watch.Sampler;
import planwalk.executor.watch.Tracer;

/** Turns an aggregation's steps into events. A group on its way to or from disk shows its key. */
final class GroupReporter {
  private static final int PARTITIONS_SHOWN = 16;

  private final int node;
  private final Tracer tracer;
  private final Grouping grouping;
  private final boolean partial;
  private final Execution execution;
  private final Store groupsStore;

  /**
   * A partial aggregate's table is shown with its states, which are what it will give.
   *
   * @param groupsStore with a field for each key, and then for each result or state that is shown
   */
  GroupReporter(
      int node, Store groupsStore, Grouping grouping, boolean partial, Execution execution) {
    this.execution = execution;
    this.groupsStore = groupsStore;
    this.partial = partial;
    this.node = node;
    this.tracer = execution.tracer(node);
    this.grouping = grouping;
  }

  /** The event for input rows shows them whole, and that for groups from disk only their keys. */
  void grouped(Page page, boolean input, int[] groups, GroupTable table) {
    if (input && node >= 0) {
      long hashed = table.indexesDirectly() ? 0 : page.size();
      execution.meters().saved(node, Shortcut.DENSE_GROUPS, hashed, page.size());
    }
    tracer.page(
        page.size(),
        () -> {
          Rows rows =
              input ? Sampler.rows(tracer.identify(page), grouping.keys.apply(page)) : keys(page);
          int count = Math.min(table.size(), Sampler.MOST_SHOWN);
          Page results = shown(table, count);
          Rows shown =
              Sampler.rows(results, grouping.keysOf(results), IntStream.range(0, results.size()));
          return new Event.Grouped(
              node, routes(rows, groups), page.size(), new Rows(shown.shown(), table.size()));
        });
  }

  private Page shown(GroupTable table, int count) {
    return partial ? table.states(0, count) : table.results(0, count);
  }

  /** Lets a replay look into a table. */
  Listing list(Supplier<GroupTable> table) {
    return execution.list(
        groupsStore,
        () -> table.get().size(),
        () -> List.of(shown(table.get(), table.get().size())));
  }

  void list(Spread spread, Partitioner partitions) {
    List<Field> states = new ArrayList<>(groupsStore.fields().subList(0, grouping.keyTypes.size()));
    grouping.calls.forEach(
        it ->
            states.addAll(
                PartialStates.fields(
                    it.call(), it.call().function().name().toLowerCase(Locale.ROOT))));
    var statesStore =
        new Store(groupsStore.node(), Store.Kind.SPILL_FILE, groupsStore.name(), states);
    for (int i = 0; i < partitions.count(); i++) {
      execution.listed(
          statesStore, statesStore.name() + ": partition " + spread.nameOf(i), partitions.get(i));
    }
  }

  void overflowed(Spread spread, int partitions) {
    if (spread.path().isEmpty()) {
      tracer.turnTo(Phase.of(Phase.Kind.SPLIT));
    }
    tracer.part(
        () ->
            new Event.Overflowed(
                node, spread.path(), partitions, spread.formula(partitions), Rows.NONE));
  }

  void routed(Page states, int[] routes) {
    tracer.page(
        states.size(),
        () -> new Event.Routed(node, Side.LEFT, routes(keys(states), routes), states.size()));
  }

  void written(int partition, Page states) {
    tracer.page(states.size(), () -> new Event.Written(node, Side.LEFT, partition, keys(states)));
  }

  void read(Page states) {
    tracer.page(states.size(), () -> new Event.Read(node, Side.LEFT, keys(states)));
  }

  void partitioned(Spread spread, Partitioner partitions) {
    if (spread.path().isEmpty()) {
      tracer.split(
          partitions.count(), i -> Profile.Partition.of(partitions.get(i).pageCount(), 0, false));
    }
    tracer.part(
        () -> {
          Event.SpillFile none = new Event.SpillFile(List.of(), 0, 0);
          List<Event.FilePair> shown =
              IntStream.range(0, Math.min(partitions.count(), PARTITIONS_SHOWN))
                  .mapToObj(i -> new Event.FilePair(partitions.get(i).describe(this::keys), none))
                  .toList();
          return new Event.Partitioned(node, spread.path(), shown, partitions.count());
        });
  }

  void partitionBegan(Spread inside) {
    tracer.pair(
        Phase.of(Phase.Kind.PAIR),
        inside.path(),
        Side.LEFT,
        () -> new Event.PairBegan(node, inside.path(), false, Side.LEFT));
  }

  private Rows keys(Page states) {
    Page keys = grouping.keysOf(states);
    return Sampler.rows(keys, keys);
  }

  private static List<Event.Route> routes(Rows rows, int[] targets) {
    return IntStream.range(0, rows.shown().size())
        .mapToObj(i -> new Event.Route(rows.shown().get(i), targets[i]))
        .toList();
  }
}
