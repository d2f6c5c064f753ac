package planwalk.planner.sql.calcite;

import java.util.List;
import java.util.Objects;
import org.apache.calcite.plan.RelOptCostImpl;
import org.apache.calcite.plan.hep.HepPlanner;
import org.apache.calcite.plan.hep.HepProgram;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.core.RelFactories;
import org.apache.calcite.rel.rules.CoreRules;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.parser.SqlParseException;
import org.apache.calcite.sql2rel.RelDecorrelator;
import planwalk.executor.table.Catalog;
import planwalk.planner.outline.Outline;
import planwalk.planner.outline.Words;

/**
 * Takes a query through Calcite's parser, validator, converter, subquery rules and default
 * decorrelator, in the order in which Calcite's own driver does.
 */
public final class CalcitePlanner {
  private static final int LONGEST_QUERY = 20_000;
  private static final int LONGEST_REASON = 160;

  /** What Calcite is doing, to finish the sentence "Calcite could not …". */
  private String task = "parse";

  private CalcitePlanner() {}

  /** The text is one query. Whatever goes wrong in Calcite is told in the result. */
  public static CalcitePlan plan(String sql, Catalog catalog) {
    if (sql.length() > LONGEST_QUERY) {
      return new CalcitePlan.Failed(
          "Calcite is not asked about a query of more than "
              + Words.count(LONGEST_QUERY, "character")
              + ".");
    }
    CalcitePlanner planner = new CalcitePlanner();
    try {
      return planner.run(sql, new FrontEnd(catalog));
    } catch (SqlParseException | RuntimeException | AssertionError | StackOverflowError failure) {
      return new CalcitePlan.Failed(
          "Calcite could not " + planner.task + " this query: " + reason(failure) + ".");
    }
  }

  private CalcitePlan run(String sql, FrontEnd frontEnd) throws SqlParseException {
    SqlNode parsed = frontEnd.parse(sql);
    task = "validate";
    SqlNode validated = frontEnd.validate(parsed);
    task = "convert";
    RelNode converted = withoutSubqueries(frontEnd.convert(validated).project());
    task = "decorrelate";
    RelNode decorrelated =
        RelDecorrelator.decorrelateQuery(
            converted, RelFactories.LOGICAL_BUILDER.create(converted.getCluster(), null));
    Outline before = RelOutliner.of(converted);
    Outline after = RelOutliner.of(decorrelated);
    return new CalcitePlan.Made(before, after, summary(correlates(before), correlates(after)));
  }

  private static RelNode withoutSubqueries(RelNode plan) {
    HepPlanner planner =
        new HepPlanner(
            HepProgram.builder()
                .addRuleCollection(
                    List.of(
                        CoreRules.FILTER_SUB_QUERY_TO_CORRELATE,
                        CoreRules.PROJECT_SUB_QUERY_TO_CORRELATE,
                        CoreRules.JOIN_SUB_QUERY_TO_CORRELATE))
                .build(),
            null,
            true,
            null,
            RelOptCostImpl.FACTORY);
    planner.setRoot(plan);
    return planner.findBestExp();
  }

  private static long correlates(Outline plan) {
    return plan.nodes().filter(node -> node.category() == Outline.Category.DEPENDENT_JOIN).count();
  }

  private static String summary(long made, long left) {
    if (made == 0) {
      return "Calcite's converter makes no correlate, its name for a dependent join.";
    }
    String converter = "Calcite's converter makes " + Words.count(made, "correlate");
    return left == 0
        ? converter + ", and its decorrelator leaves none, in one step."
        : converter
            + ", and its decorrelator leaves "
            + Words.number(left)
            + " to run for each row.";
  }

  /** The first line of the innermost message, since the rest lists tokens or dumps a plan. */
  private static String reason(Throwable failure) {
    if (failure instanceof StackOverflowError) {
      return "it is nested too deeply";
    } else if (failure.getCause() != null) {
      return reason(failure.getCause());
    }
    String line = Objects.toString(failure.getMessage(), "").lines().findFirst().orElse("");
    String reason = line.replaceFirst("[.:\\s]+$", "");
    if (reason.isEmpty()) {
      return "it stopped with an internal " + failure.getClass().getSimpleName();
    }
    return Words.abridged(reason, LONGEST_REASON);
  }
}
