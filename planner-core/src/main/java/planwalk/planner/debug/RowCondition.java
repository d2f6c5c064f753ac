package planwalk.planner.debug;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import planwalk.executor.error.Span;
import planwalk.executor.error.SqlException;
import planwalk.executor.error.SqlState;
import planwalk.executor.expression.Scalar;
import planwalk.executor.plan.PhysicalPlan;
import planwalk.executor.type.Field;
import planwalk.planner.logical.Column;
import planwalk.planner.logical.Expr;
import planwalk.planner.logical.Plans;
import planwalk.planner.logical.Scalars;
import planwalk.planner.outline.Outline;
import planwalk.planner.sql.bind.Binder;
import planwalk.planner.walk.Walk;

/** Binds a breakpoint's condition to the columns that each operator gives. */
public final class RowCondition {
  static final String NO_SUCH_OPERATOR = "this plan has no such operator";

  private final Walk walk;
  private final String text;
  private final Map<String, Column> byLabel = new HashMap<>();

  private RowCondition(Walk walk, String text) {
    this.walk = walk;
    this.text = text;
    Plans.nodes(walk.planning().placed())
        .flatMap(node -> node.columns().stream())
        .forEach(column -> byLabel.put(column.label(), column));
  }

  /**
   * The condition over each node that it applies to, by the node's id. If there is none, the {@link
   * SqlException} points into the condition's text.
   */
  public static Map<Integer, Scalar> bind(Walk walk, Breakpoint.OnRows trigger) {
    List<PhysicalPlan> nodes = reported(walk.planning().physical()).toList();
    if (trigger.operator().isPresent()) {
      Optional<Integer> id =
          trigger.operator().get().in(walk.planning().outline()).map(Outline::id);
      nodes = nodes.stream().filter(node -> id.equals(Optional.of(node.id()))).toList();
    }
    if (nodes.isEmpty()) {
      throw new SqlException(SqlState.UNDEFINED_TABLE, NO_SUCH_OPERATOR);
    }
    return new RowCondition(walk, trigger.condition()).bindTo(nodes);
  }

  /** The nodes that have events. */
  static Stream<PhysicalPlan> reported(PhysicalPlan plan) {
    return Stream.concat(
        Stream.of(plan).filter(it -> it.id() >= 0),
        plan.inputs().stream().flatMap(RowCondition::reported));
  }

  private Map<Integer, Scalar> bindTo(List<PhysicalPlan> nodes) {
    Map<Integer, Scalar> bound = new HashMap<>();
    for (PhysicalPlan node : nodes) {
      try {
        bound.put(node.id(), over(node.fields()));
      } catch (SqlException error) {
        if (!namesSomethingAbsent(error)) {
          throw error;
        }
      }
    }
    if (bound.isEmpty()) {
      throw whyNowhere(nodes.stream().flatMap(node -> node.fields().stream()).distinct().toList());
    }
    return bound;
  }

  private SqlException whyNowhere(List<Field> all) {
    try {
      over(all);
    } catch (SqlException error) {
      if (namesSomethingAbsent(error)) {
        return error.hint().isEmpty()
            ? error.withHint("An operator gives only the columns that the query goes on to read.")
            : error;
      }
      return error;
    }
    return new SqlException(SqlState.UNDEFINED_COLUMN, "no one operator gives all of these columns")
        .at(new Span(0, text.length()))
        .withHint("Add them to the select list, so that they travel together.");
  }

  private Scalar over(List<Field> fields) {
    List<Column> columns =
        IntStream.range(0, fields.size()).mapToObj(i -> column(i, fields.get(i))).toList();
    Expr condition = Binder.bindCondition(text, "a breakpoint", columns, walk.settings().clock());

    return Scalars.of(condition, columns);
  }

  private Column column(int position, Field field) {
    Column known = byLabel.get(field.name());
    return known == null
        ? new Column(position, field.name(), "", field.type())
        : new Column(position, known.name(), known.qualifier(), field.type());
  }

  private static boolean namesSomethingAbsent(SqlException error) {
    return error.state() == SqlState.UNDEFINED_COLUMN || error.state() == SqlState.UNDEFINED_TABLE;
  }
}
