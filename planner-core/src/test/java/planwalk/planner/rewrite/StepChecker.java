package planwalk.planner.rewrite;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import planwalk.executor.Outcome;
import planwalk.planner.Planner;
import planwalk.planner.TestDatabase;
import planwalk.planner.logical.BoundQuery;
import planwalk.planner.settings.Settings;

/** Holds every step of a query, and the plan that Choose makes of it, to the plan as written. */
final class StepChecker {
  private static final Settings UNORDERED = Settings.CLASSROOM.with("join_order", "as_written");

  private StepChecker() {}

  /**
   * Gives the outcome of the plan as written. If that is an error the steps are only checked for
   * form: a rewrite may spare a row from an error, but must never add one.
   */
  static Outcome check(TestDatabase database, String sql) {
    BoundQuery query = database.bind(sql);
    Outcome asWritten = run(query, UNORDERED.with("rewrite_steps", "0"));
    List<Step> steps = Rewriter.rewrite(query, Settings.CLASSROOM, () -> {}).steps();
    for (int n = 1; n <= steps.size(); n++) {
      String step = "step %d, %s, of %s".formatted(n, steps.get(n - 1).rule(), sql);
      PlanChecker.check(steps.get(n - 1).after(), query.columns(), step);
      compare(asWritten, run(query, UNORDERED.with("rewrite_steps", Integer.toString(n))), step);
    }
    for (Settings settings :
        List.of(
            Settings.CLASSROOM,
            Settings.DEFAULTS,
            Settings.DEFAULTS.with("decorrelate", "off"),
            Settings.DEFAULTS.with("rewrite_steps", "1"))) {
      compare(asWritten, run(query, settings), sql + " under " + settings);
    }
    return asWritten;
  }

  private static Outcome run(BoundQuery query, Settings settings) {
    return TestDatabase.run(Planner.plan(query, settings), settings);
  }

  private static void compare(Outcome expected, Outcome actual, String description) {
    if (expected.error().isEmpty()) {
      assertThat(actual.error()).as(description).isEqualTo(Optional.empty());
      assertThat(TestDatabase.sortedRows(actual))
          .as(description)
          .isEqualTo(TestDatabase.sortedRows(expected));
    }
  }
}
