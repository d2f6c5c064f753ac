package planwalk.planner.walk;

import planwalk.executor.Outcome;
import planwalk.planner.settings.Settings;

/**
 * One query's record through all three stages. A run that failed is recorded up to its error.
 *
 * @param sql the text that every span points into
 */
public record Walk(String sql, Settings settings, Planning planning, Outcome outcome) {}
