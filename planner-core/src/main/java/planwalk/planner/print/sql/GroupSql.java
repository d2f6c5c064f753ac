package planwalk.planner.print.sql;

import static planwalk.planner.print.Doc.Break.SPACE_OR_BREAK;
import static planwalk.planner.print.Doc.keyword;
import static planwalk.planner.print.Doc.text;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import planwalk.executor.error.Span;
import planwalk.executor.plan.AggregateFunction;
import planwalk.executor.plan.Frame;
import planwalk.executor.plan.WindowFunction;
import planwalk.planner.logical.Column;
import planwalk.planner.logical.Expr;
import planwalk.planner.logical.Exprs;
import planwalk.planner.logical.Item;
import planwalk.planner.logical.Measure;
import planwalk.planner.logical.Plan;
import planwalk.planner.logical.Plans;
import planwalk.planner.logical.WindowItem;
import planwalk.planner.logical.property.Effects;
import planwalk.planner.print.Doc;
import planwalk.planner.print.sql.Block.Clause;

/** Writes aggregates and window functions. */
final class GroupSql {
  private GroupSql() {}

  static Block aggregate(Plan.Aggregate plan, Block input) {
    Block open = PlanSql.ready(input, Clause.WHERE, Plans.expressions(plan), Set.of());
    Printing printing = open.scope.printing();
    // In SQL an aggregate of outer columns alone belongs to the outer query, a constant key is a
    // place in the select list, and a key is written twice. Such values are computed below.
    List<Item> below = new ArrayList<>();
    UnaryOperator<Expr> computedBelow =
        expr -> {
          below.add(new Item(printing.column("value", expr.type()), expr));
          return Expr.of(below.getLast().column());
        };
    List<Item> keys = new ArrayList<>();
    for (Item key : plan.keys()) {
      Expr value = key.value();
      keys.add(
          new Item(key.column(), canGroupBy(value, open) ? value : computedBelow.apply(value)));
    }
    Plan.Aggregate measured =
        (Plan.Aggregate)
            Plans.mapExpressions(
                new Plan.Aggregate(
                    plan.id(), plan.span(), plan.input(), List.of(), plan.measures()),
                expr -> readsOnlyOuter(expr, open) ? computedBelow.apply(expr) : expr);
    Block block = open;
    if (!below.isEmpty()) {
      Set<Column> read = Plans.columnsRead(measured);
      keys.forEach(key -> read.addAll(Exprs.columns(key.value())));
      block = PlanSql.extend(open, below, read, plan.id()).close(read);
    }
    group(block, keys, measured.measures(), plan.id());
    return block;
  }

  private static boolean canGroupBy(Expr key, Block block) {
    return block.isReadBy(key)
        && !Exprs.hasSubquery(key)
        && !Effects.isVolatile(key)
        && Exprs.columns(key).stream()
            .allMatch(it -> block.values.containsKey(it) && !block.value(it).unrepeatable());
  }

  private static boolean readsOnlyOuter(Expr expr, Block block) {
    return !block.isReadBy(expr) && !Exprs.columns(expr).isEmpty();
  }

  private static void group(Block block, List<Item> keys, List<Measure> measures, int node) {
    ExprSql sql = new ExprSql(block, node);
    Map<Column, Value> given = new LinkedHashMap<>();
    for (Item key : keys) {
      Value value = sql.value(key.value());
      given.put(key.column(), value);
      block.groupBy.add(value.term());
    }
    for (Measure measure : measures) {
      if (measure.function() == AggregateFunction.AVG) {
        sql.noteQuotient(measure.column().type());
      }
      Doc arguments = arguments(measure.arguments(), true, sql);
      if (measure.distinct()) {
        arguments = Doc.of(keyword("DISTINCT "), arguments);
      } else if (measure.function() == AggregateFunction.STRING_AGG && !block.order.isEmpty()) {
        arguments = Doc.of(arguments, orderOfInput(block, measure.span()));
      }
      Doc call = call(measure.function().sqlName(), arguments, measure.filter(), sql);
      boolean unrepeatable = measure.inputs().stream().anyMatch(sql::isUnrepeatable);
      given.put(measure.column(), new Value(Term.atom(call).from(node), true, false, unrepeatable));
    }
    block.values.clear();
    block.values.putAll(given);
    block.unordered().reach(Clause.GROUP_BY);
    block.isDistinct = measures.isEmpty() && !keys.isEmpty();
    block.authors.put("GROUP BY", node);
    block.authors.put("SELECT", node);
  }

  private static Doc orderOfInput(Block block, Span span) {
    if (block.scope.dialect() == Dialect.SPARK) {
      throw block.scope.dialect().lacks("string_agg of sorted rows", span);
    }
    List<Doc> keys =
        block.order.stream()
            .map(key -> Doc.of(block.value(key.column()).term().doc(), key.direction()))
            .toList();
    return Doc.of(keyword(" ORDER BY "), Doc.commas(keys));
  }

  private static Doc arguments(List<Expr> arguments, boolean ofAggregate, ExprSql sql) {
    return arguments.isEmpty() && ofAggregate ? text("*") : Term.list(sql.terms(arguments));
  }

  private static Doc call(String function, Doc arguments, @Nullable Expr filter, ExprSql sql) {
    Doc call = Doc.of(text(function), arguments.bracketed());
    if (filter == null) {
      return call;
    }
    Doc condition = Doc.of(keyword("WHERE "), sql.term(filter).doc());
    return Doc.of(call, keyword(" FILTER "), condition.asBlock());
  }

  static Block window(Plan.Window plan, Block input, Set<Column> needed) {
    Set<Column> read = Plans.neededOfInputs(plan, needed);
    // Counting every column as kept rules out a window function inside another.
    Block block = PlanSql.ready(input, Clause.WINDOW, Plans.expressions(plan), read).unordered();
    ExprSql sql = new ExprSql(block, plan.id());
    for (WindowItem item : plan.items()) {
      if (item.filter() != null && block.scope.dialect() == Dialect.SPARK) {
        throw block.scope.dialect().lacks("FILTER on a window function", item.span());
      }
      boolean ofAggregate = item.function() instanceof WindowFunction.Aggregate;
      Doc arguments =
          ofAggregate
              ? arguments(item.arguments(), true, sql)
              : Term.list(item.arguments().stream().map(it -> windowArgument(it, sql)).toList());
      Doc call = call(item.function().sqlName(), arguments, item.filter(), sql);
      Term term = Term.atom(call, keyword(" OVER "), over(plan, item, block, sql).asBlock());
      block.values.put(item.column(), new Value(term.from(plan.id()), false, false, true));
    }
    block.reach(Clause.WINDOW);
    block.isDistinct = false;
    return block;
  }

  /** PostgreSQL takes a count of rows only as an integer. */
  private static Term windowArgument(Expr argument, ExprSql sql) {
    return argument.type().isInteger() ? sql.loose(argument) : sql.term(argument);
  }

  private static Doc over(Plan.Window plan, WindowItem item, Block block, ExprSql sql) {
    Printing printing = block.scope.printing();
    List<Doc> parts = new ArrayList<>();
    if (!plan.partition().isEmpty()) {
      parts.add(Doc.of(keyword("PARTITION BY "), Term.list(sql.terms(plan.partition()))));
    }
    List<Doc> keys =
        plan.order().stream()
            .map(key -> Doc.of(sql.term(key.value()).doc(), PlanSql.direction(key, printing)))
            .toList();
    if (!keys.isEmpty()) {
      parts.add(Doc.of(keyword("ORDER BY "), Doc.commas(keys)));
    } else if (printing.dialect() == Dialect.SPARK && !item.function().readsFrame()) {
      parts.add(keyword("ORDER BY NULL")); // Spark ranks only ordered rows
    }
    if (item.function().readsFrame() && !item.frame().equals(Frame.DEFAULT)) {
      parts.add(keyword(item.frame().sql()));
    }
    return Doc.join(SPACE_OR_BREAK, parts);
  }
}
