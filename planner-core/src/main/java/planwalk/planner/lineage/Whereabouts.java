package planwalk.planner.lineage;

import java.util.List;
import planwalk.executor.table.Table;
import planwalk.planner.outline.Outline;

/**
 * What became of a table row.
 *
 * @param row its position in the table, from 0
 * @param columnsRead the positions of the columns that the plan reads
 * @param trails one for each time that the plan reads the table, the main query's first
 * @param obstacle why there is no trail, if there is none
 * @param restsOnOrder whether the plan has operators whose rows depend on the order of their input
 */
public record Whereabouts(
    Table table,
    int row,
    List<Integer> columnsRead,
    List<Trail> trails,
    String obstacle,
    boolean restsOnOrder) {

  /**
   * The row's way up from one scan.
   *
   * @param use the table as the query names it, such as "student s"
   * @param stops the operators that it passed, from the scan up
   * @param resultRows if it arrived, the first few of the result rows that it went into, from 0.
   *     Rows that are equal are given by the first of them
   */
  public record Trail(
      String use, boolean isInSubquery, List<Stop> stops, Verdict end, List<Integer> resultRows) {}

  /** An operator, and how many of its output rows the row went into. */
  public record Stop(Outline operator, long rows) {}
}
