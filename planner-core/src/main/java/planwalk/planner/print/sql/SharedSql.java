package planwalk.planner.print.sql;

import static planwalk.planner.print.Doc.Break.NEW_LINE;
import static planwalk.planner.print.Doc.keyword;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import planwalk.planner.logical.Column;
import planwalk.planner.logical.Plan;
import planwalk.planner.print.Doc;
import planwalk.planner.print.sql.Scope.Shared;

/** Writes what stands as a whole query: WITH queries, domains and the sides of set operations. */
final class SharedSql {
  private SharedSql() {}

  static Block with(Plan.With plan, Set<Column> needed, Scope scope) {
    Plan definition = plan.definition();
    Shared query =
        definition instanceof Plan.Recursive recursive
            ? recursion(recursive, scope)
            : define(plan.name(), definition, definition.columns(), plan.id(), scope);
    scope.share(plan.id(), query);
    return PlanSql.block(plan.body(), needed, scope);
  }

  /** Makes a WITH query of these columns of a plan. */
  static Shared define(String name, Plan plan, List<Column> columns, int node, Scope scope) {
    Scope.Definition definition = scope.define();
    Block block = scope.apart(() -> PlanSql.block(plan, Set.copyOf(columns), scope));
    List<String> names = Select.namesOf(columns);
    Doc query = Select.of(block, columns, names, false);
    return definition.add(scope.printing().relation(name), pair(columns, names), query, node);
  }

  /** Copies of one domain read one WITH query. */
  static Block domain(Plan.Domain plan, Scope scope) {
    Scope.DomainSource source = scope.domainSource(plan.owner());
    List<Object> key = List.of(plan.sources(), plan.guard());
    Shared query = source.domains().computeIfAbsent(key, _ -> distinctValues(plan, source));
    return scope.read(query, plan.columns(), plan.sources(), plan.id());
  }

  private static Shared distinctValues(Plan.Domain plan, Scope.DomainSource source) {
    Scope scope = source.scope();
    Scope.Definition definition = scope.define();
    List<Column> sources = plan.sources().stream().distinct().toList();
    Block block =
        scope.apart(
            () ->
                PlanSql.filter(source.rows().get(), plan.guard(), Set.copyOf(sources), plan.id()));
    sources.forEach(column -> block.groupBy.add(block.value(column).term()));
    block.node = plan.id();
    block.isDistinct = !sources.isEmpty();
    block.limit = sources.isEmpty() ? List.of(keyword("LIMIT 1")) : List.of();
    List<String> names = Select.namesOf(sources);
    Doc query = Select.of(block, sources, names, false);
    return definition.add(
        scope.printing().relation("domain"), pair(sources, names), query, plan.id());
  }

  static Block recursive(Plan.Recursive plan, Scope scope) {
    return scope.read(recursion(plan, scope), plan.columns(), plan.columns(), plan.id());
  }

  private static Shared recursion(Plan.Recursive plan, Scope scope) {
    if (!plan.all() && scope.dialect() == Dialect.SPARK) {
      throw scope.dialect().lacks("a recursive UNION without ALL", plan.span());
    }
    Scope.Definition definition = scope.define();
    String name = scope.printing().relation(plan.name());
    List<String> names = Select.namesOf(plan.columns());
    Doc seed = side(plan.seed(), plan.seedColumns(), names, "", scope);
    // What reads the round before can be defined only inside the step.
    Scope round = scope.inner(Map.of());
    scope.share(plan.id(), new Shared(name, pair(plan.columns(), names), round));
    Doc step = side(plan.step(), plan.stepColumns(), List.of(), "", round);
    Doc union = keyword(plan.all() ? "UNION ALL" : "UNION");
    Doc whole = round.hasDefinitions() ? round.withDefinitions(step).asBlock() : step;
    definition.home().allowRecursion();
    Doc query = Doc.join(NEW_LINE, List.of(seed, union, whole));
    return definition.add(name, pair(plan.columns(), names), query, plan.id());
  }

  static Block setOperation(Plan.SetOperation plan, Scope scope) {
    String operator = plan.operator() + (plan.all() ? " ALL" : "");
    List<String> names = Select.namesOf(plan.columns());
    Doc left = side(plan.left(), plan.leftColumns(), names, operator, scope);
    Doc right = side(plan.right(), plan.rightColumns(), List.of(), "", scope);
    Doc query = Doc.join(NEW_LINE, List.of(left, keyword(operator), right)).from(plan.id());
    String alias = Column.qualifierOf(plan.columns(), "u");
    Block block = Block.aliased(scope, query.asBlock(), alias, Doc.of(), plan.id());
    block.compound = new Block.Compound(query, operator, plan.columns(), names);
    return block.giving(plan.columns(), names);
  }

  /** One side of a set operation. It needs no brackets for continuing a chain of this operator. */
  private static Doc side(
      Plan plan, List<Column> columns, List<String> names, String chained, Scope scope) {
    Block block = scope.apart(() -> PlanSql.block(plan, Set.copyOf(columns), scope));
    Doc query = Select.of(block, columns, names, false);
    boolean needsBrackets =
        !block.limit.isEmpty()
            || Select.compound(block, columns)
                .filter(it -> !it.operator().equals(chained))
                .isPresent();
    return needsBrackets ? query.asBlock() : query.group();
  }

  private static Map<Column, String> pair(List<Column> columns, List<String> names) {
    Map<Column, String> pairs = new HashMap<>();
    for (int i = 0; i < columns.size(); i++) {
      pairs.put(columns.get(i), names.get(i));
    }
    return pairs;
  }
}
