package planwalk.planner.rewrite;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import planwalk.executor.Outcome;
import planwalk.executor.runtime.Cancellation;
import planwalk.planner.Planner;
import planwalk.planner.TestDatabase;
import planwalk.planner.logical.BoundQuery;
import planwalk.planner.settings.Settings;
import planwalk.planner.walk.Planning;

/** Holds every step of a query, and the plan that Choose makes of it, to the plan as written. */
final class StepChecker {
  private StepChecker() {}

  /**
   * Gives the outcome of the plan as written. If that is an error the steps are only checked for
   * form: a rewrite may spare a row from an error, but must never add one.
   */
  static Outcome check(TestDatabase database, String sql, String semantics) {
    Settings classroom = Settings.CLASSROOM.with("semantics", semantics);
    Settings defaults = Settings.DEFAULTS.with("semantics", semantics);
    Settings unordered = classroom.with("join_order", "as_written");
    BoundQuery query = database.bind(sql);
    Outcome asWritten = run(query, unordered.with("rewrite_steps", "0"));
    Planning planning = Planner.plan(query, classroom, new Cancellation());
    for (int n = 1; n <= planning.stepCount(); n++) {
      String step = "step %d of %s".formatted(n, sql);
      PlanChecker.check(planning.query(n).plan(), query.columns(), step);
      compare(asWritten, run(query, unordered.with("rewrite_steps", Integer.toString(n))), step);
    }
    // The inspector plans a step's own query afresh.
    BoundQuery halfway = planning.query((planning.stepCount() + 1) / 2);
    compare(asWritten, run(halfway, classroom), "rewriting from halfway, of " + sql);
    for (Settings settings :
        List.of(
            classroom,
            defaults,
            defaults.with("decorrelate", "off"),
            defaults.with("rewrite_steps", "1"))) {
      compare(asWritten, run(query, settings), sql + " under " + settings);
    }
    return asWritten;
  }

  private static Outcome run(BoundQuery query, Settings settings) {
    return TestDatabase.run(Planner.plan(query, settings, new Cancellation()), settings);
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
