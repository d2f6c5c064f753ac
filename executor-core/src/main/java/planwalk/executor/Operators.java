package planwalk.executor;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import planwalk.executor.aggregate.AggregateOperator;
import planwalk.executor.aggregate.SetOperationOperator;
import planwalk.executor.error.SqlException;
import planwalk.executor.exchange.Delivery;
import planwalk.executor.exchange.Gather;
import planwalk.executor.exchange.OrderedMerge;
import planwalk.executor.exchange.Sender;
import planwalk.executor.exchange.SenderGroup;
import planwalk.executor.expression.Scalar;
import planwalk.executor.join.BuildFacts;
import planwalk.executor.join.JoinSteps;
import planwalk.executor.join.KeyErrors;
import planwalk.executor.join.Peers;
import planwalk.executor.join.hash.HashJoin;
import planwalk.executor.join.loop.DependentJoinOperator;
import planwalk.executor.join.loop.IndexNestedLoopJoin;
import planwalk.executor.join.loop.NestedLoopJoin;
import planwalk.executor.join.merge.SortMergeJoin;
import planwalk.executor.operator.FilterOperator;
import planwalk.executor.operator.LimitOperator;
import planwalk.executor.operator.ProjectOperator;
import planwalk.executor.operator.Recursion;
import planwalk.executor.operator.ScanOperator;
import planwalk.executor.operator.SeriesOperator;
import planwalk.executor.operator.SharedPart;
import planwalk.executor.operator.SharedRows;
import planwalk.executor.operator.ValuesOperator;
import planwalk.executor.plan.FirstRows;
import planwalk.executor.plan.JoinMethod;
import planwalk.executor.plan.PhysicalPlan;
import planwalk.executor.plan.Routing;
import planwalk.executor.plan.Senders;
import planwalk.executor.plan.Side;
import planwalk.executor.plan.SortKey;
import planwalk.executor.runtime.Execution;
import planwalk.executor.runtime.Leftovers;
import planwalk.executor.runtime.Metered;
import planwalk.executor.runtime.Operator;
import planwalk.executor.sort.SortOperator;
import planwalk.executor.trace.Store;
import planwalk.executor.trace.Task;
import planwalk.executor.window.WindowOperator;

/**
 * Makes one task's operator for each node of a plan, and at an exchange those of its senders.
 *
 * @param sharedParts by key, the rows that a shared scan reads on a given worker
 * @param nearResult whether no exchange and no dependent join lies above
 */
record Operators(
    Fragment fragment,
    Execution execution,
    Map<Integer, IntFunction<SharedRows>> sharedParts,
    boolean nearResult) {

  static Operator forPlan(PhysicalPlan plan, Execution execution) {
    return new Operators(Fragment.root(execution), execution, Map.of(), true).of(plan);
  }

  private Operator of(PhysicalPlan plan) {
    return of(plan, Optional.empty());
  }

  /** The same for a node of which only the {@link FirstRows first rows} may be wanted. */
  private Operator of(PhysicalPlan plan, Optional<Integer> first) {
    return new Metered(plan, unmetered(plan, first), execution);
  }

  private Operator unmetered(PhysicalPlan plan, Optional<Integer> first) {
    return switch (plan) {
      case PhysicalPlan.Scan node -> new ScanOperator(node, execution);
      case PhysicalPlan.Values node -> new ValuesOperator(node, execution);
      case PhysicalPlan.Series node -> new SeriesOperator(node, execution);
      case PhysicalPlan.Filter node ->
          new FilterOperator(node, of(node.input(), FirstRows.wantedBy(node)), execution);
      case PhysicalPlan.Project node ->
          new ProjectOperator(node, of(node.input(), first), execution);
      case PhysicalPlan.Aggregate node ->
          new AggregateOperator(node, of(node.input()), execution.forNode(node));
      case PhysicalPlan.Sort node ->
          new SortOperator(node, of(node.input()), first, execution.forNode(node));
      case PhysicalPlan.Window node ->
          new WindowOperator(node, of(node.input()), first, execution.forNode(node));
      case PhysicalPlan.Limit node ->
          new LimitOperator(node, of(node.input(), FirstRows.wantedBy(node)), execution);
      case PhysicalPlan.Join node -> join(node);
      case PhysicalPlan.DependentJoin node -> {
        Operators below = new Operators(fragment, execution, sharedParts, false);
        yield new DependentJoinOperator(
            node, below.of(node.left()), below.rerun(node.right()), execution.forNode(node));
      }
      case PhysicalPlan.SetOperation node ->
          new SetOperationOperator(
              node, of(node.left()), of(node.right()), execution.forNode(node));
      case PhysicalPlan.Share node ->
          node.body().exchangesRows() ? shareAcrossTasks(node) : share(node);
      case PhysicalPlan.Recursive node -> {
        Recursion recursion = new Recursion(node, execution.forNode(node));
        yield recursion.operator(
            of(node.seed()), keeping(node.key(), recursion).rerun(node.step()));
      }
      case PhysicalPlan.SharedScan node ->
          requireNonNull(sharedParts.get(node.key())).apply(worker()).reader(node.columns());
      case PhysicalPlan.Exchange node ->
          node.to().gathers() ? gather(node) : receiver(node, Operators::raise);
    };
  }

  private int worker() {
    return execution.task().worker();
  }

  /** A part that runs many times. Workers do not keep step, so theirs can exchange nothing. */
  private Operator rerun(PhysicalPlan plan) {
    require(
        !execution.task().onWorker() || !plan.exchangesRows(), "a worker cannot rerun an exchange");
    return of(plan);
  }

  private Operator join(PhysicalPlan.Join node) {
    boolean shuffled = shuffle(node, Side.LEFT) != null || shuffle(node, Side.RIGHT) != null;
    KeyErrors errors = shuffled ? fragment.keyErrors(node) : new KeyErrors();
    Operator held = joinInput(node, node.held(), errors);
    Operator streamed = joinInput(node, node.held().other(), errors);
    Supplier<BuildFacts> facts =
        node.right() instanceof PhysicalPlan.Exchange right && right.markKey() != null
            ? fragment.delivery(right)::facts
            : () -> BuildFacts.EMPTY;
    JoinSteps steps = new JoinSteps(node, new Peers(errors, facts), execution.forNode(node));
    Operator algorithm =
        switch (node.method()) {
          case JoinMethod.NestedLoop _, JoinMethod.BlockNestedLoop _ ->
              new NestedLoopJoin(steps, held, streamed);
          case JoinMethod.IndexNestedLoop method -> new IndexNestedLoopJoin(steps, method, held);
          case JoinMethod.SortMerge method -> new SortMergeJoin(steps, method, held, streamed);
          case JoinMethod.Hash method -> new HashJoin(steps, method, held, streamed);
        };
    if (shuffled) {
      return algorithm;
    }
    return sink -> {
      errors.reset();
      algorithm.run(sink);
    };
  }

  /** An exchange that works out the join's keys holds back an error in one, as the join would. */
  private Operator joinInput(PhysicalPlan.Join node, Side side, KeyErrors errors) {
    PhysicalPlan.Exchange shuffle = shuffle(node, side);
    return shuffle == null
        ? of(node.input(side))
        : new Metered(
            shuffle, receiver(shuffle, error -> errors.noteError(side, error)), execution);
  }

  private static PhysicalPlan.@Nullable Exchange shuffle(PhysicalPlan.Join node, Side side) {
    List<Scalar> keys = node.spec().keys().stream().map(key -> key.of(side)).toList();
    return node.input(side) instanceof PhysicalPlan.Exchange exchange
            && exchange.to() instanceof Routing.Hash hash
            && keys.containsAll(hash.keys())
        ? exchange
        : null;
  }

  private Operator gather(PhysicalPlan.Exchange node) {
    require(!execution.task().onWorker(), "only the coordinator gathers");
    Leftovers leftovers = new Leftovers();
    SenderGroup senders = senders(node, leftovers, nearResult);
    return leftovers.clearedAfter(
        node.to() instanceof Routing.Merge(List<SortKey> order)
            ? new OrderedMerge(senders, order)
            : new Gather(senders));
  }

  private Operator receiver(PhysicalPlan.Exchange node, Consumer<SqlException> onKeyError) {
    require(execution.task().onWorker(), "the coordinator can only gather");
    return fragment
        .delivery(node, () -> new Delivery(senders(node, fragment.leftovers(), false), onKeyError))
        .receiver(execution);
  }

  private SenderGroup senders(PhysicalPlan.Exchange node, Leftovers leftovers, boolean last) {
    Fragment below = fragment.below(node, leftovers);
    IntStream workers =
        switch (node.from()) {
          case Senders.EveryWorker _, Senders.OwnerOf _ ->
              IntStream.range(0, execution.options().workers());
          case Senders.OneCopy _ -> IntStream.of(0);
          case Senders.Coordinator _ -> IntStream.of(Task.COORDINATOR);
        };
    List<Sender> senders =
        workers
            .mapToObj(worker -> new Sender(below.on(worker), in(below, worker).of(node.input())))
            .toList();
    return new SenderGroup(node, senders, fragment.coordinator(), last);
  }

  private Operator share(PhysicalPlan.Share node) {
    SharedPart part = definition(node);
    return part.during(keeping(node.key(), part).of(node.body()));
  }

  /** Other tasks read this one, so it is made wherever it is read and outlasts any one reader. */
  private Operator shareAcrossTasks(PhysicalPlan.Share node) {
    if (execution.task().onWorker()) {
      return reading(node.key(), fragment.sharedPart(node, () -> parts(node, fragment.leftovers())))
          .of(node.body());
    }
    Leftovers leftovers = new Leftovers();
    return leftovers.clearedAfter(reading(node.key(), parts(node, leftovers)).of(node.body()));
  }

  private IntFunction<SharedRows> parts(PhysicalPlan.Share node, Leftovers leftovers) {
    Fragment elsewhere = fragment.below(node, leftovers);
    Map<Integer, SharedRows> parts = new HashMap<>();
    return reader ->
        parts.computeIfAbsent(
            reader,
            _ -> {
              boolean alongside = (reader != Task.COORDINATOR) == execution.task().onWorker();
              SharedPart part = in(alongside ? fragment : elsewhere, reader).definition(node);
              leftovers.add(part::forget);
              return part;
            });
  }

  private SharedPart definition(PhysicalPlan.Share node) {
    PhysicalPlan rows = node.definition();
    var store = new Store(rows.id(), Store.Kind.FRAMES, "Shared rows", rows.fields());
    Operator operator = of(rows);
    // Threads would shuffle the pages of a WITH query that has an ORDER BY.
    boolean sorted = rows.source() instanceof PhysicalPlan.Sort;
    return new SharedPart(sink -> operator.run(sorted ? sink.inOrder() : sink), store, execution);
  }

  private Operators in(Fragment other, int worker) {
    return new Operators(
        other, other.on(worker), sharedParts, nearResult && other.equals(fragment));
  }

  /** These operators, with one more set of shared rows that only this worker can read. */
  private Operators keeping(int key, SharedRows rows) {
    return reading(
        key,
        reader -> {
          require(reader == worker(), "these shared rows are kept elsewhere");
          return rows;
        });
  }

  private Operators reading(int key, IntFunction<SharedRows> rows) {
    Map<Integer, IntFunction<SharedRows>> more = new HashMap<>(sharedParts);
    more.put(key, rows);
    return new Operators(fragment, execution, more, nearResult);
  }

  private static void raise(SqlException error) {
    throw error;
  }

  private static void require(boolean condition, String rule) {
    if (!condition) {
      throw new IllegalArgumentException(rule);
    }
  }
}
