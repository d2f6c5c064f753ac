package planwalk.app.cli;

import java.time.Duration;
import java.util.Map;
import planwalk.executor.Engine;
import planwalk.executor.Outcome;
import planwalk.executor.runtime.Cancellation;
import planwalk.planner.session.Stats;
import planwalk.planner.settings.Settings;
import planwalk.planner.walk.Planning;

/** What {@code explain --analyze} adds to a plan. */
record Measured(Stats stats, Map<Integer, Long> rowsByNode) {
  /** Runs the plan as {@code run} would. A recorded walk has one thread, and would take longer. */
  static Measured byRunning(Planning planning, Duration planTime, Settings settings) {
    Outcome outcome =
        Engine.run(planning.physical(), settings.runOptions(), new Cancellation()).orThrow();
    return new Measured(Stats.of(planTime, planning, outcome), outcome.counters().rowsByNode());
  }
}
