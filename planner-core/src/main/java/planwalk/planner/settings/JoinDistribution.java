package planwalk.planner.settings;

/** The values of {@code join_distribution}: how a join's rows are brought together on workers. */
public enum JoinDistribution {
  AUTO,
  SHUFFLE,
  BROADCAST_RIGHT,
  LOOKUP,
  COLOCATED,
  APPLY
}
