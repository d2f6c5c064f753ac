package planwalk.visualizer.run.workers;

import static planwalk.planner.outline.Words.count;
import static planwalk.planner.outline.Words.number;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import planwalk.executor.expression.Scalar;
import planwalk.executor.plan.AggregateStep;
import planwalk.executor.plan.PhysicalPlan;
import planwalk.executor.plan.Routing;
import planwalk.executor.plan.Side;
import planwalk.executor.plan.SortKey;
import planwalk.executor.trace.Row;
import planwalk.executor.trace.Task;
import planwalk.executor.trace.Traffic;
import planwalk.executor.type.Type;
import planwalk.visualizer.run.fold.ChipMaker;
import planwalk.visualizer.run.fold.Nodes;
import planwalk.visualizer.run.fold.Phrases;
import planwalk.visualizer.run.snapshot.Chip;
import planwalk.visualizer.run.snapshot.Role;
import planwalk.visualizer.run.snapshot.WorkersSnapshot.Matrix;
import planwalk.visualizer.run.snapshot.WorkersSnapshot.Traveller;

/** One exchange as it is shown: its name, its rows' labels, and its matrix. */
final class Passage {
  final PhysicalPlan.Exchange node;
  final List<Task> senders;
  final List<Integer> receivers;
  final Traffic traffic;
  final Role role;

  private final Reel reel;
  private final ChipMaker chips;

  Passage(Reel reel, PhysicalPlan.Exchange node) {
    this.reel = reel;
    this.node = node;
    this.senders = reel.tasks.of(node.id());
    this.receivers =
        node.to().gathers()
            ? List.of(Task.COORDINATOR)
            : IntStream.range(0, reel.workers).boxed().toList();
    this.traffic = reel.tasks.traffic().of(node.id());
    Side side = Side.LEFT;
    List<Scalar> compared = List.of();
    if (reel.nodes.sink(node) instanceof PhysicalPlan.Join join) {
      Side own = Nodes.has(join.left(), node) ? Side.LEFT : Side.RIGHT;
      side = own;
      this.role = own == join.held() ? Role.HELD : Role.STREAMED;
      if (join.input(own).id() == node.id()) {
        compared = join.spec().keys().stream().map(key -> key.of(own)).toList();
      }
    } else {
      this.role = Role.NONE;
    }
    if (node.to() instanceof Routing.Merge(List<SortKey> order)) {
      compared = List.of(order.getFirst().value());
    }
    List<Integer> columns =
        compared.stream().flatMapToInt(Nodes::columnsRead).distinct().boxed().toList();
    this.chips = new ChipMaker(side, role, node.fields(), keyTypes(), columns);
  }

  List<Type> keyTypes() {
    return node.to() instanceof Routing.Hash hash
        ? hash.keys().stream().map(Scalar::type).toList()
        : List.of();
  }

  /** Whether its rows are the running states of groups. */
  boolean carriesStates() {
    return Nodes.origin(node.input()) instanceof PhysicalPlan.Aggregate groups
        && groups.step() == AggregateStep.PARTIAL;
  }

  /** How many of a state's columns are its group's key. */
  int groupKeys() {
    return Nodes.origin(node.input()) instanceof PhysicalPlan.Aggregate groups
        ? groups.keys().size()
        : 0;
  }

  String rowsName() {
    return Phrases.brief(reel.nodes.rowsName(node.input()));
  }

  String verb() {
    return switch (node.to()) {
      case Routing.Hash _ -> "Shuffle";
      case Routing.Broadcast _ -> "Broadcast";
      case Routing.Random _ -> "Spread";
      case Routing.Stay _ -> "Keep";
      case Routing.Gather _ -> "Gather";
      case Routing.Merge _ -> "Merge";
    };
  }

  String title() {
    return verb() + " " + rowsName();
  }

  /** A gather that answers many calls is told with them. */
  String chapter() {
    if (!node.to().gathers()) {
      return title();
    }
    return reel.nodes.isRerun(node) ? "Ask for " + rowsName() : verb();
  }

  Chip chip(Row row) {
    Chip chip = chips.of(row);
    List<Type> types = node.types();
    int keys = groupKeys();
    if (!carriesStates() || keys == types.size()) {
      return chip;
    }
    String state =
        ChipMaker.tuple(
            row.values().subList(keys, types.size()), types.subList(keys, types.size()));
    String key =
        keys == 0 ? state : ChipMaker.tuple(row.values().subList(0, keys), types.subList(0, keys));
    String label = keys == 0 ? state : key + ": " + state;
    return new Chip(chip.id(), chip.side(), role, key, label, chip.detail(), chip.nullKey());
  }

  /** A row on one receiver's way. Of a broadcast row, the copy that stays is the row itself. */
  Traveller traveller(Row row, int from, int to, boolean lit) {
    String copy = node.to() instanceof Routing.Broadcast && to != from ? "/" + to : "";
    return new Traveller(
        "run/workers/row/" + node.id() + "/" + row.id() + copy, chip(row), from, lit);
  }

  /** All that one sender gave one receiver. */
  long rows(int from, int to) {
    return traffic.links().stream()
        .filter(link -> link.from() == from && link.to() == to)
        .mapToLong(Traffic.Link::rows)
        .sum();
  }

  /** The rows that a sender had, however many copies it sent. */
  long rowsFrom(int from) {
    return rowsFrom(from, this::rows);
  }

  long rowsFrom(int from, Counts counts) {
    return node.to() instanceof Routing.Broadcast
        ? counts.of(from, 0)
        : receivers.stream().mapToLong(to -> counts.of(from, to)).sum();
  }

  long rowsTo(int to, Counts counts) {
    return senders.stream().mapToLong(from -> counts.of(from.worker(), to)).sum();
  }

  long totalRows() {
    return senders.stream().mapToLong(from -> rowsFrom(from.worker())).sum();
  }

  boolean isSender(int worker) {
    return senders.stream().anyMatch(task -> task.worker() == worker);
  }

  /** The rows that a sender has given a receiver at some moment. */
  interface Counts {
    long of(int from, int to);
  }

  /** The matrix while rows are still moving. */
  Matrix matrix(Counts counts) {
    return matrix(counts, List.of());
  }

  /** The matrix once all have moved. */
  Matrix matrix() {
    return matrix(
        this::rows,
        List.of(count(traffic.bytes(), "byte"), count(traffic.roundTrips(), "round trip")));
  }

  private Matrix matrix(Counts counts, List<String> more) {
    List<Integer> from =
        senders.getFirst().onWorker()
            ? IntStream.range(0, reel.workers).boxed().toList()
            : List.of(Task.COORDINATOR);
    List<List<Long>> rows =
        from.stream().map(a -> receivers.stream().map(b -> counts.of(a, b)).toList()).toList();
    long all = rows.stream().flatMap(List::stream).mapToLong(Long::longValue).sum();
    long stayed =
        receivers.stream().filter(from::contains).mapToLong(at -> counts.of(at, at)).sum();
    List<String> totals = new ArrayList<>(List.of(number(all - stayed) + " crossed"));
    if (from.equals(receivers)) {
      totals.add(number(stayed) + " stayed");
    }
    totals.addAll(more);
    return new Matrix(from, receivers, rows, List.copyOf(totals));
  }
}
