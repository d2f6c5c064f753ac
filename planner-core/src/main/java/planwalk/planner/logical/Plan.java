package planwalk.planner.logical;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import planwalk.executor.error.Span;
import planwalk.executor.plan.JoinKind;
import planwalk.executor.plan.SetOperator;
import planwalk.executor.plan.Side;
import planwalk.executor.table.Table;

/**
 * A logical operator. It keeps its id and its span through every rewrite, and no two nodes of a
 * plan share an id. Only a project, a filter and a limit keep the order of a sort below them.
 */
public sealed interface Plan {
  int id();

  Span span();

  /** The columns that this node gives. */
  default List<Column> columns() {
    List<Column> columns = new ArrayList<>();
    addColumns(this, columns);
    return columns;
  }

  default List<Plan> inputs() {
    return switch (this) {
      case Scan _, Values _, Series _, SharedScan _, Domain _ -> List.of();
      case Unary node -> List.of(node.input());
      case AnyJoin node -> List.of(node.left(), node.right());
      case SetOperation node -> List.of(node.left(), node.right());
      case With node -> List.of(node.definition(), node.body());
      case Recursive node -> List.of(node.seed(), node.step());
    };
  }

  private static void addColumns(Plan plan, List<Column> into) {
    switch (plan) {
      case Scan _, Values _, SharedScan _, Domain _, SetOperation _ -> into.addAll(plan.columns());
      case Recursive node -> into.addAll(node.columns());
      case Series node -> into.add(node.column());
      case Window node -> {
        addColumns(node.input(), into);
        node.items().forEach(item -> into.add(item.column()));
      }
      case Project node -> node.items().forEach(item -> into.add(item.column()));
      case Aggregate node -> {
        node.keys().forEach(key -> into.add(key.column()));
        node.measures().forEach(measure -> into.add(measure.column()));
      }
      case AggregatePhase node -> {
        node.keys().forEach(key -> into.add(key.column()));
        into.addAll(node.results());
      }
      case Filter _, Sort _, Limit _, With _, Exchange _ ->
          addColumns(plan.inputs().getLast(), into);
      case AnyJoin node -> {
        addColumns(node.left(), into);
        if (node.kind().emitsPairs()) {
          addColumns(node.right(), into);
        } else if (node.kind().marks()) {
          into.add(node.match().markColumn());
        }
      }
    }
  }

  /** A node with one input. */
  sealed interface Unary extends Plan {
    Plan input();
  }

  /** A join, dependent or not. */
  sealed interface AnyJoin extends Plan {
    Plan left();

    Plan right();

    Match match();

    default Plan input(Side side) {
      return side == Side.LEFT ? left() : right();
    }

    default JoinKind kind() {
      return match().kind();
    }

    default Expr condition() {
      return match().condition();
    }

    /**
     * The text that the join is about: its condition if the user wrote one, and otherwise all of
     * it.
     */
    default Span conditionSpan() {
      return condition().span().isKnown() ? condition().span() : span();
    }
  }

  /**
   * Reads a table.
   *
   * @param alias the name that the query gives it, which may be the table's own
   * @param positions where each column is in the table
   */
  record Scan(
      int id, Span span, Table table, String alias, List<Column> columns, List<Integer> positions)
      implements Plan {
    /** The column that reads this position of the table. There must be one. */
    public Column columnAt(int position) {
      return columns.get(positions.indexOf(position));
    }
  }

  /** Rows written out. A query without FROM reads one row that has no columns. */
  record Values(int id, Span span, List<Column> columns, List<List<Expr>> rows) implements Plan {
    public static Values oneRow(int id, Span span) {
      return new Values(id, span, List.of(), List.of(List.of()));
    }
  }

  /** The integers from start to stop inclusive. */
  record Series(int id, Span span, Column column, Expr start, Expr stop, Expr step)
      implements Plan {}

  /** Keeps the rows for which the predicate is TRUE. Its conjuncts are tested in order. */
  record Filter(int id, Span span, Plan input, Expr predicate) implements Unary {}

  record Project(int id, Span span, Plan input, List<Item> items) implements Unary {}

  /** Without keys it gives one row, even for no input. Without measures it is DISTINCT. */
  record Aggregate(int id, Span span, Plan input, List<Item> keys, List<Measure> measures)
      implements Unary {}

  /**
   * Gives each input row, and after its columns those of the items. They are worked out from the
   * rows that agree with it on the partition, taken in this order. No expression holds a subquery.
   */
  record Window(
      int id,
      Span span,
      Plan input,
      List<Expr> partition,
      List<Ordering> order,
      List<WindowItem> items)
      implements Unary {}

  record Sort(int id, Span span, Plan input, List<Ordering> keys) implements Unary {}

  /** The count and the offset are integers that read no column of the input. */
  record Limit(int id, Span span, Plan input, @Nullable Expr count, @Nullable Expr offset)
      implements Unary {}

  /** A node that only a plan for several workers has. No rewrite ever meets one. */
  sealed interface ForWorkers extends Unary {
    default IllegalStateException unexpected() {
      return new IllegalStateException("node " + id() + " belongs in a plan for several workers");
    }
  }

  /** Moves its input's rows between workers, or between them and the coordinator. */
  record Exchange(int id, Span span, Plan input, Move move) implements ForWorkers {}

  /**
   * Half of an aggregate. The partial phase gives the keys and the states of each worker's groups,
   * and the final phase reads those and gives the keys and the measures.
   */
  record AggregatePhase(
      int id,
      Span span,
      Plan input,
      boolean isFinal,
      List<Item> keys,
      List<Measure> measures,
      List<Column> states)
      implements ForWorkers {
    /** The columns after the keys. */
    public List<Column> results() {
      return isFinal ? measures.stream().map(Measure::column).toList() : states;
    }

    AggregatePhase with(Plan rows, List<Item> otherKeys, List<Measure> otherMeasures) {
      return new AggregatePhase(id, span, rows, isFinal, otherKeys, otherMeasures, states);
    }
  }

  /** Its right side reads nothing of its left, except through a {@link Domain} that it owns. */
  record Join(int id, Span span, Plan left, Plan right, Match match) implements AnyJoin {
    public Join withMatch(Match changed) {
      return new Join(id, span, left, right, changed);
    }

    /** Whether each worker's mark relies on facts about the right side that all have pooled. */
    public boolean pooledFacts() {
      return right instanceof Exchange it && it.move().markKey() != null;
    }
  }

  /**
   * Reruns its right side for each left row, whose columns that side may read. It is never a right
   * or a full join.
   *
   * @param guard over the left row; where it is not TRUE, the right side is not run and is empty
   */
  record DependentJoin(int id, Span span, Plan left, Plan right, Match match, Expr guard)
      implements AnyJoin {
    /** Whether it is a plain join that sends each left row's values to the workers. */
    public boolean isApply() {
      return right instanceof Exchange;
    }
  }

  /** Column i is made of the i-th left and right columns, and all three have one type. */
  record SetOperation(
      int id,
      Span span,
      SetOperator operator,
      boolean all,
      Plan left,
      Plan right,
      List<Column> columns,
      List<Column> leftColumns,
      List<Column> rightColumns)
      implements Plan {
    public boolean isUnionAll() {
      return operator == SetOperator.UNION && all;
    }

    SetOperation with(Plan first, Plan second, List<Column> ofFirst, List<Column> ofSecond) {
      return new SetOperation(id, span, operator, all, first, second, columns, ofFirst, ofSecond);
    }
  }

  /** Gives the body's rows. The definition is computed once, for the body's shared scans. */
  record With(int id, Span span, String name, Plan definition, Plan body) implements Plan {}

  /**
   * Gives the seed's rows, and then the step's for as long as it gives any. One {@link SharedScan}
   * in the step reads this node's own columns, and gets the rows of the round before.
   *
   * @param all whether rows that have come before count again, as under UNION ALL
   */
  record Recursive(
      int id,
      Span span,
      String name,
      boolean all,
      Plan seed,
      Plan step,
      List<Column> columns,
      List<Column> seedColumns,
      List<Column> stepColumns)
      implements Plan {
    Recursive with(Plan first, Plan next, List<Column> ofFirst, List<Column> ofNext) {
      return new Recursive(id, span, name, all, first, next, columns, ofFirst, ofNext);
    }
  }

  /**
   * Reads the definition of a {@link With}, or the last round of a {@link Recursive}.
   *
   * @param owner the id of that node
   * @param columns new columns, one for each of the definition's columns in {@code sources}
   */
  record SharedScan(
      int id, Span span, int owner, String name, List<Column> columns, List<Column> sources)
      implements Plan {}

  /**
   * The distinct values that a subquery is asked about. It lies in the right side of the join that
   * owns it, and reads that join's left side, which is computed only once.
   *
   * @param owner the id of that join
   * @param columns new columns, one for each of the left side's columns in {@code sources}
   * @param guard only left rows for which this is TRUE count
   */
  record Domain(
      int id, Span span, int owner, List<Column> columns, List<Column> sources, Expr guard)
      implements Plan {}
}
