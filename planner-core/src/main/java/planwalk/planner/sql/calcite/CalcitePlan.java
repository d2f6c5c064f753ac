package planwalk.planner.sql.calcite;

import planwalk.planner.outline.Outline;

/** What Calcite made of a query. It is only ever shown, never run. */
public sealed interface CalcitePlan {
  /** One sentence on how far Calcite got. */
  String summary();

  /**
   * Calcite's plans. Their nodes have no spans, and their ids are unrelated to Planwalk's.
   *
   * @param converted with each subquery as a correlate or a join
   * @param decorrelated after the decorrelator, which may leave correlates behind
   */
  record Made(Outline converted, Outline decorrelated, String summary) implements CalcitePlan {}

  /** Calcite refused the query or failed on it. The summary says where and why. */
  record Failed(String summary) implements CalcitePlan {}
}
