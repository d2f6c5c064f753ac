package planwalk.executor.plan;

import java.util.List;
import org.jspecify.annotations.Nullable;
import planwalk.executor.error.Span;
import planwalk.executor.expression.Scalar;
import planwalk.executor.table.Table;
import planwalk.executor.type.Field;
import planwalk.executor.type.Type;

/**
 * A tree of operators. An expression reads its node's input by position; a join's reads the left
 * columns and then the right ones.
 *
 * <p>The root runs on the coordinator, and so does every node down to the first {@link Exchange}.
 * Each exchange says who runs the nodes below it. On a worker, a scan reads that worker's shard.
 */
public sealed interface PhysicalPlan {
  Header header();

  /**
   * What every node has.
   *
   * @param id the logical node's id. A node with a negative one is plumbing, and is not reported
   * @param fields the output columns, under the names that the user knows them by
   */
  record Header(int id, Span span, List<Field> fields) {}

  default int id() {
    return header().id();
  }

  default List<Field> fields() {
    return header().fields();
  }

  default List<Type> types() {
    return Field.types(fields());
  }

  default List<PhysicalPlan> inputs() {
    return switch (this) {
      case Scan _, Values _, Series _, SharedScan _ -> List.of();
      case Filter node -> List.of(node.input());
      case Project node -> List.of(node.input());
      case Aggregate node -> List.of(node.input());
      case Sort node -> List.of(node.input());
      case Window node -> List.of(node.input());
      case Limit node -> List.of(node.input());
      case Join node -> List.of(node.left(), node.right());
      case DependentJoin node -> List.of(node.left(), node.right());
      case SetOperation node -> List.of(node.left(), node.right());
      case Recursive node -> List.of(node.seed(), node.step());
      case Share node -> List.of(node.definition(), node.body());
      case Exchange node -> List.of(node.input());
    };
  }

  /** Whether this node hands on each page of its last input as it comes, and holds nothing. */
  default boolean streams() {
    return this instanceof Filter
        || this instanceof Project
        || this instanceof Limit
        || this instanceof Share;
  }

  /** The node that began the pipeline in which this one's rows travel. */
  default PhysicalPlan source() {
    return streams() ? inputs().getLast().source() : this;
  }

  /** Whether this node or any below it is an exchange. */
  default boolean exchangesRows() {
    return this instanceof Exchange || inputs().stream().anyMatch(PhysicalPlan::exchangesRows);
  }

  /** Reads the columns at these positions of a table. */
  record Scan(Header header, Table table, List<Integer> columns) implements PhysicalPlan {}

  record Values(Header header, List<List<Scalar>> rows) implements PhysicalPlan {}

  /** The integers from start to stop inclusive. The three bounds are integers too. */
  record Series(Header header, Scalar start, Scalar stop, Scalar step) implements PhysicalPlan {}

  /** Keeps the rows for which the predicate is TRUE, and of their columns those in outputs. */
  record Filter(Header header, PhysicalPlan input, Scalar predicate, List<Integer> outputs)
      implements PhysicalPlan {}

  record Project(Header header, PhysicalPlan input, List<Scalar> expressions)
      implements PhysicalPlan {}

  /**
   * Gives the keys and then the calls. Without keys it gives one row, even for no input.
   *
   * <p>A partial step gives each call's states in place of its result. The final step has the same
   * calls, and its keys are the first columns of its input.
   */
  record Aggregate(
      Header header,
      PhysicalPlan input,
      List<Scalar> keys,
      List<AggregateCall> calls,
      AggregateStep step)
      implements PhysicalPlan {
    public Aggregate(
        Header header, PhysicalPlan input, List<Scalar> keys, List<AggregateCall> calls) {
      this(header, input, keys, calls, AggregateStep.WHOLE);
    }

    public Aggregate {
      if (step != AggregateStep.WHOLE && calls.stream().anyMatch(AggregateCall::distinct)) {
        throw new IllegalArgumentException("two workers could each count the same distinct value");
      }
    }
  }

  record Sort(Header header, PhysicalPlan input, List<SortKey> keys) implements PhysicalPlan {}

  /** Gives the input's columns and then the calls, in the order of the partition and its rows. */
  record Window(
      Header header,
      PhysicalPlan input,
      List<Scalar> partition,
      List<SortKey> order,
      List<WindowCall> calls)
      implements PhysicalPlan {}

  /** The count and the offset are integers. One that is absent or NULL sets no bound. */
  record Limit(Header header, PhysicalPlan input, @Nullable Scalar count, @Nullable Scalar offset)
      implements PhysicalPlan {}

  /**
   * Holds one side in memory, as much as fits, and streams the other past it.
   *
   * @param held the build side of a hash join, the outer side of a loop, or the side whose groups a
   *     merge join holds
   * @param outputs the columns to keep of those that the kind gives
   */
  record Join(
      Header header,
      PhysicalPlan left,
      PhysicalPlan right,
      JoinSpec spec,
      JoinMethod method,
      Side held,
      List<Integer> outputs)
      implements PhysicalPlan {
    public Join {
      if (method instanceof JoinMethod.Hash hash
          && hash.distinctBuild()
          && !spec.allowsDistinctBuild(held)) {
        throw new IllegalArgumentException(
            "distinct_build needs a semi, anti, mark or existence join that holds its right side"
                + " and compares nothing but keys");
      }
      if (!method.canServe(spec, held)) {
        throw new IllegalArgumentException(method + " cannot hold the " + held + " of " + spec);
      }
    }

    public JoinAlgorithm algorithm() {
      return method.algorithm();
    }

    public PhysicalPlan input(Side side) {
      return side == Side.LEFT ? left : right;
    }
  }

  /**
   * Reruns its right side for each left row, with that row's values as parameters. It serves every
   * kind but right and full, and takes a mark's test as a test, never as a null-aware key.
   *
   * @param guard over the left row; where it is not TRUE, the right side counts as empty
   * @param apply whether it is a plain join that sends its left rows' values to the workers, and so
   *     does not count as running a subquery
   */
  record DependentJoin(
      Header header,
      PhysicalPlan left,
      PhysicalPlan right,
      JoinSpec spec,
      List<Bind> binds,
      @Nullable Scalar guard,
      boolean apply)
      implements PhysicalPlan {
    public DependentJoin(
        Header header,
        PhysicalPlan left,
        PhysicalPlan right,
        JoinSpec spec,
        List<Bind> binds,
        @Nullable Scalar guard) {
      this(header, left, right, spec, binds, guard, false);
    }

    public DependentJoin {
      if (spec.kind().tracks(Side.RIGHT) || spec.nullAwareKey()) {
        throw new IllegalArgumentException("a dependent join cannot serve " + spec);
      }
    }
  }

  /** Sets a parameter slot from a left column. Slots are unique in the whole plan. */
  record Bind(int slot, int column) {}

  /** Both inputs have the same types. */
  record SetOperation(
      Header header, SetOperator operator, boolean all, PhysicalPlan left, PhysicalPlan right)
      implements PhysicalPlan {}

  /**
   * Gives the body's rows. The definition is computed when a {@link SharedScan} in the body first
   * asks for it, and then kept until the body ends. It runs where those scans are: on the
   * coordinator, or on each worker, which keeps its own part.
   */
  record Share(Header header, int key, PhysicalPlan definition, PhysicalPlan body)
      implements PhysicalPlan {}

  /**
   * Gives the seed's rows, and then the step's for as long as it gives any. In the step, a {@link
   * SharedScan} with this key reads the rows of the round before.
   *
   * @param all whether rows that have come before count again, as under UNION ALL
   */
  record Recursive(Header header, int key, PhysicalPlan seed, PhysicalPlan step, boolean all)
      implements PhysicalPlan {}

  /** Reads the columns at these positions of the enclosing node with this key. */
  record SharedScan(Header header, int key, List<Integer> columns) implements PhysicalPlan {}

  /**
   * Moves its input's rows between workers, or between them and the coordinator. Only a merge keeps
   * their order.
   *
   * @param markKey the key of the null-aware mark join whose right input this is. Each sender then
   *     reports whether it had any row and any NULL key, and every worker's join learns the totals
   */
  record Exchange(
      Header header, PhysicalPlan input, Senders from, Routing to, @Nullable Scalar markKey)
      implements PhysicalPlan {
    public Exchange(Header header, PhysicalPlan input, Senders from, Routing to) {
      this(header, input, from, to, null);
    }

    public Exchange {
      if (from instanceof Senders.Coordinator && (to.gathers() || to instanceof Routing.Stay)) {
        throw new IllegalArgumentException("the coordinator can only send to workers");
      }
    }
  }
}
