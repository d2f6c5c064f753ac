package planwalk.planner.lineage;

import java.util.List;
import java.util.Map;
import planwalk.planner.outline.Outline;

/** Why a result row is there. */
public sealed interface Lineage {
  /** The row's position in the result, from 0. */
  int row();

  /**
   * The answer.
   *
   * @param way the operators that the row's makings went through. A part that the plan reads twice
   *     is there twice, so these ids are not the plan's
   * @param rowsByNode how many of each operator's rows went into it
   * @param remarks whole sentences, on what the table rows alone do not tell
   * @param restsOnOrder whether the plan has operators whose rows depend on the order of their
   *     input
   */
  record Traced(
      int row,
      Outline way,
      Map<Integer, Long> rowsByNode,
      List<TableRows> sources,
      List<String> remarks,
      boolean restsOnOrder)
      implements Lineage {}

  /** No answer would be sure to be true, for the reason that this sentence gives. */
  record Unknown(int row, String reason) implements Lineage {}
}
