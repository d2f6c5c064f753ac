package planwalk.planner.print.sql;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import planwalk.executor.type.Type;
import planwalk.planner.logical.BoundQuery;
import planwalk.planner.logical.Column;
import planwalk.planner.logical.Ids;
import planwalk.planner.logical.Plan;
import planwalk.planner.logical.Plans;
import planwalk.planner.print.Doc;
import planwalk.planner.print.Layout;

/** What all parts of one printed query share. */
final class Printing {
  /** Some forms repeat a subquery, which doubles the text at each level of nesting. */
  private static final int MOST_BLOCKS = 20_000;

  private final Dialect dialect;
  private final Ids ids;
  private final Names relations = new Names();
  private final Set<String> notes = new LinkedHashSet<>();
  private final Names notAliases = new Names();
  private Names aliases;
  private int blocks;

  /** Whether a select list counts as the text of its block's top node, if that did not make it. */
  boolean creditsSelectLists = true;

  /** Whether a condition must be written only once, even where that takes a longer form. */
  boolean writesConditionsOnce;

  Printing(BoundQuery query, Dialect dialect) {
    this.dialect = dialect;
    this.ids = query.ids().fork();
    Plans.nodesWithSubqueries(query.plan())
        .flatMap(node -> node instanceof Plan.Scan it ? Stream.of(it.table().name()) : Stream.of())
        .distinct()
        .forEach(relations::take);
    if (dialect == Dialect.DUCKDB) {
      // Where a column d is in sight, DuckDB reads an outer query's d.x as a field of that column.
      Plans.nodesWithSubqueries(query.plan())
          .flatMap(node -> node.columns().stream().map(Column::name))
          .distinct()
          .forEach(notAliases::take);
    }
    aliases = notAliases.copy();
  }

  Dialect dialect() {
    return dialect;
  }

  /** An alias that no other relation in sight has, so that no inner query can hide an outer one. */
  String alias(String wanted) {
    return aliases.take(wanted);
  }

  /** Prints a whole query. Its aliases are free again after it, as nothing outside can see them. */
  <T> T apart(boolean seesOuterQueries, Supplier<T> query) {
    Names outside = aliases;
    aliases = (seesOuterQueries ? outside : notAliases).copy();
    T printed = query.get();
    aliases = outside;
    return printed;
  }

  /** A name for a WITH query that hides no table and no other WITH query. */
  String relation(String wanted) {
    return relations.take(wanted);
  }

  Column column(String name, Type type) {
    return ids.column(name, "", type);
  }

  int node() {
    return ids.node();
  }

  Doc name(String name) {
    return Doc.text(dialect.name(name));
  }

  Doc names(List<String> names) {
    return Doc.commas(names.stream().map(this::name).toList()).bracketed();
  }

  /** Tells the reader how the engine may differ from Planwalk. The engine's name replaces %s. */
  void note(String sentence) {
    notes.add(sentence.replace("%s", dialect.engine()));
  }

  Set<String> notes() {
    return notes;
  }

  void countBlock() {
    if (++blocks > MOST_BLOCKS) {
      throw Layout.tooLong();
    }
  }
}
